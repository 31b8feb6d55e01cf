//! Experiments.

use super::mirror::{Mirror, SavedRange, mirror};
use super::moves::SavedDriver;
use super::scalars::Number;
use super::testing::{SavedExpectation, SavedSign};
use crate::base::Id;
use crate::data::experiment::{Axis, Experiment, Gist, Knob, Measure, Moment, Target, Tuning};

mirror! {
    item SavedExperiment "Experiment" "an experiment" of Experiment { name: String, scene: Id, runs: u32, seconds: Number }
    optional {
        driver: Option<SavedDriver>, ends: Vec<SavedMoment>, measures: Vec<SavedMeasure>,
        expectations: Vec<SavedExpectation>, grid: Vec<SavedAxis>, tuning: SavedTuning,
    }
}
mirror! {
    enum SavedMoment "Moment" of Moment { Shows { who: Option<Id>, sign: SavedSign }, Wins { who: Option<Id> }, Seen { who: Id } }
}
mirror! {
    enum SavedMeasure "Measure" of Measure {
        Whether(moment: SavedMoment), TimeUntil(moment: SavedMoment), TimeIn(moment: SavedMoment),
        Times(moment: SavedMoment), Value { who: Option<Id>, of: Id, gist: SavedGist },
        Count { tag: String, gist: SavedGist }, Length,
    }
}
mirror! {
    enum SavedGist "Gist" of Gist { Last, Mean, Least, Most }
}
mirror! {
    enum SavedAxis "Axis" of Axis {
        Setting { who: Option<Id>, setting: Id, values: Vec<Number> },
        Variants { who: Option<Id>, variants: Vec<Option<Id>> }, Drivers(drivers: Vec<SavedDriver>),
    }
}
mirror! {
    struct SavedTuning "Tuning" "an experiment's tuning" of Tuning {}
    optional { targets: Vec<SavedTarget>, knobs: Vec<SavedKnob>, who: Option<Id> }
}

impl Default for SavedTuning {
    fn default() -> Self {
        Self::save(&Tuning::default())
    }
}

mirror! {
    struct SavedTarget "Target" "a target" of Target { measure: SavedMeasure, value: Number, within: Number } optional {}
}
mirror! {
    struct SavedKnob "Knob" "a knob" of Knob { of: Id, range: SavedRange } optional {}
}
