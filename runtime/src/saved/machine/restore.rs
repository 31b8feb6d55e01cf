//! Restores a machine's states and histories.

use alloc::vec::Vec;

use crate::block::Words;
use crate::format::machine::{Kind, Machine, State, Trigger};
use crate::plan::{Frame, Status};
use crate::saved::form::{self, Latch};
use crate::saved::restorer::{Restore, bounded, outcome, positions};

impl<'a> Restore<'a> {
    pub fn machine(&mut self, saved: &form::Machine, frame: Frame<'a>, machine: &Machine, is_frozen: bool) {
        let twins = positions(machine.states.iter().map(|state| state.id));
        let twin_of = |id| twins.get(id).copied().filter(|it| !machine.states[*it].kind.is_history());
        let active = frame.bits(machine.layout.active);
        self.block.set_bit(active, 0, true);
        // Innermost first, so that a state dragged out of its container takes the agent with it.
        for stay in saved.stays.iter().skip(1).rev().filter(|stay| !stay.is_suspended) {
            match twin_of(&stay.state).filter(|twin| self.has_room_for(frame, machine, *twin)) {
                Some(twin) => machine.ancestors(twin).chain([twin]).for_each(|it| self.block.set_bit(active, it, true)),
                None => self.lose(stay.state),
            }
        }

        let stays = positions(saved.stays.iter().map(|stay| stay.state));
        for (position, state) in machine.states.iter().enumerate().filter(|(_, state)| !state.kind.is_history()) {
            let stay = stays.get(&state.id).map(|found| &saved.stays[*found]);
            let is_active = frame.is_true(self.block, position);
            let stay = stay.filter(|stay| stay.is_suspended != is_active);
            if let Some(suspended) = machine.layout.suspended.filter(|_| !is_active && stay.is_some()) {
                self.block.set_bit(frame.bits(suspended), position, true);
            } else if !is_active {
                continue;
            }
            frame.begin_stay(self.block, state, if is_active && !is_frozen { self.now } else { 0 });
            stay.into_iter().for_each(|stay| self.stay(stay, frame, state));
            if let (Kind::Final { failed }, 0, true) = (state.kind, state.parent, is_active) {
                frame.set_status(self.block, Status::Ended(outcome(failed)));
            }
        }

        let histories = positions(saved.histories.iter().map(|(id, _)| *id));
        for history in machine.states.iter().filter(|state| state.kind.is_history()) {
            let remembered = histories.get(&history.id).into_iter().flat_map(|found| &saved.histories[*found].1);
            let inside = machine.inside(history.parent);
            let mut states: Vec<usize> = remembered.filter_map(twin_of).filter(|it| inside.contains(it)).collect();
            states.sort_unstable();
            states.dedup_by(|later, earlier| !machine.are_side_by_side(*earlier, *later));
            for state in states {
                self.block.set_bit(frame.bits(history.layout.remembered), state - inside.start, true);
            }
        }
    }

    /// Whether a state can be active together with those that already are.
    fn has_room_for(&self, frame: Frame, machine: &Machine, state: usize) -> bool {
        let mut path = [state].into_iter().chain(machine.ancestors(state));
        let nearest_active = path.find(|state| frame.is_true(self.block, *state)).unwrap_or(0);
        nearest_active == state
            || machine.states[nearest_active].kind == Kind::Parallel
            || !machine.children(nearest_active).any(|child| frame.is_true(self.block, child))
    }

    fn stay(&mut self, saved: &form::Stay, frame: Frame, state: &State) {
        let stay = frame.at + state.layout.stay.start;
        if let Some((time, at)) = saved.entered.zip(state.layout.entered) {
            self.block.set_time(stay + at, bounded(time));
        }
        let arrows = positions(state.arrows.iter().map(|arrow| arrow.id));
        for (arrow, latch) in saved.arrows.iter().filter_map(|(id, it)| Some((&state.arrows[*arrows.get(id)?], *it))) {
            match (latch, &arrow.trigger) {
                (Latch::Spent, _) => arrow.layout.spent.into_iter().for_each(|at| self.block[stay + at] = 1),
                (Latch::HeldSince(time), Trigger::Held(_)) | (Latch::Drawn(time), Trigger::AfterDrawn(_)) => {
                    self.block.set_time(stay + arrow.layout.clock, bounded(time));
                }
                _ => {}
            }
        }
    }
}
