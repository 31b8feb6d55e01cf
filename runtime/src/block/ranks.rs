//! A set of rules in a frame, whose members are found without looking at every rule.

use core::ops::Range;

use super::{Bits, Block, Words};

/// A bit for each rank. A large set then has a summary: a bit for each of those words that is not zero.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ranks {
    at: usize,
    room: usize,
}

impl Ranks {
    const MOST_UNSUMMARIZED: usize = 64;

    pub(crate) fn new(at: usize, room: usize) -> Self {
        Self { at, room }
    }

    pub(crate) fn words(self) -> usize {
        self.room.div_ceil(32) + self.summary().map_or(0, |_| self.room.div_ceil(32 * 32))
    }

    /// The same set, in a frame that starts here.
    #[inline]
    pub(crate) fn within(self, frame: usize) -> Self {
        Self { at: frame + self.at, ..self }
    }

    pub(crate) fn bits(self) -> Bits {
        Bits(self.at)
    }

    #[inline]
    fn summary(self) -> Option<Bits> {
        (self.room > Self::MOST_UNSUMMARIZED).then(|| Bits(self.at + self.room.div_ceil(32)))
    }

    #[inline]
    pub(crate) fn has(self, block: &Block, rank: usize) -> bool {
        rank < self.room && block.bit(self.bits(), rank)
    }

    #[inline]
    pub(crate) fn set(self, block: &mut Block, rank: usize, on: bool) {
        block.set_bit(self.bits(), rank, on);
        if let Some(summary) = self.summary() {
            block.set_bit(summary, rank / 32, block[self.at + rank / 32] != 0);
        }
    }

    /// The lowest member in a range, which then starts after it.
    #[inline]
    pub(crate) fn take_first(self, block: &Block, among: &mut Range<usize>) -> Option<usize> {
        among.end = among.end.min(self.room);
        let Some(summary) = self.summary() else { return block.take_first(self.bits(), among) };
        let mut words = among.start / 32..among.end.div_ceil(32);
        while let Some(word) = block.take_first(summary, &mut words) {
            let mut within = among.start.max(word * 32)..among.end.min(word * 32 + 32);
            if let Some(rank) = block.take_first(self.bits(), &mut within) {
                among.start = rank + 1;
                return Some(rank);
            }
        }
        None
    }

    pub(crate) fn members(self, block: &Block) -> impl Iterator<Item = usize> {
        let mut among = 0..self.room;
        core::iter::from_fn(move || self.take_first(block, &mut among))
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn it_holds_what_a_plain_set_would() {
        for room in [1, 64, 65, 1024, 1025, 2100] {
            let (ranks, mut plain) = (Ranks::new(3, room), BTreeSet::new());
            let mut block = crate::block::zeroed(3 + ranks.words());
            for step in 0..300 {
                let (rank, on) = (step % 41 * 53 % room, step % 3 != 0);
                ranks.set(&mut block, rank, on);
                _ = if on { plain.insert(rank) } else { plain.remove(&rank) };
                assert_eq!(ranks.members(&block).collect::<Vec<_>>(), Vec::from_iter(plain.iter().copied()));
                let among = step * 7 % room..room - step % 2;
                assert_eq!(ranks.take_first(&block, &mut among.clone()), plain.range(among).next().copied());
            }
        }
    }
}
