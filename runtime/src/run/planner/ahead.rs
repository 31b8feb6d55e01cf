//! Looking ahead: minimax with alpha-beta, on a stack in the agent's block, so that it can carry on in a later tick.

use super::Decision;
use super::mind::Mind;
use super::thinker::Thinker;
use crate::Outcome;
use crate::block::{Block, Words};
use crate::data::number::lower;
use crate::format::Expression;
use crate::format::planner::{PlannerLayout, Word};

/// A change in the world starts a look again, but not for ever, or a world that never rests would never get a move.
const MOST_RESTARTS: usize = 3;

/// A score, above some bits that break ties in favour of sooner wins and later losses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Worth(i64);

impl Worth {
    const LEAST: Self = Self(i64::MIN);
    const MOST: Self = Self(i64::MAX);
    const TIE_BITS: u32 = 8;

    fn new(score: f32, tie: i8) -> Self {
        let size = if score.is_nan() { 0 } else { i64::from(score.abs().to_bits()) };
        Self((if score < 0.0 { -size } else { size }) << Self::TIE_BITS | (i64::from(tie) + 128))
    }

    fn score(self) -> f32 {
        let signed = self.0 >> Self::TIE_BITS;
        let size = f32::from_bits(signed.unsigned_abs() as u32);
        if signed < 0 { -size } else { size }
    }
}

/// One state on the line that is being followed. Its packed values come after these words.
#[derive(Clone, Copy)]
pub(crate) struct Level {
    /// The move to try next. One past the end, the side has passed.
    next: usize,
    /// The cost of the line's own steps up to here.
    spent: f32,
    /// What each side is already sure of.
    alpha: Worth,
    beta: Worth,
    best: Option<Worth>,
}

impl Level {
    fn read(block: &Block, at: usize) -> Self {
        let [alpha, beta, best] = [2, 4, 6].map(|word| Worth(block.time(at + word)));
        let best = Some(best).filter(|best| *best != Worth::LEAST);
        Self { next: block[at] as usize, spent: f32::from_bits(block[at + 1]), alpha, beta, best }
    }

    fn write(self, block: &mut Block, at: usize) {
        (block[at], block[at + 1]) = (self.next as u32, self.spent.to_bits());
        let worths = [self.alpha, self.beta, self.best.unwrap_or(Worth::LEAST)];
        [2, 4, 6].into_iter().zip(worths).for_each(|(word, worth)| block.set_time(at + word, worth.0));
    }
}

impl Mind<'_> {
    /// Where the level after so many steps is.
    pub fn level(self, steps: usize) -> usize {
        self.search() + steps * (PlannerLayout::LEVEL_WORDS + self.planner.layout.width)
    }
}

impl Thinker<'_, '_> {
    pub(super) fn look_ahead(&mut self, depth: usize, score: &Expression) -> Decision {
        let mind = self.mind;
        if self.ending().is_some() {
            self.tick.abandon_step(mind);
            mind.drop_search(self.tick.block);
            return Decision::Rest(Outcome::Done);
        }
        self.drop_lapsed_step();
        if mind.running(self.tick.block).is_some() {
            return Decision::Wait;
        }
        self.begin_if_due();
        if !self.imagine(|this| this.follow_lines(depth, score)) {
            return Decision::Wait;
        }
        let choice = mind.named(self.tick.block, Word::Choice);
        mind.drop_search(self.tick.block);
        let Some(choice) = choice else { return Decision::Rest(Outcome::Failed) };
        if !self.imagine(|this| this.has_needs(choice)) {
            return Decision::Wait;
        }
        let cost = mind.score(self.tick.block, choice).map_or(0.0, |(_, cost)| cost);
        mind.set_step(self.tick.block, 0, (choice, cost));
        mind.set_plan(self.tick.block, 1);
        Decision::Take(choice)
    }

    fn begin_if_due(&mut self) {
        let (mind, signature) = (self.mind, self.signature());
        let block = &mut *self.tick.block;
        let restarts = match (mind.get(block, Word::Stored), mind.get(block, Word::Restarts)) {
            (0, _) => 0,
            (_, restarts) if restarts < MOST_RESTARTS && signature != mind.signature(block) => restarts + 1,
            _ => return,
        };
        mind.drop_search(block);
        mind.set_plan(block, 0);
        mind.name(block, Word::Sought, Some(0));
        mind.set(block, Word::Restarts, restarts);
        mind.set_signature(block, signature);
        (0..self.layout.moves.len()).for_each(|first| mind.set_score(block, first, None));
        self.pack();
        self.scratch.next.copy_from_slice(&self.scratch.state);
        self.push(0, Level { next: 0, spent: 0.0, alpha: Worth::LEAST, beta: Worth::MOST, best: None });
    }

    /// Its state is the one that the last move led to.
    fn push(&mut self, steps: usize, level: Level) {
        let (at, block) = (self.mind.level(steps), &mut *self.tick.block);
        level.write(block, at);
        block[at + PlannerLayout::LEVEL_WORDS..][..self.layout.width].copy_from_slice(&self.scratch.next);
        self.mind.set(block, Word::Stored, steps + 1);
    }

    /// Whether it has come to the end of them.
    fn follow_lines(&mut self, depth: usize, score: &Expression) -> bool {
        let (mind, mut budget, mut returned) = (self.mind, self.budget(), None);
        let mut looked = mind.get(self.tick.block, Word::Looked);
        'lines: while let Some(steps) = mind.named(self.tick.block, Word::Stored) {
            let (at, moves) = (mind.level(steps), self.layout.moves.len());
            let mut level = Level::read(self.tick.block, at);
            self.scratch
                .state
                .copy_from_slice(&self.tick.block[at + PlannerLayout::LEVEL_WORDS..][..self.layout.width]);
            self.unpack();
            returned.take().into_iter().for_each(|worth| self.consider(&mut level, steps, worth));
            while level.alpha < level.beta && level.next <= moves {
                if budget == 0 {
                    level.write(self.tick.block, at);
                    mind.set(self.tick.block, Word::Looked, looked);
                    return false;
                }
                let tried = level.next;
                level.next += 1;
                let Some(cost) = self.make_in_turn(tried, steps, &level) else { continue };
                (budget, looked) = (budget - 1, looked.saturating_add(1));
                let spent = lower(level.spent + cost, f32::MAX);
                let Some(worth) = self.worth_at_end(steps + 1, spent, (steps + 1 == depth).then_some(score)) else {
                    level.write(self.tick.block, at);
                    self.push(steps + 1, Level { next: 0, spent, best: None, ..level });
                    continue 'lines;
                };
                self.consider(&mut level, steps, worth);
                if tried < moves {
                    self.take_back(tried);
                }
            }
            returned = level.best.or_else(|| self.worth_at_end(steps, level.spent, Some(score)));
            mind.set(self.tick.block, Word::Stored, steps);
        }
        true
    }

    fn is_opponents_turn(&self, steps: usize) -> bool {
        self.layout.has_opponent && steps % 2 == 1
    }

    /// Gives what it costs the planner's own side. The move after the last is to pass, which a side does if it has no
    /// other, and the other side might.
    fn make_in_turn(&mut self, tried: usize, steps: usize, level: &Level) -> Option<f32> {
        let Some(operator) = self.layout.moves.get(tried).map(|it| &self.planner.operators[it.operator]) else {
            self.scratch.next.copy_from_slice(&self.scratch.state);
            return (level.best.is_none() && steps > 0 && self.layout.has_opponent).then_some(0.0);
        };
        if operator.is_opponents != self.is_opponents_turn(steps) {
            return None;
        }
        let cost = self.make(tried)?;
        if steps == 0 {
            self.mind.set_score(self.tick.block, tried, Some((f32::NAN, cost)));
        }
        Some(if operator.is_opponents { 0.0 } else { cost })
    }

    /// Takes in what the move that was tried last is worth.
    fn consider(&mut self, level: &mut Level, steps: usize, worth: Worth) {
        if self.is_opponents_turn(steps) {
            level.best = Some(level.best.map_or(worth, |best| best.min(worth)));
            level.beta = level.beta.min(worth);
            return;
        }
        if let Some(first) = level.next.checked_sub(1).filter(|first| steps == 0 && *first < self.layout.moves.len()) {
            let (mind, block) = (self.mind, &mut *self.tick.block);
            mind.set_score(block, first, mind.score(block, first).map(|(_, cost)| (worth.score(), cost)));
            if level.best < Some(worth) {
                mind.name(block, Word::Choice, Some(first));
            }
        }
        level.best = level.best.max(Some(worth));
        level.alpha = level.alpha.max(worth);
    }

    /// The first goal that is wanted and met.
    fn ending(&mut self) -> Option<usize> {
        (0..self.planner.goals.len()).find(|goal| self.is_wanted(*goal) && self.is_met(*goal))
    }

    /// What the line is worth if it has come to an ending, or else if it goes no further, and so has a score.
    fn worth_at_end(&mut self, steps: usize, spent: f32, score: Option<&Expression>) -> Option<Worth> {
        let Some(ending) = self.ending() else {
            let scope = self.mind.frame.scope(0, self.mind.frame.graph.id);
            return score.map(|score| Worth::new(self.number(&scope, score) - spent, 0));
        };
        let priority = self.number(&self.goal_scope(ending), &self.planner.goals[ending].priority);
        let side = i8::from(priority > 0.0) - i8::from(priority < 0.0);
        Some(Worth::new(priority - spent, side * (i8::MAX - steps as i8)))
    }
}
