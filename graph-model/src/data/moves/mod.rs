//! What the designer does during a run. Things are named by id, so that a move still means the same after an edit.

mod driver;
mod line;
mod picks;

pub use driver::Driver;
pub use line::Line;
pub use picks::{Call, Manner, Operand, Pick, Seen};

use super::{Datum, Position};
use crate::base::Id;

#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    /// How many ticks have passed.
    pub tick: u32,
    pub act: Act,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    /// The keys that are held from now on.
    Steer {
        walk: Position,
        sneak: bool,
        shoot: bool,
    },
    /// The line that the player blocks from now on.
    Block {
        line: Option<Line>,
    },
    Throw,
    Noise {
        at: Position,
    },
    /// Picks a body up, and puts it down.
    Put {
        body: Id,
        at: Position,
    },
    /// Holds a sense at one value, or a list at these, row after row.
    Hold {
        agent: Id,
        sense: Id,
        values: Vec<Datum>,
    },
    Release {
        agent: Id,
        sense: Id,
    },
    Post {
        agent: Id,
        event: Id,
        values: Vec<Datum>,
    },
    /// Gives a setting a value: for one agent, or else for all but the player, present and to come. A flag is 0 or 1.
    Set {
        who: Option<Id>,
        setting: Id,
        value: f32,
    },
    /// Likewise a variant, or with none the designer's own values.
    Vary {
        who: Option<Id>,
        variant: Option<Id>,
    },
    /// Hands the player to another stand-in than the scene's, or to none.
    Drive {
        driver: Option<Driver>,
    },
    /// Stops an agent's brain, so that the designer can choose its actions.
    Seize {
        agent: Id,
    },
    Choose {
        agent: Id,
        pick: Pick,
    },
    GiveBack {
        agent: Id,
    },
    /// Ends one of an action's running stand-ins. The oldest is 0.
    Report {
        agent: Id,
        action: Id,
        nth: u32,
        failed: bool,
        values: Vec<Datum>,
    },
}

impl Act {
    /// No key is held.
    pub fn let_go() -> Self {
        Self::Steer { walk: Position::default(), sneak: false, shoot: false }
    }

    /// Whether it is the player's part in the next tick. The others take effect at once.
    pub fn is_input(&self) -> bool {
        matches!(self, Self::Steer { .. } | Self::Block { .. } | Self::Throw | Self::Noise { .. })
    }

    pub(crate) fn relink(&mut self, replaced: impl Fn(Id) -> Id) {
        let (entry, values) = match self {
            Self::Hold { sense: entry, values, .. }
            | Self::Post { event: entry, values, .. }
            | Self::Report { action: entry, values, .. } => (entry, &mut values[..]),
            Self::Release { sense: entry, .. } | Self::Set { setting: entry, .. } => (entry, &mut [][..]),
            Self::Vary { .. } | Self::Drive { .. } => return,
            Self::Choose { pick, .. } => return pick.relink(replaced),
            Self::Seize { .. } | Self::GiveBack { .. } | Self::Block { .. } => return,
            Self::Steer { .. } | Self::Throw | Self::Noise { .. } | Self::Put { .. } => return,
        };
        *entry = replaced(*entry);
        values.iter_mut().for_each(|value| value.relink(&replaced));
    }
}
