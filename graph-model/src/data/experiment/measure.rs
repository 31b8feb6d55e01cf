//! The numbers that are taken from each run.

use crate::base::Id;
use crate::data::testing::Sign;

/// Something that is so, or not, in each tick of a run.
#[derive(Clone, Debug, PartialEq)]
pub enum Moment {
    /// With no `who`, of any agent but the player.
    Shows { who: Option<Id>, sign: Sign },
    /// Its team is the first to be the only one left alive. With no `who`, the fight is over, even in a draw.
    Wins { who: Option<Id> },
    /// An enemy sees it.
    Seen { who: Id },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Measure {
    /// 1 if it ever comes about, or else 0. Its mean is the share of the runs.
    Whether(Moment),
    /// A run in which it never comes about has no value.
    TimeUntil(Moment),
    TimeIn(Moment),
    Times(Moment),
    /// A sense, memory, setting, formula or attribute. With no `who`, the mean over the agents that have it.
    Value {
        who: Option<Id>,
        of: Id,
        gist: Gist,
    },
    /// How many have a tag.
    Count {
        tag: String,
        gist: Gist,
    },
    /// How long the run lasts.
    Length,
}

/// How a number that changes through a run is summed up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gist {
    Last,
    Mean,
    Least,
    Most,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Of the runs, from 0 to 1.
    Share,
    /// Such as "s". It may be empty.
    Named(String),
}

impl Gist {
    pub const ALL: [Self; 4] = [Self::Last, Self::Mean, Self::Least, Self::Most];

    pub fn words(self) -> &'static str {
        match self {
            Self::Last => "at the end",
            Self::Mean => "on average",
            Self::Least => "at its lowest",
            Self::Most => "at its highest",
        }
    }
}

impl Moment {
    pub fn who(&self) -> Option<Id> {
        match *self {
            Self::Shows { who, .. } | Self::Wins { who } => who,
            Self::Seen { who } => Some(who),
        }
    }

    pub fn sign_mut(&mut self) -> Option<&mut Sign> {
        if let Self::Shows { sign, .. } = self { Some(sign) } else { None }
    }
}

impl Measure {
    pub fn moment(&self) -> Option<&Moment> {
        match self {
            Self::Whether(it) | Self::TimeUntil(it) | Self::TimeIn(it) | Self::Times(it) => Some(it),
            Self::Value { .. } | Self::Count { .. } | Self::Length => None,
        }
    }

    pub fn moment_mut(&mut self) -> Option<&mut Moment> {
        match self {
            Self::Whether(it) | Self::TimeUntil(it) | Self::TimeIn(it) | Self::Times(it) => Some(it),
            Self::Value { .. } | Self::Count { .. } | Self::Length => None,
        }
    }

    /// Whom it is about, if it names anyone.
    pub fn who(&self) -> Option<Id> {
        if let Self::Value { who, .. } = self { *who } else { self.moment()?.who() }
    }
}
