//! The watched agent's values over time, with the thresholds that they are compared with.

use egui::{Color32, Rect, Ui, UiBuilder, pos2, vec2};
use foldhash::HashMap;
use wits_debugger::{MOST_PLOTS, Series, number_of};
use wits_model::language::{Expression, Operator, Term};
use wits_model::{EntryKind, Id, Project, Type, Variable};
use wits_sandbox::Words;

use super::Axis;
use crate::play::run::Run;
use crate::theme::{self, icon, size};
use crate::{Cx, widgets};

pub const LEAST_HEIGHT: f32 = 36.0;
const MOST_THRESHOLDS: usize = 4;

#[derive(Default)]
pub struct Charts {
    /// With no choice made, the first memory that has a range is plotted.
    pub chosen: Option<Vec<Id>>,
    /// What each value is compared with, and the revision that these are of.
    thresholds: (Option<u64>, HashMap<Id, Vec<Threshold>>),
}

#[derive(Clone, Copy, PartialEq)]
enum Threshold {
    Setting(Id),
    Number(f32),
}

fn can_be_plotted(project: &Project, id: Id) -> bool {
    match project.vocabulary.get(id).map(|entry| &entry.kind) {
        Some(EntryKind::Formula(_) | EntryKind::Timer) => true,
        Some(kind) => kind.variable().is_some_and(|it| matches!(it.ty(), Type::Flag | Type::Number | Type::Choice(_))),
        None => project.attribute(id).is_some(),
    }
}

impl Charts {
    pub fn plotted(&self, project: &Project) -> Vec<Id> {
        let is_ranged = |it: &&wits_model::Entry| {
            it.owner.is_none() && matches!(it.kind, EntryKind::Memory(Variable::Number { range: Some(_), .. }))
        };
        let first = || {
            project.vocabulary.iter().filter(is_ranged).min_by_key(|it| it.order).map(|it| it.id).into_iter().collect()
        };
        let mut plotted: Vec<Id> = self.chosen.clone().unwrap_or_else(first);
        plotted.retain(|id| can_be_plotted(project, *id));
        plotted
    }

    pub fn least_height(&self, run: &Run) -> f32 {
        run.debugger.series().len() as f32 * LEAST_HEIGHT
    }

    fn toggle(&mut self, project: &Project, value: Id) {
        let mut plotted = self.plotted(project);
        if plotted.extract_if(.., |it| *it == value).count() == 0 {
            plotted.push(value);
        }
        self.chosen = Some(plotted.split_off(plotted.len().saturating_sub(MOST_PLOTS)));
    }

    pub fn adder(&mut self, ui: &mut Ui, cx: &Cx) {
        let (project, plotted) = (cx.project, self.plotted(cx.project));
        let text = egui::RichText::new(format!("{} Plot", icon::PLUS)).size(size::SMALL).color(theme::colors(ui).quiet);
        let button = widgets::named(ui.add(egui::Button::new(text).small().frame_when_inactive(false)), "Plot a value");
        widgets::menu(&button.on_hover_text("Plot any value of the watched agent, from the start of the run"), |ui| {
            let mut entries = project.vocabulary.ordered();
            entries.sort_by_key(|entry| entry.kind.noun());
            let place = |it: &wits_model::Entry| {
                it.owner.map_or(it.kind.noun().to_owned(), |graph| format!("of {}", project.name_of(graph)))
            };
            let attributes =
                project.all_attributes().filter(|it| project.vocabulary.iter().all(|entry| entry.name != it.name));
            let all = entries
                .into_iter()
                .map(|it| (it.id, place(it)))
                .chain(attributes.map(|it| (it.id, "attribute".to_owned())));
            for (id, noun) in all.filter(|(id, _)| can_be_plotted(project, *id)) {
                if widgets::menu_item(ui, &project.name_of(id), if plotted.contains(&id) { icon::CHECK } else { &noun })
                    .clicked()
                {
                    self.toggle(project, id);
                    ui.request_repaint();
                }
            }
        });
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &Cx, run: &Run, axis: Axis) {
        if self.thresholds.0.replace(cx.revision) != Some(cx.revision) {
            self.thresholds.1.clear();
        }
        let (colors, all, room) = (theme::colors(ui), run.debugger.series(), ui.max_rect());
        let height = (room.height() / all.len() as f32).min(110.0);
        for (nth, series) in all.iter().enumerate() {
            let row = Rect::from_min_size(room.min + vec2(0.0, nth as f32 * height), vec2(room.width(), height))
                .shrink2(vec2(0.0, 3.0));
            let color = [colors.rules, colors.selected, colors.running, colors.tree][nth % MOST_PLOTS];
            let thresholds =
                self.thresholds.1.entry(series.of).or_insert_with(|| thresholds(cx, series.of)).iter().filter_map(
                    |it| match *it {
                        Threshold::Setting(setting) => {
                            Some((cx.project.name_of(setting), number_of(run.world(), series.who, setting)?))
                        }
                        Threshold::Number(number) => Some((Words::number(number), number)),
                    },
                );
            let thresholds: Vec<_> = thresholds.collect();
            super::chart::show(ui, run, series, (axis, row, color), &thresholds);
            if legend(ui, cx.project, run, series, row.with_max_x(axis.across.min - 8.0), color) {
                self.toggle(cx.project, series.of);
                ui.request_repaint();
            }
        }
    }
}

/// Settings first.
fn thresholds(cx: &Cx, value: Id) -> Vec<Threshold> {
    let threshold = |it: &Expression| match it.term {
        Term::Number(number) if number != 0.0 => Some(Threshold::Number(number)),
        Term::Value(id) if matches!(cx.project.vocabulary.get(id)?.kind, EntryKind::Setting(_)) => {
            Some(Threshold::Setting(id))
        }
        _ => None,
    };
    let is_it = |it: &Expression| matches!(it.term, Term::Value(id) | Term::Formula(id) if id == value);
    let readers =
        cx.analysis.uses().iter().filter(|it| it.target == value).filter_map(|it| cx.analysis.expression(it.site));
    let mut found = Vec::new();
    for part in readers.flat_map(Expression::parts) {
        if let Term::Apply(Operator::Less | Operator::AtMost | Operator::Greater | Operator::AtLeast, sides) =
            &part.term
            && sides.iter().any(is_it)
        {
            found.extend(sides.iter().find_map(threshold).filter(|it| !found.contains(it)));
        }
    }
    found.sort_by_key(|it| matches!(it, Threshold::Number(_)));
    found.truncate(MOST_THRESHOLDS);
    found
}

/// Its name and its value at the cursor. True if it is to go.
fn legend(ui: &mut Ui, project: &Project, run: &Run, series: &Series, rect: Rect, color: Color32) -> bool {
    let (name, colors) = (project.name_of(series.of), theme::colors(ui));
    let value = (run.debugger.tick() as usize)
        .checked_sub(1)
        .and_then(|tick| series.values.get(tick))
        .filter(|it| !it.is_nan());
    let variable = project.vocabulary.get(series.of).and_then(|entry| Some((entry, entry.kind.variable()?.ty())));
    let shown = value.map(|value| match variable {
        Some((entry, Type::Flag)) => run.words(project).value_of(entry, (*value != 0.0).into()),
        Some((entry, Type::Choice(_))) => {
            run.words(project).value_of(entry, wits_runtime::Value::Choice(*value as u32))
        }
        Some((entry, _)) => run.words(project).value_of(entry, (*value).into()),
        None => Words::number(*value),
    });
    let lines = [
        (name.clone(), theme::sans(size::SMALL), color),
        (shown.unwrap_or_default(), theme::mono(size::CAPTION), colors.text),
    ];
    let [title, value] = lines.map(|(text, font, ink)| widgets::one_line(ui, &text, font, ink, rect.width() - 14.0));
    let left = pos2(rect.left() + 14.0, rect.center().y);
    if rect.height() >= 28.0 {
        ui.painter().galley(left - vec2(0.0, 15.0), title, color);
        ui.painter().galley(left + vec2(0.0, 1.0), value, color);
    } else {
        let title =
            widgets::one_line(ui, &name, theme::sans(size::CAPTION), color, rect.width() - 18.0 - value.size().x);
        ui.painter().galley(left - vec2(0.0, title.size().y / 2.0), title, color);
        ui.painter().galley(pos2(rect.right(), left.y) - value.size() * vec2(1.0, 0.5), value, color);
    }
    let corner = Rect::from_min_size(pos2(rect.right() - 20.0, rect.center().y - 4.0), vec2(22.0, 22.0));
    ui.rect_contains_pointer(rect)
        && widgets::icon_button(
            &mut ui.new_child(UiBuilder::new().id_salt(series.of).max_rect(corner)),
            icon::X,
            &format!("Stop plotting {name}"),
        )
        .clicked()
}
