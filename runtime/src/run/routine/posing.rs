//! Takes a whole agent's pose.

use alloc::vec::Vec;
use core::ops::Range;

use crate::block::Block;
use crate::format::with_kind;
use crate::plan::{Frame, Plan, Status};
use crate::run::kind::Run;
use crate::run::pose::Pose;
use crate::run::record::UNKNOWN;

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
        let mut pose = Pose::new(block, words, first);
        (0..self.uses.len()).for_each(|index| pose.frame(self.frame(index)));
    }

    /// For each word of a block, whether it is part of a set of bits.
    pub(super) fn bit_words(&self) -> Vec<bool> {
        let mut is_bits = alloc::vec![false; self.words];
        (0..self.uses.len()).flat_map(|index| self.frame(index).bit_words()).for_each(|it| is_bits[it].fill(true));
        is_bits
    }
}

impl Frame<'_> {
    /// The words that are sets of bits: those that outlast a run, and the rest.
    fn bit_words(self) -> [Range<usize>; 2] {
        let happened = self.graph.layout.happened;
        let own = with_kind!(&self.graph.body, it => it.bit_words());
        [happened..happened + self.graph.happenings.len().div_ceil(32), own]
            .map(|it| self.at + it.start..self.at + it.end)
    }
}

impl Pose<'_> {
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
}
