//! Teaching by playing. A [`Lesson`] is what one agent sensed and did in a run, whoever chose for it. It gives
//! [`Examples`](crate::Examples) to learn from, or a Markov machine that has the same habits.

mod arguments;
mod gather;
mod markov;
mod offers;
mod prompter;
mod rows;
mod senses;
mod spells;

pub use markov::{Habit, Habits, Stay};
pub use offers::{Offer, offers};
pub use prompter::{Asking, Cue, Prompter, Situation};
pub use senses::{seen, senses};
use wits_debugger::{SECOND, Tick};
use wits_model::Id;
use wits_model::testing::Manner;

use crate::Sense;

/// Nobody answers sooner than this, so a choice made while playing is about what was sensed this long before.
const QUICKEST: Tick = SECOND / 5;
/// By this time a slow player has answered, or means to carry on.
const SLOWEST: Tick = SECOND;

pub struct Lesson {
    pub agent: Id,
    pub name: String,
    /// With their entries. They have no cells.
    senses: Vec<(Id, Sense)>,
    /// One for each tick in which a sense changed.
    frames: Vec<Frame>,
    answers: Vec<Answer>,
    stretches: Vec<Stretch>,
    /// What could not be kept as it was, in sentences for the user.
    pub remarks: Vec<String>,
}

/// Whose choices to learn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Teacher {
    Hand,
    Brain,
    Both,
}

/// What to make of a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    pub teacher: Teacher,
    /// The senses not to learn from.
    pub left_out: Vec<Id>,
    /// Of the answers to one situation, only the last counts.
    pub latest_wins: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unteachable {
    #[error("{0} had no running brain in this run. Give it one, even an empty one, and play again.")]
    NoBrain(String),
    #[error("Nothing was chosen by hand for {0}. Take it over and choose its actions, or learn from its brain.")]
    NoPicks(String),
    #[error("The brain of {0} started no lasting action. Take it over and choose its actions yourself.")]
    NoActions(String),
    #[error("There is no sense to learn from. It needs one that is a flag, a number or a choice.")]
    NoSenses,
}

/// The senses as the brain had them, from a tick on.
struct Frame {
    tick: Tick,
    cells: Box<[f32]>,
}

#[derive(Clone, Debug, PartialEq)]
struct Answer {
    name: String,
    /// The activity that does it.
    code: String,
    is_waiting: bool,
}

/// A time in which one teacher chose without a break.
struct Stretch {
    spells: Vec<Spell<u32>>,
    /// None where the brain chose.
    picks: Option<Vec<Picked>>,
    until: Tick,
}

/// A time of doing one thing.
#[derive(Clone, Debug)]
struct Spell<Doing> {
    doing: Doing,
    from: Tick,
    until: Tick,
    /// When its action was done or failed.
    ended: Option<Tick>,
}

struct Picked {
    tick: Tick,
    /// None if the project can no longer do it.
    answer: Option<u32>,
    manner: Manner,
    cells: Box<[f32]>,
    /// Whether the run, played again, senses what was seen then.
    is_faithful: bool,
}

impl Lesson {
    /// The designer, if they chose anything.
    pub fn usual_teacher(&self) -> Teacher {
        if self.picks() > 0 { Teacher::Hand } else { Teacher::Brain }
    }

    /// How many choices the designer made.
    pub fn picks(&self) -> usize {
        let picks = self.stretches.iter().filter_map(|stretch| stretch.picks.as_ref()).flatten();
        picks.filter(|pick| pick.manner != Manner::Repeated && pick.answer.is_some()).count()
    }

    /// All that could be learned from, with their entries.
    pub fn senses(&self) -> impl Iterator<Item = (Id, &Sense)> {
        self.senses.iter().map(|(id, sense)| (*id, sense))
    }

    fn stretches_of(&self, teacher: Teacher) -> Result<Vec<&Stretch>, Unteachable> {
        let is_wanted = |it: &&Stretch| teacher == Teacher::Both || it.picks.is_some() == (teacher == Teacher::Hand);
        let wanted: Vec<&Stretch> = self.stretches.iter().filter(is_wanted).collect();
        let acts = |it: &&Stretch| it.spells.iter().any(|spell| !self.answers[spell.doing as usize].is_waiting);
        match teacher {
            _ if self.frames.is_empty() => Err(Unteachable::NoBrain(self.name.clone())),
            Teacher::Hand if self.picks() == 0 => Err(Unteachable::NoPicks(self.name.clone())),
            Teacher::Hand => Ok(wanted),
            _ if wanted.iter().any(acts) => Ok(wanted),
            _ => Err(Unteachable::NoActions(self.name.clone())),
        }
    }

    /// Those in force at any time from one tick until another.
    fn frames(&self, from: Tick, until: Tick) -> &[Frame] {
        let first = self.frames.partition_point(|frame| frame.tick <= from).saturating_sub(1);
        let end = self.frames.partition_point(|frame| frame.tick < until);
        self.frames.get(first..end).filter(|_| from < until).unwrap_or_default()
    }
}

impl Study {
    pub fn of(lesson: &Lesson) -> Self {
        Self { teacher: lesson.usual_teacher(), left_out: Vec::new(), latest_wins: false }
    }
}
