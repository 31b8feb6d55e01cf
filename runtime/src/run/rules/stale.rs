//! The nodes that are waiting to be tested.

use alloc::vec::Vec;

/// A bit for each node, and a summary with a bit for each word of those. It is empty whenever an activity runs, so all
/// graphs share one.
#[derive(Clone, Debug, Default)]
pub(super) struct Stale {
    words: Vec<u64>,
    summary: Vec<u64>,
    /// The summary is zero outside of these.
    low: usize,
    high: usize,
}

impl Stale {
    pub fn make_room(&mut self, nodes: usize) {
        if self.words.len() < nodes.div_ceil(64) {
            self.words.resize(nodes.div_ceil(64), 0);
            self.summary.resize(nodes.div_ceil(64 * 64), 0);
        }
    }

    #[inline]
    pub fn add(&mut self, node: usize) {
        let (word, group) = (node / 64, node / (64 * 64));
        self.words[word] |= 1 << (node % 64);
        self.summary[group] |= 1 << (word % 64);
        (self.low, self.high) = (self.low.min(group), self.high.max(group + 1));
    }

    #[inline]
    pub fn add_all(&mut self, nodes: &[u32]) {
        nodes.iter().for_each(|node| self.add(*node as usize));
    }

    #[inline]
    pub fn take_first(&mut self) -> Option<usize> {
        while self.low < self.high {
            let group = self.summary[self.low];
            if group == 0 {
                self.low += 1;
                continue;
            }
            let word = self.low * 64 + group.trailing_zeros() as usize;
            let bits = self.words[word];
            let rest = bits & (bits - 1);
            self.words[word] = rest;
            self.summary[self.low] = group & (group - u64::from(rest == 0));
            return Some(word * 64 + bits.trailing_zeros() as usize);
        }
        (self.low, self.high) = (usize::MAX, 0);
        None
    }
}
