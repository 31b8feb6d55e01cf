//! Forms for whatever is selected.

mod entry;
mod experiment;
mod exports;
mod graph;
mod looks;
mod many;
mod project;
mod test;
mod types;
mod variant;
mod world;

use egui::Ui;
pub use exports::STRIPPING;
pub use project::show_options;
use wits_model::Id;

use crate::Cx;
use crate::play::Play;
use crate::theme::icon;
use crate::widgets::{self, form};

pub fn show(ui: &mut Ui, cx: &mut Cx, play: &mut Play) {
    let open = if cx.focus.shows_scene { cx.focus.scene } else { cx.focus.graph };
    let Some(first) = cx.focus.selection.ids().first().copied().or(open) else {
        return widgets::empty_state(
            ui,
            icon::CURSOR_CLICK,
            "Click anything in the list at the left to change it here.",
        );
    };
    let several = cx.focus.selection.ids().len() > 1;
    widgets::scrolling(ui, (first, several), |ui| {
        ui.push_id(first, |ui| match cx.graph() {
            _ if several && cx.focus.shows_scene => world::many(ui, cx),
            Some(graph) if several => many::show(ui, cx, graph),
            _ => one(ui, cx, play, first),
        });
    });
}

fn one(ui: &mut Ui, cx: &mut Cx, play: &mut Play, id: Id) {
    let project = cx.project;
    if let Some(library) = project.lender(id) {
        form::help(
            ui,
            &format!("{} From the library {}. Open that file to change it.", icon::BOOKS, library.file_name()),
        );
        // How a library's entry is played in the sandbox is this project's own affair.
        project.vocabulary.get(id).into_iter().for_each(|entry| world::binding(ui, cx, entry));
        ui.disable();
    }
    if let Some(entry) = project.vocabulary.get(id) {
        entry::show(ui, cx, entry);
    } else if let Some(graph) = project.graphs.get(id) {
        graph::show(ui, cx, graph);
    } else if let Some(brain) = project.brains.get(id) {
        project::show_brain(ui, cx, brain);
    } else if let Some(it) = project.variants.get(id) {
        variant::show(ui, cx, it);
    } else if let Some(scene) = project.scenes.get(id) {
        world::scene(ui, cx, scene);
    } else if let Some(kind) = project.kinds.get(id) {
        world::kind(ui, cx, play, kind);
    } else if let Some(attribute) = project.attributes.get(id) {
        world::attribute(ui, cx, attribute);
    } else if let Some(it) = project.tests.get(id) {
        test::show(ui, cx, play, it);
    } else if let Some(it) = project.experiments.get(id) {
        experiment::show(ui, cx, it, std::mem::take(&mut play.lab.lacks_target));
    } else if let Some(meeting) = project.meetings.get(id) {
        world::meeting(ui, cx, meeting);
    } else if let Some(scene) = cx.scene().filter(|scene| scene.holds(id)) {
        world::part(ui, cx, play, scene, id);
    } else if let Some(graph) = cx.graph() {
        match graph.comments.get(id) {
            Some(comment) => looks::comment(ui, cx, graph, comment),
            None => crate::kinds::of(graph).part_form(ui, cx, graph, id),
        }
        looks::colour(ui, cx, graph, &[id]);
    }
}
