//! Moments and measures in words, and whether what they name is still there.

use crate::base::Id;
use crate::data::experiment::{Measure, Moment, Unit};
use crate::data::scene::{Kind, PLAYER};
use crate::data::testing::Venue;
use crate::data::{Project, Variable};

impl Moment {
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

impl Measure {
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
                let name = |who| object_name(project, scene, who).unwrap_or_else(|| name_of(project, scene, who));
                let whose = who.map(|who| format!(" of {}", name(who))).unwrap_or_default();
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
                let is_object = who.is_some_and(|who| object_name(project, scene, who).is_some());
                (is_object || is_in(project, scene, *who))
                    && (project.attribute(*of).is_some() || project.vocabulary.contains(*of))
            }
            _ => self.moment().is_none_or(|moment| moment.exists_in(project, scene)),
        }
    }
}

impl Project {
    /// The objects of a scene that can be used, and so may hold an amount. Each goes by its kind, and a number if it has to.
    pub fn usable_objects(&self, scene: Id) -> Vec<(Id, String)> {
        let objects = self.scenes.get(scene).map(|scene| scene.objects.ordered()).unwrap_or_default();
        let kinds = self.kinds.ordered().into_iter().filter(|kind| kind.fixture().is_some_and(|it| it.offer.is_some()));
        let of_kind = |kind: &Kind| {
            let alike = Vec::from_iter(objects.iter().filter(|object| object.kind == kind.id));
            let name = |nth| if alike.len() == 1 { kind.name.clone() } else { format!("{} {nth}", kind.name) };
            Vec::from_iter((1..).zip(&alike).map(|(nth, object)| (object.id, name(nth))))
        };
        kinds.flat_map(of_kind).collect()
    }
}

fn object_name(project: &Project, scene: Id, object: Id) -> Option<String> {
    project.usable_objects(scene).into_iter().find(|(id, _)| *id == object).map(|(_, name)| name)
}

pub(super) fn is_in(project: &Project, scene: Id, who: Option<Id>) -> bool {
    who.is_none_or(|who| Venue::Scene(scene).agent_name(project, who).is_some())
}

/// What to call an agent in the middle of a sentence.
pub(super) fn name_of(project: &Project, scene: Id, who: Id) -> String {
    match Venue::Scene(scene).agent_name(project, who) {
        Some(_) if who == PLAYER => "the player".to_owned(),
        name => name.unwrap_or("someone since deleted".to_owned()),
    }
}
