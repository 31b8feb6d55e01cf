//! What a test or a breakpoint looks out for.

use crate::base::Id;
use crate::data::graph::{Part, Role};

/// Something that is so, or not, of one agent in one tick.
#[derive(Clone, Debug, PartialEq)]
pub enum Sign {
    /// A state, leaf or rule is active, an arrow is taken, or a condition or fact is true.
    Part(Id),
    /// An action is done or running.
    Does(Id),
    /// An event arrives.
    Gets(Id),
    /// Of a sense, memory, setting, formula or attribute. A flag is 0 or 1.
    Value {
        of: Id,
        is: Comparison,
        number: f32,
    },
    Choice {
        of: Id,
        option: Id,
    },
    /// How many in the scene have a tag. It is about no one agent.
    Count {
        tag: String,
        is: Comparison,
        number: f32,
    },
    Dead,
    /// The watchdog has flagged it.
    Trouble,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Under,
    AtMost,
    Exactly,
    AtLeast,
    Over,
}

impl Comparison {
    pub const ALL: [Self; 5] = [Self::Under, Self::AtMost, Self::Exactly, Self::AtLeast, Self::Over];

    pub fn words(self) -> &'static str {
        match self {
            Self::Under => "under",
            Self::AtMost => "at most",
            Self::Exactly => "exactly",
            Self::AtLeast => "at least",
            Self::Over => "over",
        }
    }

    pub fn holds(self, value: f32, number: f32) -> bool {
        match self {
            Self::Under => value < number,
            Self::AtMost => value <= number,
            Self::Exactly => value == number,
            Self::AtLeast => value >= number,
            Self::Over => value > number,
        }
    }
}

impl Sign {
    /// The node, link, entry or attribute that it is about.
    pub fn subject(&self) -> Option<Id> {
        match *self {
            Self::Part(id) | Self::Does(id) | Self::Gets(id) => Some(id),
            Self::Value { of, .. } | Self::Choice { of, .. } => Some(of),
            Self::Count { .. } | Self::Dead | Self::Trouble => None,
        }
    }

    /// Whether a part of a graph is something that can be active, taken or true.
    pub fn can_be(part: &Part) -> bool {
        part.role() != Role::Fitting
    }

    pub(crate) fn relink(&mut self, replaced: impl Fn(Id) -> Id) {
        match self {
            Self::Does(id) | Self::Gets(id) | Self::Value { of: id, .. } => *id = replaced(*id),
            Self::Choice { of, option } => (*of, *option) = (replaced(*of), replaced(*option)),
            Self::Part(_) | Self::Count { .. } | Self::Dead | Self::Trouble => {}
        }
    }
}
