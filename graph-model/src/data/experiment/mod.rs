//! Questions that only many runs can answer: what to play, what to measure, what to vary and what to aim for.

mod measure;

pub use measure::{Gist, Measure, Moment, Unit};

use super::Range;
use super::moves::Driver;
use super::testing::{Expectation, Sign};
use crate::base::{Id, Order};

/// The combinations in a grid.
pub(crate) const MOST_COMBINATIONS: usize = 400;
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

crate::base::item!(Experiment);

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
}

impl Experiment {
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
