//! What a sweep finds. Every figure is worked out from the runs in the order of their seeds, so it cannot depend on
//! which thread or machine played them.

use serde::{Deserialize, Serialize};
use wits_debugger::Tick;
use wits_model::Id;

use super::{Heat, Seeds};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    /// Of all that can change a run or what is measured of it.
    pub fingerprint: String,
    pub seeds: Seeds,
    pub combinations: Vec<Combination>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Combination {
    pub heat: Heat,
    /// In order of seed.
    pub runs: Vec<Run>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub seed: u32,
    pub ticks: Tick,
    /// One for each measure.
    pub values: Vec<Option<f64>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub incidents: Vec<Incident>,
}

/// A broken expectation, or trouble that the watchdog flagged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Incident {
    pub is_broken_expectation: bool,
    /// The expectation, or the trouble.
    pub what: String,
    /// The moment to look at, whom to watch, and what to ask about.
    pub tick: Tick,
    pub who: Option<Id>,
    pub item: Option<Id>,
}

impl Combination {
    /// The runs that have a value for a measure.
    pub fn values(&self, measure: usize) -> impl Iterator<Item = (&Run, f64)> + Clone {
        self.runs.iter().filter_map(move |run| Some((run, run.values[measure]?)))
    }

    /// Each thing that went wrong, with every run that it did so in. Broken expectations are first, then the commonest.
    pub fn incidents(&self) -> Vec<Vec<(&Run, &Incident)>> {
        let mut all: Vec<_> = self.runs.iter().flat_map(|run| run.incidents.iter().map(move |it| (run, it))).collect();
        all.sort_by_key(|(_, it)| &it.what);
        let mut kinds: Vec<Vec<_>> = all.chunk_by(|a, b| a.1.what == b.1.what).map(<[_]>::to_vec).collect();
        kinds.sort_by_key(|kind| (!kind[0].1.is_broken_expectation, std::cmp::Reverse(kind.len())));
        kinds
    }
}

impl Results {
    /// How many runs broke an expectation.
    pub fn broken(&self) -> usize {
        let runs = self.combinations.iter().flat_map(|it| &it.runs);
        runs.filter(|run| run.incidents.iter().any(|it| it.is_broken_expectation)).count()
    }
}
