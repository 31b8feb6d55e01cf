//! What a kind of graph, and each sort of part in it, has to provide.

use std::collections::BTreeSet;

use super::Activity;
use crate::base::{Code, Id, Namespace, Slot};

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
    /// Removes nodes and links, with whatever cannot stand without them.
    fn remove(&mut self, ids: &BTreeSet<Id>);
}

/// What it means for a part to be in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// An agent is in it for a while: a state, a leaf, an action, an operator or a net's output.
    Place,
    /// It fires, or holds a floor.
    Rule,
    /// It is true or false: a condition, a gate, a fact, or a goal that is pursued.
    Truth,
    /// It lies on the way to a place: an arrow, a question, a branch, a sequence or a stem.
    Way,
    /// It is never in play itself: a wire, a history state, or a net's inner workings.
    Fitting,
}

/// What the rest of the model needs from one sort of part.
pub(crate) trait Sort {
    fn role(&self) -> Role;
    fn noun(&self) -> &'static str;
    fn note(&self) -> &str {
        ""
    }
    fn name_mut(&mut self) -> Option<&mut String> {
        None
    }
    fn activity(&self) -> Option<&Activity> {
        None
    }
    fn activity_mut(&mut self) -> Option<&mut Activity> {
        None
    }
    fn ends(&self) -> Option<Vec<Id>> {
        None
    }
    /// Replaces the ids of the nodes that it refers to.
    fn relink(&mut self, _replaced: &dyn Fn(Id) -> Id) {}
}

/// Implements [`Sort`] for a link with the fields `from` and `to`.
macro_rules! link_sort {
    ($link:ty, $noun:literal, $role:ident) => {
        impl $crate::data::graph::kind::Sort for $link {
            fn role(&self) -> $crate::Role {
                $crate::Role::$role
            }

            fn noun(&self) -> &'static str {
                $noun
            }

            fn ends(&self) -> Option<Vec<$crate::Id>> {
                Some(vec![self.from, self.to])
            }

            fn relink(&mut self, replaced: &dyn Fn($crate::Id) -> $crate::Id) {
                (self.from, self.to) = (replaced(self.from), replaced(self.to));
            }
        }
    };
}
pub(crate) use link_sort;
