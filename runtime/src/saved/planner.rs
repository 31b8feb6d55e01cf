//! The running state of a planner, into the saved form and back. In an edited brain it keeps its goal and its running
//! step, and plans again.

use alloc::vec::Vec;

use super::form;
use super::form::planner::{Search, Thinking};
use super::kind::Keep;
use super::restorer::Restore;
use crate::Outcome;
use crate::block::{Block, TIME_WORDS, Words};
use crate::format::Id;
use crate::format::planner::{Mode, Planner, Word};
use crate::plan::{Frame, Plan, Status};
use crate::run::planner::{Arena, Mind};

impl Planner {
    fn ids_of_move(&self, position: usize) -> (Id, Option<Id>) {
        let found = self.layout.moves[position];
        (self.operators[found.operator].id, found.option.map(|(_, id)| id))
    }
}

impl Keep for Planner {
    fn capture(&self, plan: &Plan, block: &Block, frame: Frame) -> form::Body {
        let mind = Mind { frame, planner: self };
        let hopeless = mind.goals_in(block, mind.hopeless()).map(|goal| (goal, block.bit(mind.cramped(), goal)));
        let thinking = Thinking {
            fingerprint: plan.program.fingerprint(),
            steps: mind.steps(block).collect(),
            current: mind.get(block, Word::Current),
            is_idle: mind.get(block, Word::Idle) != 0,
            signature: mind.signature(block),
            hopeless: hopeless.collect(),
            scores: mind.scores(block).collect(),
            search: mind.named(block, Word::Sought).map(|goal| capture_search(mind, block, goal)),
        };
        form::Body::Planner(form::planner::Planner {
            ended: if let Status::Ended(it) = frame.status(block) { Some(it == Outcome::Failed) } else { None },
            goal: mind.named(block, Word::Goal).map(|goal| self.goals[goal].id),
            running: mind.named(block, Word::Move).map(|running| self.ids_of_move(running)),
            thinking,
        })
    }

    fn restore<'a>(&'a self, saved: &form::Body, restore: &mut Restore<'a>, frame: Frame<'a>, _: bool) -> bool {
        let form::Body::Planner(saved) = saved else { return false };
        let mind = Mind { frame, planner: self };
        if let Some(failed) = saved.ended.filter(|_| self.once) {
            frame.set_status(restore.block, Status::Ended(if failed { Outcome::Failed } else { Outcome::Done }));
        }
        let goal = self.goals.iter().position(|goal| Some(goal.id) == saved.goal);
        mind.name(restore.block, Word::Goal, goal.filter(|_| matches!(self.mode, Mode::Plan { .. })));
        if let Some(ids) = saved.running {
            let is_own = |twin: &usize| !self.operators[self.layout.moves[*twin].operator].is_opponents;
            match (0..self.layout.moves.len()).find(|twin| self.ids_of_move(*twin) == ids).filter(is_own) {
                None => restore.lose(ids.0),
                twin => mind.set_running(restore.block, twin),
            }
        }
        if saved.thinking.fingerprint == restore.plan.program.fingerprint() {
            restore_thinking(&saved.thinking, mind, restore.block);
        }
        true
    }

    /// A move with an option goes by both ids at once.
    fn cooldowns(&self) -> Vec<(Id, usize)> {
        let Some(first) = self.layout.reopens else { return Vec::new() };
        let ids = (0..self.layout.moves.len()).map(|position| self.ids_of_move(position));
        let ids =
            ids.map(|(operator, option)| Id::from(u64::from(operator) ^ option.map_or(0, |it| u64::from(it) >> 1)));
        ids.zip((first..).step_by(TIME_WORDS)).collect()
    }
}

fn capture_search(mind: Mind, block: &Block, goal: usize) -> Search {
    let states = match mind.planner.mode {
        Mode::Plan { .. } => Arena::open(mind, block).save(block),
        Mode::LookAhead { .. } => block[mind.level(0)..mind.level(mind.get(block, Word::Stored))].to_vec(),
    };
    let [looked, restarts] = [Word::Looked, Word::Restarts].map(|word| mind.get(block, word) as u32);
    Search { goal, looked, choice: mind.named(block, Word::Choice), restarts, states }
}

/// Whatever does not fit the planner is left out, and will be worked out again.
fn restore_thinking(saved: &Thinking, mind: Mind, block: &mut Block) {
    let (layout, goals) = (&mind.planner.layout, mind.planner.goals.len());
    if saved.steps.len() <= layout.most_steps && saved.steps.iter().all(|(step, _)| *step < layout.moves.len()) {
        saved.steps.iter().enumerate().for_each(|(position, step)| mind.set_step(block, position, *step));
        mind.set_plan(block, saved.steps.len());
        mind.set(block, Word::Current, saved.current.min(saved.steps.len()));
    }
    mind.set(block, Word::Idle, saved.is_idle.into());
    mind.set_signature(block, saved.signature);
    for (goal, is_cramped) in saved.hopeless.iter().filter(|(goal, _)| *goal < goals) {
        block.set_bit(mind.hopeless(), *goal, true);
        block.set_bit(mind.cramped(), *goal, *is_cramped);
    }
    let scores = saved.scores.iter().filter(|(first, _)| *first < mind.scored_moves());
    scores.for_each(|(first, score)| mind.set_score(block, *first, Some(*score)));
    if saved.search.as_ref().is_some_and(|search| !restore_search(search, mind, block)) {
        mind.drop_search(block);
    }
}

/// Whether it fits.
fn restore_search(saved: &Search, mind: Mind, block: &mut Block) -> bool {
    let moves = mind.planner.layout.moves.len();
    mind.set(block, Word::Looked, saved.looked as usize);
    mind.set(block, Word::Restarts, saved.restarts as usize);
    mind.name(block, Word::Choice, saved.choice.filter(|choice| *choice < moves));
    match mind.planner.mode {
        Mode::Plan { .. } => {
            let mut arena = Arena::open(mind, block);
            let fits = saved.goal < mind.planner.goals.len() && arena.restore(block, &saved.states, moves);
            arena.close(mind, block);
            mind.name(block, Word::Sought, fits.then_some(saved.goal));
            fits
        }
        Mode::LookAhead { depth, .. } => {
            let is_all = |levels: &usize| mind.level(*levels) - mind.level(0) == saved.states.len();
            let Some(levels) = (1..=depth).find(is_all) else { return false };
            block[mind.level(0)..mind.level(levels)].copy_from_slice(&saved.states);
            mind.set(block, Word::Stored, levels);
            mind.name(block, Word::Sought, Some(0));
            true
        }
    }
}
