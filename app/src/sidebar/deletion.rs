//! Deleting an item of the sidebar, after showing what uses it.

use egui::Context;
use wits_model::{Edit, Id};

use crate::widgets::{self, Reply, form};
use crate::{Cx, uses};

const MOST_USES_SHOWN: usize = 8;

/// Deletes the item at once if nothing else is at stake, and otherwise asks. True while the question is open.
pub fn ask(ctx: &Context, cx: &mut Cx, id: Id) -> bool {
    let Some(name) = cx.project.title(id) else { return false };
    let uses = uses::of(cx, id);
    let is_drawn_in = cx.project.graphs.get(id).is_some_and(|graph| !graph.body.ids().is_empty());
    let mut left = false;
    let reply = if uses.is_empty() && !is_drawn_in {
        Some(Reply::Button(0))
    } else {
        widgets::dialog(ctx, &format!("Delete {name}?"), &["Delete", "Cancel"], |ui| {
            if is_drawn_in {
                ui.label("All that is drawn in this graph goes with it.");
            }
            if !uses.is_empty() {
                ui.label(format!("It is used in {}:", widgets::counted(uses.len(), "place")));
                left = uses::list(ui, cx, &uses, MOST_USES_SHOWN);
            }
            if cx.project.brains.iter().any(|brain| brain.root == id) {
                ui.label("A brain is deleted with the graph that it runs.");
            }
            form::help(ui, "Undo brings it back.");
        })
    };
    if reply == Some(Reply::Button(0)) {
        cx.change(format!("Delete {name}"), [Edit::Remove(vec![id])]);
    }
    reply.is_none() && !left
}
