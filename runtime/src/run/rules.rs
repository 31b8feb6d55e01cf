//! Running a rule graph.

use super::runaway::Firing;
use super::{Frame, Host, Tick};
use crate::block::{Bits, Block, Words};
use crate::format::Body;
use crate::format::rules::{Kind, Mode, Rules};
use crate::load::Plan;
use crate::trace::Trace;
use crate::verdict::Verdict;

const STALE: Bits = Bits(0);

impl Plan {
    /// Makes every rule graph test all its nodes when it is next advanced.
    pub(super) fn forget_watches(&self, block: &mut Block) {
        for frame in (0..self.uses.len()).map(|index| self.frame(index)) {
            if let Body::Rules(rules) = &frame.graph.body {
                block[frame.at + rules.layout.primed] = 0;
            }
        }
    }
}

impl<'a> Tick<'a> {
    pub(super) fn advance_rules(&mut self, frame: Frame<'a>, rules: &'a Rules) {
        if !self.count(frame.tallies) {
            self.advance_hosts(frame);
            return self.retire_ended(frame, rules);
        }
        let words = rules.nodes.len().div_ceil(32);
        if self.out.scratch.stale.len() < words {
            self.out.scratch.stale = crate::block::zeroed(words);
        }
        if self.tape.is_some() || core::mem::replace(&mut self.block[frame.at + rules.layout.primed], 1) == 0 {
            (0..rules.nodes.len()).for_each(|node| self.out.scratch.stale.set_bit(STALE, node, true));
        }
        self.mark_stale(&rules.layout.drifting);
        let bookmark = self.bookmark();
        self.match_again(frame, rules);
        bookmark.into_iter().for_each(|bookmark| self.explain_conditions(bookmark, frame, rules));
        match rules.mode {
            Mode::PickOne => self.pick_one(frame, rules),
            Mode::Chain => self.chain(frame, rules),
        }
        bookmark.into_iter().for_each(|bookmark| self.explain_rules(bookmark, frame, rules));
        self.forget_happenings(frame);
    }

    fn pick_one(&mut self, frame: Frame<'a>, rules: &'a Rules) {
        let mut floor = frame.hosts(self.block, frame.nodes()).next();
        let best = self.block.ones(frame.bits(rules.layout.agenda), frame.nodes()).next();
        let stays = |floor: Host| {
            Some(floor.scope.node) == best && !floor.has_ended(self.block) || floor.is_committed(self.plan, self.block)
        };
        let changes = !floor.is_some_and(stays);
        if changes {
            if let Some(old) = floor {
                self.abandon(old);
                self.set_fired(frame, rules, old.scope.node, false);
            }
            floor = best.and_then(|rank| frame.host(rank));
            floor.into_iter().for_each(|new| self.fire(rules, new));
            self.match_again(frame, rules);
        }
        floor.into_iter().for_each(|floor| self.advance(floor));
        floor.filter(|_| changes).into_iter().for_each(|new| self.stepped(new.scope.item));
    }

    fn chain(&mut self, frame: Frame<'a>, rules: &'a Rules) {
        let (agenda, busy) = (frame.bits(rules.layout.agenda), frame.bits(rules.layout.busy));
        for rank in rules.layout.repeating.iter().copied() {
            let matches = frame.is_true(self.block, rules.rules[rank].node);
            self.block.set_bit(agenda, rank, matches);
        }
        self.cancel_lapsed(frame, rules);
        let mut among = frame.nodes();
        while let Some(host) = frame.take_first_host(self.block, &mut among) {
            self.advance_link(rules, host);
        }

        let turn = self.out.scratch.trail.begin();
        let firings = |rank: usize| frame.tallies + 1 + rules.rules.len() + rank;
        loop {
            let may_fire = |rank: &usize| {
                !self.block.bit(busy, *rank) && (!rules.rules[*rank].every_tick || self.tally(firings(*rank)) == 0)
            };
            let Some(host) = self.block.ones(agenda, frame.nodes()).find(may_fire).and_then(|rank| frame.host(rank))
            else {
                return;
            };
            let tally = firings(host.scope.node);
            // Most rules fire once, and hashing the agent for each would cost more than the firing.
            let situation = (self.tally(tally) > 0).then(|| self.situation(turn, None));
            let firing = Firing { tally, item: host.scope.item, situation };
            if self.runs_away(firing) {
                return;
            }
            self.record(firing);
            self.block.set_bit(agenda, host.scope.node, false);
            self.out.scratch.tallies[host.turn()] = 0;
            self.fire(rules, host);
            self.match_again(frame, rules);
            self.advance_link(rules, host);
            self.stepped(host.scope.item);
        }
    }

    /// Advances one rule of a chain, and lets the others see what it did.
    fn advance_link(&mut self, rules: &'a Rules, host: Host<'a>) {
        let frame = host.scope.frame;
        self.advance(host);
        self.retire_ended(frame, rules);
        self.match_again(frame, rules);
        self.cancel_lapsed(frame, rules);
    }

    fn fire(&mut self, rules: &Rules, host: Host<'a>) {
        self.set_fired(host.scope.frame, rules, host.scope.node, true);
        self.out.note(Trace::Fired(host.scope.item.into()));
    }

    fn set_fired(&mut self, frame: Frame, rules: &Rules, rank: usize, fired: bool) {
        self.block.set_bit(frame.bits(rules.layout.fired), rank, fired);
        self.block.set_bit(frame.bits(rules.layout.busy), rank, fired);
        self.mark_stale(&rules.nodes[rules.rules[rank].node].layout.outputs);
    }

    fn retire_ended(&mut self, frame: Frame<'a>, rules: &Rules) {
        if rules.mode == Mode::Chain {
            self.retire(frame, rules, |tick, host| host.has_ended(tick.block));
        }
    }

    fn cancel_lapsed(&mut self, frame: Frame<'a>, rules: &Rules) {
        self.retire(frame, rules, |tick, host| {
            !frame.is_true(tick.block, rules.rules[host.scope.node].node) && !host.is_committed(tick.plan, tick.block)
        });
    }

    fn retire(&mut self, frame: Frame<'a>, rules: &Rules, is_over: impl Fn(&Self, Host<'a>) -> bool) {
        let mut among = frame.nodes();
        while let Some(host) = frame.take_first_host(self.block, &mut among) {
            if is_over(self, host) {
                self.abandon(host);
                self.block.set_bit(frame.bits(rules.layout.busy), host.scope.node, false);
            }
        }
    }

    fn mark_stale(&mut self, nodes: &[usize]) {
        nodes.iter().for_each(|node| self.out.scratch.stale.set_bit(STALE, *node, true));
    }

    /// Tests again what may have changed. Nodes come after their inputs, so one pass carries each change through.
    fn match_again(&mut self, frame: Frame<'a>, rules: &'a Rules) {
        self.mark_stale(&rules.layout.shifting);
        for watch in &rules.layout.watches {
            let value = self.plan.read(self.block, frame, watch.place);
            // A routine keeps no watch. The recorder knows which conditions it has tested already.
            if self.tape.is_some() || self.block.set_value(frame.at + watch.seen, watch.ty, value) {
                self.mark_stale(&watch.conditions);
            }
        }
        let mut among = 0..rules.nodes.len();
        while let Some(position) = self.out.scratch.stale.take_first(STALE, &mut among) {
            self.out.scratch.stale.set_bit(STALE, position, false);
            let (node, is_true) = (&rules.nodes[position], self.test(frame, rules, position));
            if is_true == frame.is_true(self.block, position) {
                continue;
            }
            self.block.set_bit(frame.bits(rules.layout.truths), position, is_true);
            self.out.note(Trace::Turned(node.id.into(), is_true));
            self.mark_stale(&node.layout.outputs);
            match node.kind {
                Kind::Rule(rank) => {
                    self.block.set_bit(frame.bits(rules.layout.agenda), rank, is_true);
                    if rules.mode == Mode::Chain {
                        self.block.set_bit(frame.bits(rules.layout.fired), rank, false);
                    }
                }
                Kind::Fact => self.unsettled = true,
                _ => {}
            }
        }
    }

    fn test(&mut self, frame: Frame<'a>, rules: &'a Rules, position: usize) -> bool {
        let node = &rules.nodes[position];
        let mut inputs = node.inputs.iter().copied();
        let is_true = |input: usize| frame.is_true(self.block, input);
        let has_fired = |input: usize| match rules.nodes[input].kind {
            Kind::Rule(rank) => self.block.bit(frame.bits(rules.layout.fired), rank),
            _ => false,
        };
        match &node.kind {
            Kind::Condition(condition) => {
                let scope = frame.scope(0, node.id);
                // A routine would not test it as often as a full tick does.
                if self.recorder().is_some_and(|mut recorder| recorder.draws(&scope, condition)) {
                    self.stop_recording();
                }
                let (seen, held) = (self.foresee(&scope, condition), frame.is_true(self.block, position));
                let holds = self.holds_as_it_did(&scope, condition, held);
                self.judge(frame, node.id, if holds { Verdict::Holds } else { Verdict::Fails }, seen);
                holds
            }
            Kind::All | Kind::Rule(_) => inputs.all(is_true),
            Kind::Any => inputs.any(is_true),
            Kind::None => !inputs.any(is_true),
            Kind::Fact => inputs.any(|input| is_true(input) && has_fired(input)),
        }
    }
}
