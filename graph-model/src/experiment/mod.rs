//! Questions that only many runs can answer: what to play, what to measure, what to vary and what to aim for.

mod check;
mod measure;

pub(crate) use check::check;
pub use measure::{Gist, Measure, Moment, Unit};

use crate::scene::{Driver, PLAYER, Reference};
use crate::testing::{Expectation, Sign, Venue};
use crate::{Id, Order, Project, Range};

/// The combinations in a grid.
pub const MOST_COMBINATIONS: usize = 400;
/// The runs of one sweep, over all its combinations.
pub const MOST_RUNS: u64 = 2_000_000;
pub const MOST_SECONDS: f32 = 3600.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    pub id: Id,
    pub order: Order,
    pub name: String,
    pub scene: Id,
    /// With none, the player is driven as the scene says.
    pub driver: Option<Driver>,
    /// Each combination is played with the seeds from 0 up to this.
    pub runs: u32,
    /// The longest that a run lasts.
    pub seconds: f32,
    /// A run ends early at the first of these.
    pub ends: Vec<Moment>,
    pub measures: Vec<Measure>,
    /// What every run should meet.
    pub expectations: Vec<Expectation>,
    /// Every combination of one step from each is played.
    pub grid: Vec<Axis>,
    pub tuning: Tuning,
}

crate::table::item!(Experiment);

/// One thing that a sweep varies. With no `who`, it is varied for every agent but the player.
#[derive(Clone, Debug, PartialEq)]
pub enum Axis {
    /// A flag is 0 or 1.
    Setting {
        who: Option<Id>,
        setting: Id,
        values: Vec<f32>,
    },
    /// None stands for the designer's own values.
    Variants {
        who: Option<Id>,
        variants: Vec<Option<Id>>,
    },
    Drivers(Vec<Driver>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tuning {
    pub targets: Vec<Target>,
    pub knobs: Vec<Knob>,
    /// Who gets the tuned variant. With none, every agent but the player whose brain has a knob.
    pub who: Option<Id>,
}

/// What a measure's mean should be. A share is from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub measure: Measure,
    pub value: f32,
    /// How far off is near enough.
    pub within: f32,
}

/// What tuning may move: a number setting, the weight of an arrow or a branch out of a chance node, or all the weights
/// of a net.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knob {
    pub of: Id,
    pub range: Range,
}

impl Axis {
    pub fn steps(&self) -> usize {
        match self {
            Self::Setting { values, .. } => values.len(),
            Self::Variants { variants, .. } => variants.len(),
            Self::Drivers(drivers) => drivers.len(),
        }
    }

    pub fn who(&self) -> Option<Id> {
        match self {
            Self::Setting { who, .. } | Self::Variants { who, .. } => *who,
            Self::Drivers(_) => None,
        }
    }

    /// Such as "patience of Guard 1".
    pub fn title(&self, project: &Project, scene: Id) -> String {
        let what = match self {
            Self::Setting { setting, .. } => project.name_of(*setting),
            Self::Variants { .. } => "variant".to_owned(),
            Self::Drivers(_) => "player".to_owned(),
        };
        self.who().map_or(what.clone(), |who| format!("{what} of {}", name_of(project, scene, who)))
    }

    /// What to call one of its steps.
    pub fn label(&self, project: &Project, scene: Id, step: usize) -> String {
        match self {
            Self::Setting { values, .. } => values[step].to_string(),
            Self::Variants { variants, .. } => variants[step].map_or("no variant".to_owned(), |it| project.name_of(it)),
            Self::Drivers(drivers) => drivers[step].name(project, scene).unwrap_or("since deleted".to_owned()),
        }
    }
}

/// What to call an agent in the middle of a sentence.
fn name_of(project: &Project, scene: Id, who: Id) -> String {
    match Venue::Scene(scene).agent_name(project, who) {
        Some(_) if who == PLAYER => "the player".to_owned(),
        name => name.unwrap_or("someone since deleted".to_owned()),
    }
}

impl Experiment {
    /// One that asks what a designer would first ask of this scene.
    pub fn new(project: &Project, name: impl Into<String>, scene: Id) -> Self {
        let has_player = project.scenes.get(scene).is_some_and(|scene| scene.player.is_some());
        let (ends, measures) = if has_player {
            let wins = Measure::Whether(Moment::Wins { who: Some(PLAYER) });
            (vec![Moment::Wins { who: None }], vec![wins, Measure::TimeUntil(Moment::Seen { who: PLAYER })])
        } else {
            (Vec::new(), vec![Measure::Count { tag: String::new(), gist: Gist::Last }])
        };
        let (driver, expectations, grid, tuning) = Default::default();
        let (id, order, name) = (Id::fresh(), project.experiments.next_order(), name.into());
        Self { id, order, name, scene, driver, runs: 200, seconds: 60.0, ends, measures, expectations, grid, tuning }
    }

    /// None if there are too many to count.
    pub fn combinations(&self) -> Option<usize> {
        self.grid.iter().try_fold(1_usize, |all, axis| all.checked_mul(axis.steps()))
    }

    pub fn signs_mut(&mut self) -> impl Iterator<Item = &mut Sign> {
        let measures = self.measures.iter_mut().chain(self.tuning.targets.iter_mut().map(|it| &mut it.measure));
        let moments = self.ends.iter_mut().chain(measures.filter_map(Measure::moment_mut));
        let expected = self.expectations.iter_mut().flat_map(|it| it.demand.signs_mut());
        moments.filter_map(Moment::sign_mut).chain(expected)
    }

    pub(crate) fn measures_mut(&mut self) -> impl Iterator<Item = &mut Measure> {
        self.measures.iter_mut().chain(self.tuning.targets.iter_mut().map(|it| &mut it.measure))
    }

    /// Makes all that names an entry name the one that replaces it.
    pub(crate) fn relink(&mut self, replaced: impl Fn(Id) -> Id) {
        for measure in self.measures_mut() {
            if let Measure::Value { of, .. } = measure {
                *of = replaced(*of);
            }
        }
        for axis in &mut self.grid {
            if let Axis::Setting { setting, .. } = axis {
                *setting = replaced(*setting);
            }
        }
        self.tuning.knobs.iter_mut().for_each(|knob| knob.of = replaced(knob.of));
    }
}

impl Project {
    /// What each experiment names.
    pub fn experiment_references(&self) -> impl Iterator<Item = Reference> {
        self.experiments.iter().flat_map(|experiment| {
            let mut copy = experiment.clone();
            let mut targets: Vec<Id> = copy.signs_mut().filter_map(|sign| sign.subject()).collect();
            targets.extend(
                copy.measures_mut().filter_map(|it| if let Measure::Value { of, .. } = it { Some(*of) } else { None }),
            );
            for axis in &experiment.grid {
                match axis {
                    Axis::Setting { setting, .. } => targets.push(*setting),
                    Axis::Variants { variants, .. } => targets.extend(variants.iter().flatten()),
                    Axis::Drivers(drivers) => targets.extend(drivers.iter().map(|it| it.id())),
                }
            }
            targets.extend(experiment.tuning.knobs.iter().map(|knob| knob.of));
            targets.extend(experiment.driver.map(Driver::id).into_iter().chain([experiment.scene]));
            targets.sort_unstable();
            targets.dedup();
            targets.into_iter().map(|target| Reference { holder: experiment.id, target })
        })
    }
}
