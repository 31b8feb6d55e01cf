//! What reaches a brain from outside, besides what its body sees and hears.

use crate::Mix;
use glam::Vec2;
use wits_model::Id;
use wits_model::testing::Call;
use wits_model::world::Event;
use wits_runtime::{Outcome, Ticket, Value};

/// What the designer does to an agent by hand, in the place of a game. Its brain learns of it in the next tick.
#[derive(Clone, Debug, PartialEq)]
pub enum Intervention {
    /// Holds a sense at one value, or a list at these, row after row, even if the sandbox provides it.
    Hold { sense: Id, values: Vec<Value> },
    /// Gives a held sense back to the sandbox.
    Release { sense: Id },
    /// `values` is empty, or has one for each sense that the event carries.
    Post { event: Id, values: Vec<Value> },
    /// `values` is empty, or has one for each memory that the action reports into.
    Report { ticket: Ticket, outcome: Outcome, values: Vec<Value> },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Letter {
    ByHand(Intervention),
    /// An event from another agent or from the scene.
    Event {
        event: Id,
        cargo: Cargo,
    },
    /// One of the sandbox's own events, about a zone.
    Zone {
        event: Event,
        zone: Id,
    },
    /// A value for a stand-in sense or a setting.
    Put {
        entry: Id,
        value: f32,
    },
    /// Another variant, or a blend of two.
    Vary(Mix),
}

/// What an event or a report has to tell. Each of its landings takes the next value of its type. With none left, a
/// point takes the place, an entity the sender, and the rest stay as they are.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Cargo {
    pub values: Vec<Value>,
    pub place: Option<Vec2>,
    pub sender: Option<Id>,
}

impl Cargo {
    pub fn at(place: Vec2) -> Self {
        Self { place: Some(place), ..Self::default() }
    }
}

/// What the designer does in the place of a brain.
#[derive(Clone, Debug, PartialEq)]
pub enum Handling {
    Seize,
    /// With none it waits. An action that ends begins again, as a tree's leaf does.
    Choose(Option<Call>),
    GiveBack,
}
