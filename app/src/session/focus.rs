//! What the designer is looking at, and has selected.

use std::collections::BTreeMap;

use wits_model::rule_table::rules_of;
use wits_model::{Example, Id, Place, Project};

/// What the designer is looking at. After each frame, ids that are no longer in the project are dropped.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    /// The graph on the canvas.
    pub graph: Option<Id>,
    /// The scene in the sandbox.
    pub scene: Option<Id>,
    /// Whether that scene has the canvas, in place of the graph.
    pub shows_scene: bool,
    pub selection: Selection,
    /// For each rule graph that has been seen, whether as a table.
    pub tables: BTreeMap<Id, bool>,
    /// Inputs to run the open graph on, alone, in the next frame.
    pub trial: Option<Example>,
}

impl Focus {
    /// Whether the open graph is shown as a table. At first it is, if it has been edited as one.
    pub fn shows_table(&self, project: &Project) -> bool {
        let graph = self.graph.and_then(|graph| project.graphs.get(graph)).filter(|_| !self.shows_scene);
        graph.is_some_and(|graph| {
            rules_of(graph).is_ok() && self.tables.get(&graph.id).copied().unwrap_or(!graph.table.columns.is_empty())
        })
    }
}

/// What the inspector shows: nodes and links of the open graph, parts of the open scene, or one item of the list.
/// With nothing selected it shows the open graph.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection(Vec<Id>);

impl Selection {
    /// In the order that they were selected.
    pub fn ids(&self) -> &[Id] {
        &self.0
    }

    /// The selected item, if there is exactly one.
    pub fn only(&self) -> Option<Id> {
        match self.0[..] {
            [id] => Some(id),
            _ => None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, id: Id) -> bool {
        self.0.contains(&id)
    }

    pub fn set(&mut self, ids: impl IntoIterator<Item = Id>) {
        let mut seen = foldhash::HashSet::default();
        self.0 = ids.into_iter().filter(|id| seen.insert(*id)).collect();
    }

    pub fn toggle(&mut self, id: Id) {
        if self.contains(id) { self.retain(|other| other != id) } else { self.0.push(id) }
    }

    pub fn retain(&mut self, keep: impl Fn(Id) -> bool) {
        self.0.retain(|id| keep(*id));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

#[derive(Clone, Copy)]
pub enum Retraced {
    Part(Id),
    /// Where something stood that is now gone.
    Gap(Place),
}
