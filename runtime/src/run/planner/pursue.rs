//! Choosing a goal, keeping its plan sound, and saying which step to take.

use super::Decision;
use super::mind::Mind;
use super::search::Finding;
use super::thinker::Thinker;
use crate::account::Verdict;
use crate::block::Words;
use crate::data::Trace;
use crate::format::planner::Word;
use crate::{Fault, Outcome};

impl Thinker<'_, '_> {
    /// `is_just_done` says that a step was done in this tick.
    pub(super) fn pursue(&mut self, is_just_done: bool) -> Decision {
        let (mind, is_signed) = (self.mind, self.notice_changes());
        self.weigh_goals();
        if mind.named(self.tick.block, Word::Goal).is_some_and(|goal| self.scratch.priorities[goal].is_none()) {
            self.tick.turn_to_goal(mind, None);
        }
        self.drop_lapsed_step();
        if mind.get(self.tick.block, Word::Length) > 0 && !self.plan_holds() {
            // The game may only now be told of the step's last action, so its senses get one tick to catch up.
            if is_just_done {
                return Decision::Wait;
            }
            mind.set_plan(self.tick.block, 0);
        }
        let decision = self.find_plan();
        if !is_signed && self.relies_on_signature() {
            let signature = self.signature();
            mind.set_signature(self.tick.block, signature);
        }
        decision
    }

    fn relies_on_signature(&self) -> bool {
        let (mind, block) = (self.mind, &*self.tick.block);
        mind.named(block, Word::Sought).is_some() || mind.goals_in(block, mind.hopeless()).next().is_some()
    }

    /// Gives goals with no plan another chance if something that matters has changed. That waits until no search is under
    /// way, or else a world that never rests would keep the turn from ever passing to a lower goal. Says whether the
    /// signature that is kept still stands for anything.
    fn notice_changes(&mut self) -> bool {
        let mind = self.mind;
        if !self.relies_on_signature() {
            return false;
        }
        if self.signature() == mind.signature(self.tick.block) {
            return true;
        }
        mind.set_signature(self.tick.block, Mind::STALE);
        if mind.named(self.tick.block, Word::Sought).is_some() {
            return true;
        }
        for set in [mind.hopeless(), mind.cramped()] {
            self.tick.block.clear_bits(set, 0..self.planner.goals.len());
        }
        false
    }

    fn weigh_goals(&mut self) {
        let frame = self.mind.frame;
        for (position, goal) in self.planner.goals.iter().enumerate() {
            let scope = self.goal_scope(position);
            let priority =
                (self.is_wanted(position) && !self.is_met(position)).then(|| self.number(&scope, &goal.priority));
            self.scratch.priorities[position] = priority;
            self.tick.judge(frame, goal.id, priority.map_or(Verdict::Fails, Verdict::Degree), None);
        }
    }

    /// Of equals, the one that is pursued already, or else the first.
    fn best_goal(&self) -> Option<usize> {
        let (block, mut best) = (&*self.tick.block, None::<(usize, f32)>);
        let pursued = self.mind.named(block, Word::Goal);
        for (goal, priority) in self.scratch.priorities.iter().enumerate() {
            let Some(priority) = priority.filter(|_| !block.bit(self.mind.hopeless(), goal)) else { continue };
            if best.is_none_or(|(_, best)| priority > best || priority == best && pursued == Some(goal)) {
                best = Some((goal, priority));
            }
        }
        best.map(|(goal, _)| goal)
    }

    /// Whether the steps that are left, the running one too, lead from here to the goal.
    fn plan_holds(&mut self) -> bool {
        let (mind, block) = (self.mind, &*self.tick.block);
        let Some(goal) = mind.named(block, Word::Goal) else { return false };
        let left = mind.get(block, Word::Current)..mind.get(block, Word::Length);
        // What is too long to follow in one tick is trusted from there on.
        let most = self.layout.most_states;
        let is_too_long = left.len() > most;
        self.imagine(|this| {
            let mut take = |step| {
                let (next, _) = mind.step(this.tick.block, step);
                let can_be_taken = !this.is_avoided(next) && this.has_needs(next);
                this.apply_effects(this.layout.moves[next].operator);
                can_be_taken
            };
            !left.is_empty() && left.take(most).all(&mut take) && (is_too_long || this.is_met(goal))
        })
    }

    fn find_plan(&mut self) -> Decision {
        let (mind, mut budget) = (self.mind, self.budget());
        loop {
            let Some(goal) = self.best_goal() else {
                mind.drop_search(self.tick.block);
                self.tick.turn_to_goal(mind, None);
                let is_stuck = self.scratch.priorities.iter().any(Option::is_some);
                return Decision::Rest(if is_stuck { Outcome::Failed } else { Outcome::Done });
            };
            let block = &mut *self.tick.block;
            let (current, length) = (mind.get(block, Word::Current), mind.get(block, Word::Length));
            if mind.named(block, Word::Goal) == Some(goal) && current < length {
                mind.drop_search(block);
                return Decision::Take(mind.step(block, current).0);
            }
            if mind.named(block, Word::Sought) != Some(goal) {
                mind.drop_search(block);
                mind.name(block, Word::Sought, Some(goal));
            }
            let is_fresh = mind.get(block, Word::Stored) == 0;
            match self.search(goal, &mut budget) {
                Finding::NotYet => return Decision::Wait,
                Finding::Plan => {
                    self.tick.turn_to_goal(mind, Some(goal));
                    if !is_fresh && !self.plan_holds() {
                        mind.set_plan(self.tick.block, 0);
                    }
                }
                Finding::NoPlan => self.tick.block.set_bit(mind.hopeless(), goal, true),
                Finding::OutOfRoom => {
                    [mind.hopeless(), mind.cramped()]
                        .into_iter()
                        .for_each(|it| self.tick.block.set_bit(it, goal, true));
                    self.tick.out.fault(Fault::OutOfRoom { goal: self.planner.goals[goal].id.into() });
                }
            }
            mind.drop_search(self.tick.block);
        }
    }
}

impl<'a> crate::run::Tick<'a> {
    /// With no goal, it has no plan and no step either.
    pub(super) fn turn_to_goal(&mut self, mind: Mind<'a>, new: Option<usize>) {
        if new.is_none() {
            self.abandon_step(mind);
            mind.set_plan(self.block, 0);
        }
        let old = mind.named(self.block, Word::Goal);
        mind.name(self.block, Word::Goal, new);
        for (goal, is_pursued) in [(old, false), (new, true)].into_iter().filter(|_| old != new) {
            goal.into_iter().for_each(|it| self.out.note(Trace::Turned(mind.planner.goals[it].id.into(), is_pursued)));
        }
    }
}
