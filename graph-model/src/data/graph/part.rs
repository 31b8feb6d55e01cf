//! A node or a link of any kind of graph, for whatever treats them all alike.

use super::behaviour::{Stem, Task};
use super::kind::Sort;
use super::machine::{Arrow, State};
use super::net::Neuron;
use super::planner::PlanNode;
use super::rules::{RuleNode, Wire};
use super::tree::{Branch, TreeNode};
use super::{Activity, Body, Role};
use crate::base::{Id, Order};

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

            /// Replaces its own id, and those of the nodes that it refers to.
            pub(crate) fn relink(&mut self, replaced: impl Fn(Id) -> Id) {
                match self {
                    $(Self::$variant(part) => part.id = replaced(part.id),)+
                }
                self.sort_mut().relink(&replaced);
            }

            fn sort(&self) -> &dyn Sort {
                match self {
                    $(Self::$variant(part) => part,)+
                }
            }

            fn sort_mut(&mut self) -> &mut dyn Sort {
                match self {
                    $(Self::$variant(part) => part,)+
                }
            }
        }

        impl Body {
            pub fn holds(&self, id: Id) -> bool {
                $(matches!(self, Self::$body(body) if body.$table.contains(id)))||+
            }

            /// The ids of all nodes and links.
            pub fn ids(&self) -> Vec<Id> {
                let mut ids = Vec::new();
                $(if let Self::$body(body) = self {
                    ids.extend(body.$table.ids());
                })+
                ids
            }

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

            /// The nodes that can have an activity, in no meaningful order.
            pub fn activities(&self) -> Vec<(Id, &Activity)> {
                let mut found = Vec::new();
                $(if let Self::$body(body) = self {
                    found.extend(body.$table.iter().filter_map(|part| Some((part.id, Sort::activity(part)?))));
                })+
                found
            }

            pub(crate) fn name_mut(&mut self, id: Id) -> Option<&mut String> {
                $(if matches!(self, Self::$body(body) if body.$table.contains(id)) {
                    let Self::$body(body) = self else { return None };
                    return Sort::name_mut(body.$table.get_mut(id)?);
                })+
                None
            }

            /// False if it holds no such part.
            pub(crate) fn reorder(&mut self, id: Id, before: Option<Id>) -> bool {
                $((if let Self::$body(body) = self { body.$table.reorder(id, before) } else { false }))||+
            }

            /// Adds a part with no check of its ends. False for one of another kind of graph, which is left out.
            pub(crate) fn insert(&mut self, part: Part) -> bool {
                match (self, part) {
                    $((Self::$body(body), Part::$variant(part)) => body.$table.put(part),)+
                    _ => return false,
                }
                true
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
    Wire in Rules.wires,
    Task in Behaviour.tasks,
    Stem in Behaviour.stems,
    PlanNode in Planner.nodes,
    Neuron in Net.neurons
);

impl Part {
    pub fn role(&self) -> Role {
        self.sort().role()
    }

    /// What a designer calls its sort, such as "leaf".
    pub fn noun(&self) -> &'static str {
        self.sort().noun()
    }

    pub fn note(&self) -> &str {
        self.sort().note()
    }

    pub fn activity(&self) -> Option<&Activity> {
        self.sort().activity()
    }

    pub fn activity_mut(&mut self) -> Option<&mut Activity> {
        self.sort_mut().activity_mut()
    }

    /// The nodes that a link joins. None for a node.
    pub fn ends(&self) -> Option<Vec<Id>> {
        self.sort().ends()
    }
}
