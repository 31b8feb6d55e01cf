//! The numbers that are taken from each run.

use super::name_of;
use crate::testing::{Sign, Venue};
use crate::{Id, Project, Variable};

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

    /// Such as "the player wins".
    pub fn clause(&self, project: &Project, scene: Id) -> String {
        let who = self.who().map_or("someone".to_owned(), |who| name_of(project, scene, who));
        match self {
            Self::Shows { sign, .. } => sign.clause(project, &who),
            Self::Wins { who: None } => "the fight is over".to_owned(),
            Self::Wins { .. } => format!("{who} wins"),
            Self::Seen { .. } => format!("{who} is seen"),
        }
    }

    pub fn exists_in(&self, project: &Project, scene: Id) -> bool {
        is_in(project, scene, self.who()) && !matches!(self, Self::Shows { sign, .. } if !sign.exists_in(project))
    }
}

pub(super) fn is_in(project: &Project, scene: Id, who: Option<Id>) -> bool {
    who.is_none_or(|who| Venue::Scene(scene).agent_name(project, who).is_some())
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

    /// Such as "Time until the player is seen".
    pub fn title(&self, project: &Project, scene: Id) -> String {
        let clause = |moment: &Moment| moment.clause(project, scene);
        match self {
            Self::Whether(moment) => {
                let clause = clause(moment);
                // A name keeps the letters that the designer gave it.
                let opener =
                    [("the ", "The "), ("someone ", "Someone ")].into_iter().find(|it| clause.starts_with(it.0));
                opener.map_or(clause.clone(), |(small, capital)| clause.replacen(small, capital, 1))
            }
            Self::TimeUntil(moment) => format!("Time until {}", clause(moment)),
            Self::TimeIn(moment) => format!("Time that {}", clause(moment)),
            Self::Times(moment) => format!("How often {}", clause(moment)),
            Self::Value { who, of, gist } => {
                let whose = who.map(|who| format!(" of {}", name_of(project, scene, who))).unwrap_or_default();
                format!("{}{whose} {}", project.name_of(*of), gist.words())
            }
            Self::Count { tag, gist } => {
                format!("Count of {} {}", if tag.trim().is_empty() { "bodies" } else { tag.trim() }, gist.words())
            }
            Self::Length => "Length of the run".to_owned(),
        }
    }

    pub fn unit(&self, project: &Project) -> Unit {
        Unit::Named(match self {
            Self::Whether(_) => return Unit::Share,
            Self::TimeUntil(_) | Self::TimeIn(_) | Self::Length => "s".to_owned(),
            Self::Times(_) | Self::Count { .. } => String::new(),
            Self::Value { of, .. } => match project.vocabulary.get(*of).and_then(|it| it.kind.variable()) {
                Some(Variable::Number { unit, .. }) => unit.clone(),
                _ => String::new(),
            },
        })
    }

    pub fn exists_in(&self, project: &Project, scene: Id) -> bool {
        match self {
            Self::Value { who, of, .. } => {
                is_in(project, scene, *who) && (project.attribute(*of).is_some() || project.vocabulary.contains(*of))
            }
            _ => self.moment().is_none_or(|moment| moment.exists_in(project, scene)),
        }
    }
}
