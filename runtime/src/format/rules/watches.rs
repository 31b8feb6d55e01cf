//! Which nodes of a rule graph to test again after which changes.

use alloc::vec::Vec;
use core::ops::Range;

use crate::format::{Place, Reference};

#[derive(Debug, Default)]
pub struct Watches {
    /// Sorted by place.
    pub(crate) values: Vec<Watch>,
    /// Where the frame keeps all those values, one after another, as the nodes last saw them.
    pub(crate) seen: usize,
    /// For each of those words, the nodes that read it.
    pub(crate) readers: Vec<Readers>,
    /// The timers, states, happenings and other graphs' facts that nodes ask about, and those nodes.
    pub(crate) flags: Vec<(Reference, Range<u32>)>,
    /// A bit for each of those, as the nodes last saw it.
    pub(crate) flags_seen: usize,
    /// The nodes to test in every tick.
    pub(crate) drifting: Range<u32>,
    /// The nodes to test after every firing too.
    pub(crate) shifting: Range<u32>,
    /// For each node, those that it feeds by a wire, or that read it as a fact.
    pub(crate) fed: Vec<Range<u32>>,
    /// What all those ranges are of.
    pub(crate) nodes: Vec<u32>,
    /// The constants that the [bounded](Readers::bounded) readers compare with.
    pub(crate) bounds: Vec<f32>,
}

#[derive(Clone, Debug)]
pub(crate) struct Readers {
    pub plain: Range<u32>,
    /// Those that only compare a number with a constant, by rising constant. A change concerns those that it passes.
    pub bounded: Range<u32>,
    pub(crate) first_bound: u32,
}

/// A value that nodes read.
#[derive(Debug)]
pub(crate) struct Watch {
    pub place: Place,
    /// Its words among those that are seen.
    pub words: Range<usize>,
}

/// Watched values that lie side by side in an agent, and so can be compared with what was seen all at once.
pub(crate) struct Stretch {
    pub at: usize,
    pub words: Range<usize>,
}

impl Watches {
    /// The bounded readers that may have turned as a number went from one value to another.
    #[inline]
    pub(crate) fn passed(&self, readers: &Readers, from: f32, to: f32) -> &[u32] {
        let nodes = self.nodes(&readers.bounded);
        if from.is_nan() || to.is_nan() {
            return nodes;
        }
        let bounds = &self.bounds[readers.first_bound as usize..][..nodes.len()];
        &nodes[bounds.partition_point(|it| *it < from.min(to))..bounds.partition_point(|it| *it <= from.max(to))]
    }

    #[inline]
    pub(crate) fn nodes(&self, list: &Range<u32>) -> &[u32] {
        &self.nodes[list.start as usize..list.end as usize]
    }

    /// `locate` gives where a value is in the agent.
    pub(crate) fn stretches(&self, locate: impl Fn(Place) -> Option<usize>) -> Vec<Stretch> {
        let mut stretches: Vec<Stretch> = Vec::new();
        for (at, words) in self.values.iter().filter_map(|watch| Some((locate(watch.place)?, watch.words.clone()))) {
            match stretches.last_mut() {
                Some(last) if last.at + last.words.len() == at && last.words.end == words.start => {
                    last.words.end = words.end;
                }
                _ => stretches.push(Stretch { at, words }),
            }
        }
        stretches
    }
}
