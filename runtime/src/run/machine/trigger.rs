//! Whether one arrow's moment has come.

use super::Tick;
use crate::Outcome;
use crate::account::Verdict;
use crate::block::{NEVER, Words, seconds};
use crate::format::Body;
use crate::format::machine::{Arrow, Machine, State, Trigger};
use crate::plan::{Frame, Progress, Scope, Signal, stay};
use crate::run::length::Length;

pub(super) fn fires_once_a_tick(arrow: &Arrow) -> bool {
    matches!(arrow.trigger, Trigger::When | Trigger::Held(_)) && arrow.targets.is_empty() && !arrow.is(Arrow::REPEAT)
}

fn require(is_met: bool, otherwise: impl FnOnce() -> Verdict) -> Result<(), Verdict> {
    if is_met { Ok(()) } else { Err(otherwise()) }
}

impl<'a> Tick<'a> {
    pub(in crate::run) fn try_trigger(
        &mut self,
        frame: Frame<'a>,
        machine: &'a Machine,
        source: usize,
        arrow: &Arrow,
        signal: Option<Signal>,
    ) -> Result<(), Verdict> {
        let state = &machine.states[source];
        let fits_signal = match (&arrow.trigger, signal) {
            (Trigger::On(events), Some(signal)) => self.hears(frame, events, signal),
            (Trigger::On(_), None) | (_, Some(_)) => false,
            (_, None) => true,
        };
        require(fits_signal, || Verdict::NoEvent)?;
        self.try_latches(frame, state, arrow)?;
        let scope = frame.scope(source, arrow.id);
        let clock = stay(frame, state) + arrow.layout.clock;
        let is_old_enough = |tick: &mut Self, length| {
            let lasted = frame.entered(state).map_or(Ok(()), |entered| tick.has_lasted(entered, length));
            lasted.map_err(|it| Verdict::Early { age: seconds(it.passed), needs: seconds(it.needs) })
        };
        match &arrow.trigger {
            Trigger::When | Trigger::On(_) | Trigger::Chance(_) => {}
            Trigger::Held(time) => {
                require(self.block.time(clock) != NEVER, || Verdict::Fails)?;
                let lasted = self.has_lasted(clock, Length::Of(&scope, time));
                return lasted.map_err(|it| Verdict::Holding { held: seconds(it.passed), needs: seconds(it.needs) });
            }
            Trigger::After(delay) => is_old_enough(self, Length::Of(&scope, delay))?,
            Trigger::AfterDrawn(_) => {
                self.draw_delay(&scope, state, arrow);
                is_old_enough(self, Length::Kept(clock))?;
            }
            Trigger::Done | Trigger::Failed => {
                let awaited = if let Trigger::Done = arrow.trigger { Outcome::Done } else { Outcome::Failed };
                let has_ended = match frame.host(source) {
                    Some(host) => host.progress(self.block) == Progress::Ended(awaited),
                    None => awaited == Outcome::Done && self.is_finished(frame, machine, source),
                };
                require(has_ended, || Verdict::Unfinished)?;
            }
        }
        require(self.holds(&scope, &arrow.condition), || Verdict::Fails)
    }

    fn try_latches(&mut self, frame: Frame, source: &State, arrow: &Arrow) -> Result<(), Verdict> {
        let is_spent = arrow.layout.spent.is_some_and(|spent| self.block[stay(frame, source) + spent] != 0)
            || fires_once_a_tick(arrow) && self.tally(frame.tallies + arrow.layout.tally) > 0;
        require(!is_spent, || Verdict::Spent)?;
        let cooled =
            arrow.cooldown.as_ref().map(|_| self.has_lasted(frame.at + arrow.layout.reopens, Length::Cooldown));
        cooled.unwrap_or(Ok(())).map_err(|it| Verdict::Cooling { left: seconds(-it.passed) })
    }

    /// Draws the delay the first time that a stay asks for it. Other arrows have none.
    pub(super) fn draw_delay(&mut self, scope: &Scope<'a>, source: &State, arrow: &Arrow) {
        let Trigger::AfterDrawn(delay) = &arrow.trigger else { return };
        let at = stay(scope.frame, source) + arrow.layout.clock;
        if self.block.time(at) == NEVER {
            self.keep_duration(at, scope, delay);
        }
    }

    /// Keeps the count of every arrow that waits for its condition to last, whether or not it gets to be tried.
    pub(super) fn watch_conditions(&mut self) {
        let mut uses = 0..self.plan.uses.len();
        while let Some(frame) = self.plan.take_live(self.block, &mut uses) {
            let Body::Machine(machine) = &frame.graph.body else { continue };
            let mut among = frame.nodes();
            while let Some(source) = self.block.take_first(frame.bits(machine.layout.active), &mut among) {
                let state = &machine.states[source];
                for arrow in state.arrows.iter().filter(|arrow| matches!(arrow.trigger, Trigger::Held(_))) {
                    let at = stay(frame, state) + arrow.layout.clock;
                    let held = self.block.time(at) != NEVER;
                    if !self.holds_as_it_did(&frame.scope(source, arrow.id), &arrow.condition, held) {
                        self.block.set_time(at, NEVER);
                    } else if !held {
                        self.block.set_time(at, self.now);
                    }
                }
            }
        }
    }
}
