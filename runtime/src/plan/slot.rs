//! Where an activity keeps its lasting actions.

use super::Host;
use crate::block::Block;
use crate::format::{Call, Step};
use crate::{Outcome, Ticket};

/// What an activity knows of one lasting action. It takes one word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ActionSlot {
    Empty,
    Running(Ticket),
    Reported(Outcome),
    /// Cancelled by a suspend arrow, to be started again.
    Paused,
}

/// The words below this mean something other than a ticket.
const FIRST_TICKET: u32 = 4;

impl Ticket {
    pub(crate) fn next(self) -> Self {
        Self(self.0 % (u32::MAX - FIRST_TICKET) + 1)
    }

    /// Whether an agent could have given it out.
    pub(crate) fn is_issued(self) -> bool {
        (1..=u32::MAX - FIRST_TICKET).contains(&self.0)
    }
}

impl ActionSlot {
    pub fn read(block: &Block, at: usize) -> Self {
        Self::of(block[at])
    }

    pub fn of(word: u32) -> Self {
        match word {
            0 => Self::Empty,
            1 => Self::Reported(Outcome::Done),
            2 => Self::Reported(Outcome::Failed),
            3 => Self::Paused,
            word => Self::Running(Ticket(word - FIRST_TICKET + 1)),
        }
    }

    pub fn write(self, block: &mut Block, at: usize) {
        block[at] = self.word();
    }

    pub fn ticket(self) -> Ticket {
        if let Self::Running(ticket) = self { ticket } else { Ticket::NONE }
    }

    pub fn word(self) -> u32 {
        match self {
            Self::Empty => 0,
            Self::Reported(Outcome::Done) => 1,
            Self::Reported(Outcome::Failed) => 2,
            Self::Paused => 3,
            Self::Running(ticket) => ticket.0 + FIRST_TICKET - 1,
        }
    }
}

impl<'a> Host<'a> {
    /// Its held actions, each with its slot.
    pub fn holds(self) -> impl DoubleEndedIterator<Item = (&'a Call, usize)> {
        self.activity.layout.holds.iter().filter_map(move |step| match &self.activity.steps[*step] {
            Step::Hold(call) => Some((call, self.at + call.layout)),
            _ => None,
        })
    }

    /// Its held actions, then the one that it waits for.
    pub fn calls(self, block: &Block) -> impl DoubleEndedIterator<Item = (&'a Call, usize)> + use<'a> {
        let awaited = if let Some(Step::Start(call)) = self.waiting_at(block) { Some(call) } else { None };
        self.holds().chain(awaited.map(|call| (call, self.at + call.layout)))
    }
}
