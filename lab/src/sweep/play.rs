//! Playing and measuring one run after another.

use wits_debugger::testing::Judge;
use wits_debugger::watchdog::Trouble;
use wits_debugger::{Tick, Trial};
use wits_model::capitalised;
use wits_model::testing::{Sign, Take};
use wits_sandbox::Words;

use super::gauge::{Gauge, Needle, Now, Watch};
use super::referee::Referee;
use super::{Heat, Incident, Run, Sweep};
use crate::Progress;

/// Of the watchdog's flags in one run.
const MOST_TROUBLES: usize = 5;

/// What all the runs of a sweep share.
pub(super) struct Bench<'a> {
    sweep: &'a Sweep,
    gauges: Vec<Gauge<'a>>,
    ends: Vec<Watch>,
    /// It spares each run a survey of the ground.
    kin: Trial,
}

impl<'a> Bench<'a> {
    pub fn new(sweep: &'a Sweep) -> Self {
        let (project, experiment) = (sweep.project(), &sweep.experiment);
        Self {
            sweep,
            gauges: experiment.measures.iter().map(|it| Gauge::of(project, it)).collect(),
            ends: experiment.ends.iter().map(|it| Watch::of(project, it)).collect(),
            kin: Trial::new(sweep.version.clone(), &super::grid::take(experiment, 0, 0), None),
        }
    }

    /// None if it was cancelled.
    pub fn play(&self, take: &Take, heat: &mut Heat, progress: &Progress) -> Option<Run> {
        let (project, expectations) = (self.sweep.project(), &self.sweep.experiment.expectations);
        let mut trial = Trial::new(self.sweep.version.clone(), take, Some(self.kin.world()));
        let (mut referee, mut needles) =
            (Referee::new(trial.world().stage()), vec![Needle::default(); self.gauges.len()]);
        let mut judges: Vec<Judge> = expectations.iter().map(|it| Judge::new(project, take.venue, it)).collect();
        while let Some(happenings) = trial.advance() {
            if progress.is_cancelled() {
                return None;
            }
            referee.watch(trial.world().stage());
            heat.take_in(trial.world().stage(), &happenings);
            let now = Now { world: trial.world(), flags: trial.flags(), happenings: &happenings, referee: &referee };
            self.gauges.iter().zip(&mut needles).for_each(|(gauge, needle)| gauge.take_in(needle, &now));
            judges.iter_mut().for_each(|judge| judge.watch(now.world, now.flags, now.happenings));
            if self.ends.iter().any(|end| end.comes_about(&now)) {
                break;
            }
        }
        progress.count_run();
        let ticks: Tick = trial.tick();
        let broken = judges.iter().zip(expectations).filter_map(|(judge, expectation)| {
            let ((tick, who), what) = (judge.breach(ticks)?, expectation.sentence(project, take.venue));
            let item = expectation.demand.signs().last().and_then(Sign::subject);
            Some(Incident { is_broken_expectation: true, what, tick, who, item })
        });
        let incidents = broken.chain(self.troubles(&trial)).collect();
        let values = self.gauges.iter().zip(&needles).map(|(gauge, needle)| gauge.reading(needle, ticks)).collect();
        Some(Run { seed: take.seed, ticks, values, incidents })
    }

    fn troubles(&self, trial: &Trial) -> Vec<Incident> {
        let (project, stage) = (self.sweep.project(), trial.world().stage());
        let mut troubles: Vec<Incident> = Vec::new();
        for flag in trial.flags() {
            // Those who were spawned are numbered anew in each run, and their trouble is one kind.
            let name = match (self.sweep.version.scene.agents.get(flag.who), stage.body(flag.who)) {
                (Some(agent), _) => agent.name.clone(),
                (None, Some(body)) if !body.is_spawned => capitalised(&Words { project, stage }.thing(flag.who)),
                _ => "One who was spawned".to_owned(),
            };
            let mut trouble = flag.trouble.clone();
            if let Trouble::Flicker(items) = &mut trouble {
                // Whichever way round it began.
                items.sort_unstable();
            }
            let what = format!("{name} {}", trouble.predicate(project));
            if troubles.len() < MOST_TROUBLES && troubles.iter().all(|it| it.what != what) {
                let (tick, who, item) = (flag.noticed, Some(flag.who), flag.trouble.item());
                troubles.push(Incident { is_broken_expectation: false, what, tick, who, item });
            }
        }
        troubles
    }
}
