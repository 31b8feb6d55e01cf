//! Adding items to the project, under names that are free.

use wits_model::experiment::Experiment;
use wits_model::scene::{Kind, Nature};
use wits_model::{Brain, Edit, Graph, GraphKind, Id, Project, Variant, capitalised, unused_name};

use super::section::Section;
use crate::Cx;

/// Adds an item in one undo step, and shows it.
pub fn put(cx: &mut Cx, noun: &str, id: Id, edit: Edit) -> Id {
    cx.change(format!("Add {noun}"), [edit]);
    cx.reveal(id);
    id
}

pub fn entry(cx: &mut Cx, section: Section) -> Option<Id> {
    let entry = section.new_entry(cx.project, cx.focus.graph)?;
    Some(put(cx, section.noun(), entry.id, Edit::PutEntry(entry)))
}

pub fn graph(cx: &mut Cx, kind: GraphKind) -> Id {
    let graph = new_graph(cx.project, kind);
    put(cx, "graph", graph.id, Edit::PutGraph(graph))
}

/// One like `model`, under a name that is free.
pub fn variant(cx: &mut Cx, model: &Variant) -> Id {
    let variants = &cx.project.variants;
    let name = unused_name(&model.name, |name| variants.iter().any(|variant| variant.name == name));
    let variant = Variant { id: Id::fresh(), order: variants.next_order(), name, ..model.clone() };
    put(cx, "variant", variant.id, Edit::PutVariant(variant))
}

pub fn kind(cx: &mut Cx, name: &str, nature: Nature) -> Id {
    let kind = Kind::new(free_kind_name(cx.project, name), cx.project.kinds.next_order(), nature);
    put(cx, kind.noun(), kind.id, Edit::PutKind(kind))
}

pub fn free_kind_name(project: &Project, wanted: &str) -> String {
    unused_name(wanted, |name| project.kinds.iter().any(|kind| kind.name == name))
}

/// Adds a copy of `model`, or else one for the open scene, and shows its form.
pub fn experiment(cx: &mut Cx, model: Option<&Experiment>) -> Option<Id> {
    let Some(scene) = cx.scene() else {
        cx.notify("An experiment plays a scene, and this project has none yet. Add one with + beside Scenes.");
        return None;
    };
    let fresh = Experiment::new(cx.project, "Experiment", scene.id);
    let (id, order, model) = (fresh.id, fresh.order, model.unwrap_or(&fresh));
    let name = unused_name(&model.name, |name| cx.project.experiments.iter().any(|it| it.name == name));
    let experiment = Experiment { id, order, name, ..model.clone() };
    Some(put(cx, "experiment", id, Edit::PutExperiment(experiment)))
}

pub fn new_graph(project: &Project, kind: GraphKind) -> Graph {
    let is_taken = |name: &str| project.graphs.iter().any(|graph| graph.name == name);
    Graph::new(unused_name(&capitalised(kind.noun()), is_taken), project.graphs.next_order(), kind)
}

pub fn new_brain(project: &Project, root: Id) -> Brain {
    let is_taken = |name: &str| project.brains.iter().any(|brain| brain.name == name);
    Brain::new(unused_name(&project.title(root).unwrap_or_default(), is_taken), project.brains.next_order(), root)
}
