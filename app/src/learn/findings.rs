//! How well the tree or the net does, and what is amiss in the table.

use std::sync::Arc;

use egui::{ScrollArea, Ui};
use wits_importers::table::{Decimal, TableError};
use wits_lab::net::HeldOut;
use wits_lab::tree::Report;
use wits_lab::{HoldOut, counted};

use super::Asked;
use super::columns::set_among;
use super::recipe::{Fit, Recipe};
use super::report::{TOLERATED_FALL, marked, score};
use super::work::{Outcome, Product};
use crate::theme::{self, icon, size};
use crate::widgets::{self, form};

/// More than anybody would read in a dialog.
pub(super) const LISTED: usize = 100;

pub(super) fn scores(ui: &mut Ui, asked: &mut Asked, outcome: Option<&Outcome>, is_stale: bool) {
    heading(ui, &format!("The {}", asked.recipe.kind.noun()), is_stale);
    match outcome {
        Some(Outcome::Learned(found)) => report(ui, &found.fit, &mut asked.recipe),
        Some(Outcome::Refused { .. }) => form::help(ui, "There is none until the error is mended."),
        None => {}
    }
}

pub(super) fn heading(ui: &mut Ui, title: &str, is_stale: bool) {
    form::section_with(ui, title, |ui| {
        if is_stale {
            ui.spinner();
            form::help(ui, "Learning…");
        }
    });
}

pub(super) fn report(ui: &mut Ui, fit: &Fit, recipe: &mut Recipe) {
    match fit {
        Fit::Tree(report) => tree(ui, report, &mut recipe.hold_out),
        Fit::Net(report, _) => super::net::report(ui, report, recipe),
    }
}

fn tree(ui: &mut Ui, report: &Report, hold_out: &mut HoldOut) {
    ui.label(report.tree.size());
    widgets::card(ui, |ui| score(ui, report.given, "given"));
    let Some(held_out) = report.held_out else {
        return form::help(ui, "With no rows held out, nothing shows how it would do on new ones.");
    };
    widgets::card(ui, |ui| {
        score(ui, held_out, "held out");
        form::help(ui, "A second tree was learned without these rows, and then tried on them.");
        if held_out.rows < HeldOut::ENOUGH {
            form::help(ui, "They are so few that luck counts for much.");
        } else if report.given.accuracy() - held_out.accuracy() > TOLERATED_FALL {
            let advice = "It has learned rows by heart. Prune it, or limit its depth.";
            marked(ui, icon::WARNING, theme::colors(ui).warning, advice);
        }
        if widgets::chip(ui, "Hold out other rows").clicked() {
            hold_out.seed += 1;
        }
    });
}

pub(super) fn remarks(ui: &mut Ui, asked: &mut Asked, outcome: Option<&Outcome>) {
    let (colors, Some(outcome)) = (theme::colors(ui), outcome) else { return };
    ui.add_space(size::GAP);
    ScrollArea::vertical().id_salt("remarks").auto_shrink(false).show(ui, |ui| match outcome {
        Outcome::Refused { error, remarks } => {
            widgets::card(ui, |ui| {
                marked(ui, icon::X_CIRCLE, colors.error, &error.to_string());
                ui.horizontal_wrapped(|ui| ways_out(ui, asked, error));
            });
            list(ui, "Worth knowing", remarks.iter().cloned());
        }
        Outcome::Learned(found) => {
            let added = if let Product::Addition(addition) = &found.product { &addition.remarks[..] } else { &[] };
            list(ui, "Worth knowing", found.examples.remarks.iter().chain(added).cloned());
            let contradictions = found.fit.contradictions();
            form::section(ui, "Rows that contradict each other");
            if contradictions.is_empty() {
                return marked(ui, icon::CHECK_CIRCLE, colors.running, "None: rows that are alike have one answer.");
            }
            let groups = counted(contradictions.len(), "group of rows is", "groups of rows are");
            form::help(ui, &format!("{groups} alike in all but the answer. The commonest answer wins."));
            contradictions.iter().take(LISTED).for_each(|it| marked(ui, icon::WARNING, colors.warning, &it.sentence()));
        }
    });
}

/// For an error in one column.
fn ways_out(ui: &mut Ui, asked: &mut Asked, error: &TableError) {
    let headings = asked.grid.headings();
    let Some(column) = headings.iter().position(|it| error.column == Some(it.title())) else { return };
    let (name, row) = (headings[column].name.clone(), asked.grid.rows().find(|row| Some(row.number()) == error.row));
    let is_ambiguous = row.is_some_and(|row| row.cell(column).contains([',', '.']))
        && matches!(asked.grid.decimal, Decimal::Unknown | Decimal::LikelyPoint);
    for (label, decimal) in [("Points mark decimals", Decimal::Point), ("Commas mark decimals", Decimal::Comma)] {
        if is_ambiguous && widgets::chip(ui, label).clicked() {
            Arc::make_mut(&mut asked.grid).decimal = decimal;
        }
    }
    if widgets::chip(ui, &format!("Leave {name} out")).clicked() {
        set_among(&mut asked.reading.left_out, column, true);
    }
}

pub(super) fn list(ui: &mut Ui, title: &str, remarks: impl Iterator<Item = String>) {
    for (position, remark) in remarks.take(LISTED).enumerate() {
        if position == 0 {
            form::section(ui, title);
        }
        marked(ui, icon::INFO, theme::colors(ui).selected, &remark);
    }
}
