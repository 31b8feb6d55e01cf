//! A task and all below it become a behaviour tree that one action runs.

use std::collections::BTreeSet;

use super::{Split, running};
use crate::base::Id;
use crate::data::graph::behaviour::{Behaviour, Shape, Stem, Task, TaskKind};
use crate::data::graph::{Body, Graph};
use crate::tools::selection::selection_of;

pub(super) fn split(graph: &Graph, tree: &Behaviour, selected: &[Id]) -> Result<Split, String> {
    let shape = Shape::of(tree);
    let tasks: Vec<&Task> = selected.iter().filter_map(|id| tree.tasks.get(*id)).collect();
    let below = |top: &Task| shape.below(top.id).into_iter().map(|(task, _)| task).collect::<BTreeSet<Id>>();
    let highest = tasks.iter().min_by_key(|task| shape.way_up(task.id).count()).map(|top| (top, below(top)));
    let (top, moved) = highest
        .filter(|(_, moved)| tasks.iter().all(|task| moved.contains(&task.id)))
        .ok_or("Select one task, or tasks that all lie below one selected task.")?;

    let name = if top.name.trim().is_empty() { "Subtree" } else { top.name.trim() };
    let mut inner = Graph { name: name.to_owned(), ..selection_of(graph, &Vec::from_iter(moved.iter().copied())) };
    if let Body::Behaviour(subtree) = &mut inner.body {
        subtree.once = true;
    }
    let mut outer = graph.clone();
    outer.body.as_kind_mut().remove(&moved);
    let action = Task::new(top.order, TaskKind::Action(running()));
    let node = action.id;
    outer.body.insert(action.into());
    if let Some(stem) = shape.stem_to(top.id) {
        outer.body.insert(Stem { to: node, ..stem.clone() }.into());
    }
    Ok(Split { outer, inner, node, events: Vec::new() })
}
