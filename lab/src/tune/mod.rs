//! Moving an experiment's knobs, or the weights of a net, toward its targets, with a genetic algorithm.
//!
//! Runs are noisy, and whatever wins a few of them was partly lucky. So each generation plays new seeds, elites keep
//! adding to their count, and the search ends only when one has held up over enough runs. What is reported comes from
//! seeds that the search never plays.

mod breed;
mod candidate;
mod change;
mod lexicase;
mod settings;
mod weights;

use candidate::{Aim, Candidate, Readings, Standing};
pub use change::{Change, Moved};
use rayon::prelude::*;
pub use settings::Dial;
use wits_model::experiment::{Experiment, Unit};
use wits_model::{Analysis, Project};

use crate::stats::Estimate;
use crate::sweep::{Seeds, Sweep};
use crate::{LabError, Progress};

/// The seeds that the result is checked on. A sweep begins with the same, and so shows the same figures.
pub const CHECK_SEEDS: Seeds = Seeds { from: 0, to: 1000 };
/// The search plays none below this.
const FIRST_SEARCH_SEED: u32 = 3_000_000_000;
pub const MOST_GENERATIONS: u32 = 1000;

const ELITES: usize = 3;
/// Those who may play on in one generation.
const RACERS: usize = 4;
/// The fewest runs that a racer plays at a time, and the most that any plays in all.
const RUNS: u32 = 40;
const MOST_RUNS: usize = 4000;
/// Before this many, the population has had no time to find a small change.
const LEAST_GENERATIONS: u32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// Decides all of the search's luck.
    pub seed: u32,
    /// It stops sooner if it is sure.
    pub generations: u32,
    /// For the variant.
    pub name: String,
}

/// What each candidate measured for the first target, the best first.
#[derive(Clone, Debug, PartialEq)]
pub struct Generation(pub Vec<Option<f64>>);

#[derive(Clone, Debug, PartialEq)]
pub struct Tuned {
    pub moved: Moved,
    /// One for each dial, or for each bias and weight.
    pub values: Vec<f32>,
    pub checks: Vec<Check>,
    pub generations: Vec<Generation>,
    /// Those that the search played.
    pub runs: u64,
}

/// One target, on [`CHECK_SEEDS`].
#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub title: String,
    pub unit: Unit,
    pub target: f64,
    pub within: f64,
    pub before: Option<Estimate>,
    pub after: Option<Estimate>,
}

impl Options {
    /// With a name that no variant has yet.
    pub fn new(project: &Project) -> Self {
        let name = wits_model::unused_name("Tuned", |name| project.variants.iter().any(|it| it.name == name));
        Self { seed: 0, generations: 30, name }
    }
}

impl Check {
    pub fn is_met(&self) -> bool {
        self.is_near(self.after)
    }

    fn is_near(&self, estimate: Option<Estimate>) -> bool {
        estimate.is_some_and(|it| (it.mean - self.target).abs() <= self.within * (1.0 + 1e-9))
    }

    /// How much nearer the target it has come, and twice the standard error of that.
    fn gain(&self) -> (f64, f64) {
        let miss = |it: Estimate| (it.mean - self.target).abs();
        match (self.before, self.after) {
            (Some(before), Some(after)) => (miss(before) - miss(after), 2.0 * before.error().hypot(after.error())),
            (None, Some(_)) => (f64::INFINITY, 0.0),
            (_, None) => (f64::NEG_INFINITY, 0.0),
        }
    }
}

impl Tuned {
    pub fn is_met(&self) -> bool {
        self.checks.iter().all(Check::is_met)
    }

    /// Whether the project met every target before it was tuned.
    pub fn was_met(&self) -> bool {
        self.checks.iter().all(|check| check.is_near(check.before))
    }

    /// Whether it is nearer some target by more than luck, and has lost no other.
    pub fn is_nearer(&self) -> bool {
        let gains = || self.checks.iter().map(|check| (check.is_met(), check.gain()));
        gains().any(|(_, (gain, luck))| gain > luck) && gains().all(|(is_met, (gain, luck))| is_met || gain >= -luck)
    }

    /// A net's target is often an ideal, such as always winning, so there any progress counts.
    pub fn is_a_success(&self) -> bool {
        self.is_met() || (matches!(self.moved, Moved::Net { .. }) && self.is_nearer())
    }
}

struct Search<'a> {
    project: &'a Project,
    /// The experiment with only its targets measured, and no grid.
    trial: Experiment,
    change: Change,
    aims: Vec<Aim>,
    progress: &'a Progress,
}

/// `report` is told of each generation as it ends.
pub fn tune(
    project: &Project,
    experiment: &Experiment,
    options: &Options,
    progress: &Progress,
    mut report: impl FnMut(&Generation),
) -> Result<Tuned, LabError> {
    let search = Search::new(project, experiment, options, progress)?;
    let (change, aims) = (&search.change, &search.aims);
    let (moved, budget) = (change.moved(), change.budget());
    let mut random = fastrand::Rng::with_seed(options.seed.into());
    let mut next_seed = FIRST_SEARCH_SEED + random.u32(..1_000_000_000);
    let mut seeds = |count: u32| {
        next_seed += count;
        Seeds { from: next_seed - count, to: next_seed }
    };

    let (founders, dials) = (change.founders(&mut random), moved.dials());
    let mut population: Vec<_> = founders.into_iter().map(|it| Candidate::new(it, aims.len())).collect();
    let (mut generations, last) = (Vec::new(), options.generations.clamp(1, MOST_GENERATIONS));
    let rank = |all: &mut [Candidate]| all.sort_by(|a, b| a.cost(aims, dials).total_cmp(&b.cost(aims, dials)));
    for generation in 1..=last {
        let shared = seeds(budget.runs);
        population.par_iter_mut().try_for_each(|it| search.play(it, shared).map(|readings| it.latest = readings))?;
        rank(&mut population);
        let is_last = generation == last || progress.is_hurried();
        let is_ripe = generation >= LEAST_GENERATIONS || is_last;
        let sure = if is_ripe { search.race(&mut population, &mut seeds)? } else { None };
        match sure {
            Some(place) => population.swap(0, place),
            None if is_last => search.conclude(&mut population, budget.play_off.map(&mut seeds))?,
            None => rank(&mut population),
        }
        generations.push(Generation(population.iter().map(|it| it.estimates(aims)[0].map(|it| it.mean)).collect()));
        generations.last().into_iter().for_each(&mut report);
        if sure.is_some() || is_last {
            break;
        }
        let children = change.children((&population, aims), budget.population - ELITES, generation, &mut random);
        population.splice(ELITES.., children.into_iter().map(|it| Candidate::new(it, aims.len())));
    }
    let (values, runs) = (change.values(&population[0].genes), progress.runs());
    Ok(Tuned { checks: search.check(&values)?, moved, values, generations, runs })
}

impl<'a> Search<'a> {
    fn new(
        project: &'a Project,
        experiment: &Experiment,
        options: &Options,
        progress: &'a Progress,
    ) -> Result<Self, LabError> {
        let targets = &experiment.tuning.targets;
        let aims: Vec<Aim> = targets.iter().map(|it| Aim::of(it, it.measure.unit(project))).collect();
        if targets.is_empty() {
            return Err(LabError::Refused(format!("{} has no target. Add one in the editor's Lab.", experiment.name)));
        }
        for (target, aim) in targets.iter().zip(&aims) {
            let title = target.measure.title(project, experiment.scene);
            if !(aim.within > 0.0 && aim.within.is_finite() && aim.value.is_finite()) {
                return Err(LabError::Refused(format!("The target for “{title}” needs a tolerance over 0.")));
            } else if aim.unit == Unit::Share && !(0.0..=1.0).contains(&aim.value) {
                return Err(LabError::Refused(format!("The target for “{title}” must be from 0% to 100%.")));
            }
        }
        let measures = targets.iter().map(|it| it.measure.clone()).collect();
        let (expectations, grid, tuning) = Default::default();
        let trial = Experiment { measures, expectations, grid, tuning, ..experiment.clone() };
        Ok(Self { project, trial, change: Change::new(project, experiment, &options.name)?, aims, progress })
    }

    /// With no values, the project is played as it is.
    fn readings(&self, values: Option<&[f32]>, seeds: Seeds) -> Result<Readings, LabError> {
        let project = self.project.edited(values.map(|it| self.change.edits(it)).unwrap_or_default())?;
        let results = Sweep::new(&project, &Analysis::of(&project), &self.trial)?.run(seeds, self.progress)?;
        Ok((0..self.aims.len())
            .map(|aim| results.combinations[0].runs.iter().map(|run| run.values[aim]).collect())
            .collect())
    }

    fn play(&self, candidate: &mut Candidate, seeds: Seeds) -> Result<Readings, LabError> {
        let readings = self.readings(Some(&self.change.values(&candidate.genes)), seeds)?;
        candidate.samples.iter_mut().zip(&readings).for_each(|(all, new)| all.extend(new.iter().flatten()));
        candidate.runs += seeds.count();
        Ok(readings)
    }

    /// Has the first few that may be on target play on, until each is sure or off. They need not be elites, since a
    /// well-tried near miss outranks any newcomer. Gives the place of one that is sure.
    fn race(&self, ranked: &mut [Candidate], seeds: &mut impl FnMut(u32) -> Seeds) -> Result<Option<usize>, LabError> {
        let standing = |it: &Candidate| it.standing(&self.aims, it.runs >= MOST_RUNS);
        let hopefuls = ranked.iter_mut().enumerate().filter(|(_, it)| standing(it) != Standing::Off);
        for (place, candidate) in hopefuls.take(RACERS) {
            while standing(candidate) == Standing::Promising {
                self.play(candidate, seeds((candidate.runs as u32 / 2).max(RUNS)))?;
            }
            if standing(candidate) == Standing::Sure {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    /// Puts the nearest first: with no more to breed, nothing else counts. The best few may have been lucky, and a
    /// play-off tells.
    fn conclude(&self, all: &mut [Candidate], play_off: Option<Seeds>) -> Result<(), LabError> {
        let rank = |all: &mut [Candidate]| all.sort_by(|a, b| a.doubt(&self.aims).total_cmp(&b.doubt(&self.aims)));
        rank(all);
        if let Some(seeds) = play_off {
            let finalists = &mut all[..2 * ELITES];
            finalists.par_iter_mut().try_for_each(|candidate| self.play(candidate, seeds).map(drop))?;
            rank(finalists);
        }
        Ok(())
    }

    fn check(&self, values: &[f32]) -> Result<Vec<Check>, LabError> {
        let (before, after) = (self.readings(None, CHECK_SEEDS)?, self.readings(Some(values), CHECK_SEEDS)?);
        let estimate =
            |runs: &[Option<f64>], aim: &Aim| Estimate::of(&Vec::from_iter(runs.iter().flatten().copied()), &aim.unit);
        let check = |(position, aim): (usize, &Aim)| Check {
            title: self.trial.measures[position].title(self.project, self.trial.scene),
            unit: aim.unit.clone(),
            target: aim.value,
            within: aim.within,
            before: estimate(&before[position], aim),
            after: estimate(&after[position], aim),
        };
        Ok(self.aims.iter().enumerate().map(check).collect())
    }
}
