//! The part of a scene's form that has far agents think less often.

use egui::{RichText, Ui};
use wits_model::scene::{LevelOfDetail, Scene};

use super::pickers;
use crate::theme;
use crate::widgets::{self, form};

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let mut is_on = scene.detail_in_use().is_some();
    form::section_with(ui, "Level of detail", |ui| _ = form::switch(ui, "Use level of detail", &mut is_on));
    let detail = scene.level_of_detail.take().or(is_on.then(LevelOfDetail::default));
    scene.level_of_detail = detail.map(|detail| LevelOfDetail { off: !is_on, ..detail });
    let from = if scene.player.is_some() { "the player" } else { "the middle" };
    form::help(
        ui,
        &format!("Agents far from {from} think less often, as in a large game. An event wakes them at once."),
    );
    let Some(detail) = scene.level_of_detail.as_mut().filter(|_| is_on) else { return };

    let (quiet, mut nth) = (theme::colors(ui).quiet, 0);
    detail.levels.retain_mut(|level| {
        nth += 1;
        let fields = |ui: &mut Ui| {
            form::row(ui, "Beyond", |ui| {
                ui.horizontal(|ui| {
                    form::number(ui, &format!("Level {nth}: distance"), &mut level.beyond, 0.0..=1500.0, "m");
                    ui.label(RichText::new("every").color(quiet));
                    form::number(ui, &format!("Level {nth}: interval"), &mut level.every, 0.0..=60.0, "s");
                });
            });
        };
        !ui.push_id(("level", nth), |ui| pickers::removable(ui, &format!("Remove level {nth}"), fields)).inner
    });
    if detail.levels.len() < LevelOfDetail::MOST_LEVELS
        && form::row(ui, "", |ui| widgets::add_button(ui, "Level")).clicked()
    {
        detail.levels.push(detail.next_level());
    }
    if detail.ordered().windows(2).any(|pair| pair[1].every < pair[0].every) {
        let text = RichText::new("Agents in a further level think more often than those in a nearer one.");
        ui.label(text.size(theme::size::SMALL).color(theme::colors(ui).warning));
    }
    form::measure(
        ui,
        "Margin",
        &mut detail.margin,
        0.0..=100.0,
        "m",
        "One that moves away keeps its level this much further.",
    );
    form::row(ui, "Budget", |ui| {
        let meaning = match detail.budget {
            Some(_) => "far brains in a tick. The rest wait.",
            None => "Limits how many far brains think in a tick.",
        };
        form::beside(ui, meaning, |ui| {
            let mut is_on = detail.budget.is_some();
            form::switch(ui, "Budget", &mut is_on);
            detail.budget = is_on.then(|| detail.budget.unwrap_or(10));
            detail.budget.iter_mut().for_each(|most| form::number(ui, "Budget: brains", most, 1..=10_000, ""));
        });
    });
}
