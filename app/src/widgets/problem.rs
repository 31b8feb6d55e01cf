//! A problem, as every panel shows one.

use egui::{Label, RichText, Ui};
use wits_model::{Fix, Problem, Severity};

use super::chip;
use crate::theme::{self, icon, size};

pub fn severity_icon(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => icon::X_CIRCLE,
        Severity::Warning => icon::WARNING,
    }
}

/// A problem's message and its fixes. Gives the fix that was clicked.
pub fn problem_line<'a>(ui: &mut Ui, problem: &'a Problem) -> Option<&'a Fix> {
    let text = format!("{} {}", severity_icon(problem.severity), problem.message);
    ui.add(
        Label::new(RichText::new(text).size(size::SMALL).color(theme::colors(ui).severity(problem.severity))).wrap(),
    );
    fix_buttons(ui, &problem.fixes)
}

/// Gives the fix that was clicked.
pub fn fix_buttons<'a>(ui: &mut Ui, fixes: &'a [Fix]) -> Option<&'a Fix> {
    if fixes.is_empty() {
        return None;
    }
    ui.horizontal_wrapped(|ui| {
        fixes.iter().fold(None, |chosen, fix| chip(ui, &fix.label).clicked().then_some(fix).or(chosen))
    })
    .inner
}
