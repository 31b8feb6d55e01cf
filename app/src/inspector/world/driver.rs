//! Who drives the player, and the plays that have been recorded for that.

use egui::{Align, Layout, Ui};
use wits_model::Project;
use wits_model::scene::{Driver, Scene};

use crate::theme::icon;
use crate::widgets::{self, TextField, form};
use crate::{Command, Cx};

/// Every stand-in that a scene's player can have, with what to call it.
pub fn drivers(project: &Project, scene: &Scene) -> Vec<(Driver, String)> {
    let brains =
        project.brains.ordered().into_iter().map(|it| (Driver::Brain(it.id), format!("The brain {}", it.name)));
    brains.chain(scene.plays.ordered().into_iter().map(|it| (Driver::Play(it.id), it.name.clone()))).collect()
}

pub fn show(ui: &mut Ui, cx: &mut Cx, scene: &mut Scene) {
    let (project, drivers) = (cx.project, drivers(cx.project, scene));
    let Some(player) = &mut scene.player else { return };
    form::section(ui, "Stand-in");
    let options = drivers.into_iter().map(|(driver, name)| (Some(driver), name));
    form::pick(ui, "Driven by", &mut player.driver, [(None, "You".to_owned())].into_iter().chain(options));
    if matches!(player.driver, Some(Driver::Brain(_))) {
        crate::inspector::variant::picker(ui, project, &mut player.variant);
    }
    let until = if player.driver.is_some() { "The stand-in plays, in tests too," } else { "It walks its route" };
    form::help(ui, &format!("It has the tag player. {until} until you first steer it."));
    form::section(ui, "Your recorded plays");
    for id in scene.plays.ordered().iter().map(|play| play.id).collect::<Vec<_>>() {
        ui.push_id(id, |ui| {
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let Some(play) = scene.plays.get_mut(id) else { return };
                    let is_removed = widgets::icon_button(ui, icon::TRASH, &format!("Delete {}", play.name)).clicked();
                    form::help(ui, &wits_debugger::time(play.moves.iter().map(|it| it.tick).max().unwrap_or(0)));
                    let typed = TextField::new("Name of the play", &play.name).show(ui).committed;
                    play.name = typed.filter(|it| !it.trim().is_empty()).unwrap_or(play.name.clone());
                    is_removed.then(|| scene.remove(|part| part == id));
                })
            })
        });
    }
    ui.horizontal_wrapped(|ui| {
        for (command, label) in [(Command::RecordPlay, "Record my play"), (Command::KeepPlay, "Keep my play")] {
            widgets::chip(ui, label).on_hover_text(command.tooltip(ui)).clicked().then(|| cx.run(command));
        }
    });
}
