//! A state machine as a kind of graph.

use core::ops::Range;

use crate::block::{Block, Time, Words};
use crate::format::machine::Machine;
use crate::format::{Activity, Id};
use crate::plan::Frame;
use crate::run::Tick;
use crate::run::deadline::Search;
use crate::run::kind::{Busy, Run};
use crate::run::pose::Pose;

impl Run for Machine {
    #[inline(always)]
    fn nodes(&self) -> usize {
        self.states.len()
    }

    #[inline(always)]
    fn host(&self, node: usize) -> Option<(Id, &Activity, usize)> {
        let state = &self.states[node];
        Some((state.id, state.activity.as_ref()?, state.layout.stay.start + state.layout.activity))
    }

    #[inline(always)]
    fn busy(&self) -> Busy {
        Busy::Set(self.layout.active)
    }

    #[inline]
    fn is_true(&self, frame: Frame, block: &Block, node: usize) -> bool {
        block.bit(frame.bits(self.layout.active), node)
    }

    fn start<'a>(&'a self, tick: &mut Tick<'a>, frame: Frame<'a>) {
        tick.start_machine(frame, self);
    }

    #[inline]
    fn advance<'a>(&'a self, tick: &mut Tick<'a>, frame: Frame<'a>) {
        tick.advance_hosts(frame);
    }

    fn stop<'a>(&'a self, tick: &mut Tick<'a>, frame: Frame<'a>) {
        tick.exit_states(frame, self, frame.nodes(), false);
    }

    fn shift<'a>(&'a self, tick: &mut Tick<'a>, frame: Frame<'a>, by: Time) {
        let mut among = frame.nodes();
        while let Some(state) = tick.block.take_first(frame.bits(self.layout.active), &mut among) {
            tick.shift_stay(frame, &self.states[state], by);
        }
    }

    fn mend<'a>(&'a self, tick: &mut Tick<'a>, frame: Frame<'a>) {
        tick.mend_machine(frame, self);
    }

    fn deadlines<'a>(&'a self, search: &mut Search<'a>, frame: Frame<'a>) {
        let active = search.block.ones(frame.bits(self.layout.active), frame.nodes());
        active.for_each(|state| search.arrows(frame, self, state));
    }

    fn bit_words(&self) -> Range<usize> {
        self.layout.active..self.states[0].layout.stay.start
    }

    fn pose(&self, pose: &mut Pose, frame: Frame) {
        for states in [Some(self.layout.active), self.layout.suspended].into_iter().flatten() {
            pose.block.ones(frame.bits(states), frame.nodes()).for_each(|state| pose.stay(frame, self, state));
        }
    }
}
