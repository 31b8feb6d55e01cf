//! A behaviour tree in an export.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Activity, Expression, Id};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Behaviour {
    /// It ends as its root does.
    pub once: bool,
    /// Each followed by all that lies below it. The first is the root.
    pub tasks: Vec<Task>,
    #[cfg(feature = "behaviour-tree")]
    #[serde(skip)]
    pub layout: crate::load::BehaviourLayout,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Task {
    pub id: Id,
    /// The stem from its parent, and that parent's position. The root has none.
    pub stem: Option<(Id, usize)>,
    pub kind: Kind,
    #[cfg(feature = "behaviour-tree")]
    #[serde(skip)]
    pub layout: crate::load::TaskLayout,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Kind {
    Sequence {
        reactive: bool,
    },
    Selector {
        reactive: bool,
    },
    /// A weight for each child.
    Random(Vec<Expression>),
    /// How many children have to be done.
    Parallel(usize),
    Condition(Expression),
    Action(Activity),
    Invert,
    /// None is without end.
    Repeat(Option<Expression>),
    Retry(Option<Expression>),
    Timeout(Expression),
    Cooldown(Expression),
    Force {
        fails: bool,
    },
}

impl Kind {
    /// Whether actions under several of its children can be under way at once. A reactive sequence takes the instant
    /// actions of its earlier children while a later one runs.
    pub(crate) fn overlaps_children(&self) -> bool {
        matches!(self, Self::Parallel(_) | Self::Sequence { reactive: true })
    }
}
