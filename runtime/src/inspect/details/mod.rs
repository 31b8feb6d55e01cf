//! The parts of a view that only the Wits tools want.

#[cfg(feature = "behaviour-tree")]
mod behaviour;
#[cfg(feature = "net")]
mod net;
#[cfg(feature = "planner")]
mod planner;

use super::Look;
use crate::Output;
use crate::block::{self, Words};
use crate::format::Place;
use crate::format::rules::Rules;
use crate::load::Header;
use crate::plan::Frame;
use crate::run::Tick;

impl Look<'_> {
    pub(super) fn locals(&mut self, frame: Frame) {
        let value = |local: usize| self.plan.read(self.block, frame, Place::Local(local));
        self.view.locals.extend(frame.graph.locals.iter().enumerate().map(|(local, it)| (it.id.into(), value(local))));
    }

    pub(super) fn timers(&mut self) {
        let (mut copy, mut output) = (self.block.to_vec(), Output::new());
        let tick = Tick::new(self.plan, &mut copy, &mut output, 0);
        let timers = self.plan.logic().timers.iter().enumerate();
        self.view.timers = timers.map(|(timer, id)| ((*id).into(), block::seconds(tick.remaining(timer)))).collect();
    }

    pub(super) fn rules(&mut self, rules: &Rules, frame: Frame) {
        let id = |node: usize| u64::from(rules.nodes[node].id);
        self.view.degrees.extend(frame.degrees(self.block, rules).map(|(node, degree)| (id(node), degree)));
        for (rank, at) in frame.counts(self.block, rules) {
            self.view.counts.push((id(rules.rules[rank].node), self.left(at)));
        }
        for rule in rules.rules.iter().filter(|rule| rule.cooldown.is_some()) {
            let left = self.left(frame.at + rule.layout.reopens);
            self.view.cooldowns.extend((left > 0.0).then_some((id(rule.node), left)));
        }
    }

    /// Seconds until the time in these words.
    fn left(&self, at: usize) -> f32 {
        block::seconds(self.block.time(at).saturating_sub(self.block.time(Header::CLOCK)))
    }
}
