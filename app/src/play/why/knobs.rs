//! The sliders under an answer.

use egui::{Label, RichText, Ui, vec2};
use wits_debugger::why::Knob;
use wits_model::{Id, Range};

use crate::Cx;
use crate::play::run::Run;
use crate::theme::size;
use crate::widgets::form;

const MOST: usize = 3;

/// A knob stays for as long as the same thing is selected, so that it is still there when turning it has changed the
/// answer.
#[derive(Default)]
pub struct Knobs {
    asked: Option<Id>,
    /// Each with what it slides in, if it has no range of its own.
    shown: Vec<(Knob, Range)>,
}

impl Knobs {
    pub fn offer<'a>(&mut self, cx: &Cx, run: &Run, asked: Option<Id>, knobs: impl Iterator<Item = &'a Knob> + Clone) {
        let dial = |knob: &Knob| knob.dial(cx.project, cx.analysis, &run.scene, run.debugger.watched()?);
        let is_new = std::mem::replace(&mut self.asked, asked) != asked;
        let is_full = self.shown.len() == MOST;
        self.shown.retain(|(knob, _)| {
            let is_named = knobs.clone().take(MOST).any(|it| it == knob);
            !is_new && dial(knob).is_some() && (is_named || (asked.is_some() && !is_full))
        });
        for (knob, dial) in knobs.filter_map(|knob| Some((knob, dial(knob)?))) {
            if self.shown.len() < MOST && self.shown.iter().all(|(shown, _)| shown != knob) {
                let far = if dial.value == 0.0 { 1.0 } else { 2.0 * dial.value };
                self.shown.push((knob.clone(), Range { min: far.min(0.0), max: far.max(0.0) }));
            }
        }
    }

    /// With the button under them.
    pub fn height(&self) -> f32 {
        (self.shown.len() + 1) as f32 * (size::ROW + size::GAP) + 10.0
    }

    pub fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }

    pub fn show(&self, ui: &mut Ui, cx: &mut Cx, run: &Run) {
        let (Some(agent), project) = (run.debugger.watched(), cx.project) else { return };
        // The panel grows upwards, so one that has just been dragged stays under the pointer as others join it.
        for (knob, range) in self.shown.iter().rev() {
            let Some(dial) = knob.dial(project, cx.analysis, &run.scene, agent) else { continue };
            let mut value = dial.value;
            // An id of its own keeps a drag alive while the panel above it changes.
            ui.scope_builder(egui::UiBuilder::new().id(egui::Id::new(("knob", knob))), |ui| {
                ui.horizontal(|ui| {
                    let column = vec2((ui.available_width() * 0.42).min(190.0), size::ROW);
                    ui.allocate_ui_with_layout(column, egui::Layout::left_to_right(egui::Align::Center), |ui| {
                        ui.set_min_size(column);
                        ui.add(Label::new(RichText::new(&dial.label).size(size::SMALL)).truncate());
                    });
                    let limits =
                        dial.range.filter(|it| it.min <= it.max).map_or(f32::MIN..=f32::MAX, |it| it.min..=it.max);
                    form::number(ui, &format!("Set {}", dial.label), &mut value, limits, &dial.unit);
                    let (mut slid, range) = (value, dial.range.unwrap_or(*range));
                    form::slider(ui, &format!("Drag {}", dial.label), &mut slid, Some(range));
                    if slid != value {
                        value = rounded(slid, range);
                    }
                });
            });
            if value != dial.value {
                cx.change(
                    format!("Change {}", dial.label),
                    knob.turned_to(project, cx.analysis, &run.scene, agent, value),
                );
            }
        }
    }
}

/// To about a hundredth of its range, so that a drag leaves a number that reads well.
fn rounded(value: f32, range: Range) -> f32 {
    let digits = (2.0 - ((range.max - range.min) * 2.0).log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{value:.digits$}").parse().map_or(value, |it: f32| it.max(range.min).min(range.max))
}
