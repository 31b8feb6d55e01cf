//! The list of errors and warnings.

use egui::{Label, RichText, Sense, Ui, UiBuilder, WidgetInfo, WidgetType};
use wits_model::{Problem, Project};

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
    let mut problems: Vec<&Problem> = cx.analysis.problems().iter().collect();
    if problems.is_empty() {
        return widgets::empty_state(ui, icon::CHECK_CIRCLE, "Nothing is wrong. Press F5 to play, or export it.");
    }
    problems.sort_by_key(|problem| problem.severity);
    widgets::scrolling(ui, "problems", |ui| {
        for (position, problem) in problems.iter().take(MOST_SHOWN).enumerate() {
            let clickable = UiBuilder::new().id_salt(position).sense(Sense::click());
            let card = ui.scope_builder(clickable, |ui| {
                widgets::card(ui, |ui| {
                    describe(ui, cx.project, problem);
                    if let Some(fix) = widgets::fix_buttons(ui, &problem.fixes) {
                        cx.change(&fix.label, fix.edits.clone());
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
    });
}

/// The first few errors, for a dialog that says why a project does not export.
pub fn preview(ui: &mut Ui, project: &Project, errors: &[Problem]) {
    const MOST: usize = 3;
    ui.label("A project with errors can be saved, but a game could not run it.");
    for error in errors.iter().take(MOST) {
        widgets::card(ui, |ui| describe(ui, project, error));
    }
    if errors.len() > MOST {
        form::help(ui, &format!("And {} more.", errors.len() - MOST));
    }
}

/// Where a problem is, and its message.
fn describe(ui: &mut Ui, project: &Project, problem: &Problem) {
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal(|ui| {
        ui.label(
            RichText::new(widgets::severity_icon(problem.severity)).color(theme::colors(ui).severity(problem.severity)),
        );
        ui.add(Label::new(RichText::new(problem.place(project)).font(theme::bold(size::TEXT))).truncate());
    });
    ui.label(&problem.message);
}
