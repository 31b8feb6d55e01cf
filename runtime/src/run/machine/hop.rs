//! Taking one arrow whose exits and entries were worked out on loading.

use super::Tick;
use crate::block::Words;
use crate::data::Trace;
use crate::format::machine::Machine;
use crate::plan::Frame;
use crate::plan::shortcut::{Exit, Hop};

impl<'a> Tick<'a> {
    pub(in crate::run) fn hop(&mut self, frame: Frame<'a>, machine: &'a Machine, exit: &Exit, hop: &Hop) {
        let (active, is_watched) = (frame.bits(machine.layout.active), self.out.is_watched());
        let (leaves, enters) = hop.passages.split_at(hop.leaves.into());
        let arrow = (!hop.is_bare || is_watched).then(|| &machine.states[exit.source].arrows[exit.arrow]);
        arrow.into_iter().for_each(|arrow| self.spend(frame, machine, exit.source, arrow));
        for left in leaves {
            if !left.is_bare || is_watched {
                self.exit(frame, machine, left.state as usize);
            }
            self.block.set_bit(active, left.state as usize, false);
        }
        if let Some(arrow) = arrow {
            self.out.note(Trace::Took(arrow.id.into()));
            self.run_steps(&frame.scope(exit.source, arrow.id), &arrow.steps);
        }
        for next in enters {
            self.block.set_bit(active, next.state as usize, true);
            if next.is_bare && !is_watched {
                next.entered.into_iter().for_each(|at| self.block.set_time(frame.at + at as usize, self.now));
                continue;
            }
            self.enter(frame, machine, next.state as usize);
            if next.by_default {
                self.run_start_steps(frame, machine, next.state as usize);
            }
        }
    }
}
