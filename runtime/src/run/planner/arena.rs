//! The states of one A* search, in an agent's block: their records, a heap of the open ones, and a hash table of all.

use alloc::vec::Vec;

use super::mind::{Mind, half, set_half};
use crate::block::Block;
use crate::format::planner::{PlannerLayout, Word};

// The words of a record. Costs are never negative, so their bits are in the same order as they are.
/// The state before, and the move from there.
const LINK: usize = 0;
const COST: usize = 1;
/// The cost so far and the estimate of the rest.
const TOTAL: usize = 2;
const OPENING: usize = 3;
/// Its place in the heap and the next state in its bucket, each plus one.
const MARKS: usize = 4;
const STATE: usize = PlannerLayout::RECORD_WORDS;

#[derive(Clone, Copy)]
pub(crate) struct Arena {
    records: usize,
    stride: usize,
    heap: usize,
    buckets: usize,
    room: usize,
    stored: usize,
    open: usize,
}

/// How a state was reached.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub from: usize,
    pub by: usize,
    pub cost: f32,
    pub total: f32,
    /// The rank of its first step. Of two ways that cost the same, the lower is preferred.
    pub opening: u32,
}

impl Way {
    pub const START: Self = Self { from: 0, by: 0, cost: 0.0, total: 0.0, opening: 0 };

    fn read(record: &[u32]) -> Self {
        let [cost, total] = [record[COST], record[TOTAL]].map(f32::from_bits);
        Self { from: half(record, LINK, 0), by: half(record, LINK, 1), cost, total, opening: record[OPENING] }
    }
}

impl Arena {
    pub fn open(mind: Mind, block: &Block) -> Self {
        let (room, stride) = (mind.planner.layout.room, STATE + mind.planner.layout.width);
        let (records, stored, open) = (mind.search(), mind.get(block, Word::Stored), mind.get(block, Word::Open));
        let heap = records + room * stride;
        Self { records, stride, heap, buckets: heap + room.div_ceil(2), room, stored, open }
    }

    pub fn close(self, mind: Mind, block: &mut Block) {
        mind.set(block, Word::Stored, self.stored);
        mind.set(block, Word::Open, self.open);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.stored == 0
    }

    pub(super) fn is_full(&self) -> bool {
        self.stored == self.room
    }

    pub(super) fn has_open(&self) -> bool {
        self.open > 0
    }

    pub(super) fn clear(&mut self, block: &mut Block) {
        block[self.buckets..][..self.room.div_ceil(2)].fill(0);
        (self.stored, self.open) = (0, 0);
    }

    fn at(&self, node: usize) -> usize {
        self.records + node * self.stride
    }

    pub(super) fn state<'b>(&self, block: &'b Block, node: usize) -> &'b [u32] {
        &block[self.at(node) + STATE..self.at(node + 1)]
    }

    pub(super) fn way(&self, block: &Block, node: usize) -> Way {
        Way::read(&block[self.at(node)..])
    }

    pub(super) fn is_open(&self, block: &Block, node: usize) -> bool {
        half(block, self.at(node) + MARKS, 0) != 0
    }

    fn bucket(&self, state: &[u32]) -> usize {
        let hash = state.iter().fold(0, |hash, word| crate::data::random::mix(hash ^ u64::from(*word)));
        (((hash >> 32) * self.room as u64) >> 32) as usize
    }

    pub(super) fn find(&self, block: &Block, state: &[u32]) -> Option<usize> {
        let mut next = half(block, self.buckets, self.bucket(state));
        loop {
            let node = next.checked_sub(1)?;
            if self.state(block, node).iter().eq(state) {
                return Some(node);
            }
            next = half(block, self.at(node) + MARKS, 1);
        }
    }

    /// There must be room for it.
    pub(super) fn add(&mut self, block: &mut Block, state: &[u32], way: Way, is_open: bool) {
        let (node, at, bucket) = (self.stored, self.at(self.stored), self.bucket(state));
        block[at + STATE..at + self.stride].copy_from_slice(state);
        block[at + MARKS] = (half(block, self.buckets, bucket) as u32) << 16;
        set_half(block, self.buckets, bucket, node + 1);
        self.stored += 1;
        self.set_way(block, node, way);
        if is_open {
            self.open += 1;
            self.raise(block, node, self.open - 1);
        }
    }

    fn set_way(&self, block: &mut Block, node: usize, way: Way) {
        let words = [way.from as u32 | (way.by as u32) << 16, way.cost.to_bits(), way.total.to_bits(), way.opening];
        block[self.at(node)..][..MARKS].copy_from_slice(&words);
    }

    /// Gives an open state a cheaper way.
    pub(super) fn improve(&self, block: &mut Block, node: usize, way: Way) {
        self.set_way(block, node, way);
        self.raise(block, node, half(block, self.at(node) + MARKS, 0) - 1);
        // Its estimate may have grown since it was last made.
        self.lower(block, node, half(block, self.at(node) + MARKS, 0) - 1);
    }

    /// Closes the most promising open state.
    pub(super) fn pop(&mut self, block: &mut Block) -> Option<usize> {
        self.open = self.open.checked_sub(1)?;
        let best = half(block, self.heap, 0);
        self.lower(block, half(block, self.heap, self.open), 0);
        set_half(block, self.at(best) + MARKS, 0, 0);
        Some(best)
    }

    /// Of equal totals and openings, the state that is further along comes first. No two are equal, so the order in which
    /// states are taken does not depend on the shape of the heap, and a saved agent need not keep it.
    fn rank(&self, block: &Block, node: usize) -> u128 {
        let record = &block[self.at(node)..][..STATE];
        [record[TOTAL], record[OPENING], !record[COST], node as u32]
            .into_iter()
            .fold(0, |rank, it| rank << 32 | u128::from(it))
    }

    fn put(&self, block: &mut Block, node: usize, place: usize) {
        set_half(block, self.heap, place, node);
        set_half(block, self.at(node) + MARKS, 0, place + 1);
    }

    fn raise(&self, block: &mut Block, node: usize, mut place: usize) {
        let rank = self.rank(block, node);
        while place > 0 {
            let above = half(block, self.heap, (place - 1) / 2);
            if self.rank(block, above) < rank {
                break;
            }
            self.put(block, above, place);
            place = (place - 1) / 2;
        }
        self.put(block, node, place);
    }

    fn lower(&self, block: &mut Block, node: usize, mut place: usize) {
        let rank = self.rank(block, node);
        loop {
            let children = 2 * place + 1..self.open.min(2 * place + 3);
            let least = children.map(|child| (self.rank(block, half(block, self.heap, child)), child)).min();
            let Some((_, child)) = least.filter(|(least, _)| *least < rank) else { break };
            self.put(block, half(block, self.heap, child), place);
            place = child;
        }
        self.put(block, node, place);
    }

    /// The records, whose marks say only which are open.
    pub fn save(&self, block: &Block) -> Vec<u32> {
        let mut words = block[self.records..self.at(self.stored)].to_vec();
        words.chunks_exact_mut(self.stride).for_each(|record| record[MARKS] = u32::from(record[MARKS] & 0xffff != 0));
        words
    }

    /// False if these are not the records of a search among so many moves.
    pub fn restore(&mut self, block: &mut Block, words: &[u32], moves: usize) -> bool {
        let count = words.len() / self.stride;
        self.clear(block);
        for record in words.chunks_exact(self.stride) {
            let way = Way::read(record);
            if self.is_full() || way.from >= count || way.by >= moves.max(1) {
                return false;
            }
            self.add(block, &record[STATE..], way, record[MARKS] != 0);
        }
        true
    }
}
