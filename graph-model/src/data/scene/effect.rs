//! What uses, meetings, zones and cues bring about.

use crate::base::{Id, Order};

#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub on: Party,
    pub impact: Impact,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Party {
    /// The user of an object, whoever enters a zone, or the first of a meeting.
    First,
    /// The object, the zone, or the second of a meeting.
    Second,
    /// All that have this tag. For a blank, see [`Impact::untagged`].
    Tagged(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Impact {
    Add {
        attribute: Id,
        amount: f32,
    },
    Set {
        attribute: Id,
        value: f32,
    },
    /// All that it has goes to the other party.
    HandOver {
        attribute: Id,
    },
    /// A body dies, and an object is used up.
    End,
    /// Posts an event to its brain.
    Tell {
        event: Id,
    },
    /// Gives its brain a value for a stand-in sense or a setting. A flag is 0 or 1.
    Put {
        entry: Id,
        value: f32,
    },
    Open,
    Shut,
    Noise,
    /// Beside it, or anywhere in it if it is a zone.
    Spawn {
        kind: Id,
        count: u32,
    },
    /// One on each cell of a zone.
    Fill {
        kind: Id,
    },
}

/// A row of the interaction table: what happens when things with two tags touch.
#[derive(Clone, Debug, PartialEq)]
pub struct Meeting {
    pub id: Id,
    pub order: Order,
    pub first: String,
    pub second: String,
    /// What it adds is then by the second, for as long as they touch. Its other effects still come once.
    pub lasting: bool,
    pub effects: Vec<Effect>,
}

/// A moment of a scene's timeline.
#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    pub id: Id,
    pub order: Order,
    /// Seconds from the start.
    pub at: f32,
    /// The seconds after which it comes again.
    pub every: Option<f32>,
    pub effects: Vec<Effect>,
}

crate::base::item!(Meeting, Cue);

impl Impact {
    /// The attribute, entry or kind that it names.
    pub fn subject(self) -> Option<Id> {
        match self {
            Self::Add { attribute, .. } | Self::Set { attribute, .. } | Self::HandOver { attribute } => Some(attribute),
            Self::Tell { event: id } | Self::Put { entry: id, .. } => Some(id),
            Self::Spawn { kind, .. } | Self::Fill { kind } => Some(kind),
            Self::End | Self::Open | Self::Shut | Self::Noise => None,
        }
    }

    /// What it falls on when it is given no tag.
    pub fn untagged(self) -> &'static str {
        match self {
            Self::Spawn { .. } => "anywhere",
            Self::Fill { .. } => "the whole scene",
            Self::Open | Self::Shut => "every door",
            _ => "everybody",
        }
    }

    pub fn on(self, on: Party) -> Effect {
        Effect { on, impact: self }
    }
}

pub(crate) fn or_anybody<'a>(tag: &'a str, blank: &'a str) -> &'a str {
    if tag.trim().is_empty() { blank } else { tag.trim() }
}

impl Meeting {
    pub fn new(order: Order, first: impl Into<String>, second: impl Into<String>, effects: Vec<Effect>) -> Self {
        Self { id: Id::fresh(), order, first: first.into(), second: second.into(), lasting: false, effects }
    }

    pub fn parties(&self) -> [&str; 2] {
        [or_anybody(&self.first, "anything"), or_anybody(&self.second, "anything")]
    }

    pub fn title(&self) -> String {
        self.parties().join(" meets ")
    }
}

impl Cue {
    pub fn new(order: Order, at: f32, effects: Vec<Effect>) -> Self {
        Self { id: Id::fresh(), order, at, every: None, effects }
    }

    /// Such as "At 5 s, then every 2 s".
    pub fn title(&self) -> String {
        format!("At {} s{}", self.at, self.every.map(|every| format!(", then every {every} s")).unwrap_or_default())
    }
}
