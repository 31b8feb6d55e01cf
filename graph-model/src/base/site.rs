//! Pieces of code: where each stands, and what it has to be.

use super::Id;

/// What a designer typed, in the language of [`crate::language`]. It is kept as typed, so unfinished work saves.
/// Empty means absent. Steps stand one to a line.
pub type Code = String;

/// The address of one piece of [`Code`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site {
    /// None for the vocabulary.
    pub graph: Option<Id>,
    /// The node, link or entry that holds the code; or the graph itself.
    pub item: Id,
    pub slot: Slot,
}

impl Site {
    pub fn new(graph: Id, item: Id, slot: Slot) -> Self {
        Self { graph: Some(graph), item, slot }
    }

    pub fn formula(entry: Id) -> Self {
        Self { graph: None, item: entry, slot: Slot::Formula }
    }
}

/// Which of an item's pieces of code is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    Formula,
    Entry,
    Exit,
    Activity,
    StartSteps,
    Events,
    Condition,
    HoldFor,
    After,
    AfterAtMost,
    Weight,
    Cooldown,
    Steps,
    Question,
    Interval,
    Options,
    Bound,
    Input,
    Output,
    Default,
    Bonus,
    Threshold,
    Times,
    Timeout,
    /// What an operator is expected to bring about: steps that only set senses and memory.
    Effects,
    Cost,
    Each,
    Wanted,
    Priority,
    Score,
}

/// What a piece of code has to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// An expression of any type.
    Value,
    /// An expression that gives a flag.
    Condition,
    /// An expression that gives a number.
    Number,
    /// Lines that happen at once.
    Steps,
    /// Lines that may take time.
    Activity,
    /// Event names, with commas between them.
    Events,
    /// Options of the choice that a tree's question asks about, with commas between them.
    Options,
}

impl Slot {
    pub fn form(self) -> Form {
        match self {
            Self::Formula | Self::Question | Self::Input | Self::Each => Form::Value,
            Self::Condition | Self::Wanted => Form::Condition,
            Self::HoldFor
            | Self::After
            | Self::AfterAtMost
            | Self::Weight
            | Self::Cooldown
            | Self::Interval
            | Self::Bound
            | Self::Output
            | Self::Default
            | Self::Bonus
            | Self::Threshold
            | Self::Times
            | Self::Timeout
            | Self::Cost
            | Self::Priority
            | Self::Score => Form::Number,
            Self::Entry | Self::Exit | Self::StartSteps | Self::Steps | Self::Effects => Form::Steps,
            Self::Activity => Form::Activity,
            Self::Events => Form::Events,
            Self::Options => Form::Options,
        }
    }

    /// What a designer calls this place.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Formula => "formula",
            Self::Entry => "entry steps",
            Self::Exit => "exit steps",
            Self::Activity => "activity",
            Self::StartSteps => "start steps",
            Self::Events => "event",
            Self::Condition => "condition",
            Self::HoldFor => "holding time",
            Self::After | Self::AfterAtMost => "delay",
            Self::Weight => "weight",
            Self::Cooldown => "cooldown",
            Self::Steps => "steps",
            Self::Question => "question",
            Self::Interval => "interval",
            Self::Options | Self::Bound => "answer",
            Self::Input => "input",
            Self::Output => "memory",
            Self::Default => "default",
            Self::Bonus => "bonus",
            Self::Threshold => "threshold",
            Self::Times => "times",
            Self::Timeout => "time limit",
            Self::Effects => "effects",
            Self::Cost => "cost",
            Self::Each => "for each",
            Self::Wanted => "wanted while",
            Self::Priority => "priority",
            Self::Score => "score",
        }
    }
}

/// A range of bytes in a piece of code.
pub type Span = std::ops::Range<usize>;
