//! The modes in which one rule at a time holds the floor.

use super::{Tick, Turn};
use crate::format::rules::Mode;

impl<'a> Tick<'a> {
    pub(super) fn give_floor(&mut self, turn: &mut Turn<'a>) {
        let frame = turn.frame;
        let (mut floor, mut changes) = (frame.hosts(self.block, frame.nodes()).next(), false);
        if !floor.is_some_and(|floor| floor.is_committed(self.plan, self.block)) {
            let goes_on = floor.filter(|it| !it.has_ended(self.block) && turn.matches(self.block, it.scope.node));
            let [holder, incumbent] = [floor, goes_on].map(|host| host.map(|host| host.scope.node));
            let winner = self.winner(turn, holder, incumbent);
            changes = winner.is_none() || winner != incumbent;
            if changes {
                if let Some(old) = floor {
                    self.end_activity(turn, old);
                    self.set_fired(turn, old.scope.node, false);
                }
                floor = winner.and_then(|rank| frame.host(rank));
                if let Some(new) = floor {
                    self.begin_activity(turn, new);
                    self.forgive(turn, new.scope.node);
                }
                self.match_again(turn);
            }
        }
        floor.into_iter().for_each(|floor| self.advance(floor));
        floor.filter(|_| changes).into_iter().for_each(|new| self.stepped(new.scope.item));
    }

    /// `holder` has the floor. It is also the `incumbent` if it still matches and its activity is under way.
    fn winner(&mut self, turn: &Turn<'a>, holder: Option<usize>, incumbent: Option<usize>) -> Option<usize> {
        let (frame, rules) = (turn.frame, turn.rules);
        if incumbent.is_none() {
            self.shun_last(turn);
        }
        let may_run = |tick: &mut Self, rank| Some(rank) == incumbent || tick.has_cooled(frame, rules, rank).is_ok();
        if rules.mode == Mode::PickOne {
            return self.best(turn, incumbent, may_run);
        }
        self.gather(turn, may_run);
        let bonus = self.margin(turn);
        let (block, rivals) = (&*self.block, &mut self.out.scratch.rules.rivals);
        let merit = |rank: usize| match (rules.mode, frame.degree(block, rules, rules.rules[rank].node)) {
            (Mode::Highest, score) => score + if Some(rank) == holder { bonus } else { 0.0 },
            (_, score) => f32::from(score > 0.0),
        };
        let best = rivals.iter().map(|rank| merit(*rank)).fold(f32::NEG_INFINITY, f32::max);
        rivals.retain(|rank| merit(*rank) == best);
        let first = self.sift(turn, incumbent);
        if rules.mode == Mode::Highest { first } else { self.draw_rival(turn, incumbent).or(first) }
    }

    /// A draw is kept for as long as its rule is in the running.
    fn draw_rival(&mut self, turn: &Turn<'a>, incumbent: Option<usize>) -> Option<usize> {
        let (frame, rules, scratch) = (turn.frame, turn.rules, &mut self.out.scratch);
        if incumbent.is_some_and(|incumbent| scratch.rules.rivals.contains(&incumbent)) {
            return incumbent;
        }
        let scores = scratch.rules.rivals.iter().map(|rank| frame.degree(self.block, rules, rules.rules[*rank].node));
        scratch.weights.extend(scores);
        self.draw_weighted(frame, frame.graph.id).map(|drawn| self.out.scratch.rules.rivals[drawn])
    }
}
