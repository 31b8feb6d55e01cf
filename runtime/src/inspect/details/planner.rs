//! How a planner's searches are going, and why a goal has no plan.

use alloc::vec::Vec;

use crate::Output;
use crate::format::planner::{Mode, Planner, Word};
use crate::inspect::{Lack, Look, PlanView};
use crate::run::Tick;
use crate::run::planner::Mind;

impl<'a> Look<'a> {
    pub(in crate::inspect) fn planner(&mut self, mind: Mind<'a>, view: &mut PlanView) {
        let (planner, block) = (mind.planner, self.block);
        let id = |goal: usize| u64::from(planner.goals[goal].id);
        let (sought, hopeless) = (mind.named(block, Word::Sought), planner.without_plan(self, mind));
        let scores = mind.scores(block).filter(|(_, (score, _))| !score.is_nan());
        view.sought = sought.filter(|_| matches!(planner.mode, Mode::Plan { .. })).map(id);
        view.searching = sought.map(|_| mind.get(block, Word::Looked));
        view.without_room = mind.goals_in(block, mind.cramped()).map(id).collect();
        view.out_of_room = !view.without_room.is_empty();
        view.without_plan = hopeless.iter().map(|(goal, _)| id(*goal)).collect();
        view.lacking = hopeless.into_iter().flat_map(|(_, lacks)| lacks).collect();
        view.scores = scores.map(|(first, (score, cost))| (planner.step((first, cost)), score)).collect();
        for (operator, usage) in planner.operators.iter().zip(&planner.layout.operators) {
            let left =
                usage.moves.clone().filter_map(|it| mind.reopens(it)).map(|at| self.left(at)).fold(0.0, f32::max);
            self.view.cooldowns.extend((left > 0.0).then_some((operator.id.into(), left)));
        }
    }
}

impl Planner {
    /// The goals that are still wanted and unmet but have no plan, each with what it lacks.
    fn without_plan<'a>(&'a self, look: &Look<'a>, mind: Mind<'a>) -> Vec<(usize, Vec<Lack>)> {
        let goals: Vec<usize> = mind.goals_in(look.block, mind.hopeless()).collect();
        if goals.is_empty() {
            return Vec::new();
        }
        let lack = |goal: usize, (operator, clause): (Option<usize>, usize)| {
            let goal = self.goals[goal].id;
            Lack { goal: goal.into(), node: operator.map_or(goal, |it| self.operators[it].id).into(), clause }
        };
        Tick::new(look.plan, &mut look.block.to_vec(), &mut Output::new(), 0).think(mind, |thinker| {
            let lacks = goals.into_iter().filter_map(|goal| Some((goal, thinker.lacks(goal)?)));
            lacks.map(|(goal, lacks)| (goal, lacks.into_iter().map(|it| lack(goal, it)).collect())).collect()
        })
    }
}
