//! Forms for whatever is selected.

use egui::Ui;
use wits_model::Edit;

use crate::play::Play;
use crate::widgets::form;
use crate::{Cx, widgets};

pub fn show(ui: &mut Ui, cx: &mut Cx, play: &mut Play) {
    if let Some(scene) = cx.focus.selection.only().and_then(|id| cx.project.scenes.get(id)) {
        widgets::scrolling(ui, scene.id, |ui| play.inspect(ui, cx, scene));
    }
}

pub fn show_options(ui: &mut Ui, cx: &mut Cx) {
    let mut options = cx.project.options.clone();
    widgets::scrolling(ui, "options", |ui| form::text(ui, "About", &mut options.description, ""));
    if options != cx.project.options {
        cx.change("Change project options", [Edit::SetOptions(options)]);
    }
}
