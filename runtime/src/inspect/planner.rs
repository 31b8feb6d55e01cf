//! Looking into a planner.

use super::{Look, PlanStep, PlanView, Show};
use crate::format::planner::{Mode, Planner, Word};
use crate::plan::Frame;
use crate::run::planner::Mind;

impl Show for Planner {
    fn show<'a>(&'a self, look: &mut Look<'a>, frame: Frame<'a>) {
        let (mind, block, id) =
            (Mind { frame, planner: self }, look.block, |goal: usize| u64::from(self.goals[goal].id));
        let (pursued, sought) = (mind.named(block, Word::Goal), mind.named(block, Word::Sought));
        let is_planning = matches!(self.mode, Mode::Plan { .. });
        let mut view = PlanView { graph: frame.graph.id.into(), ..PlanView::default() };
        view.goal = pursued.or(sought).filter(|_| is_planning).map(id);
        view.steps.extend(mind.steps(block).map(|step| self.step(step)));
        view.current = mind.get(block, Word::Current);
        #[cfg(feature = "tools")]
        look.planner(mind, &mut view);
        look.view.plans.push(view);
        look.view.path.extend(pursued.map(id));
        look.leaves(frame);
    }
}

impl Planner {
    pub(super) fn step(&self, (position, cost): (usize, f32)) -> PlanStep {
        let found = self.layout.moves[position];
        PlanStep {
            operator: self.operators[found.operator].id.into(),
            option: found.option.map(|it| it.1.into()),
            cost,
        }
    }
}
