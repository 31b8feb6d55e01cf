//! A node or a link of any kind of graph, for whatever treats them all alike.

use crate::machine::{Arrow, State};
use crate::rules::{RuleNode, Wire};
use crate::tree::{Branch, TreeNode};
use crate::{Body, Id, Order};

macro_rules! parts {
    ($($variant:ident in $body:ident.$table:ident),+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Part {
            $($variant($variant)),+
        }

        $(impl From<$variant> for Part {
            fn from(part: $variant) -> Self {
                Self::$variant(part)
            }
        })+

        impl Part {
            pub fn id(&self) -> Id {
                match self {
                    $(Self::$variant(part) => part.id,)+
                }
            }

            pub(crate) fn order_mut(&mut self) -> &mut Order {
                match self {
                    $(Self::$variant(part) => &mut part.order,)+
                }
            }
        }

        impl Body {
            pub fn part(&self, id: Id) -> Option<Part> {
                $(if let Self::$body(body) = self && let Some(part) = body.$table.get(id) {
                    return Some(part.clone().into());
                })+
                None
            }

            /// The nodes and then the links, each in shown order.
            pub fn parts(&self) -> Vec<Part> {
                let mut parts = Vec::new();
                $(if let Self::$body(body) = self {
                    parts.extend(body.$table.ordered().into_iter().cloned().map(Part::from));
                })+
                parts
            }

            /// Adds a part with no check of its ends. One of another kind of graph is left out.
            pub(crate) fn insert(&mut self, part: Part) {
                match (self, part) {
                    $((Self::$body(body), Part::$variant(part)) => body.$table.put(part),)+
                    _ => {}
                }
            }
        }
    };
}

parts!(
    State in Machine.states,
    Arrow in Machine.arrows,
    TreeNode in Tree.nodes,
    Branch in Tree.branches,
    RuleNode in Rules.nodes,
    Wire in Rules.wires
);

impl Part {
    /// The nodes that a link joins. None for a node.
    pub fn ends(&self) -> Option<Vec<Id>> {
        match self {
            Self::Arrow(arrow) => Some(arrow.source.iter().chain(&arrow.targets).copied().collect()),
            Self::Branch(Branch { from, to, .. }) | Self::Wire(Wire { from, to, .. }) => Some(vec![*from, *to]),
            _ => None,
        }
    }

    /// Replaces its own id, and those of the nodes that it refers to.
    pub(crate) fn relink(&mut self, replaced: impl Fn(Id) -> Id) {
        let ids: Vec<&mut Id> = match self {
            Self::State(it) => [&mut it.id].into_iter().chain(&mut it.parent).chain(&mut it.start.targets).collect(),
            Self::Arrow(it) => [&mut it.id].into_iter().chain(&mut it.source).chain(&mut it.targets).collect(),
            Self::TreeNode(TreeNode { id, .. }) | Self::RuleNode(RuleNode { id, .. }) => vec![id],
            Self::Branch(Branch { id, from, to, .. }) | Self::Wire(Wire { id, from, to, .. }) => vec![id, from, to],
        };
        ids.into_iter().for_each(|id| *id = replaced(*id));
    }
}
