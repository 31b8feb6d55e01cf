//! What all kinds of graph share. Each kind is a module that implements [`Kind`].

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::behaviour::Behaviour;
use crate::machine::Machine;
use crate::net::Net;
use crate::planner::Planner;
use crate::rules::Rules;
use crate::tree::{Decides, Tree};
use crate::{
    Analysis, Code, Comment, EditError, Id, Look, Namespace, Order, Part, Problem, Site, Slot, Table, TableLook,
};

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

crate::table::item!(Graph);

/// The top left corner of a card, in canvas points. A container is drawn around its children, wherever they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub x: i32,
    pub y: i32,
}

/// Something that takes time: lines of steps, lasting actions, waits and other graphs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Activity {
    pub code: Code,
    /// Once begun it runs to its end, unless an interrupt arrow leaves a state around it.
    pub committed: bool,
}

macro_rules! kinds {
    ($($kind:ident: $noun:literal, $tag:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum GraphKind {
            $($kind),+
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum Body {
            $($kind($kind)),+
        }

        impl GraphKind {
            pub const ALL: [Self; [$($tag),+].len()] = [$(Self::$kind),+];

            /// What a designer calls it.
            pub fn noun(self) -> &'static str {
                match self {
                    $(Self::$kind => $noun,)+
                }
            }

            /// One word, for a tag beside a graph's name.
            pub fn tag(self) -> &'static str {
                match self {
                    $(Self::$kind => $tag,)+
                }
            }

            fn empty_body(self) -> Body {
                match self {
                    $(Self::$kind => Body::$kind($kind::default()),)+
                }
            }
        }

        impl Body {
            pub fn kind(&self) -> GraphKind {
                match self {
                    $(Self::$kind(_) => GraphKind::$kind,)+
                }
            }

            pub(crate) fn as_kind(&self) -> &dyn Kind {
                match self {
                    $(Self::$kind(body) => body,)+
                }
            }

            pub(crate) fn as_kind_mut(&mut self) -> &mut dyn Kind {
                match self {
                    $(Self::$kind(body) => body,)+
                }
            }
        }
    };
}

kinds! {
    Machine: "state machine", "states";
    Tree: "decision tree", "tree";
    Rules: "rule graph", "rules";
    Behaviour: "behaviour tree", "tasks";
    Planner: "planner", "plan";
    Net: "neural net", "net";
}

/// What the rest of the model needs from a kind of graph.
pub(crate) trait Kind {
    fn node_count(&self) -> usize;
    fn title(&self, id: Id) -> Option<String>;
    /// The names that this graph gives to the language.
    fn names(&self) -> Vec<(Namespace, Id, &str)> {
        Vec::new()
    }
    /// The code that a node or link holds. None asks for the graph's own.
    fn codes(&self, item: Option<Id>) -> Vec<(Slot, &Code)>;
    fn code_mut(&mut self, item: Option<Id>, slot: Slot) -> Option<&mut Code>;
    fn put(&mut self, part: Part) -> Result<(), EditError>;
    /// Removes nodes and links, with whatever cannot stand without them.
    fn remove(&mut self, ids: &BTreeSet<Id>);
    /// Finds the faults of shape that keep the graph from running.
    fn check(&self, graph: Id, analysis: &Analysis, problems: &mut Vec<Problem>);
}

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
}

impl Body {
    /// What to call a node or a link when speaking of it.
    pub fn title(&self, id: Id) -> Option<String> {
        self.as_kind().title(id)
    }

    /// When it picks the activity to run, for a kind that picks one afresh each time.
    pub fn decides(&self) -> Option<&Decides> {
        match self {
            Self::Tree(Tree { decides, .. }) | Self::Net(Net { decides, .. }) => Some(decides),
            _ => None,
        }
    }
}

impl Activity {
    pub fn new(code: impl Into<Code>) -> Self {
        Self { code: code.into(), committed: false }
    }

    pub fn is_empty(&self) -> bool {
        self.code.trim().is_empty()
    }
}
