//! Deleting things, after showing what uses them.

use egui::Context;
use foldhash::HashSet;
use wits_model::machine::Hierarchy;
use wits_model::{Body, Edit, Id};

use super::uses;
use crate::Cx;
use crate::widgets::{self, Reply, form};

const MOST_USES_SHOWN: usize = 8;

/// Deletes the items at once if nothing else is at stake, and otherwise asks. `first` is done in the same undo step.
/// True while the question is open.
pub fn ask(ctx: &Context, cx: &mut Cx, ids: &[Id], first: Vec<Edit>) -> bool {
    let project = cx.project;
    let name = match ids {
        [id] => project.title(*id).unwrap_or_default(),
        _ => widgets::counted(ids.len(), "part"),
    };
    let remove = Edit::Remove(ids.to_vec());
    let mut gone: HashSet<Id> = ids.iter().copied().collect();
    if let Some(Body::Machine(machine)) = ids.first().and_then(|id| project.graph_of(*id)).map(|graph| &graph.body) {
        let hierarchy = Hierarchy::of(machine);
        gone.extend(ids.iter().flat_map(|id| hierarchy.descendants(Some(*id))).map(|state| state.id));
    }
    // A use that goes with them is not at stake. If they cannot go, trying says why.
    let mut uses = uses::of_all(cx, &gone);
    let after = project.edited([remove.clone()]);
    uses.retain(|usage| {
        after.as_ref().is_ok_and(|it| {
            it.title(usage.item).is_some() || project.brains.contains(usage.item) || project.title(usage.item).is_none()
        })
    });
    let is_drawn_in =
        after.is_ok() && ids.iter().filter_map(|id| project.graphs.get(*id)).any(|graph| !graph.body.ids().is_empty());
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
            if project.brains.iter().any(|brain| ids.contains(&brain.root)) {
                ui.label("A brain is deleted with the graph that it runs.");
            }
            if ids.iter().filter_map(|id| project.kinds.get(*id)).any(|kind| kind.fixture().is_some()) {
                ui.label("The objects of this kind are deleted with it.");
            }
            if ids.iter().any(|id| project.variants.contains(*id)) {
                ui.label("Whoever has this variant goes back to the settings as you set them.");
            }
            form::help(ui, "Undo brings it back.");
        })
    };
    if reply == Some(Reply::Button(0)) {
        cx.change(format!("Delete {name}"), first.into_iter().chain([remove]));
    }
    reply.is_none() && !left
}
