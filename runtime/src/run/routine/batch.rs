//! Sorts agents by routine, and runs those that share one [together](super::together).

use alloc::vec::Vec;
use core::ops::Range;

use super::lanes::Registers;
use super::perform::{Group, Performed, perform};
use super::said::Said;
use super::together::{AGENTS, LANES, Together};
use crate::block::Time;
use crate::plan::routine::{Code, NOWHERE, Op, WINDOW};
use crate::plan::shortcut;

#[derive(Clone, Debug, Default)]
pub(super) struct Batch {
    pub registers: Registers<LANES>,
    pub left: Leftovers,
    /// For each op, the size of its group and then its next free lane. All are 0 between batches.
    places: Vec<u16>,
    /// Each one's first op, and its lanes.
    groups: Vec<(u32, Range<usize>)>,
    waiting: Vec<(u32, Range<usize>)>,
    swaps: Vec<(u16, u16)>,
}

/// What remains to be done after a batch, one agent at a time.
#[derive(Clone, Debug, Default)]
pub(super) struct Leftovers {
    /// A bit for each agent that has said something, or has not been ticked.
    agents: [u64; AGENTS / 64],
    /// For each of those, its part of what was said. With none, it is as it was.
    parts: Vec<Range<u32>>,
    said: Vec<Said>,
}

impl Batch {
    /// Ticks what it can of up to [`AGENTS`] agents.
    pub fn run(&mut self, code: &Code, blocks: &mut [u32], stride: usize, dt: Time) {
        let (starts, leaves) = (&mut [0; LANES], &mut [0; LANES]);
        self.make_room(code);
        self.form_groups(blocks, stride, starts);
        let (lanes, waiting, swaps) = (self.registers.over(blocks, dt), &mut self.waiting, &mut self.swaps);
        let mut together = Together { code, lanes, starts, leaves, waiting, swaps, group: 0..0, next: 0 };
        for (first_op, group) in self.groups.drain(..) {
            (together.next, together.group) = (first_op as usize, group);
            together.each(|lane| lane.begin());
            loop {
                let op = &code.ops[together.next];
                together.next += 1;
                match perform(op, &mut together) {
                    Performed::GoesOn => continue,
                    Performed::Not if self.left.take_on(&mut together, stride) => continue,
                    Performed::Not | Performed::Ended => {}
                }
                let Some((next, group)) = together.waiting.pop() else { break };
                (together.next, together.group) = (next as usize, group);
            }
        }
    }

    /// Enough that a tick seldom has to allocate.
    fn make_room(&mut self, code: &Code) {
        self.places.resize(code.ops.len().max(self.places.len()), 0);
        [&mut self.groups, &mut self.waiting].into_iter().for_each(|groups| groups.reserve(AGENTS));
        self.swaps.reserve(AGENTS - self.swaps.len());
        self.left.agents.fill(0);
        self.left.parts.resize(AGENTS, 0..0);
        self.left.said.clear();
        self.left.said.reserve(AGENTS);
    }

    fn form_groups(&mut self, blocks: &[u32], stride: usize, starts: &mut [u32; LANES]) {
        let (places, first_ops) = (&mut self.places[..], &mut [NOWHERE; AGENTS][..blocks.len() / stride]);
        for (op, block) in first_ops.iter_mut().zip(blocks.chunks_exact(stride)) {
            // Read in order, the first values come into the cache far sooner than they would group by group.
            core::hint::black_box(block[WINDOW.end.min(stride) - 1]);
            *op = shortcut::routine_of(block).map_or(NOWHERE, |op| op as u32);
        }
        for op in first_ops.iter().copied() {
            if places[op as usize] == 0 {
                self.groups.push((op, 0..0));
            }
            places[op as usize] += 1;
        }
        let mut start = 0;
        for (op, group) in &mut self.groups {
            *group = start..start + usize::from(core::mem::replace(&mut places[*op as usize], start as u16));
            start = group.end;
        }
        for (agent, op) in first_ops.iter().enumerate() {
            let place = &mut places[*op as usize];
            starts[usize::from(core::mem::replace(place, *place + 1))] = (agent * stride) as u32;
        }
        self.groups.iter().for_each(|(op, _)| places[*op as usize] = 0);
    }
}

impl Leftovers {
    /// Keeps what a group says at the end of its routine, and then it goes on. Any other op that needs the output leaves
    /// its agents to be ticked alone; no store has come before it.
    #[inline(never)]
    fn take_on(&mut self, together: &mut Together, stride: usize) -> bool {
        let rest = &together.code.ops[together.next - 1..];
        let (says, after) = rest.split_at(rest.iter().take_while(|op| op.says()).count());
        let is_end = matches!(
            after[0],
            Op::Store(..) | Op::StoreConstant(..) | Op::StoreTime(..) | Op::StoreAndEnd(..) | Op::End(_)
        );
        for number in together.group.clone() {
            let (start, first) = (together.starts[number] as usize, self.said.len() as u32);
            let (agent, lane) = ((start as u32 / stride as u32) as usize, together.lanes.lane(number, start));
            self.said.extend(says.iter().filter(|_| is_end).filter_map(|op| Said::by(op, together.code, &lane)));
            self.agents[agent / 64] |= 1 << (agent % 64);
            self.parts[agent] = first..self.said.len() as u32;
        }
        together.next += says.len().saturating_sub(1);
        is_end
    }

    /// In order, each agent with what it said, or with nothing if it has yet to be ticked.
    pub fn iter(&self) -> impl Iterator<Item = (usize, &[Said])> {
        let agents = (0..).step_by(64).zip(self.agents).flat_map(|(first, word)| {
            let rests = core::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests.take_while(|rest| *rest != 0).map(move |rest| first + rest.trailing_zeros() as usize)
        });
        agents.map(|agent| (agent, &self.said[self.parts[agent].start as usize..self.parts[agent].end as usize]))
    }
}
