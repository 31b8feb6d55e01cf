//! Leaving states, and remembering where they were left.

use core::ops::Range;

use super::Tick;
use crate::block::{Block, Words};
use crate::data::Trace;
use crate::format::machine::{Kind, Machine};
use crate::plan::Frame;

impl Frame<'_> {
    /// The states that a history leads back to. There are none until its parent has been left.
    pub fn remembered(self, block: &Block, machine: &Machine, history: usize) -> impl Iterator<Item = usize> {
        let history = &machine.states[history];
        let inside = machine.inside(history.parent);
        block.ones(self.bits(history.layout.remembered), 0..inside.len()).map(move |bit| inside.start + bit)
    }
}

impl<'a> Tick<'a> {
    pub(super) fn record_histories(&mut self, frame: Frame, machine: &Machine, domain: usize) {
        let (active, mut leaving) = (frame.bits(machine.layout.active), machine.inside(domain));
        while let Some(parent) = self.block.take_first(active, &mut leaving) {
            for history in machine.states[parent].layout.histories.iter().map(|history| &machine.states[*history]) {
                let (remembered, mut among) = (frame.bits(history.layout.remembered), machine.inside(parent));
                self.block.clear_bits(remembered, 0..among.len());
                while let Some(state) = self.block.take_first(active, &mut among) {
                    let is_kept = match history.kind {
                        Kind::History { deep: true } => machine.inside(state).is_empty(),
                        _ => machine.states[state].parent == parent,
                    };
                    self.block.set_bit(remembered, state - parent - 1, is_kept);
                }
            }
        }
    }

    /// Leaves the active states in a range, innermost and last first.
    pub(in crate::run) fn exit_states(
        &mut self,
        frame: Frame<'a>,
        machine: &'a Machine,
        mut among: Range<usize>,
        suspends: bool,
    ) {
        let active = frame.bits(machine.layout.active);
        while let Some(position) = self.block.take_last(active, &mut among) {
            let state = &machine.states[position];
            if let Some(suspended) = machine.layout.suspended.filter(|_| suspends) {
                frame.host(position).into_iter().for_each(|host| self.freeze(host));
                self.shift_stay(frame, state, -self.now);
                self.block.set_bit(frame.bits(suspended), position, true);
                self.out.note(Trace::Suspended(state.id.into()));
            } else if position != 0 {
                self.exit(frame, machine, position);
            }
            self.block.set_bit(active, position, false);
        }
    }

    #[inline]
    pub(super) fn exit(&mut self, frame: Frame<'a>, machine: &'a Machine, position: usize) {
        let state = &machine.states[position];
        if state.activity.is_some() {
            frame.host(position).into_iter().for_each(|host| self.abandon(host));
        }
        self.out.note(Trace::Exited(state.id.into()));
        self.run_steps(&frame.scope(position, state.id), &state.exit);
    }
}
