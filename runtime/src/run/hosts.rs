//! Finding the nodes of a graph that are active, chosen or busy, whatever its kind.

use core::ops::Range;

use super::kind::{Busy, Run};
use crate::Ticket;
use crate::block::{Block, Words};
use crate::format::{Id, with_kind};
use crate::plan::{ActionSlot, Frame, Host, Plan};

impl Plan {
    /// Whether some running use of a graph holds the fact at this node.
    pub fn holds_fact(&self, block: &Block, graph: usize, node: usize) -> bool {
        self.live(block).any(|frame| self.uses[frame.index].graph == graph && frame.is_true(block, node))
    }

    /// Whether a state is active or a fact holds, as code in some use sees it.
    pub fn is_true_from(&self, block: &Block, asker: Frame, graph: usize, node: usize) -> bool {
        if self.uses[asker.index].graph == graph {
            asker.is_true(block, node)
        } else {
            self.holds_fact(block, graph, node)
        }
    }

    /// Each running action, with its ticket and its slot.
    pub fn running(&self, block: &Block) -> impl Iterator<Item = (usize, Ticket, usize)> {
        let hosts = self.live(block).flat_map(|frame| frame.hosts(block, frame.nodes()));
        hosts.flat_map(|host| host.calls(block)).filter_map(|(call, at)| match ActionSlot::read(block, at) {
            ActionSlot::Running(ticket) => Some((call.action, ticket, at)),
            _ => None,
        })
    }
}

impl<'a> Frame<'a> {
    /// Whether a state is active, or a node of a rule graph is true.
    pub fn is_true(self, block: &Block, node: usize) -> bool {
        with_kind!(&self.graph.body, it => it.is_true(self, block, node))
    }

    /// The positions of all that might host an activity.
    pub fn nodes(self) -> Range<usize> {
        0..with_kind!(&self.graph.body, it => it.nodes())
    }

    #[inline(always)]
    pub fn host(self, node: usize) -> Option<Host<'a>> {
        let (item, activity, offset) = with_kind!(&self.graph.body, it => it.host(node))?;
        Some(Host { scope: self.scope(node, item), activity, at: self.at + offset })
    }

    /// The first host in a range that is active, chosen or busy. The range then starts after it.
    #[inline(always)]
    pub fn take_first_host(self, block: &Block, among: &mut Range<usize>) -> Option<Host<'a>> {
        match with_kind!(&self.graph.body, it => it.busy()) {
            Busy::Ranks(ranks) => self.host(ranks.within(self.at).take_first(block, among)?),
            busy => busy.take(self, block, among, Block::take_first),
        }
    }

    pub fn take_last_host(self, block: &Block, among: &mut Range<usize>) -> Option<Host<'a>> {
        with_kind!(&self.graph.body, it => it.busy()).take(self, block, among, Block::take_last)
    }

    pub fn hosts(self, block: &Block, mut among: Range<usize>) -> impl Iterator<Item = Host<'a>> {
        core::iter::from_fn(move || self.take_first_host(block, &mut among))
    }
}

impl Host<'_> {
    /// Whether its activity, or any inside it, is committed and under way.
    pub fn is_committed(self, plan: &Plan, block: &Block) -> bool {
        self.commitment(plan, block).is_some()
    }

    /// The outermost state, leaf or rule that makes it so.
    pub fn commitment(self, plan: &Plan, block: &Block) -> Option<Id> {
        if self.activity.committed && self.waiting_at(block).is_some() {
            return Some(self.scope.item);
        }
        let inner = self.inner(plan, block)?;
        inner.hosts(block, inner.nodes()).find_map(|host| host.commitment(plan, block))
    }
}
