//! Running state machines, by the W3C's SCXML algorithm: select arrows, drop those in conflict, exit, act, enter.

mod conflict;
mod enter;
mod exit;
mod hop;
mod kind;
#[cfg(all(feature = "inspect", feature = "tools"))]
mod rivals;
mod select;
mod trigger;

use alloc::vec::Vec;

use super::Tick;
use super::runaway::{Firing, Settle};
use crate::block::{Time, Words};
use crate::data::Trace;
use crate::format::Body;
use crate::format::machine::{Arrow, Kind, Machine, State, Trigger};
use crate::plan::{Frame, Plan, Signal, stay};

#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    /// The arrows to take together, in all running machines.
    picks: Vec<Pick>,
    /// The states to enter, in order.
    entering: Vec<enter::Entering>,
    /// The histories whose default is being followed.
    defaults: Vec<usize>,
}

/// An arrow that has been selected.
#[derive(Clone, Copy, Debug)]
struct Pick {
    frame: usize,
    source: usize,
    arrow: usize,
    /// The container whose active states it leaves. None if it reacts and stays.
    domain: Option<usize>,
}

impl Pick {
    fn resolve(self, plan: &Plan) -> (Frame<'_>, &Machine, &Arrow) {
        let frame = plan.frame(self.frame);
        let Body::Machine(machine) = &frame.graph.body else { unreachable!("only machines have arrows to pick") };
        (frame, machine, &machine.states[self.source].arrows[self.arrow])
    }
}

impl<'a> Tick<'a> {
    /// Takes the selected arrows, those of inner machines first. False if they are running away, and were not taken.
    pub(super) fn take_picks(&mut self, settle: Settle, signal: Option<Signal>) -> bool {
        let (plan, situation) = (self.plan, Some(self.situation(settle, signal)));
        let firing = |pick: &Pick| {
            let (frame, machine, arrow) = pick.resolve(plan);
            Firing { tally: frame.tallies + arrow.layout.tally, item: machine.states[pick.source].id, situation }
        };
        let mut picks = core::mem::take(&mut self.out.scratch.machine.picks);
        let may_go_on = !picks.iter().any(|pick| self.runs_away(firing(pick)));
        if may_go_on {
            picks.iter().for_each(|pick| self.record(firing(pick)));
            let inner_first = |frame: &usize| (plan.uses[*frame].end, core::cmp::Reverse(*frame));
            while let Some(frame) = picks.iter().map(|pick| pick.frame).min_by_key(inner_first) {
                self.take_arrows(picks.iter().copied().filter(|pick| pick.frame == frame));
                picks.retain(|pick| pick.frame != frame);
            }
        }
        self.out.scratch.machine.picks = picks;
        may_go_on
    }

    /// One step of one machine.
    fn take_arrows(&mut self, picks: impl Iterator<Item = Pick> + Clone) {
        let Some((frame, machine, first)) = picks.clone().next().map(|pick| pick.resolve(self.plan)) else { return };
        let arrow_of = |pick: Pick| &machine.states[pick.source].arrows[pick.arrow];
        for pick in picks.clone() {
            self.spend(frame, machine, pick.source, arrow_of(pick));
            if machine.states[pick.source].kind == Kind::Chance {
                self.note_choice(frame, pick.source, pick.arrow);
            }
        }

        // Domains lie apart, so leaving the last first leaves all states in reverse order.
        let mut before = usize::MAX;
        while let Some((domain, pick)) =
            picks.clone().filter_map(|pick| Some((pick.domain.filter(|it| *it < before)?, pick))).max_by_key(|it| it.0)
        {
            self.record_histories(frame, machine, domain);
            self.exit_states(frame, machine, machine.inside(domain), arrow_of(pick).is(Arrow::SUSPEND));
            before = domain;
        }
        for pick in picks.clone() {
            let arrow = arrow_of(pick);
            self.out.note(Trace::Took(arrow.id.into()));
            self.run_steps(&frame.scope(pick.source, arrow.id), &arrow.steps);
        }
        for (domain, pick) in picks.filter_map(|pick| Some((pick.domain?, pick))) {
            self.aim(frame, machine, &arrow_of(pick).targets, domain);
        }
        self.enter_aimed(frame, machine);
        self.stepped(first.id);
    }

    /// Closes an arrow that is being taken, for as long as its trigger and cooldown say.
    fn spend(&mut self, frame: Frame<'a>, machine: &Machine, source: usize, arrow: &Arrow) {
        if let Some(spent) = arrow.layout.spent {
            self.block[stay(frame, &machine.states[source]) + spent] = 1;
        }
        if let Some(cooldown) = &arrow.cooldown {
            self.set_deadline(frame.at + arrow.layout.reopens, &frame.scope(source, arrow.id), cooldown);
        }
        self.out.scratch.trail.reactions += u64::from(trigger::fires_once_a_tick(arrow));
    }

    pub fn age(&self, frame: Frame, machine: &Machine, position: usize) -> Time {
        let state = &machine.states[position];
        let now = if frame.is_suspended(self.block, machine, position) { 0 } else { self.now };
        frame.entered(state).map_or(0, |at| now - self.block.time(at))
    }

    pub(super) fn shift_stay(&mut self, frame: Frame, state: &State, by: Time) {
        self.stop_recording();
        let counts = state.arrows.iter().filter(|arrow| matches!(arrow.trigger, Trigger::Held(_)));
        for at in counts.map(|arrow| arrow.layout.clock).chain(state.layout.entered) {
            self.block.shift_time(stay(frame, state) + at, by);
        }
    }

    /// Whether a container has reached a final state, or a parallel one has in every region.
    fn is_finished(&self, frame: Frame, machine: &Machine, state: usize) -> bool {
        if machine.states[state].kind == Kind::Parallel && !machine.inside(state).is_empty() {
            return machine.regions(state).all(|region| self.is_finished(frame, machine, region));
        }
        let child = self.block.ones(frame.bits(machine.layout.active), machine.inside(state)).next();
        child.is_some_and(|child| matches!(machine.states[child].kind, Kind::Final { .. }))
    }
}
