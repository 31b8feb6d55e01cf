//! State machines. A flat one simply has no nesting.

mod hierarchy;
mod kind;
mod label;

pub use hierarchy::Hierarchy;

use super::{Activity, Learning};
use crate::base::{Code, Id, Order, Table};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Machine {
    pub start: Start,
    pub states: Table<State>,
    pub arrows: Table<Arrow>,
}

/// A start arrow, or a history's default. With no targets it leads to the first state in shown order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Start {
    pub targets: Vec<Id>,
    pub steps: Code,
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub id: Id,
    pub order: Order,
    pub name: String,
    pub note: String,
    /// None at the top level.
    pub parent: Option<Id>,
    pub kind: StateKind,
    pub entry: Code,
    pub exit: Code,
    pub activity: Activity,
    /// Where a container starts, or where a history leads before it has anything to remember.
    pub start: Start,
    /// Only a chance node has any.
    pub learning: Option<Learning>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StateKind {
    /// If it has children, one of them is active at a time.
    Plain,
    /// All of its children, the regions, are active at once.
    Parallel,
    Final {
        failed: bool,
    },
    /// Leads back to where its parent was last left.
    History {
        deep: bool,
    },
    /// Leaves at once by one of its open arrows, drawn by weight.
    Chance,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Arrow {
    pub id: Id,
    /// A state's arrows are tried in this order.
    pub order: Order,
    pub note: String,
    /// None for an arrow of the whole machine, which applies in any state.
    pub source: Option<Id>,
    /// None means react and stay. Several must lie in different regions.
    pub targets: Vec<Id>,
    pub trigger: Trigger,
    pub condition: Code,
    pub steps: Code,
    /// Tried before the arrows of the states inside its source, and able to end a committed activity.
    pub interrupt: bool,
    /// Does not leave and re-enter its source when all its targets are inside it.
    pub inside: bool,
    /// Freezes the states that it leaves, to be carried on through history.
    pub suspend: bool,
    /// How long it stays closed after it is taken.
    pub cooldown: Code,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trigger {
    /// While the condition holds, or once it has held for `hold_for`. With no target it fires once a tick, unless
    /// it may `repeat`.
    When {
        hold_for: Code,
        repeat: bool,
    },
    /// When one of these events is handled.
    On(Code),
    /// Once a stay, when the source is this old. With `at_most`, the age is drawn from that range on entry.
    After {
        delay: Code,
        at_most: Code,
    },
    Done,
    Failed,
    /// The only trigger out of a chance node. An empty weight is 1.
    Chance {
        weight: Code,
    },
}

crate::base::item!(State, Arrow);

impl State {
    pub fn new(name: impl Into<String>, order: Order, parent: Option<Id>) -> Self {
        Self {
            id: Id::fresh(),
            order,
            name: name.into(),
            note: String::new(),
            parent,
            kind: StateKind::Plain,
            entry: Code::new(),
            exit: Code::new(),
            activity: Activity::default(),
            start: Start::default(),
            learning: None,
        }
    }

    /// None unless it is a chance node that learns.
    pub fn learns(&self) -> Option<Learning> {
        self.learning.filter(|_| self.kind == StateKind::Chance)
    }
}

impl StateKind {
    /// Whether it can hold other states, and an activity.
    pub fn can_contain(self) -> bool {
        matches!(self, Self::Plain | Self::Parallel)
    }

    pub fn is_history(self) -> bool {
        matches!(self, Self::History { .. })
    }

    /// What a designer calls it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Plain => "state",
            Self::Parallel => "parallel state",
            Self::Final { .. } => "final state",
            Self::History { .. } => "history",
            Self::Chance => "chance node",
        }
    }
}

impl Arrow {
    /// An arrow that is always open, until it is given a trigger or a condition.
    pub fn new(order: Order, source: Option<Id>, targets: Vec<Id>) -> Self {
        Self {
            id: Id::fresh(),
            order,
            note: String::new(),
            source,
            targets,
            trigger: Trigger::default(),
            condition: Code::new(),
            steps: Code::new(),
            interrupt: false,
            inside: false,
            suspend: false,
            cooldown: Code::new(),
        }
    }
}

impl Default for Trigger {
    fn default() -> Self {
        Self::When { hold_for: Code::new(), repeat: false }
    }
}

impl Machine {
    /// The start arrow of a container, or of the whole machine.
    pub fn start_of(&self, container: Option<Id>) -> Option<&Start> {
        container.map_or(Some(&self.start), |id| self.states.get(id).map(|state| &state.start))
    }
}
