//! A behaviour tree in an export.

use alloc::vec::Vec;
use core::ops::Range;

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
    pub layout: BehaviourLayout,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Task {
    pub id: Id,
    /// The stem from its parent, and that parent's position. The root has none.
    pub stem: Option<(Id, usize)>,
    pub kind: Kind,
    #[cfg(feature = "behaviour-tree")]
    #[serde(skip)]
    pub layout: TaskLayout,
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

#[derive(Debug, Default)]
pub struct BehaviourLayout {
    /// A bit for each task that has begun and whose parent has not yet been told how it ended.
    pub(crate) running: usize,
    /// The events that this tick's walk knows of. Those that come while it waits for a settle are for the next.
    pub(crate) heard: Range<usize>,
    /// For each task, how it ended when it was last tried. Only a watcher needs it.
    pub(crate) results: Option<usize>,
}

#[derive(Debug, Default)]
pub struct TaskLayout {
    /// The position after the last task below it.
    pub(crate) end: usize,
    /// Where an action's activity is, or a count of rounds left, or the deadline of a timeout or cooldown.
    pub(crate) own: usize,
    /// For a child of a parallel, how it has ended in this run of that.
    pub(crate) verdict: Option<usize>,
    pub(crate) span: Span,
}

/// How long an action can last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Span {
    #[default]
    Instant,
    Lasting,
    /// It only runs another behaviour tree, whose actions then count as if they stood here.
    Subtree,
}

#[cfg(feature = "behaviour-tree")]
impl Behaviour {
    pub(crate) fn parent(&self, task: usize) -> Option<usize> {
        self.tasks[task].stem.map(|(_, parent)| parent)
    }

    /// A task and all above it, nearest first.
    pub(crate) fn way_up(&self, task: usize) -> impl Iterator<Item = usize> {
        core::iter::successors(Some(task), |task| self.parent(*task))
    }

    pub(crate) fn below(&self, task: usize) -> Range<usize> {
        task + 1..self.tasks[task].layout.end
    }

    /// A task and all below it.
    pub(crate) fn subtree(&self, task: usize) -> Range<usize> {
        task..self.tasks[task].layout.end
    }

    pub(crate) fn children(&self, task: usize) -> impl Iterator<Item = usize> {
        self.siblings(self.below(task))
    }

    /// The first task of a range, and those beside it.
    pub(crate) fn siblings(&self, mut among: Range<usize>) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || {
            let task = among.clone().next()?;
            among.start = self.tasks[task].layout.end;
            Some(task)
        })
    }
}
