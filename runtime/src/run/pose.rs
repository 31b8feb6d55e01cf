//! Which words of an agent steer a tick, and which are only data.

use core::ops::Range;

use super::record::UNKNOWN;
use crate::block::{Block, NEVER, TIME_WORDS, Words};
use crate::format::machine::{Machine, Trigger};
use crate::format::{ActivityLayout, Step};
use crate::plan::{ActionSlot, Frame, Host};

pub(super) struct Pose<'a> {
    pub block: &'a Block,
    words: &'a mut [u32],
    first: usize,
}

impl<'a> Pose<'a> {
    /// `words` stand for those of the block from `first` on.
    pub fn new(block: &'a Block, words: &'a mut [u32], first: usize) -> Self {
        Self { block, words, first }
    }

    pub fn keep(&mut self, words: Range<usize>) {
        self.words[words.start - self.first..words.end - self.first].copy_from_slice(&self.block[words]);
    }

    fn forget(&mut self, words: Range<usize>) {
        self.words[words.start - self.first..words.end - self.first].fill(UNKNOWN);
    }

    /// Keeps the frame from an offset to its end, but for the data of its activities.
    pub fn keep_from(&mut self, frame: Frame, offset: usize) {
        self.keep(frame.at + offset..frame.at + frame.graph.layout.fresh.end);
        frame.hosts(self.block, frame.nodes()).for_each(|host| self.activity(host));
    }

    pub fn forget_time(&mut self, at: usize) {
        self.forget(at..at + TIME_WORDS);
    }

    pub fn stay(&mut self, frame: Frame, machine: &Machine, position: usize) {
        let state = &machine.states[position];
        let at = frame.at + state.layout.stay.start;
        self.keep(at..frame.at + state.layout.stay.end);
        frame.entered(state).into_iter().for_each(|at| self.forget_time(at));
        for arrow in state.arrows.iter().filter(|it| matches!(it.trigger, Trigger::Held(_) | Trigger::AfterDrawn(_))) {
            if self.block.time(at + arrow.layout.clock) != NEVER {
                self.forget_time(at + arrow.layout.clock);
            }
        }
        frame.host(position).into_iter().for_each(|host| self.activity(host));
    }

    /// One that is not waiting holds only zeros after its progress.
    pub fn activity(&mut self, host: Host) {
        let Some(step) = host.waiting_at(self.block) else { return };
        self.forget(host.at + ActivityLayout::WAITING..host.words().end);
        let awaited = matches!(step, Step::Start(_)).then_some(host.at + ActivityLayout::WAITING);
        for slot in host.holds().map(|(_, slot)| slot).chain(awaited) {
            if !matches!(ActionSlot::read(self.block, slot), ActionSlot::Running(_)) {
                self.keep(slot..slot + 1);
            }
        }
    }
}
