//! What one use of a planner keeps in an agent's block.

use crate::block::{Bits, Block, TIME_WORDS, Time, Words};
use crate::format::planner::{Planner, Word};
use crate::plan::{Frame, Host};

#[derive(Clone, Copy)]
pub(crate) struct Mind<'a> {
    pub frame: Frame<'a>,
    pub planner: &'a Planner,
}

/// One of the 16-bit numbers that are packed from `at` on.
pub(super) fn half(block: &Block, at: usize, index: usize) -> usize {
    (block[at + index / 2] >> (index % 2 * 16) & 0xffff) as usize
}

pub(super) fn set_half(block: &mut Block, at: usize, index: usize, value: usize) {
    let (word, shift) = (&mut block[at + index / 2], index % 2 * 16);
    *word = *word & !(0xffff << shift) | (value as u32) << shift;
}

impl<'a> Mind<'a> {
    /// A signature that no world has, since theirs are odd.
    pub const STALE: Time = 0;

    pub fn get(self, block: &Block, word: Word) -> usize {
        block[self.frame.at + self.planner.layout.words + word as usize] as usize
    }

    pub fn set(self, block: &mut Block, word: Word, value: usize) {
        block[self.frame.at + self.planner.layout.words + word as usize] = value as u32;
    }

    pub fn named(self, block: &Block, word: Word) -> Option<usize> {
        self.get(block, word).checked_sub(1)
    }

    pub fn name(self, block: &mut Block, word: Word, position: Option<usize>) {
        self.set(block, word, position.map_or(0, |position| position + 1));
    }

    pub fn running(self, block: &Block) -> Option<(usize, Host<'a>)> {
        let running = self.named(block, Word::Move)?;
        Some((running, self.frame.host(self.planner.layout.moves[running].operator)?))
    }

    pub fn set_running(self, block: &mut Block, running: Option<usize>) {
        let layout = &self.planner.layout;
        self.name(block, Word::Move, running);
        block[self.frame.at + layout.running] = running.map_or(0, |it| layout.moves[it].operator as u32 + 1);
    }

    /// Its move, and what that was expected to cost.
    pub fn step(self, block: &Block, step: usize) -> (usize, f32) {
        let (at, layout) = (self.frame.at, &self.planner.layout);
        (half(block, at + layout.steps, step), f32::from_bits(block[at + layout.costs + step]))
    }

    pub fn set_step(self, block: &mut Block, step: usize, (chosen, cost): (usize, f32)) {
        let (at, layout) = (self.frame.at, &self.planner.layout);
        set_half(block, at + layout.steps, step, chosen);
        block[at + layout.costs + step] = cost.to_bits();
    }

    pub fn steps(self, block: &Block) -> impl Iterator<Item = (usize, f32)> {
        (0..self.get(block, Word::Length)).map(move |step| self.step(block, step))
    }

    /// The plan is this many of the steps that have been set, and none is done.
    pub fn set_plan(self, block: &mut Block, length: usize) {
        self.set(block, Word::Length, length);
        self.set(block, Word::Current, 0);
    }

    pub fn drop_search(self, block: &mut Block) {
        for word in [Word::Sought, Word::Looked, Word::Stored, Word::Open, Word::Choice] {
            self.set(block, word, 0);
        }
    }

    pub fn signature(self, block: &Block) -> Time {
        block.time(self.frame.at + self.planner.layout.signature)
    }

    pub fn set_signature(self, block: &mut Block, signature: Time) {
        block.set_time(self.frame.at + self.planner.layout.signature, signature);
    }

    pub fn hopeless(self) -> Bits {
        self.frame.bits(self.planner.layout.hopeless)
    }

    pub fn cramped(self) -> Bits {
        self.frame.bits(self.planner.layout.cramped)
    }

    pub fn goals_in(self, block: &Block, set: Bits) -> impl Iterator<Item = usize> {
        block.ones(set, 0..self.planner.goals.len())
    }

    /// Where the time is kept until which a move is left out.
    pub fn reopens(self, failed: usize) -> Option<usize> {
        Some(self.frame.at + self.planner.layout.reopens? + failed * TIME_WORDS)
    }

    /// The score and the cost of a first move, if the last look ahead weighed it.
    pub fn score(self, block: &Block, weighed: usize) -> Option<(f32, f32)> {
        let at = self.frame.at + self.planner.layout.scores + 2 * weighed;
        Some((f32::from_bits(block[at]), f32::from_bits(block[at + 1].checked_sub(1)?)))
    }

    /// How many moves have room for a score.
    pub fn scored_moves(self) -> usize {
        (self.planner.layout.search - self.planner.layout.scores) / 2
    }

    pub fn scores(self, block: &Block) -> impl Iterator<Item = (usize, (f32, f32))> {
        (0..self.scored_moves()).filter_map(move |first| Some((first, self.score(block, first)?)))
    }

    /// A cost is never negative, so its bits have room for one more.
    pub fn set_score(self, block: &mut Block, weighed: usize, score: Option<(f32, f32)>) {
        let at = self.frame.at + self.planner.layout.scores + 2 * weighed;
        let words = score.map_or([0, 0], |(score, cost)| [score.to_bits(), cost.abs().to_bits() + 1]);
        block[at..at + 2].copy_from_slice(&words);
    }

    /// Where the states of a search begin.
    pub fn search(self) -> usize {
        self.frame.at + self.planner.layout.search
    }
}
