//! A whole project, and the way to its items and its code.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::experiment::Experiment;
use super::graph::{Graph, Part};
use super::scene::{Attribute, Kind, Meeting, Scene};
use super::testing::Test;
use super::world::Binding;
use super::{ChoiceOption, Conflict, Entry, EntryKind, Library, Loan, OtherSide, Remnant, Variant, Waiver};
use crate::base::{Code, Id, Order, Site, Slot, Table};

/// Everything in a `.wits` file. Cloning is cheap.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Project {
    pub options: Options,
    pub vocabulary: Table<Entry>,
    pub graphs: Table<Graph>,
    pub brains: Table<Brain>,
    pub variants: Table<Variant>,
    pub scenes: Table<Scene>,
    pub attributes: Table<Attribute>,
    pub kinds: Table<Kind>,
    pub meetings: Table<Meeting>,
    pub tests: Table<Test>,
    pub experiments: Table<Experiment>,
    /// By entry. They stand apart from the vocabulary, so that a library's entries can be bound too.
    pub bindings: Arc<BTreeMap<Id, Binding>>,
    pub libraries: Table<Library>,
    pub remnants: Table<Remnant>,
    pub conflicts: Table<Conflict>,
    pub waivers: Arc<BTreeSet<Waiver>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// What the project is about, in a sentence or two.
    pub description: String,
    pub up: UpAxis,
    /// How many events each of an agent's queues holds.
    pub queue_length: u32,
    /// What the editor writes on each save, by its path from the project's folder. The ending gives the format.
    pub exports: BTreeMap<String, ExportTarget>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ExportTarget {
    /// Whether names are left out, where the format can do without.
    pub strip: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum UpAxis {
    Y,
    #[default]
    Z,
}

/// What an agent runs: one graph as the root, with all that it uses.
#[derive(Clone, Debug, PartialEq)]
pub struct Brain {
    pub id: Id,
    pub order: Order,
    pub name: String,
    pub root: Id,
}

crate::base::item!(Brain);

impl Default for Options {
    fn default() -> Self {
        Self { description: String::new(), up: UpAxis::default(), queue_length: 16, exports: BTreeMap::new() }
    }
}

impl Brain {
    pub fn new(name: impl Into<String>, order: Order, root: Id) -> Self {
        Self { id: Id::fresh(), order, name: name.into(), root }
    }
}

impl Project {
    /// The graph that holds this node, link or comment.
    pub fn graph_of(&self, part: Id) -> Option<&Graph> {
        self.graphs.iter().find(|graph| graph.holds(part))
    }

    /// The graph that this is, or that holds it.
    pub(crate) fn graph_at(&self, item: Id) -> Option<&Graph> {
        self.graphs.get(item).or_else(|| self.graph_of(item))
    }

    /// Empty if the choice is gone.
    pub(crate) fn choice_options(&self, choice: Id) -> &[ChoiceOption] {
        self.vocabulary.get(choice).map_or(&[], |entry| entry.kind.options())
    }

    /// The parameters of a graph, in the order that a use gives them.
    pub fn parameters(&self, graph: Id) -> Vec<&Entry> {
        let mut entries = self.vocabulary.ordered();
        entries.retain(|entry| entry.owner == Some(graph) && matches!(entry.kind, EntryKind::Parameter(_)));
        entries
    }

    /// The entries, graphs, brains, variants, scenes, attributes, kinds, meetings, tests and experiments.
    pub fn listed(&self) -> impl Iterator<Item = Id> {
        (self.vocabulary.ids().chain(self.graphs.ids()).chain(self.brains.ids()).chain(self.scenes.ids()))
            .chain(self.attributes.ids().chain(self.kinds.ids()).chain(self.meetings.ids()).chain(self.tests.ids()))
            .chain(self.variants.ids().chain(self.experiments.ids()))
    }

    /// What to call any item when speaking of it.
    pub fn title(&self, id: Id) -> Option<String> {
        let name = (self.vocabulary.get(id).map(|entry| &entry.name))
            .or_else(|| self.graphs.get(id).map(|graph| &graph.name))
            .or_else(|| self.brains.get(id).map(|brain| &brain.name))
            .or_else(|| self.scenes.get(id).map(|scene| &scene.name))
            .or_else(|| self.attributes.get(id).map(|attribute| &attribute.name))
            .or_else(|| self.tests.get(id).map(|test| &test.name))
            .or_else(|| self.variants.get(id).map(|variant| &variant.name))
            .or_else(|| self.experiments.get(id).map(|experiment| &experiment.name))
            .or_else(|| self.kinds.get(id).map(|kind| &kind.name));
        name.cloned().or_else(|| self.meetings.get(id).map(Meeting::title)).or_else(|| self.graph_of(id)?.title(id))
    }

    /// Every piece of code, empty ones included.
    pub fn codes(&self) -> impl Iterator<Item = (Site, &Code)> {
        let formulas = self.vocabulary.iter().filter_map(|entry| match &entry.kind {
            EntryKind::Formula(code) => Some((Site::formula(entry.id), code)),
            _ => None,
        });
        formulas.chain(self.graphs.iter().flat_map(Graph::codes))
    }

    pub fn code(&self, site: Site) -> Option<&Code> {
        match site.graph {
            Some(graph) => self.graphs.get(graph)?.code(site.item, site.slot),
            None => match &self.vocabulary.get(site.item)?.kind {
                EntryKind::Formula(code) if site.slot == Slot::Formula => Some(code),
                _ => None,
            },
        }
    }

    pub(crate) fn code_mut(&mut self, site: Site) -> Option<&mut Code> {
        match site.graph {
            Some(graph) => self.graphs.get_mut(graph)?.code_mut(site.item, site.slot),
            None => match &mut self.vocabulary.get_mut(site.item)?.kind {
                EntryKind::Formula(code) if site.slot == Slot::Formula => Some(code),
                _ => None,
            },
        }
    }

    pub fn node_count(&self) -> usize {
        self.graphs.iter().map(|graph| graph.body.as_kind().node_count()).sum()
    }

    /// A node or a link of any graph.
    pub fn part(&self, id: Id) -> Option<Part> {
        self.graph_of(id)?.body.part(id)
    }

    pub fn add_conflict(&mut self, item: Option<Id>, message: String, other: OtherSide) {
        // The same merge gives the same file on every machine.
        let id = Id::derived(format!("{item:?}{message}").as_bytes());
        self.conflicts.put(Conflict { id, order: self.conflicts.next_order(), item, message, other });
    }

    /// The library that an entry, a graph or a part of a graph came from.
    pub fn lender(&self, item: Id) -> Option<&Library> {
        let lends = |library: &&Library| match &library.loan {
            Loan::Lent(lent) => lent.contains(&self.graph_of(item).map_or(item, |graph| graph.id)),
            _ => false,
        };
        self.libraries.iter().find(lends)
    }

    pub fn lent(&self) -> BTreeSet<Id> {
        self.libraries.iter().flat_map(Library::lent).collect()
    }
}
