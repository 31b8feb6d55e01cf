//! Where things are in a rule graph's frame.

use alloc::vec::Vec;
use core::ops::Range;

use super::Watches;
use crate::block::Ranks;

/// Rules are kept in a word as their rank plus one, so that 0 is none.
#[derive(Debug, Default)]
pub struct RulesLayout {
    /// The rule that fired last. It outlasts a run of the graph.
    pub(crate) last: Option<usize>,
    /// Whether every node has been tested once.
    pub(crate) primed: usize,
    /// The words of the sets below.
    pub(crate) bit_words: Range<usize>,
    /// A bit for each node.
    pub(crate) truths: usize,
    /// The rules that match and, in a chain, have yet to fire.
    pub(crate) agenda: Ranks,
    /// The rules that have fired since they began to match, or that hold the floor.
    pub(crate) fired: Ranks,
    /// The rules whose activities run, or that hold the floor.
    pub(crate) busy: Ranks,
    /// The matching rules of a chain that fire in every tick.
    pub(crate) repeating: Ranks,
    /// The rules whose inputs hold, but have not yet held for long enough.
    pub(crate) counting: Ranks,
    /// The rule that [`Filter::NotLast`](super::Filter::NotLast) passes over.
    pub(crate) shunned: Option<usize>,
    /// A count of the moments at which rules came to match, then for each rank the moment at which it did.
    pub(crate) moments: Option<usize>,
    /// A number for each node.
    pub(crate) degrees: Option<usize>,
    /// Where the activities' frames begin.
    pub(crate) activities: usize,
    pub(crate) watches: Watches,
    /// The nodes that are fuzzy outputs.
    pub(crate) outputs: Vec<usize>,
}

#[derive(Debug, Default)]
pub struct RuleLayout {
    pub(crate) activity: usize,
    /// When its inputs will have held for long enough.
    pub(crate) matches_at: usize,
    /// When its cooldown ends. It outlasts a run of the graph.
    pub(crate) reopens: usize,
}
