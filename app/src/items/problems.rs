//! The list of errors and warnings.

use egui::{Label, RichText, Sense, Ui, UiBuilder, WidgetInfo, WidgetType};
use wits_model::{Fix, Problem, Project};

use crate::theme::{self, icon, size};
use crate::widgets::{self, form};
use crate::{Command, Cx};

/// More than anybody would read; the rest come up as these are mended.
const MOST_SHOWN: usize = 200;

/// Such as "2 errors, 1 warning".
pub fn summary(problems: &[Problem]) -> String {
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    let counts = [(errors, "error"), (problems.len() - errors, "warning")].into_iter().filter(|(count, _)| *count > 0);
    let counts: Vec<String> = counts.map(|(count, noun)| widgets::counted(count, noun)).collect();
    if counts.is_empty() { "No problems".to_owned() } else { counts.join(", ") }
}

pub fn show(ui: &mut Ui, cx: &mut Cx) {
    const ALL_CLEAR: &str = "Nothing is wrong. Press F5 to play, or export it.";
    let (problems, waived) = (cx.analysis.problems(), cx.analysis.waived());
    if problems.is_empty() && waived.is_empty() {
        return widgets::empty_state(ui, icon::CHECK_CIRCLE, ALL_CLEAR);
    }
    widgets::scrolling(ui, "problems", |ui| {
        if problems.is_empty() {
            form::help(ui, ALL_CLEAR);
        }
        ui.push_id("open", |ui| cards(ui, cx, problems, None));
        if !waived.is_empty() {
            form::section(ui, "Waived");
            ui.push_id("waived", |ui| cards(ui, cx, waived, Some(icon::BELL_SLASH)));
        }
    });
}

fn cards(ui: &mut Ui, cx: &mut Cx, problems: &[Problem], quiet_mark: Option<&str>) {
    for (position, problem) in problems.iter().take(MOST_SHOWN).enumerate() {
        let clickable = UiBuilder::new().id_salt(position).sense(Sense::click());
        let card = ui.scope_builder(clickable, |ui| {
            widgets::card(ui, |ui| {
                describe(ui, cx.project, problem, quiet_mark);
                if problem.example.is_some() || !problem.fixes.is_empty() {
                    ui.horizontal_wrapped(|ui| offers(ui, cx, problem));
                }
            });
        });
        card.response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Link, true, format!("Go to {}", problem.place(cx.project)))
        });
        if card.response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
            match problem.item.or(problem.graph) {
                Some(item) => cx.reveal(item),
                None => cx.run(Command::ProjectOptions),
            }
        }
    }
    if problems.len() > MOST_SHOWN {
        form::help(ui, &format!("And {} more.", problems.len() - MOST_SHOWN));
    }
}

/// The buttons that try a problem's example, and that fix it.
pub fn offers(ui: &mut Ui, cx: &mut Cx, problem: &Problem) {
    if let Some((example, graph)) = problem.example.as_deref().zip(problem.graph) {
        let button = ui.add_enabled_ui(example.can_be_tried(cx.project), |ui| {
            widgets::named(widgets::chip(ui, &format!("{} Try it", icon::PLAY)), "Try it")
        });
        let button = button.inner.on_hover_text("Run these rules alone, with the senses set so");
        if button.on_disabled_hover_text("Only senses can be set by hand, and this needs a memory.").clicked() {
            (cx.focus.graph, cx.focus.shows_scene, cx.focus.trial) = (Some(graph), false, Some(example.clone()));
            cx.focus.tables.insert(graph, true);
            problem.item.filter(|item| *item != graph).into_iter().for_each(|rule| cx.point_out(rule));
            ui.request_repaint();
        }
    }
    for fix in problem.fixes.iter().filter(|fix| widgets::chip(ui, &fix.label).clicked()) {
        cx.mend(None, fix);
    }
}

/// The first few errors, for a dialog that says why a project does not export. Gives the fix that was clicked.
pub fn preview<'a>(ui: &mut Ui, project: &Project, errors: &'a [Problem]) -> Option<&'a Fix> {
    const MOST: usize = 3;
    ui.label("A project with errors can be saved, but a game could not run it.");
    let mut chosen = None;
    for error in errors.iter().take(MOST) {
        widgets::card(ui, |ui| {
            describe(ui, project, error, None);
            chosen = widgets::fix_buttons(ui, &error.fixes).or(chosen);
        });
    }
    if errors.len() > MOST {
        form::help(ui, &format!("And {} more.", errors.len() - MOST));
    }
    chosen
}

/// Where a problem is, and its message. A `quiet_mark` takes the place of its severity.
pub fn describe(ui: &mut Ui, project: &Project, problem: &Problem, quiet_mark: Option<&str>) {
    let colors = theme::colors(ui);
    let severity = (widgets::severity_icon(problem.severity), colors.severity(problem.severity));
    let (mark, color) = quiet_mark.map_or(severity, |mark| (mark, colors.quiet));
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal(|ui| {
        ui.label(RichText::new(mark).color(color));
        ui.add(Label::new(RichText::new(problem.place(project)).font(theme::bold(size::TEXT))).truncate());
    });
    ui.label(&problem.message);
}
