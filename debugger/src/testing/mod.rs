//! Running the tests that a project keeps.

mod coverage;
mod judge;
mod take;

use std::sync::Arc;

pub use coverage::Coverage;
pub use judge::Judge;
pub use take::take_of;
use wits_model::testing::{Demand, Test, Venue};
use wits_model::{Analysis, Id, Problem, Project};

use crate::{Recording, Tick, Version, tick_at};

/// A test looks back only to explain a failure, so it need not keep much.
const MEMORY: usize = 30_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub test: Id,
    /// With none, it has passed.
    pub failures: Vec<Failure>,
    pub coverage: Coverage,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// Which of the test's expectations. None if it could not be run at all.
    pub expectation: Option<usize>,
    pub expected: String,
    pub happened: String,
    /// What stood in the way, or brought it about.
    pub because: Vec<String>,
    /// The moment to look at, whom to watch, and what to ask about.
    pub tick: Tick,
    pub who: Option<Id>,
    pub item: Option<Id>,
}

/// Runs a project's tests. It exports the project once for each place that they run in.
pub struct Runner<'a> {
    project: &'a Project,
    analysis: &'a Analysis,
    built: Vec<(Venue, Result<Arc<Version>, Problem>)>,
}

/// How long it runs for: to the end of its take, or until its last deadline.
pub fn length_of(test: &Test) -> Tick {
    let deadline = |demand: &Demand| if let Demand::Reaches { within, .. } = demand { *within } else { 0.0 };
    let seconds = test.expectations.iter().map(|it| deadline(&it.demand)).fold(test.take.seconds, f32::max);
    tick_at(seconds.into()).max(1)
}

impl<'a> Runner<'a> {
    pub fn new(project: &'a Project, analysis: &'a Analysis) -> Self {
        Self { project, analysis, built: Vec::new() }
    }

    /// None if `is_wanted` turned false first.
    pub fn run(&mut self, test: &Test, is_wanted: impl Fn() -> bool) -> Option<Report> {
        let broken = |happened: String| {
            let (expectation, because, tick, who, item) = Default::default();
            let failure =
                Failure { expectation, expected: "It can be run".to_owned(), happened, because, tick, who, item };
            Some(Report { test: test.id, failures: vec![failure], coverage: Coverage::default() })
        };
        let version = match self.version(test.take.venue) {
            _ if test.expectations.is_empty() => return broken("It expects nothing. Add an expectation.".to_owned()),
            Ok(version) => version,
            Err(problem) => return broken(format!("{}: {}", problem.place(self.project), problem.message)),
        };
        let take = wits_model::testing::Take { seconds: crate::seconds(length_of(test)) as f32, ..test.take.clone() };
        let (mut run, mut coverage) = (Recording::of(version, &take, MEMORY), Coverage::default());
        let mut judges: Vec<Judge> =
            test.expectations.iter().map(|it| Judge::new(self.project, take.venue, it)).collect();
        while run.played() < run.length() {
            let happenings = is_wanted().then(|| run.advance())?;
            coverage.add(&happenings);
            judges.iter_mut().for_each(|judge| judge.watch(run.world(), run.flags(), &happenings));
        }
        let failures =
            judges.into_iter().enumerate().filter_map(|(nth, judge)| judge.failure(nth, &run, self.analysis));
        Some(Report { test: test.id, failures: failures.collect(), coverage })
    }

    fn version(&mut self, venue: Venue) -> Result<Arc<Version>, Problem> {
        if let Some((_, built)) = self.built.iter().find(|(its, _)| *its == venue) {
            return built.clone();
        }
        let built = Version::build(self.project, self.analysis, venue).map(Arc::new);
        self.built.push((venue, built.clone()));
        built
    }
}
