//! Graphs. Each kind is a module that implements the traits in `kind`, and is listed in `body` and `part`.

mod activity;
pub mod behaviour;
mod body;
mod kind;
mod learning;
mod looks;
pub mod machine;
pub mod net;
mod part;
pub(crate) mod planner;
pub(crate) mod rules;
pub(crate) mod tree;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use activity::Activity;
pub use body::{Body, GraphKind};
pub(crate) use kind::Kind;
pub use kind::Role;
pub use learning::Learning;
pub use looks::{Comment, Look, Place, TableLook, Tint};
pub use part::Part;

use crate::base::{Code, Id, Order, Site, Slot, Table};
use machine::StateKind;
use tree::TreeNodeKind;

#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    pub id: Id,
    pub order: Order,
    pub name: String,
    pub description: String,
    pub body: Body,
    /// Where each node is drawn. Behaviour never depends on it.
    pub places: Arc<BTreeMap<Id, Place>>,
    /// Only for the nodes and links whose look is not the plain one.
    pub looks: Arc<BTreeMap<Id, Look>>,
    pub comments: Table<Comment>,
    pub table: TableLook,
}

crate::base::item!(Graph);

impl Graph {
    pub fn new(name: impl Into<String>, order: Order, kind: GraphKind) -> Self {
        let body = kind.empty_body();
        let (description, places, looks, comments, table) = Default::default();
        Self { id: Id::fresh(), order, name: name.into(), description, body, places, looks, comments, table }
    }

    /// Whether this is one of its nodes, links or comments.
    pub fn holds(&self, id: Id) -> bool {
        self.body.holds(id) || self.comments.contains(id)
    }

    /// What to call a node, a link or a comment.
    pub fn title(&self, id: Id) -> Option<String> {
        self.body.title(id).or_else(|| self.comments.get(id).map(Comment::title))
    }

    pub fn look(&self, part: Id) -> &Look {
        static PLAIN: Look = Look { tint: None, folded: false, bends: Vec::new(), label: None };
        self.looks.get(&part).unwrap_or(&PLAIN)
    }

    /// Forgets the places and looks of parts that are gone.
    pub fn prune(&mut self) {
        Arc::make_mut(&mut self.places).retain(|node, _| self.body.holds(*node));
        Arc::make_mut(&mut self.looks).retain(|part, _| self.body.holds(*part));
    }

    pub fn place(&self, node: Id) -> Option<Place> {
        self.places.get(&node).copied()
    }

    pub fn codes(&self) -> impl Iterator<Item = (Site, &Code)> {
        let items = [self.id].into_iter().chain(self.body.ids());
        items.flat_map(move |item| {
            let codes = self.body.as_kind().codes(self.part(item));
            codes.into_iter().map(move |(slot, code)| (Site::new(self.id, item, slot), code))
        })
    }

    pub fn code(&self, item: Id, slot: Slot) -> Option<&Code> {
        self.body.as_kind().codes(self.part(item)).into_iter().find(|(held, _)| *held == slot).map(|(_, code)| code)
    }

    pub(crate) fn code_mut(&mut self, item: Id, slot: Slot) -> Option<&mut Code> {
        let part = self.part(item);
        self.body.as_kind_mut().code_mut(part, slot)
    }

    fn part(&self, item: Id) -> Option<Id> {
        (item != self.id).then_some(item)
    }

    /// The colour of these parts and comments, if all have the same.
    pub fn shared_tint(&self, parts: &[Id]) -> Option<Option<Tint>> {
        let mut tints =
            parts.iter().map(|id| self.comments.get(*id).map_or(self.look(*id).tint, |comment| comment.tint));
        tints.next().filter(|first| tints.all(|tint| tint == *first))
    }

    /// Its chance nodes in shown order, each with how it learns if it does.
    pub fn chance_nodes(&self) -> Vec<(Id, Option<Learning>)> {
        let mut nodes: Vec<_> = match &self.body {
            Body::Machine(machine) => {
                let nodes = machine.states.iter().filter(|state| state.kind == StateKind::Chance);
                nodes.map(|state| (state.order, state.id, state.learning)).collect()
            }
            Body::Tree(tree) => {
                let nodes = tree.nodes.iter().filter(|node| node.kind == TreeNodeKind::Chance);
                nodes.map(|node| (node.order, node.id, node.learning)).collect()
            }
            _ => Vec::new(),
        };
        nodes.sort_by_key(|(order, id, _)| (*order, *id));
        nodes.into_iter().map(|(_, id, learning)| (id, learning)).collect()
    }

    /// Those that learn.
    pub fn learners(&self) -> impl Iterator<Item = (Id, Learning)> + use<> {
        self.chance_nodes().into_iter().filter_map(|(node, learning)| Some((node, learning?)))
    }
}
