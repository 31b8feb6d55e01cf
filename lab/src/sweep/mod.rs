//! Playing an experiment over many seeds and over its grid, on every core.

mod gauge;
mod grid;
mod heat;
mod play;
mod referee;
mod results;
mod seeds;
mod shards;
mod summary;
mod table;

use std::sync::{Arc, Mutex, PoisonError};

pub use grid::steps;
pub use heat::{Heat, Layer};
use play::Bench;
use rayon::prelude::*;
pub use results::{Combination, Incident, Results, Run};
pub use seeds::Seeds;
pub use shards::ShardError;
pub use summary::{Spread, Summary};
use wits_debugger::Version;
use wits_model::experiment::{Experiment, MOST_RUNS};
use wits_model::testing::{Take, Venue};
use wits_model::{Analysis, Id, Project, saved};

use crate::{LabError, Progress};

/// An experiment, with its project exported and loaded.
pub struct Sweep {
    experiment: Experiment,
    version: Arc<Version>,
    fingerprint: String,
}

impl Sweep {
    pub fn new(project: &Project, analysis: &Analysis, experiment: &Experiment) -> Result<Self, LabError> {
        if let Some(fault) = experiment.fault(project) {
            return Err(LabError::Refused(format!("{} cannot run. {fault}", experiment.name)));
        }
        let version = Arc::new(Version::build(project, analysis, Venue::Scene(experiment.scene))?);
        Ok(Self { experiment: experiment.clone(), fingerprint: fingerprint(&version, experiment), version })
    }

    pub fn project(&self) -> &Project {
        &self.version.project
    }

    pub fn scene(&self) -> &wits_model::scene::Scene {
        &self.version.scene
    }

    pub fn experiment(&self) -> &Experiment {
        &self.experiment
    }

    /// Whether the other would find the same with the same seeds.
    pub fn is_like(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
    }

    pub fn combinations(&self) -> usize {
        self.experiment.combinations().unwrap_or(0)
    }

    /// Each axis of the grid, with what it is in a combination.
    pub fn labels(&self, combination: usize) -> Vec<(String, String)> {
        grid::labels(self.project(), &self.experiment, combination)
    }

    /// What plays a run again.
    pub fn take(&self, combination: usize, run: &Run) -> Take {
        Take {
            seconds: wits_debugger::seconds(run.ticks) as f32,
            ..grid::take(&self.experiment, combination, run.seed)
        }
    }

    /// Every combination is played with the same seeds, so that luck does not hide how they differ.
    pub fn run(&self, seeds: Seeds, progress: &Progress) -> Result<Results, LabError> {
        let all = seeds.count() as u64 * self.combinations() as u64;
        if all > MOST_RUNS {
            let way_out = "Use fewer seeds, or a smaller grid.";
            return Err(LabError::Refused(format!(
                "That is {all} runs, and a sweep has at most {MOST_RUNS}. {way_out}"
            )));
        }
        let (bench, blank) = (Bench::new(self), Heat::over(&self.version.scene.ground));
        let combination = |combination: usize| {
            let sum = Mutex::new(blank.clone());
            let runs = (seeds.from..seeds.to).into_par_iter().with_max_len(1).map(|seed| {
                let mut heat = blank.clone();
                let run = bench.play(&grid::take(&self.experiment, combination, seed), &mut heat, progress);
                sum.lock().unwrap_or_else(PoisonError::into_inner).add(&heat);
                run
            });
            let runs = runs.collect::<Option<_>>()?;
            Some(Combination { runs, heat: sum.into_inner().unwrap_or_else(PoisonError::into_inner) })
        };
        let combinations = (0..self.combinations()).into_par_iter().map(combination).collect::<Option<_>>();
        Ok(Results {
            fingerprint: self.fingerprint.clone(),
            seeds,
            combinations: combinations.ok_or(LabError::Cancelled)?,
        })
    }
}

/// Layout, tests, other scenes and tuning are left out, since they change no result.
fn fingerprint(version: &Version, experiment: &Experiment) -> String {
    let Project { attributes, kinds, meetings, bindings, .. } = version.project.clone();
    let experiment = Experiment { runs: 1, tuning: Default::default(), ..experiment.clone() };
    let (scenes, experiments) = ([version.scene.clone()].into_iter().collect(), [experiment].into_iter().collect());
    let world = Project { attributes, kinds, meetings, bindings, scenes, experiments, ..Project::default() };
    let brains = version.brains.as_ref().map(|brains| brains.fingerprint());
    Id::derived(format!("{brains:?}{}", saved::write(&world)).as_bytes()).to_string()
}
