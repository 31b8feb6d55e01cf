//! Behaviour trees: each task is done, failed or still running, and its parent decides what comes next.

mod kind;
mod shape;

pub use shape::Shape;

use super::Activity;
use crate::base::{Code, Id, Order, Table, capitalised};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Behaviour {
    /// The tree ends as its root does. Otherwise it starts again at the next tick.
    pub once: bool,
    pub tasks: Table<Task>,
    pub stems: Table<Stem>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub id: Id,
    pub order: Order,
    /// With none, it is called after what it does.
    pub name: String,
    pub note: String,
    pub kind: TaskKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TaskKind {
    /// Its children in turn, until one fails. A reactive one starts from the first at every tick.
    Sequence {
        reactive: bool,
    },
    /// Its children in turn, until one is done.
    Selector {
        reactive: bool,
    },
    /// One child, drawn by weight.
    Random,
    Parallel {
        needs: Needs,
    },
    /// In [`crate::Slot::Condition`].
    Condition(Code),
    Action(Activity),
    Invert,
    /// This many times, in [`crate::Slot::Times`]. Empty is without end.
    Repeat(Code),
    /// This many attempts in all, in [`crate::Slot::Times`]. Empty is without end.
    Retry(Code),
    /// In [`crate::Slot::Timeout`].
    Timeout(Code),
    /// In [`crate::Slot::Cooldown`].
    Cooldown(Code),
    /// However its child ends, it ends this way.
    Force {
        fails: bool,
    },
}

/// How many of a parallel's children have to be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    All,
    Any,
    AtLeast(u32),
}

/// How many children a task takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    None,
    One,
    Many,
}

/// From a parent to a child. A child has one parent.
#[derive(Clone, Debug, PartialEq)]
pub struct Stem {
    pub id: Id,
    /// A task's children go in this order.
    pub order: Order,
    pub from: Id,
    pub to: Id,
    /// Only counts out of a random task. Empty is 1.
    pub weight: Code,
}

crate::base::item!(Task, Stem);

impl Task {
    pub fn new(order: Order, kind: TaskKind) -> Self {
        Self { id: Id::fresh(), order, name: String::new(), note: String::new(), kind }
    }

    pub fn title(&self) -> String {
        if self.name.trim().is_empty() { self.kind.label() } else { self.name.clone() }
    }
}

impl Stem {
    pub fn new(order: Order, from: Id, to: Id) -> Self {
        Self { id: Id::fresh(), order, from, to, weight: Code::new() }
    }
}

impl Needs {
    /// Of so many children.
    pub fn count(self, children: usize) -> usize {
        match self {
            Self::All => children,
            Self::Any => 1,
            Self::AtLeast(count) => count as usize,
        }
    }

    pub fn words(self) -> String {
        match self {
            Self::All => "all".to_owned(),
            Self::Any => "any".to_owned(),
            Self::AtLeast(count) => format!("at least {count}"),
        }
    }
}

impl TaskKind {
    pub fn takes(&self) -> Takes {
        match self {
            Self::Sequence { .. } | Self::Selector { .. } | Self::Random | Self::Parallel { .. } => Takes::Many,
            Self::Condition(_) | Self::Action(_) => Takes::None,
            _ => Takes::One,
        }
    }

    pub fn noun(&self) -> &'static str {
        match self {
            Self::Sequence { reactive: false } => "sequence",
            Self::Sequence { reactive: true } => "reactive sequence",
            Self::Selector { reactive: false } => "selector",
            Self::Selector { reactive: true } => "reactive selector",
            Self::Random => "random",
            Self::Parallel { .. } => "parallel",
            Self::Condition(_) => "condition",
            Self::Action(_) => "action",
            Self::Invert => "invert",
            Self::Repeat(_) => "repeat",
            Self::Retry(_) => "retry",
            Self::Timeout(_) => "timeout",
            Self::Cooldown(_) => "cooldown",
            Self::Force { fails: false } => "always done",
            Self::Force { fails: true } => "always fails",
        }
    }

    /// What a task with no name is called, such as "Retry 3 times" or "sees_enemy?".
    pub fn label(&self) -> String {
        let noun = capitalised(self.noun());
        match (self, self.code().map(|(_, code)| code.trim()).filter(|code| !code.is_empty())) {
            (Self::Condition(_), Some(code)) => format!("{}?", code.trim_end_matches(['?', ' '])),
            (Self::Action(_), Some(code)) => code.lines().next().unwrap_or_default().to_owned(),
            (Self::Repeat(_) | Self::Retry(_), Some(times)) => format!("{noun} {times} times"),
            (_, Some(time)) => format!("{noun} {time}"),
            _ => noun,
        }
    }
}
