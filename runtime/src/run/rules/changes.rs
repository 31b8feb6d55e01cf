//! Noticing what has changed, and marking the nodes that read it.

use core::ops::Range;

use super::{Tick, Turn};
use crate::block::Words;
use crate::format::{Place, Reference};

/// The latest writes to memory, so that a graph need not look at all its values after every firing.
#[derive(Clone, Debug, Default)]
pub(in crate::run) struct Writes {
    count: usize,
    latest: [Option<Place>; Self::KEPT],
}

impl Writes {
    const KEPT: usize = 8;

    #[inline]
    pub fn note(&mut self, place: Place) {
        self.latest[self.count % Self::KEPT] = Some(place);
        self.count = self.count.wrapping_add(1);
    }
}

impl<'a> Tick<'a> {
    #[inline]
    fn mark(&mut self, turn: &Turn, nodes: &Range<u32>) {
        self.out.scratch.rules.stale.add_all(turn.rules.layout.watches.nodes(nodes));
    }

    #[inline]
    pub(super) fn mark_fed(&mut self, turn: &Turn, node: usize) {
        self.mark(turn, &turn.rules.layout.watches.fed[node]);
    }

    /// All that may have changed since the graph's last turn.
    pub(super) fn mark_changes(&mut self, turn: &mut Turn<'a>) {
        let (frame, rules, stale) = (turn.frame, turn.rules, &mut self.out.scratch.rules.stale);
        stale.make_room(rules.nodes.len());
        // A routine keeps no watch. The recorder knows which conditions it has tested already.
        if self.tape.is_some() || core::mem::replace(&mut self.block[frame.at + rules.layout.primed], 1) == 0 {
            (0..rules.nodes.len()).for_each(|node| stale.add(node));
        }
        frame.counts(self.block, rules).for_each(|(rank, _)| stale.add(rules.rules[rank].node));
        self.mark(turn, &rules.layout.watches.drifting);
        self.mark_since(turn, usize::MAX);
    }

    /// What activities may have changed since the graph was last matched.
    pub(super) fn mark_effects(&mut self, turn: &mut Turn<'a>) {
        self.mark_since(turn, self.out.scratch.rules.writes.count.wrapping_sub(turn.writes_seen));
    }

    fn mark_since(&mut self, turn: &mut Turn<'a>, writes: usize) {
        let watches = &turn.rules.layout.watches;
        turn.writes_seen = self.out.scratch.rules.writes.count;
        self.mark(turn, &watches.shifting);
        if self.tape.is_some() {
            let flags = watches.flags.iter().map(|(_, readers)| readers);
            let values = watches.readers.iter().flat_map(|readers| [&readers.plain, &readers.bounded]);
            return values.chain(flags).for_each(|readers| self.mark(turn, readers));
        }
        for (position, (flag, readers)) in watches.flags.iter().enumerate() {
            let (seen, is_on) = (turn.frame.bits(watches.flags_seen), self.flag(turn, *flag));
            if is_on != self.block.bit(seen, position) {
                self.block.set_bit(seen, position, is_on);
                self.mark(turn, readers);
            }
        }
        if writes > Writes::KEPT {
            let stretches = &self.plan.uses[turn.frame.index].stretches;
            return stretches.iter().for_each(|it| self.compare(turn, it.at, it.words.clone()));
        }
        for back in 1..=writes {
            let place = self.out.scratch.rules.writes.latest[turn.writes_seen.wrapping_sub(back) % Writes::KEPT];
            if let Ok(found) = watches.values.binary_search_by_key(&place, |watch| Some(watch.place))
                && let (_, Some(at)) = self.plan.locate(turn.frame, watches.values[found].place)
            {
                self.compare(turn, at, watches.values[found].words.clone());
            }
        }
    }

    fn flag(&self, turn: &Turn, flag: Reference) -> bool {
        match flag {
            Reference::Timer(timer) => self.remaining(timer) == 0,
            Reference::Happening(which) => self.block.bit(turn.frame.bits(turn.frame.graph.layout.happened), which),
            Reference::Fact { graph, node } | Reference::State { graph, state: node } => {
                self.plan.is_true_from(self.block, turn.frame, graph, node)
            }
            _ => false,
        }
    }

    /// Holds the words from `at` against those that were seen, which come later in the block.
    fn compare(&mut self, turn: &Turn, at: usize, words: Range<usize>) {
        const LANES: usize = 16;
        let (watches, stale) = (&turn.rules.layout.watches, &mut self.out.scratch.rules.stale);
        let (before, after) = self.block.split_at_mut(turn.frame.at + watches.seen);
        let (now, seen, readers) = (&before[at..at + words.len()], &mut after[words.clone()], &watches.readers[words]);
        let mut look_closely = |first: usize, now: &[u32], seen: &mut [u32]| {
            let pairs = now.iter().zip(&*seen).enumerate();
            let mut changed = pairs.fold(0u32, |changed, (lane, (a, b))| changed | u32::from(a != b) << lane);
            while changed != 0 {
                let lane = changed.trailing_zeros() as usize;
                let (readers, was) = (&readers[first + lane], core::mem::replace(&mut seen[lane], now[lane]));
                stale.add_all(watches.nodes(&readers.plain));
                stale.add_all(watches.passed(readers, f32::from_bits(was), f32::from_bits(now[lane])));
                changed &= changed - 1;
            }
        };
        let ((now, now_rest), (seen, seen_rest)) = (now.as_chunks::<LANES>(), seen.as_chunks_mut::<LANES>());
        for (chunk, (now, seen)) in now.iter().zip(seen).enumerate() {
            // With no early exit, this is a few vector instructions.
            if now.iter().zip(&*seen).fold(0, |differences, (a, b)| differences | a ^ b) != 0 {
                look_closely(chunk * LANES, now, seen);
            }
        }
        look_closely(now.len() * LANES, now_rest, seen_rest);
    }
}
