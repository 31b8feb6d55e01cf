//! Making a test of a run, with expectations that it meets.

use wits_model::testing::{Demand, Expectation, Sign, Test};
use wits_model::{Id, Project, unused_name};
use wits_sandbox::What;

use crate::lookout::Lookout;
use crate::testing::take_of;
use crate::{Debugger, Diary, SECOND, Tick};

/// The most stages that an order lists.
const STAGES: usize = 6;

impl Debugger {
    /// A test of the whole run, about the watched agent and any part of a graph that is being asked about.
    /// None if nothing has happened that could be expected.
    pub fn keep_as_test(&self, project: &Project, asked: Option<Id>) -> Option<Test> {
        let (version, take) = (self.latest(), take_of(&self.recording));
        let (run, watched) = (self.recording.as_take(version, &take), self.watched()?);
        let who = Some(watched).filter(|agent| version.scene.agents.contains(*agent));
        let asked =
            asked.map(Sign::Part).filter(|sign| sign.exists_in(project)).map(|sign| Lookout::new(project, &sign));
        let first_shown = |diary: &Diary| {
            let mut lines = diary.until(Tick::MAX).iter();
            lines.find(|line| asked.as_ref().is_some_and(|it| it.begins_with(&line.what))).map(|line| line.first)
        };
        let (diary, mut stages) = (run.journal.diary(watched)?, Vec::<(Id, Tick)>::new());
        // What a long run has forgotten may have had it too.
        let by_anyone = run.journal.since > 0 || run.journal.diaries().any(|(_, diary)| first_shown(diary).is_some());
        let (reached, is_unheard_of) = (first_shown(diary), !by_anyone || (who.is_some() && run.journal.since == 0));
        for line in diary.until(Tick::MAX) {
            if let What::Entered(node) | What::Chose(node) | What::Fired(node) = line.what
                && stages.iter().all(|(its, _)| *its != node)
            {
                stages.push((node, line.first));
            }
        }
        let is_leaf = |node: &Id| diary.stints().iter().any(|stint| stint.leaves.contains(node));
        if stages.iter().any(|(node, _)| is_leaf(node)) {
            stages.retain(|(node, _)| is_leaf(node));
        }
        // The test is about the way to what was asked, and not about what came after.
        stages.retain(|(_, tick)| reached.is_none_or(|reached| *tick <= reached));
        stages.truncate(STAGES);

        // A second to spare, but no more than the run has shown to be free of trouble.
        let reaches =
            |sign, tick: Tick| Demand::Reaches { sign, within: take.seconds.min((tick.div_ceil(SECOND) + 1) as f32) };
        let main = match (asked, reached) {
            (Some(asked), Some(tick)) => reaches(asked.sign, tick),
            (Some(asked), None) if is_unheard_of => Demand::Never(asked.sign),
            _ => stages.last().map(|(node, tick)| reaches(Sign::Part(*node), *tick))?,
        };
        let subject = project.name_of(main.signs()[0].subject()?);
        let verb = if let Demand::Never(_) = main { "never reaches" } else { "reaches" };
        let name = unused_name(&format!("{} {verb} {subject}", diary.name), |name| {
            project.tests.iter().any(|it| it.name == name)
        });
        let order =
            (stages.len() > 1).then(|| Demand::InOrder(stages.iter().map(|(node, _)| Sign::Part(*node)).collect()));
        let mut expectations: Vec<Expectation> =
            [main].into_iter().chain(order).map(|demand| Expectation { who, demand }).collect();
        expectations
            .extend(run.flags().is_empty().then_some(Expectation { who: None, demand: Demand::Never(Sign::Trouble) }));
        Some(Test { id: Id::fresh(), order: project.tests.next_order(), name, take, expectations })
    }
}
