//! One set of values that is being tried, and how near it seems to come.

use wits_model::experiment::{Target, Unit};

use super::Dial;
use super::breed::Genes;
use crate::stats::{Estimate, round_step};

/// What moving every dial across its whole range costs, beside a miss of one tolerance. Of two that are as near, the
/// one that changes less wins.
const UPHEAVAL: f64 = 1.5;
/// A candidate is sure once it seems to miss by no more than this part of the tolerance, and its error is as small.
const CLOSE: f64 = 0.2;

/// By target, and then by run.
pub(super) type Readings = Vec<Vec<Option<f64>>>;

pub(super) struct Aim {
    pub value: f64,
    pub within: f64,
    pub unit: Unit,
}

pub(super) struct Candidate {
    pub genes: Genes,
    /// For each target, from every run that it has played.
    pub samples: Vec<Vec<f64>>,
    pub runs: usize,
    /// For each target, from each of the runs that its whole generation played.
    pub latest: Readings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Off,
    /// More runs would tell.
    Promising,
    Sure,
}

impl Aim {
    pub fn of(target: &Target, unit: Unit) -> Self {
        // Through its text, so that 0.7 stays 0.7.
        let exact = |number: f32| number.to_string().parse().unwrap_or(f64::NAN);
        Self { value: exact(target.value), within: exact(target.within), unit }
    }
}

impl Dial {
    /// A round number, to about a two-hundredth of the range.
    pub(super) fn value(&self, gene: f64) -> f32 {
        let (min, span) = (f64::from(self.range.min), f64::from(self.range.max - self.range.min));
        let step = round_step(span / 300.0);
        ((((min + span * gene) / step).round() * step + 0.0) as f32).clamp(self.range.min, self.range.max)
    }

    pub(super) fn gene(&self) -> f64 {
        f64::from((self.was - self.range.min) / (self.range.max - self.range.min)).clamp(0.0, 1.0)
    }
}

impl Candidate {
    pub fn new(genes: Genes, targets: usize) -> Self {
        Self { genes, samples: vec![Vec::new(); targets], runs: 0, latest: Vec::new() }
    }

    pub fn estimates(&self, aims: &[Aim]) -> Vec<Option<Estimate>> {
        self.samples.iter().zip(aims).map(|(samples, aim)| Estimate::of(samples, &aim.unit)).collect()
    }

    /// For each target: how far off it seems, and the standard error of that, in tolerances.
    fn misses(&self, aims: &[Aim]) -> Vec<(f64, f64)> {
        let miss = |(estimate, aim): (Option<Estimate>, &Aim)| match estimate {
            Some(it) => ((it.mean - aim.value).abs() / aim.within, it.error() / aim.within),
            None => (f64::INFINITY, f64::INFINITY),
        };
        self.estimates(aims).into_iter().zip(aims).map(miss).collect()
    }

    /// The square of the miss that is to be expected of it, so that a lucky few runs do not beat many.
    pub fn doubt(&self, aims: &[Aim]) -> f64 {
        self.misses(aims).into_iter().map(|(miss, error)| miss * miss + error * error).sum()
    }

    /// Lower is better.
    pub fn cost(&self, aims: &[Aim], dials: &[Dial]) -> f64 {
        let moves = self.genes.iter().zip(dials).map(|(gene, dial)| (gene - dial.gene()) * (gene - dial.gene()));
        self.doubt(aims) + UPHEAVAL * moves.sum::<f64>() / dials.len().max(1) as f64
    }

    /// With `is_spent` it will get no more runs, and is judged by those that it has.
    pub fn standing(&self, aims: &[Aim], is_spent: bool) -> Standing {
        let misses = self.misses(aims);
        if misses.iter().all(|(miss, error)| *miss <= CLOSE && (*error <= CLOSE || is_spent)) {
            Standing::Sure
        } else if !is_spent && misses.iter().all(|(miss, error)| miss.is_finite() && *miss <= CLOSE + error / 2.0) {
            Standing::Promising
        } else {
            Standing::Off
        }
    }
}
