//! What a tick asks of a kind of graph.

use core::ops::Range;

use super::Tick;
use super::deadline::Search;
use super::pose::Pose;
use crate::block::{Bits, Block, Ranks, Time};
use crate::format::{Activity, Id};
use crate::plan::{Frame, Host};

/// Where in its frame a graph keeps which of its nodes are active, chosen or busy.
#[derive(Clone, Copy)]
pub(super) enum Busy {
    /// A word with the node's position plus one, or 0.
    One(usize),
    /// A bit for each node.
    Set(usize),
    /// The same, with a summary for large sets.
    Ranks(Ranks),
}

/// From [`Self::host`] and [`Self::busy`] a kind gets reports, live arguments, events, commitment, suspending and saving
/// for all its activities.
pub(super) trait Run {
    /// How many positions might host an activity.
    fn nodes(&self) -> usize;

    /// A node's id, its activity, and where in the frame that is kept.
    fn host(&self, node: usize) -> Option<(Id, &Activity, usize)>;

    fn busy(&self) -> Busy;

    /// Whether a state is active, or a node of a rule graph is true.
    fn is_true(&self, _: Frame, _: &Block, _: usize) -> bool {
        false
    }

    /// The frame has just been reset.
    fn start<'a>(&'a self, _: &mut Tick<'a>, _: Frame<'a>) {}

    /// Called again in the same tick after each settle. It should return as soon as the brain is unsettled.
    fn advance<'a>(&'a self, tick: &mut Tick<'a>, frame: Frame<'a>);

    fn stop<'a>(&'a self, tick: &mut Tick<'a>, frame: Frame<'a>) {
        let mut among = frame.nodes();
        while let Some(host) = frame.take_last_host(tick.block, &mut among) {
            tick.abandon(host);
        }
    }

    /// Moves each time of its own that stands still under a suspend arrow.
    fn shift<'a>(&'a self, _: &mut Tick<'a>, _: Frame<'a>, _: Time) {}

    /// Fills any gap that a move onto an edited brain has left.
    fn mend<'a>(&'a self, _: &mut Tick<'a>, _: Frame<'a>) {}

    /// Notes when time alone may make it do something. Its activities are seen to already.
    fn deadlines<'a>(&'a self, _: &mut Search<'a>, _: Frame<'a>) {}

    /// The words of its frame that are sets of bits.
    fn bit_words(&self) -> Range<usize> {
        match self.busy() {
            Busy::One(_) => 0..0,
            Busy::Ranks(ranks) => ranks.bits().0..ranks.bits().0 + ranks.words(),
            Busy::Set(at) => at..at + self.nodes().div_ceil(32),
        }
    }

    /// Keeps its other words that steer a tick. The default is enough for a kind whose advance is never recorded.
    fn pose(&self, pose: &mut Pose, frame: Frame) {
        if let Busy::One(at) = self.busy() {
            pose.keep(frame.at + at..frame.at + at + 1);
        }
        for host in frame.hosts(pose.block, frame.nodes()) {
            pose.keep(host.words());
            pose.activity(host);
        }
    }
}

impl Busy {
    #[inline(always)]
    pub fn take<'a>(
        self,
        frame: Frame<'a>,
        block: &Block,
        among: &mut Range<usize>,
        take: impl Fn(&Block, Bits, &mut Range<usize>) -> Option<usize>,
    ) -> Option<Host<'a>> {
        let bits = match self {
            Self::One(at) => {
                let node = (block[frame.at + at] as usize).checked_sub(1)?;
                return core::mem::take(among).contains(&node).then(|| frame.host(node))?;
            }
            Self::Set(at) => frame.bits(at),
            Self::Ranks(ranks) => ranks.within(frame.at).bits(),
        };
        core::iter::from_fn(|| take(block, bits, among)).find_map(|node| frame.host(node))
    }
}
