//! Running the tests on another thread, whenever an edit may have changed how they go.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use egui::Context;
use foldhash::HashMap;
use wits_debugger::testing::{Coverage, Report, Runner};
use wits_model::testing::Test;
use wits_model::{Analysis, Id, Project};

use crate::play::run::build::plays_alike;
use crate::{Command, Cx, Marks};

/// Edits come in bursts, and only the last needs testing.
const LULL: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Results {
    /// The project as it was when the tests were last started, and its revision.
    started: Option<(u64, Project)>,
    /// The worker gives up once nothing else holds this.
    worker: Option<(Arc<()>, Receiver<Report>)>,
    /// Each with whether it is of the project as it is now.
    reports: HashMap<Id, (Report, bool)>,
    pub shows_coverage: bool,
    /// Of the graph that was last painted.
    painted: Option<(Id, Arc<HashMap<Id, bool>>)>,
}

impl Results {
    /// None until a test has first been run. While it is run again, this is how it went before.
    pub fn of(&self, test: Id) -> Option<&Report> {
        self.reports.get(&test).map(|(report, _)| report)
    }

    pub fn is_due(&self, test: Id) -> bool {
        !self.reports.get(&test).is_some_and(|(_, is_fresh)| *is_fresh)
    }

    /// How many tests pass. None while any is yet to be run.
    pub fn passing(&self, project: &Project) -> Option<usize> {
        let passes =
            |test: Id| self.of(test).filter(|_| !self.is_due(test)).map(|it| usize::from(it.failures.is_empty()));
        project.tests.ids().map(passes).sum()
    }

    pub fn follow(&mut self, ctx: &Context, cx: &Cx) {
        self.shows_coverage ^= cx.commanded(Command::ShowCoverage);
        for report in self.worker.iter().flat_map(|(_, reports)| reports.try_iter()) {
            self.reports.insert(report.test, (report, true));
            self.painted = None;
        }
        if self.started.as_ref().is_some_and(|(revision, _)| *revision == cx.revision) {
            return;
        }
        let (project, before) = (cx.project, self.started.replace((cx.revision, cx.project.clone())));
        let before =
            before.map(|(_, before)| before).filter(|before| !project.tests.is_empty() && plays_alike(before, project));
        if before.as_ref().is_some_and(|before| before.tests == project.tests) {
            return;
        }
        self.reports.retain(|test, _| project.tests.contains(*test));
        for (test, (_, is_fresh)) in &mut self.reports {
            *is_fresh &= before.as_ref().is_some_and(|before| before.tests.get(*test) == project.tests.get(*test));
        }
        let mut due: Vec<Test> = project.tests.ordered().into_iter().filter(|it| self.is_due(it.id)).cloned().collect();
        // What failed last time is what the designer is waiting to hear of.
        due.sort_by_key(|test| self.of(test.id).is_some_and(|report| report.failures.is_empty()));
        (self.worker, self.painted) = ((!due.is_empty()).then(|| start(ctx.clone(), project.clone(), due)), None);
    }

    pub fn coverage(&self) -> Coverage {
        let mut coverage = Coverage::default();
        self.reports.values().for_each(|(report, _)| coverage.include(&report.coverage));
        coverage
    }

    pub fn marks(&mut self, cx: &Cx) -> Marks {
        let graph = cx.graph().filter(|_| self.shows_coverage);
        self.painted.take_if(|(painted, _)| graph.is_none_or(|graph| graph.id != *painted));
        if let (Some(graph), None) = (graph, &self.painted) {
            self.painted = Some((graph.id, Arc::new(self.coverage().of(graph).into_iter().collect())));
        }
        let tests = self.reports.iter().map(|(test, (report, _))| (*test, report.failures.is_empty())).collect();
        Marks { tests, coverage: self.painted.as_ref().map(|(_, parts)| parts.clone()), ..Marks::default() }
    }
}

fn start(ctx: Context, project: Project, tests: Vec<Test>) -> (Arc<()>, Receiver<Report>) {
    let (wanted, (sender, reports)) = (Arc::new(()), mpsc::channel());
    let is_wanted = {
        let wanted = Arc::downgrade(&wanted);
        move || wanted.strong_count() > 0
    };
    std::thread::spawn(move || {
        std::thread::sleep(LULL);
        let analysis = is_wanted().then(|| Analysis::of(&project))?;
        let mut runner = Runner::new(&project, &analysis);
        tests
            .iter()
            .try_for_each(|test| sender.send(runner.run(test, &is_wanted)?).ok().map(|()| ctx.request_repaint()))
    });
    (wanted, reports)
}
