//! What an answer is made of.

use super::Knob;
use crate::Tick;
use wits_model::Id;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    /// Such as "Why is Guard 1 not in Combat?".
    pub question: String,
    /// Whether it is active, taken or true. None for a value.
    pub is_so: Option<bool>,
    pub cards: Vec<Card>,
    /// If the brain had no turn in the tick that was asked about: the last in which it had, which this is about.
    pub as_of: Option<Tick>,
    /// The settings and numbers that these causes turn on.
    pub knobs: Vec<Knob>,
    /// The first value that falls short of a threshold, and whether it has to be higher.
    pub(crate) shortfall: Option<(Id, bool)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// It begins a group that answers another question.
    pub heading: Option<&'static str>,
    pub mood: Mood,
    pub title: Sentence,
    pub lines: Vec<Sentence>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mood {
    /// It brought this about.
    Yes,
    /// It stands in the way.
    No,
    /// It is not in play.
    Idle,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    pub text: String,
    pub link: Option<Link>,
    /// It backs up the nearest sentence before it that is less deep.
    pub depth: usize,
}

/// Another question to ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub item: Id,
    /// With none, at the same moment.
    pub tick: Option<Tick>,
}

impl Sentence {
    pub(super) fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), link: None, depth: 0 }
    }

    pub(super) fn to(item: Id, tick: impl Into<Option<Tick>>, text: impl Into<String>) -> Self {
        Self { text: text.into(), link: Some(Link { item, tick: tick.into() }), depth: 0 }
    }
}

impl Card {
    pub(super) fn new(mood: Mood, title: Sentence, lines: impl IntoIterator<Item = Sentence>) -> Self {
        Self { heading: None, mood, title, lines: lines.into_iter().collect() }
    }
}
