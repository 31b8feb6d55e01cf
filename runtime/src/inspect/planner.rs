//! Looking into a planner.

use alloc::vec::Vec;

use super::{Look, Show};
use crate::block::Block;
use crate::format::planner::{Goal, Mode, Planner};
use crate::format::{Expression, Id};
use crate::run::planner::{Mind, Word};
use crate::run::{Frame, Tick};
use crate::{Lack, Output, PlanStep, PlanView};

impl Show for Planner {
    fn show<'a>(&'a self, look: &mut Look<'a>, frame: Frame<'a>) {
        let (mind, block, id) =
            (Mind { frame, planner: self }, look.block, |goal: usize| u64::from(self.goals[goal].id));
        let (pursued, sought) = (mind.named(block, Word::Goal), mind.named(block, Word::Sought));
        let is_planning = matches!(self.mode, Mode::Plan { .. });
        let scores = mind.scores(block).filter(|(_, (score, _))| !score.is_nan());
        let hopeless = self.without_plan(look, mind);
        look.view.plans.push(PlanView {
            graph: frame.graph.id.into(),
            goal: pursued.or(sought).filter(|_| is_planning).map(id),
            sought: sought.filter(|_| is_planning).map(id),
            steps: mind.steps(block).map(|step| self.step(step)).collect(),
            current: mind.get(block, Word::Current),
            searching: sought.map(|_| mind.get(block, Word::Looked)),
            out_of_room: mind.goals_in(block, mind.cramped()).next().is_some(),
            without_plan: hopeless.iter().map(|(goal, _)| id(*goal)).collect(),
            without_room: mind.goals_in(block, mind.cramped()).map(id).collect(),
            lacking: hopeless.into_iter().flat_map(|(_, lacks)| lacks).collect(),
            scores: scores.map(|(first, (score, cost))| (self.step((first, cost)), score)).collect(),
        });
        for (operator, usage) in self.operators.iter().zip(&self.layout.operators) {
            let left =
                usage.moves.clone().filter_map(|it| mind.reopens(it)).map(|at| look.left(at)).fold(0.0, f32::max);
            look.view.cooldowns.extend((left > 0.0).then_some((operator.id.into(), left)));
        }
        look.view.path.extend(pursued.map(id));
        look.leaves(frame);
    }

    fn code_of(&self, _: &Block, _: Frame, id: Id) -> Option<(usize, &Expression)> {
        let needs = self.operators.iter().enumerate().map(|(node, it)| (it.id, node, &it.needs.code));
        let goals =
            self.goals.iter().flat_map(|it| [(it.id, 0, &it.condition.code), (Goal::wanted_id(it.id), 0, &it.wanted)]);
        needs.chain(goals).find(|(item, ..)| *item == id).map(|(_, node, code)| (node, code))
    }
}

impl Planner {
    fn step(&self, (position, cost): (usize, f32)) -> PlanStep {
        let found = self.layout.moves[position];
        PlanStep {
            operator: self.operators[found.operator].id.into(),
            option: found.option.map(|it| it.1.into()),
            cost,
        }
    }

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
