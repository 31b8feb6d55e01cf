//! Stops arrows and rules that would fire for ever.

use alloc::vec::Vec;

use super::Tick;
use crate::format::{Id, Type};
use crate::plan::Signal;
use crate::{Cycle, Fault, Value};

/// How often one arrow or rule may fire in a tick.
const MOST_FIRINGS: u16 = 1000;
/// How many repeat firings a tick may have in all, so that a loop through thousands of states ends in good time too.
const MOST_REPEATS: usize = 100_000;
/// How far back a loop is looked for.
const TRAIL_LENGTH: usize = 1024;

/// Tells one settle, or one chain's turn, from the others in a tick.
#[derive(Clone, Copy)]
pub(super) struct Settle(u64);

/// The latest firings of this tick.
#[derive(Clone, Debug, Default)]
pub(super) struct Trail {
    firings: Vec<Firing>,
    settles: u64,
    repeats: usize,
    /// Arrows that fire once a tick and have. Each changes what can happen next, though no word of the agent shows it.
    pub reactions: u64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Firing {
    pub tally: usize,
    /// The state that the arrow leaves, or the rule.
    pub item: Id,
    /// A hash of everything that decides what happens next.
    pub situation: Option<u64>,
}

impl Trail {
    pub fn clear(&mut self) {
        self.firings.clear();
        (self.repeats, self.reactions) = (0, 0);
    }

    pub fn begin(&mut self) -> Settle {
        self.settles = self.settles.wrapping_add(1);
        Settle(self.settles)
    }
}

impl Tick<'_> {
    pub(super) fn situation(&self, settle: Settle, signal: Option<Signal>) -> u64 {
        let (scratch, lists) = (&self.out.scratch, &self.plan.header.list_words);
        let words = self.block[..lists.start].iter().chain(&self.block[lists.end..]).copied();
        let raised_values = scratch.raised_values.iter().flat_map(|value| value.to_words(type_of(*value)));
        let signals = signal.into_iter().chain(scratch.raised.iter().map(|raised| raised.signal));
        let signals = signals.flat_map(|signal| [signal.event as u64, signal.origin.map_or(0, |it| it as u64 + 1)]);
        let all = [settle.0, scratch.trail.reactions, signal.is_some().into()].into_iter().chain(signals);
        all.chain(words.chain(raised_values).map(u64::from)).fold(1, |hash, word| {
            let hash = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            hash ^ hash >> 29 ^ 1 << 63
        })
    }

    /// Whether this firing must not happen. If so, a fault names the loop.
    pub(super) fn runs_away(&mut self, next: Firing) -> bool {
        let (count, trail) = (self.tally(next.tally), &self.out.scratch.trail);
        if count == 0 {
            return false;
        }
        if let Some(tape) = &mut self.tape {
            // Whether it would go round again depends on the data.
            tape.lose_track();
            return true;
        }
        let is_same = |firing: &Firing| firing.tally == next.tally;
        let seen = trail.firings.iter().rposition(|firing| is_same(firing) && firing.situation == next.situation);
        if seen.is_none() && count < MOST_FIRINGS && trail.repeats < MOST_REPEATS {
            return false;
        }
        let first = seen.or_else(|| trail.firings.iter().rposition(is_same)).unwrap_or(0);
        let mut cycle = Cycle::default();
        [next].iter().chain(&trail.firings[first..]).for_each(|firing| cycle.add(firing.item.into()));
        self.out.fault(Fault::Runaway(cycle));
        true
    }

    pub(super) fn record(&mut self, firing: Firing) {
        let is_first = self.count(firing.tally);
        let trail = &mut self.out.scratch.trail;
        trail.repeats += usize::from(!is_first);
        if trail.firings.len() == TRAIL_LENGTH {
            trail.firings.drain(..TRAIL_LENGTH / 2);
        }
        trail.firings.push(firing);
    }
}

fn type_of(value: Value) -> Type {
    match value {
        Value::Flag(_) => Type::Flag,
        Value::Number(_) => Type::Number,
        Value::Choice(_) => Type::Choice(0),
        Value::Point(_) => Type::Point,
        Value::Entity(_) => Type::Entity,
        Value::Text(_) => Type::Text,
    }
}
