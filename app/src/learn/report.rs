//! What the reports on a tree and on a net have in common.

use egui::{Color32, Label, RichText, Ui};
use wits_lab::tree::Score;
use wits_lab::{counted, percent};

use crate::theme::{self, size};

/// How far accuracy may fall on new rows before the designer is told what to do about it.
pub(super) const TOLERATED_FALL: f64 = 0.1;

pub(super) fn score(ui: &mut Ui, score: Score, which: &str) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(percent(score.right, score.rows)).font(theme::bold(size::HEADING + 3.0)));
        ui.label(format!("right on {} {which}", counted(score.rows, "row", "rows")));
    });
}

pub(super) fn marked(ui: &mut Ui, mark: &str, color: Color32, text: &str) {
    ui.horizontal_top(|ui| {
        ui.label(RichText::new(mark).color(color));
        ui.add(Label::new(text).wrap());
    });
}
