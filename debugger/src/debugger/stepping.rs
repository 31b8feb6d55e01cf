//! Moving through a run: playing up to a breakpoint, and stepping either way by tick, by change, or within a tick.

use std::time::Instant;

use wits_model::Id;
use wits_model::testing::Sign;
use wits_runtime::Trace;
use wits_runtime::tools::Thought;
use wits_sandbox::{Happening, Input, What};

use super::Within;
use crate::lookout::Lookout;
use crate::{Debugger, SECOND, Tick};

/// The ticks after which a step forwards gives up.
const LONGEST_SEEK: Tick = 60 * SECOND;

/// It names things by id, so it outlasts any edit that keeps them.
#[derive(Clone, Debug, PartialEq)]
pub struct Breakpoint {
    pub sign: Sign,
    /// With none, it is for every agent.
    pub who: Option<Id>,
    pub is_on: bool,
}

/// Why playing came to a halt.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// The agent that it stopped for is now the watched one.
    Breakpoint(Sign),
    /// The run can be no longer.
    Full,
}

fn is_step(what: &What) -> bool {
    matches!(what, What::Took(_) | What::Fired(_) | What::Chose(_))
}

impl Debugger {
    /// Runs a tick for each input.
    pub fn play(&mut self, inputs: impl IntoIterator<Item = Input>, breakpoints: &[Breakpoint]) -> Option<Stop> {
        let armed = breakpoints.iter().filter(|it| it.is_on);
        let lookouts: Vec<_> = armed.map(|it| (Lookout::new(&self.latest().project, &it.sign), it.who)).collect();
        let mut before: Vec<Vec<Id>> = lookouts.iter().map(|(lookout, who)| self.showing(lookout, *who)).collect();
        for input in inputs {
            let Some(happenings) = self.forward(&input) else { return Some(Stop::Full) };
            for ((lookout, who), before) in lookouts.iter().zip(&mut before) {
                let begins = |it: &&Happening| Lookout::is_about(*who, it.who) && lookout.begins_with(&it.what);
                let was = std::mem::replace(before, self.showing(lookout, *who));
                let announced = happenings.iter().filter(begins).map(|it| it.who);
                let agents = announced.chain(before.iter().copied().filter(|agent| !was.contains(agent)));
                if let Some(agent) = agents.min_by_key(|agent| Some(*agent) != self.watched()) {
                    self.stop_for(agent, &lookout.sign);
                    return Some(Stop::Breakpoint(lookout.sign.clone()));
                }
            }
        }
        None
    }

    /// Those who show a sign that no happening announces.
    fn showing(&self, lookout: &Lookout, who: Option<Id>) -> Vec<Id> {
        let mut agents = if lookout.is_announced() { Vec::new() } else { lookout.candidates(self.world(), who) };
        agents.retain(|agent| lookout.holds(self.world(), self.recording.flags(), *agent) == Some(true));
        agents
    }

    /// Goes to the instant itself, if the tick went on to other things.
    fn stop_for(&mut self, agent: Id, sign: &Sign) {
        if self.world().actor(agent).is_some() {
            self.watch(Some(agent));
        }
        let Sign::Part(part) = sign else { return };
        let is_it = |thought: &Thought| {
            let Thought::Did(
                Trace::Entered(it) | Trace::Resumed(it) | Trace::Took(it) | Trace::Chose(it) | Trace::Fired(it),
            ) = thought
            else {
                return false;
            };
            *it == part.to_bits()
        };
        let thoughts = self.thoughts();
        let Some(position) = thoughts.iter().position(is_it) else { return };
        let step = thoughts[..position].iter().filter(|it| matches!(it, Thought::Stepped { .. })).count();
        self.go_within(thoughts, |count| (step + 1 < count).then_some(step));
    }

    /// False if the tick has no such step.
    fn go_within(&mut self, thoughts: Vec<Thought>, choose: impl FnOnce(usize) -> Option<usize>) -> bool {
        let stepped =
            |it| if let Thought::Stepped { item, agent } = it { Some((Id::from_bits(item), agent)) } else { None };
        let steps: Vec<_> = thoughts.into_iter().filter_map(stepped).collect();
        self.within = choose(steps.len()).filter(|step| *step < steps.len()).map(|step| Within { steps, step });
        self.within.is_some()
    }

    pub fn tick_back(&mut self) {
        self.seek(self.aim().saturating_sub(1));
    }

    /// Runs until the watched agent enters a state, or has another leaf or rule. False if it gave up first.
    pub fn next_change(&mut self, deadline: Instant) -> bool {
        let leaves = |it: &Self| it.watched().and_then(|agent| it.world().actor(agent)).map(|actor| actor.leaves());
        let before = leaves(self);
        self.run_until(deadline, |it, what| {
            what.iter().any(|what| matches!(what, What::Entered(_))) || leaves(it) != before
        })
    }

    /// False if there was none.
    pub fn previous_change(&mut self) -> bool {
        let (Some(diary), Some(before)) = (self.diary(), self.aim().checked_sub(1)) else { return false };
        let entered = diary.last(before, |what| matches!(what, What::Entered(_))).map(|(tick, _)| tick);
        let changed = diary.stints().iter().map(|stint| stint.from).rfind(|from| *from <= before);
        entered.max(changed).map(|tick| self.seek(tick)).is_some()
    }

    /// Goes on to just after the watched agent's next arrow, choice of a leaf or firing. False if it gave up first.
    pub fn next_step(&mut self, deadline: Instant) -> bool {
        if let Some(within) = self.within.as_mut().filter(|within| within.step + 1 < within.steps.len()) {
            within.step += 1;
            return true;
        }
        self.run_until(deadline, |_, what| what.iter().any(|what| is_step(what)))
            && self.go_within(self.thoughts(), |_| Some(0))
    }

    /// False if there was none.
    pub fn previous_step(&mut self) -> bool {
        if let Some(within) = self.within.as_mut().filter(|within| within.step > 0) {
            within.step -= 1;
            return true;
        }
        let latest = self.tick().saturating_sub(self.within.is_some().into());
        let Some((tick, _)) = self.diary().and_then(|diary| diary.last(latest, is_step)) else { return false };
        self.seek(tick);
        self.go_within(self.thoughts(), |count| count.checked_sub(1))
    }

    /// The watched agent's.
    pub fn diary(&self) -> Option<&crate::Diary> {
        self.recording.journal.diary(self.watched()?)
    }

    /// `is_there` is given what the watched agent did in each tick.
    fn run_until(&mut self, deadline: Instant, is_there: impl Fn(&Self, &[&What]) -> bool) -> bool {
        for _ in 0..LONGEST_SEEK {
            let Some(happenings) = self.forward(&Input::default()) else { break };
            let own: Vec<&What> =
                happenings.iter().filter(|it| Some(it.who) == self.watched()).map(|it| &it.what).collect();
            if is_there(self, &own) {
                return true;
            } else if Instant::now() >= deadline {
                break;
            }
        }
        false
    }
}
