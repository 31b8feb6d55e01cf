//! A finished sweep, and which part of it is on show.

use std::time::Duration;

use wits_lab::sweep::{Incident, Layer, Results, Run, Summary, Sweep};

use crate::Cx;

/// Of the runs that are offered at a time.
pub const MOST_CHIPS: usize = 4;

pub struct Findings {
    pub sweep: Sweep,
    pub results: Results,
    pub summaries: Vec<Summary>,
    pub took: Duration,
    pub view: View,
    /// A revision of the project, and whether that would play differently.
    staleness: Option<(u64, bool)>,
    /// For each combination.
    pub incidents: Vec<Vec<Cases>>,
}

/// One thing that went wrong: in how many runs, and the first few of those.
type Cases = (usize, Vec<(Run, Incident)>);

#[derive(Clone, Copy, Default)]
pub struct View {
    pub measure: usize,
    pub combination: usize,
    /// The bar of the histogram whose runs are offered.
    pub bar: Option<usize>,
    pub layer: Option<Layer>,
}

impl Findings {
    pub fn new(sweep: Sweep, results: Results, took: Duration) -> Self {
        let first = |cases: Vec<(&Run, &Incident)>| {
            (cases.len(), cases.into_iter().take(MOST_CHIPS).map(|(run, it)| (run.clone(), it.clone())).collect())
        };
        let incidents = results.combinations.iter().map(|it| it.incidents().into_iter().map(first).collect()).collect();
        Self {
            summaries: sweep.summaries(&results),
            sweep,
            results,
            took,
            view: View::default(),
            staleness: None,
            incidents,
        }
    }

    /// Carries on looking at the same measure and combination, where there still are such.
    pub fn look_as_in(&mut self, View { measure, combination, layer, .. }: View) {
        let [measure, combination] = [(measure, self.summaries.len()), (combination, self.results.combinations.len())]
            .map(|(wanted, count)| if wanted < count { wanted } else { 0 });
        self.view = View { measure, combination, bar: None, layer };
    }

    /// Finding out takes an export, so it waits for the end of a drag.
    pub fn is_stale(&mut self, cx: &Cx) -> bool {
        if cx.drag.is_none() && self.staleness.is_none_or(|(revision, _)| revision != cx.revision) {
            let experiment = cx.project.experiments.get(self.sweep.experiment().id);
            let now = experiment.filter(|it| it.runs == self.sweep.experiment().runs);
            let now = now.and_then(|it| Sweep::new(cx.project, cx.analysis, it).ok());
            self.staleness = Some((cx.revision, !now.is_some_and(|now| now.is_like(&self.sweep))));
        }
        self.was_stale()
    }

    /// When that was last looked into.
    pub fn was_stale(&self) -> bool {
        self.staleness.is_some_and(|(_, is_stale)| is_stale)
    }

    pub fn broke_in(&self, combination: usize) -> bool {
        self.incidents[combination].iter().any(|(_, cases)| cases[0].1.is_broken_expectation)
    }
}
