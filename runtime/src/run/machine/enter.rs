//! Entering states: first all are listed, then each is entered, outermost first.

use super::Tick;
use crate::Outcome;
use crate::block::{Block, NEVER, Time, Words};
use crate::data::Trace;
use crate::format::machine::{Arrow, Kind, Machine, State, Trigger};
use crate::plan::{Frame, Status, stay};

#[derive(Clone, Copy, Debug)]
pub(super) struct Entering {
    state: usize,
    /// Its start arrow is followed.
    by_default: bool,
    /// A history leads back to it or into it, so if it was suspended it carries on.
    is_returned_to: bool,
}

impl Frame<'_> {
    pub fn is_suspended(self, block: &Block, machine: &Machine, state: usize) -> bool {
        machine.layout.suspended.is_some_and(|bits| block.bit(self.bits(bits), state))
    }

    /// Readies a state's words for a new stay.
    #[inline]
    pub fn begin_stay(self, block: &mut Block, state: &State, now: Time) {
        let at = stay(self, state);
        // The time of entry comes last, and is often all that a stay keeps.
        let others = state.layout.entered.unwrap_or(state.layout.stay.len());
        if others > 0 {
            block[at..at + others].fill(0);
            state.clocked_arrows().for_each(|arrow| block.set_time(at + arrow.layout.clock, NEVER));
        }
        state.layout.entered.into_iter().for_each(|entered| block.set_time(at + entered, now));
    }
}

impl State {
    #[inline]
    fn clocked_arrows(&self) -> impl Iterator<Item = &Arrow> {
        let arrows = if self.layout.has_clocks { &self.arrows[..] } else { &[] };
        arrows.iter().filter(|arrow| matches!(arrow.trigger, Trigger::Held(_) | Trigger::AfterDrawn(_)))
    }
}

impl<'a> Tick<'a> {
    pub(in crate::run) fn start_machine(&mut self, frame: Frame<'a>, machine: &'a Machine) {
        self.list(0);
        self.enter_aimed(frame, machine);
    }

    /// Fills each active container that lacks an active child or region.
    pub(in crate::run) fn mend_machine(&mut self, frame: Frame<'a>, machine: &'a Machine) {
        let mut among = frame.nodes();
        while let Some(state) = self.block.take_first(frame.bits(machine.layout.active), &mut among) {
            if machine.states[state].kind == Kind::Parallel {
                for region in machine.regions(state) {
                    if !frame.is_true(self.block, region) {
                        self.list(region);
                    }
                }
            } else if !machine.regions(state).any(|child| frame.is_true(self.block, child)) {
                self.aim_default(frame, machine, state);
                self.run_start_steps(frame, machine, state);
            }
        }
        self.enter_aimed(frame, machine);
    }

    /// Lists some targets, and the states between them and the domain.
    pub(super) fn aim(&mut self, frame: Frame, machine: &Machine, targets: &[usize], domain: usize) {
        for target in targets.iter().copied() {
            let state = &machine.states[target];
            let (Kind::History { .. }, Some(default)) = (state.kind, &state.start) else {
                self.list_path(machine, target, domain);
                continue;
            };
            let (first, mut bits) = (state.parent + 1, 0..machine.inside(state.parent).len());
            if frame.remembered(self.block, machine, target).next().is_none() {
                self.out.scratch.machine.defaults.push(target);
                self.aim(frame, machine, &default.targets, domain);
            }
            while let Some(bit) = self.block.take_first(frame.bits(state.layout.remembered), &mut bits) {
                self.list_path(machine, first + bit, domain);
                for state in [first + bit].into_iter().chain(machine.ancestors(first + bit)) {
                    let entering = &mut self.out.scratch.machine.entering;
                    let Ok(found) = entering.binary_search_by_key(&state, |it| it.state) else { break };
                    entering[found].is_returned_to = true;
                }
            }
        }
    }

    fn aim_default(&mut self, frame: Frame, machine: &Machine, container: usize) {
        match &machine.states[container].start {
            _ if machine.inside(container).is_empty() => {}
            Some(start) => self.aim(frame, machine, &start.targets, container),
            None => machine.regions(container).take(1).for_each(|first| self.list(first)),
        }
    }

    fn list_path(&mut self, machine: &Machine, target: usize, domain: usize) {
        let path = [target].into_iter().chain(machine.ancestors(target));
        path.take_while(|state| machine.inside(domain).contains(state)).for_each(|state| self.list(state));
    }

    fn list(&mut self, state: usize) {
        let entering = &mut self.out.scratch.machine.entering;
        if let Err(gap) = entering.binary_search_by_key(&state, |it| it.state) {
            entering.insert(gap, Entering { state, by_default: false, is_returned_to: false });
        }
    }

    /// Lists the regions and defaults that the listed states still lack. Each comes after the state that asks for it.
    fn complete(&mut self, frame: Frame, machine: &Machine) {
        for position in 0.. {
            let Some([entering, later @ ..]) = self.out.scratch.machine.entering.get_mut(position..) else { break };
            let state = entering.state;
            if machine.states[state].kind == Kind::Parallel {
                machine.regions(state).for_each(|region| self.list(region));
            } else if later.first().is_none_or(|next| !machine.inside(state).contains(&next.state)) {
                entering.by_default = true;
                self.aim_default(frame, machine, state);
            }
        }
    }

    pub(super) fn enter_aimed(&mut self, frame: Frame<'a>, machine: &'a Machine) {
        self.complete(frame, machine);
        let mut entering = core::mem::take(&mut self.out.scratch.machine.entering);
        self.run_history_steps(frame, machine);
        for Entering { state, by_default, is_returned_to } in entering.drain(..) {
            self.block.set_bit(frame.bits(machine.layout.active), state, true);
            if is_returned_to && frame.is_suspended(self.block, machine, state) {
                self.resume(frame, machine, state);
            } else {
                self.enter(frame, machine, state);
            }
            if by_default {
                self.run_start_steps(frame, machine, state);
            }
            self.run_history_steps(frame, machine);
        }
        self.out.scratch.machine.entering = entering;
        self.out.scratch.machine.defaults.clear();
    }

    #[inline]
    pub(super) fn run_start_steps(&mut self, frame: Frame<'a>, machine: &Machine, container: usize) {
        let state = &machine.states[container];
        if let Some(start) = &state.start {
            self.run_steps(&frame.scope(container, state.id), &start.steps);
        }
    }

    /// The steps of a history's default run as soon as its parent is active.
    fn run_history_steps(&mut self, frame: Frame<'a>, machine: &Machine) {
        let is_ready = |block: &Block, history: &usize| frame.is_true(block, machine.states[*history].parent);
        while let Some(found) = self.out.scratch.machine.defaults.iter().position(|it| is_ready(self.block, it)) {
            let history = &machine.states[self.out.scratch.machine.defaults.remove(found)];
            if let Some(default) = &history.start {
                self.run_steps(&frame.scope(history.parent, history.id), &default.steps);
            }
        }
    }

    fn resume(&mut self, frame: Frame<'a>, machine: &'a Machine, position: usize) {
        let state = &machine.states[position];
        machine.layout.suspended.into_iter().for_each(|bits| self.block.set_bit(frame.bits(bits), position, false));
        self.shift_stay(frame, state, self.now);
        frame.host(position).into_iter().for_each(|host| self.thaw(host));
        self.out.note(Trace::Resumed(state.id.into()));
    }

    #[inline(always)]
    pub(super) fn enter(&mut self, frame: Frame<'a>, machine: &'a Machine, position: usize) {
        let state = &machine.states[position];
        if let Some(suspended) = machine.layout.suspended {
            self.block.clear_bits(frame.bits(suspended), position..state.layout.end);
        }
        frame.begin_stay(self.block, state, self.now);
        if position != 0 {
            self.out.note(Trace::Entered(state.id.into()));
        }
        self.run_steps(&frame.scope(position, state.id), &state.entry);
        for arrow in state.clocked_arrows() {
            self.draw_delay(&frame.scope(position, arrow.id), state, arrow);
        }
        if let Kind::Final { failed } = state.kind {
            self.finish(frame, machine, state.parent, if failed { Outcome::Failed } else { Outcome::Done });
        }
    }

    fn finish(&mut self, frame: Frame, machine: &Machine, container: usize, outcome: Outcome) {
        if container == 0 {
            return frame.set_status(self.block, Status::Ended(outcome));
        }
        for state in [container].into_iter().chain(machine.ancestors(container)) {
            let is_parallel = machine.states[state].kind == Kind::Parallel;
            if state != container && !(is_parallel && self.is_finished(frame, machine, state)) {
                break;
            }
            machine.states[state].layout.finish.into_iter().for_each(|event| self.raise(event, Some(frame.index)));
        }
    }
}
