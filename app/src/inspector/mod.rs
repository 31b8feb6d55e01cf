//! Forms for whatever is selected.

mod arrow;
mod builder;
mod code;
mod entry;
mod graph;
mod lists;
mod looks;
mod many;
mod offers;
mod parts;
mod project;
mod rules;
mod state;
mod tree;
mod types;

use egui::Ui;
pub use project::show_options;
use wits_model::{Body, Edit, Graph, Id};

use crate::Cx;
use crate::play::Play;
use crate::theme::icon;
use crate::widgets::{self, form};

pub fn show(ui: &mut Ui, cx: &mut Cx, play: &mut Play) {
    let Some(first) = cx.focus.selection.ids().first().copied().or(cx.focus.graph) else {
        return widgets::empty_state(
            ui,
            icon::CURSOR_CLICK,
            "Click anything in the list at the left to change it here.",
        );
    };
    let several = cx.focus.selection.ids().len() > 1;
    widgets::scrolling(ui, (first, several), |ui| {
        ui.push_id(first, |ui| match cx.graph() {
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
        ui.disable();
    }
    if let Some(entry) = project.vocabulary.get(id) {
        entry::show(ui, cx, entry);
    } else if let Some(graph) = project.graphs.get(id) {
        graph::show(ui, cx, graph);
    } else if let Some(brain) = project.brains.get(id) {
        project::show_brain(ui, cx, brain);
    } else if let Some(scene) = project.scenes.get(id) {
        let mut name = scene.name.clone();
        parts::header(ui, cx, id, "scene", Some(&mut name));
        if name != scene.name && !name.is_empty() {
            cx.change("Rename scene", [Edit::Rename { item: id, name }]);
        }
        play.inspect(ui, cx, scene);
    } else if let Some(graph) = cx.graph() {
        match graph.comments.get(id) {
            Some(comment) => looks::comment(ui, cx, graph, comment),
            None => part(ui, cx, graph, id),
        }
        looks::colour(ui, cx, graph, &[id]);
    }
}

fn part(ui: &mut Ui, cx: &mut Cx, graph: &Graph, id: Id) {
    match &graph.body {
        Body::Machine(machine) => match (machine.states.get(id), machine.arrows.get(id)) {
            (Some(state), _) => state::show(ui, cx, graph.id, machine, state),
            (_, Some(arrow)) => arrow::show(ui, cx, graph.id, machine, arrow),
            _ => {}
        },
        Body::Tree(body) => tree::show_part(ui, cx, graph, body, id),
        Body::Rules(body) => rules::show_part(ui, cx, graph, body, id),
    }
}
