//! A state machine in an export.

use alloc::vec::Vec;
use core::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Activity, Events, Expression, Id, Step};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Machine {
    /// Each before its children, in shown order. The first stands for the machine itself.
    pub states: Vec<State>,
    /// The containers that can finish, each with the event that it then raises.
    pub finishes: Vec<(usize, usize)>,
    #[serde(skip)]
    pub layout: MachineLayout,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct State {
    pub id: Id,
    pub parent: usize,
    pub kind: Kind,
    pub entry: Vec<Step>,
    pub exit: Vec<Step>,
    pub activity: Option<Activity>,
    /// A container without one starts in its first child.
    pub start: Option<Start>,
    pub arrows: Vec<Arrow>,
    #[serde(skip)]
    pub layout: StateLayout,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    Plain,
    Parallel,
    Final {
        failed: bool,
    },
    History {
        deep: bool,
    },
    Chance,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Start {
    pub targets: Vec<usize>,
    pub steps: Vec<Step>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Arrow {
    pub id: Id,
    pub trigger: Trigger,
    /// With no parts, it always holds.
    pub condition: Expression,
    pub steps: Vec<Step>,
    pub targets: Vec<usize>,
    pub marks: u8,
    pub cooldown: Option<Expression>,
    #[serde(skip)]
    pub layout: ArrowLayout,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Trigger {
    When,
    /// Once the condition has held this long.
    Held(Expression),
    On(Events),
    /// The delay is read afresh each time.
    After(Expression),
    /// The delay is read once, on entry.
    AfterDrawn(Expression),
    Done,
    Failed,
    Chance(Expression),
}

impl Arrow {
    pub const INTERRUPT: u8 = 1;
    pub const INSIDE: u8 = 2;
    pub const SUSPEND: u8 = 4;
    pub const REPEAT: u8 = 8;

    pub(crate) fn is(&self, mark: u8) -> bool {
        self.marks & mark != 0
    }
}

impl Kind {
    pub(crate) fn is_history(self) -> bool {
        matches!(self, Self::History { .. })
    }
}

impl Machine {
    /// The positions of everything inside a state.
    pub(crate) fn inside(&self, state: usize) -> Range<usize> {
        state + 1..self.states[state].layout.end
    }

    pub(crate) fn children(&self, state: usize) -> impl Iterator<Item = usize> {
        let within = move |child: usize| Some(child).filter(|child| self.inside(state).contains(child));
        core::iter::successors(within(state + 1), move |child| within(self.states[*child].layout.end))
    }

    /// The children that can be active.
    pub(crate) fn regions(&self, state: usize) -> impl Iterator<Item = usize> {
        self.children(state).filter(|child| !self.states[*child].kind.is_history())
    }

    /// Whether a state and a later one lie in different regions of a parallel state.
    pub(crate) fn are_side_by_side(&self, earlier: usize, later: usize) -> bool {
        let common = self.ancestors(earlier).find(|ancestor| self.inside(*ancestor).contains(&later));
        later >= self.states[earlier].layout.end && common.is_some_and(|it| self.states[it].kind == Kind::Parallel)
    }

    /// Nearest first, ending with the machine itself.
    pub(crate) fn ancestors(&self, state: usize) -> impl Iterator<Item = usize> {
        let parent = |state: &usize| (*state != 0).then(|| self.states[*state].parent);
        core::iter::successors(parent(&state), parent)
    }
}

#[derive(Debug, Default)]
pub struct MachineLayout {
    pub(crate) active: usize,
    /// Only where some arrow suspends.
    pub(crate) suspended: Option<usize>,
}

#[derive(Debug, Default)]
pub struct StateLayout {
    /// The position after its last descendant.
    pub(crate) end: usize,
    /// What one stay keeps. States that are never needed together share these words.
    pub(crate) stay: Range<usize>,
    /// When it was entered, if anything asks. This and the next count from the start of the stay's words.
    pub(crate) entered: Option<usize>,
    pub(crate) activity: usize,
    /// A history's bit for each state inside its parent.
    pub(crate) remembered: usize,
    pub(crate) histories: Vec<usize>,
    pub(crate) has_interrupts: bool,
    /// Whether some arrow of its has a clock.
    pub(crate) has_clocks: bool,
    /// The event that it raises when its children finish.
    pub(crate) finish: Option<usize>,
}

#[derive(Debug, Default)]
pub struct ArrowLayout {
    pub(crate) tally: usize,
    /// When its cooldown ends.
    pub(crate) reopens: usize,
    /// Among its source's stay words: since when the condition has held, or the delay that was drawn.
    pub(crate) clock: usize,
    /// Among its source's stay words: whether it has fired in this stay, if it fires once and the stay may go on.
    pub(crate) spent: Option<usize>,
}
