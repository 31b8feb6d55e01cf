//! A machine's states and histories, into the saved form.

mod restore;

use alloc::vec::Vec;

use super::form::{self, Latch};
use super::kind::Keep;
use super::restorer::Restore;
use crate::block::{Block, NEVER, Words};
use crate::format::machine::{Machine, Trigger};
use crate::format::{Body, Id};
use crate::plan::{Frame, Host, Plan};

impl Keep for Machine {
    fn capture(&self, _: &Plan, block: &Block, frame: Frame) -> form::Body {
        let mut saved = form::Machine { stays: Vec::new(), histories: Vec::new() };
        for (position, state) in self.states.iter().enumerate() {
            if state.kind.is_history() {
                let remembered = frame.remembered(block, self, position).map(|state| self.states[state].id);
                saved.histories.push((state.id, remembered.collect()));
            }
            let is_suspended = self.layout.suspended.is_some_and(|bits| block.bit(frame.bits(bits), position));
            if !is_suspended && !frame.is_true(block, position) {
                continue;
            }
            let (stay, mut arrows) = (frame.at + state.layout.stay.start, Vec::new());
            for arrow in &state.arrows {
                let clock = || Some(block.time(stay + arrow.layout.clock)).filter(|time| *time != NEVER);
                let timed = match arrow.trigger {
                    Trigger::Held(_) => clock().map(Latch::HeldSince),
                    Trigger::AfterDrawn(_) => clock().map(Latch::Drawn),
                    _ => None,
                };
                let spent = arrow.layout.spent.filter(|at| block[stay + at] != 0).map(|_| Latch::Spent);
                arrows.extend(timed.into_iter().chain(spent).map(|latch| (arrow.id, latch)));
            }
            let entered = state.layout.entered.map(|at| block.time(stay + at));
            saved.stays.push(form::Stay { state: state.id, is_suspended, entered, arrows });
        }
        saved.histories.retain(|(_, remembered)| !remembered.is_empty());
        form::Body::Machine(saved)
    }

    fn restore<'a>(&'a self, saved: &form::Body, restore: &mut Restore<'a>, frame: Frame<'a>, is_frozen: bool) -> bool {
        let form::Body::Machine(saved) = saved else { return false };
        restore.machine(saved, frame, self, is_frozen);
        true
    }

    fn cooldowns(&self) -> Vec<(Id, usize)> {
        let arrows = self.states.iter().flat_map(|state| &state.arrows).filter(|arrow| arrow.cooldown.is_some());
        arrows.map(|arrow| (arrow.id, arrow.layout.reopens)).collect()
    }
}

impl<'a> Frame<'a> {
    /// Those of the states that a suspend arrow has left.
    pub(super) fn suspended_hosts(self, block: &Block) -> impl Iterator<Item = Host<'a>> {
        let bits = if let Body::Machine(machine) = &self.graph.body { machine.layout.suspended } else { None };
        let states = bits.into_iter().flat_map(move |bits| block.ones(self.bits(bits), self.nodes()));
        states.filter_map(move |state| self.host(state))
    }
}
