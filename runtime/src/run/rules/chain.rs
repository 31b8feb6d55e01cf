//! Forward chaining.

use super::{Tick, Turn};
use crate::format::rules::Mode;
use crate::plan::Host;
use crate::run::runaway::Firing;

impl<'a> Tick<'a> {
    pub(super) fn chain(&mut self, turn: &mut Turn<'a>) {
        let (frame, rules, busy) = (turn.frame, turn.rules, turn.busy());
        let (repeating, mut among) = (rules.layout.repeating.within(frame.at), frame.nodes());
        while let Some(rank) = repeating.take_first(self.block, &mut among) {
            turn.agenda().set(self.block, rank, true);
        }
        self.cancel_lapsed(turn);
        let mut among = frame.nodes();
        while let Some(host) = frame.take_first_host(self.block, &mut among) {
            self.advance_link(turn, host);
        }

        let settle = self.out.scratch.trail.begin();
        let firings = |rank: usize| frame.tallies + 1 + rules.rules.len() + rank;
        let may_fire = |tick: &mut Self, rank: usize| {
            !busy.has(tick.block, rank)
                && (!rules.rules[rank].every_tick || tick.tally(firings(rank)) == 0)
                && tick.has_cooled(frame, rules, rank).is_ok()
        };
        loop {
            self.shun_last(turn);
            let Some(host) = self.best(turn, None, may_fire).and_then(|rank| frame.host(rank)) else { return };
            let tally = firings(host.scope.node);
            // Most rules fire once, and hashing the agent for each would cost more than the firing.
            let situation = (self.tally(tally) > 0).then(|| self.situation(settle, None));
            let firing = Firing { tally, item: host.scope.item, situation };
            if self.runs_away(firing) {
                return;
            }
            self.record(firing);
            turn.agenda().set(self.block, host.scope.node, false);
            if host.activity.steps.is_empty() {
                // It only concludes facts, so it has ended as soon as it has begun.
                self.fire(turn, host);
                self.unsettled = true;
                self.match_after_firing(turn);
                self.cancel_any_lapsed(turn);
            } else {
                self.out.scratch.tallies[host.turn()] = 0;
                self.begin_activity(turn, host);
                self.match_after_firing(turn);
                self.advance_link(turn, host);
            }
            self.stepped(host.scope.item);
        }
    }

    /// A firing by itself changes only facts. But an activity that was cancelled just before may have run exit steps.
    #[inline]
    fn match_after_firing(&mut self, turn: &mut Turn<'a>) {
        if core::mem::take(&mut turn.has_cancelled) { self.match_again(turn) } else { self.carry_through(turn) }
    }

    /// Advances one rule, and lets the others see what it did.
    fn advance_link(&mut self, turn: &mut Turn<'a>, host: Host<'a>) {
        self.advance(host);
        if host.has_ended(self.block) {
            self.end_activity(turn, host);
        } else {
            // It may have been spared for a commitment that is now over.
            turn.has_lapsed |= !turn.matches(self.block, host.scope.node);
        }
        self.match_again(turn);
        self.cancel_any_lapsed(turn);
    }

    pub(super) fn retire_ended(&mut self, turn: &Turn<'a>) {
        if turn.rules.mode == Mode::Chain {
            self.retire(turn, |tick, host| host.has_ended(tick.block));
        }
    }

    #[inline]
    fn cancel_any_lapsed(&mut self, turn: &mut Turn<'a>) {
        if turn.has_lapsed {
            self.cancel_lapsed(turn);
        }
    }

    fn cancel_lapsed(&mut self, turn: &mut Turn<'a>) {
        let has_cancelled = self.retire(turn, |tick, host| {
            !turn.matches(tick.block, host.scope.node) && !host.is_committed(tick.plan, tick.block)
        });
        (turn.has_lapsed, turn.has_cancelled) = (false, turn.has_cancelled | has_cancelled);
    }

    /// Whether there was any.
    fn retire(&mut self, turn: &Turn<'a>, is_over: impl Fn(&Self, Host<'a>) -> bool) -> bool {
        let (mut among, mut any) = (turn.frame.nodes(), false);
        while let Some(host) = turn.frame.take_first_host(self.block, &mut among) {
            if is_over(self, host) {
                self.end_activity(turn, host);
                any = true;
            }
        }
        any
    }
}
