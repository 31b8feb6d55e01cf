//! Agents that go through a routine in step. They have lanes side by side, take each op together, and part at tests.
//! The processor then has little to guess, and does several sums at once.

use alloc::vec::Vec;
use core::ops::Range;

use super::lanes::{Lane, Lanes};
use super::perform::Group;
use crate::plan::routine::{Code, Fork, Register};

/// The most in one batch.
pub(super) const AGENTS: usize = 2048;
/// With room to work on eight at a time. It also keeps a lane's registers from sharing one set of a processor's cache.
pub(super) const LANES: usize = AGENTS + 16;
/// A 1 in each byte.
const ONES: u64 = u64::MAX / 0xff;

pub(super) struct Together<'l> {
    pub code: &'l Code,
    pub lanes: Lanes<'l, LANES>,
    /// Where each lane's block is.
    pub starts: &'l mut [u32; LANES],
    /// For each lane, whether it fails the latest test.
    pub leaves: &'l mut [u8; LANES],
    /// The groups that have yet to go on: each one's op and lanes.
    pub waiting: &'l mut Vec<(u32, Range<usize>)>,
    pub swaps: &'l mut Vec<(u16, u16)>,
    pub group: Range<usize>,
    pub next: usize,
}

impl Together<'_> {
    #[inline(always)]
    fn own_lanes(&self) -> Range<usize> {
        self.group.start..self.group.end.min(LANES)
    }

    #[inline(always)]
    fn follow(&mut self, fork: Fork, leavers: usize) {
        match leavers {
            0 => {}
            all if all == self.group.len() => self.next = fork.otherwise as usize,
            some => self.part(fork, some),
        }
    }

    /// Moves those that leave to the end of the group's lanes, and makes them a group of their own.
    #[inline(never)]
    fn part(&mut self, fork: Fork, leavers: usize) {
        let (Range { start, end }, middle) = (self.group.clone(), self.group.end - leavers);
        let mut stayers = (middle..end).filter(|number| self.leaves[*number] == 0);
        self.swaps.clear();
        for first in (start..middle).step_by(8) {
            let mut eight = self.leaves[first..].first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes));
            while eight != 0
                && let Some(stayer) = stayers.next()
            {
                self.swaps.push(((first + eight.trailing_zeros() as usize / 8) as u16, stayer as u16));
                eight &= eight - 1;
            }
        }
        let pairs = self.swaps.iter().map(|(a, b)| (usize::from(*a), usize::from(*b)));
        pairs.clone().for_each(|(a, b)| self.starts.swap(a, b));
        self.lanes.swap(self.code, fork, pairs);
        self.group.end = middle;
        self.waiting.push((fork.otherwise, middle..end));
    }
}

impl Group<LANES> for Together<'_> {
    #[inline(always)]
    fn each(&mut self, work: impl Fn(&mut Lane<LANES>)) {
        let (numbers, starts, mut lanes) = (self.own_lanes(), &*self.starts, self.lanes.reborrow());
        numbers.for_each(|number| work(&mut lanes.lane(number, starts[number] as usize)));
    }

    /// It runs on into the lanes after the group's, to fill its last eight. Whoever waits in those parted from it
    /// before this register was used, or has not begun.
    #[inline(always)]
    fn map<const K: usize>(&mut self, to: Register, from: [Register; K], word: impl Fn([u32; K]) -> u32) {
        let (earlier, later) = self.lanes.words.split_at_mut(to.into());
        let (from, to) = (from.map(|register| &earlier[usize::from(register)]), &mut later[0]);
        for first in eights(&self.group) {
            let words: [u32; 8] = core::array::from_fn(|lane| word(from.map(|register| register[first + lane])));
            to[first..first + 8].copy_from_slice(&words);
        }
    }

    #[inline(always)]
    fn fork(&mut self, fork: Fork, from: [Register; 2], test: impl Fn([u32; 2]) -> bool) {
        let (from, mut leavers) = (from.map(|register| &self.lanes.words[usize::from(register)]), 0);
        let flip = if fork.expects { ONES } else { 0 };
        for first in eights(&self.group) {
            let outcomes = core::array::from_fn(|lane| test(from.map(|register| register[first + lane])).into());
            let own = u64::MAX >> (8 * (first + 8).saturating_sub(self.group.end));
            let eight = (u64::from_le_bytes(outcomes) ^ flip) & own;
            self.leaves[first..first + 8].copy_from_slice(&eight.to_le_bytes());
            // The product's top byte is the sum of them all.
            leavers += (eight.wrapping_mul(ONES) >> 56) as usize;
        }
        self.follow(fork, leavers);
    }

    #[inline(always)]
    fn fork_each(&mut self, fork: Fork, test: impl Fn(&Lane<LANES>) -> bool) {
        let mut leavers = 0;
        for number in self.own_lanes() {
            let leaves = test(&self.lanes.lane(number, self.starts[number] as usize)) != fork.expects;
            self.leaves[number] = leaves.into();
            leavers += usize::from(leaves);
        }
        self.follow(fork, leavers);
    }
}

/// The first of each eight lanes.
#[inline(always)]
fn eights(group: &Range<usize>) -> impl Iterator<Item = usize> + use<> {
    let end = group.end.min(AGENTS);
    core::iter::successors(Some(group.start), |first| Some(first + 8)).take_while(move |first| *first < end)
}
