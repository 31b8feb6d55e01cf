//! Where everything stands in an export. Only shown order and structure decide it, never a name or a canvas position.

use super::kind;
use foldhash::HashMap;
use petgraph::graphmap::DiGraphMap;
use petgraph::visit::DfsPostOrder;
use wits_model::machine::Hierarchy;
use wits_model::{Analysis, Body, Entry, EntryKind, Graph, Id, Project};

#[derive(Default)]
pub(crate) struct Positions<'a> {
    /// Of each entry, option, column, graph and node, among its own sort.
    all: HashMap<Id, usize>,
    /// The graphs that some brain runs, each after those that it runs.
    pub graphs: Vec<&'a Graph>,
    /// Each after those that it reads.
    pub formulas: Vec<Id>,
    /// The containers that can finish. Their events follow the declared ones.
    pub finishing: Vec<Id>,
    events: HashMap<Id, usize>,
    /// The nodes of each graph, in their exported order.
    nodes: HashMap<Id, Vec<Id>>,
    graph_of: HashMap<Id, usize>,
    locals: HashMap<Id, Vec<&'a Entry>>,
}

impl<'a> Positions<'a> {
    pub fn of(project: &'a Project, analysis: &Analysis) -> Self {
        let mut this = Self::default();
        this.place_vocabulary(project, analysis);

        let runs = analysis.runs();
        let runs = runs.filter_map(|run| Some((run.site.graph?, run.target)));
        let graphs = dependencies_first(project.brains.ordered().into_iter().map(|brain| brain.root), runs);
        this.graphs = graphs.iter().filter_map(|graph| project.graphs.get(*graph)).collect();
        this.place(graphs);
        for (position, graph) in this.graphs.clone().into_iter().enumerate() {
            let nodes = kind(&graph.body).nodes(graph, analysis);
            if let Body::Machine(machine) = &graph.body {
                this.finishing.extend(Hierarchy::of(machine).finishing().iter().map(|state| state.id));
            }
            for (node_position, node) in nodes.iter().enumerate().filter(|(_, node)| **node != graph.id) {
                this.all.insert(*node, node_position);
                this.graph_of.insert(*node, position);
            }
            this.nodes.insert(graph.id, nodes);
        }
        this.events.extend(this.finishing.iter().copied().zip(this.events.len()..));
        this
    }

    fn place_vocabulary(&mut self, project: &'a Project, analysis: &Analysis) {
        let mut counts: HashMap<(Option<Id>, &str), usize> = HashMap::default();
        for entry in project.vocabulary.ordered() {
            let sort = if entry.kind.variable().is_some() { "variable" } else { entry.kind.noun() };
            let position = *counts.entry((entry.owner, sort)).and_modify(|count| *count += 1).or_default();
            self.all.insert(entry.id, position);
            self.place(entry.kind.fields().iter().map(|field| field.id));
            self.place(entry.kind.options().iter().map(|option| option.id));
            match (&entry.kind, entry.owner) {
                (_, Some(graph)) => self.locals.entry(graph).or_default().push(entry),
                (EntryKind::Formula(_), _) => self.formulas.push(entry.id),
                (EntryKind::Event { .. }, _) => _ = self.events.insert(entry.id, position),
                _ => {}
            }
        }
        let is_formula = |id| project.vocabulary.get(id).is_some_and(|it| matches!(it.kind, EntryKind::Formula(_)));
        let reads = analysis.uses().iter().filter(|found| found.site.graph.is_none() && is_formula(found.target));
        self.formulas =
            dependencies_first(self.formulas.iter().copied(), reads.map(|read| (read.site.item, read.target)));
        self.place(self.formulas.clone());
    }

    fn place(&mut self, ids: impl IntoIterator<Item = Id>) {
        self.all.extend(ids.into_iter().zip(0..));
    }

    pub fn nodes(&self, graph: Id) -> &[Id] {
        self.nodes.get(&graph).map_or(&[], Vec::as_slice)
    }

    /// The positions of a node's graph and of the node. None if no brain runs that graph.
    pub fn node(&self, node: Id) -> Option<(usize, usize)> {
        Some((*self.graph_of.get(&node)?, self[node]))
    }

    /// A declared event, or the finishing of a container. None if that can never finish in any brain.
    pub fn event(&self, event: Id) -> Option<usize> {
        self.events.get(&event).copied()
    }

    pub fn locals(&self, graph: Id) -> &[&'a Entry] {
        self.locals.get(&graph).map_or(&[], Vec::as_slice)
    }
}

impl std::ops::Index<Id> for Positions<'_> {
    type Output = usize;

    fn index(&self, id: Id) -> &usize {
        &self.all[&id]
    }
}

/// The roots and all that they need, each after what it needs.
fn dependencies_first(roots: impl Iterator<Item = Id>, needs: impl Iterator<Item = (Id, Id)>) -> Vec<Id> {
    let mut needs: Vec<(Id, Id)> = needs.collect();
    needs.sort();
    let graph = DiGraphMap::<Id, ()>::from_edges(needs);
    let (mut walk, mut order) = (DfsPostOrder::empty(&graph), Vec::new());
    for root in roots {
        walk.move_to(root);
        order.extend(std::iter::from_fn(|| walk.next(&graph)));
    }
    order
}
