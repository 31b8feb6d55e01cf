//! Which words of an agent steer a tick, and which are only data.

use alloc::vec::Vec;
use core::ops::Range;

use super::record::UNKNOWN;
use crate::block::{Block, NEVER, TIME_WORDS, Words};
use crate::format::machine::{Machine, Trigger};
use crate::format::{Step, with_kind};
use crate::load::{ActivityLayout, Plan};
use crate::run::kind::Run;
use crate::run::{ActionSlot, Frame, Host, Status};

pub(in crate::run) struct Pose<'a> {
    pub block: &'a Block,
    words: &'a mut [u32],
    first: usize,
}

impl Plan {
    /// Where the frames begin. Nothing before them is part of a pose.
    pub(super) fn first_frame(&self) -> usize {
        self.uses[0].frame
    }

    /// The words of the frames, with [`UNKNOWN`] for data and for all that will be written before it is next read.
    pub(super) fn pose(&self, block: &Block, words: &mut Vec<u32>) {
        let first = self.first_frame();
        words.clear();
        words.resize(self.words - first, UNKNOWN);
        let mut pose = Pose { block, words, first };
        (0..self.uses.len()).for_each(|index| pose.frame(self.frame(index)));
    }
}

impl Frame<'_> {
    /// The words that are sets of bits: those that outlast a run, and the rest.
    pub(super) fn bit_words(self) -> [Range<usize>; 2] {
        let happened = self.graph.layout.happened;
        let own = with_kind!(&self.graph.body, it => it.bit_words());
        [happened..happened + self.graph.happenings.len().div_ceil(32), own]
            .map(|it| self.at + it.start..self.at + it.end)
    }
}

impl Pose<'_> {
    pub fn keep(&mut self, words: Range<usize>) {
        self.words[words.start - self.first..words.end - self.first].copy_from_slice(&self.block[words]);
    }

    fn forget(&mut self, words: Range<usize>) {
        self.words[words.start - self.first..words.end - self.first].fill(UNKNOWN);
    }

    fn frame(&mut self, frame: Frame) {
        let [happened, bits] = frame.bit_words();
        self.keep(frame.at..frame.at + 1);
        self.keep(happened);
        if frame.status(self.block) == Status::Stopped {
            return;
        }
        self.keep(bits);
        with_kind!(&frame.graph.body, it => it.pose(self, frame));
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
