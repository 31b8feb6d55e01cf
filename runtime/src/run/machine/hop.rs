//! Taking one arrow whose exits and entries were worked out on loading.

use super::{Frame, Tick};
use crate::block::Words;
use crate::format::machine::{Arrow, Machine};
use crate::load::shortcut::Hop;
use crate::trace::Trace;

impl<'a> Tick<'a> {
    pub(in crate::run) fn hop(
        &mut self,
        frame: Frame<'a>,
        machine: &'a Machine,
        source: usize,
        arrow: &Arrow,
        hop: &Hop,
    ) {
        let active = frame.bits(machine.layout.active);
        self.spend(frame, machine, source, arrow);
        for position in hop.leaves.iter().copied() {
            self.exit(frame, machine, position);
            self.block.set_bit(active, position, false);
        }
        self.out.note(Trace::Took(arrow.id.into()));
        self.run_steps(&frame.scope(source, arrow.id), &arrow.steps);
        for (position, by_default) in hop.enters.iter().copied() {
            self.block.set_bit(active, position, true);
            self.enter(frame, machine, position);
            if by_default {
                self.run_start_steps(frame, machine, position);
            }
        }
    }
}
