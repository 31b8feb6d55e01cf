//! A rule graph as a kind of graph.

use core::ops::Range;

use crate::block::{Block, Time, Words};
use crate::format::rules::Rules;
use crate::format::{Activity, Id};
use crate::plan::Frame;
use crate::run::Tick;
use crate::run::deadline::Search;
use crate::run::kind::{Busy, Run};
use crate::run::pose::Pose;

impl Run for Rules {
    #[inline(always)]
    fn nodes(&self) -> usize {
        self.rules.len()
    }

    #[inline(always)]
    fn host(&self, rank: usize) -> Option<(Id, &Activity, usize)> {
        let rule = &self.rules[rank];
        Some((self.nodes[rule.node].id, &rule.activity, rule.layout.activity))
    }

    #[inline(always)]
    fn busy(&self) -> Busy {
        Busy::Ranks(self.layout.busy)
    }

    #[inline]
    fn is_true(&self, frame: Frame, block: &Block, node: usize) -> bool {
        block.bit(frame.bits(self.layout.truths), node)
    }

    #[inline]
    fn advance<'a>(&'a self, tick: &mut Tick<'a>, frame: Frame<'a>) {
        tick.advance_rules(frame, self);
    }

    fn shift<'a>(&'a self, tick: &mut Tick<'a>, frame: Frame<'a>, by: Time) {
        tick.shift_counts(frame, self, by);
    }

    fn deadlines<'a>(&'a self, search: &mut Search<'a>, frame: Frame<'a>) {
        let (block, scope, watches) = (search.block, frame.scope(0, frame.graph.id), &self.layout.watches);
        let nodes = watches.nodes(&watches.drifting).iter().chain(watches.nodes(&watches.shifting));
        nodes.filter_map(|node| self.nodes[*node as usize].kind.code()).for_each(|code| search.condition(&scope, code));
        frame.counts(block, self).for_each(|(_, at)| search.note(block.time(at)));
        let waiting = self.layout.agenda.within(frame.at).members(block);
        let repeating = self.layout.repeating.within(frame.at).members(block);
        for rule in waiting.chain(repeating).map(|rank| &self.rules[rank]) {
            rule.cooldown.iter().for_each(|_| search.note(block.time(frame.at + rule.layout.reopens)));
        }
    }

    fn bit_words(&self) -> Range<usize> {
        self.layout.bit_words.clone()
    }

    fn pose(&self, pose: &mut Pose, frame: Frame) {
        pose.keep_from(frame, self.layout.activities);
    }
}
