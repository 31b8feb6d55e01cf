//! The part of a chance node's form that lets its weights learn.

use egui::Ui;
use wits_model::Learning;

use crate::widgets::form;

pub fn show(ui: &mut Ui, learning: &mut Option<Learning>) {
    form::section(ui, "Learning");
    let mut learns = learning.is_some();
    form::toggle(ui, "Learns", &mut learns, "Each agent's rewards shift its own weights");
    *learning = learns.then(|| learning.unwrap_or_default());
    let Some(Learning { rate, least, most, remembers }) = learning else { return };
    form::measure(ui, "Rate", rate, 0.0..=100.0, "", "How far a reward of 1 goes. At 1 it doubles the odds");
    form::measure(ui, "At least", least, 0.001..=1.0, "×", "the set weight");
    form::measure(ui, "At most", most, 1.0..=1000.0, "×", "the set weight");
    form::measure(ui, "Remembers", remembers, 0.0..=86_400.0, "s", "A later reward misses the choice");
    form::help(ui, "Add the step reward 1 where things go well, or reward -1 where not.");
}
