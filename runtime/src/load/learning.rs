//! Checks the chance nodes that learn, and lays out what an agent keeps of each.

use alloc::vec::Vec;
use core::ops::Range;

use super::{Space, require};
use crate::LoadError;
use crate::block::{TIME_WORDS, Time, duration};
use crate::format::{Id, Learner, Logic};

/// What an agent has learned at one chance node. All uses of the node's graph share it, so it lies outside their frames.
pub(crate) struct Lesson {
    /// The positions of the graph and of the node.
    pub place: (usize, usize),
    pub graph: Id,
    pub node: Id,
    pub links: Vec<Id>,
    /// What a reward of 1 multiplies by.
    pub gain: f64,
    pub least: f32,
    pub most: f32,
    pub remembers: Time,
    /// The position of the link last taken plus one, or 0.
    pub choice: usize,
    pub chosen_at: usize,
    /// A number for each link.
    pub factors: Range<usize>,
    /// The share that each link had of the last draw.
    pub odds: Range<usize>,
}

pub(super) fn check(logic: &Logic) -> Result<(), LoadError> {
    let in_order = logic.learners.is_sorted_by(|a, b| (a.graph, a.node) < (b.graph, b.node));
    require(in_order, "the nodes that learn are out of order")?;
    logic.learners.iter().try_for_each(|it| {
        let node = logic.graphs.get(it.graph).and_then(|graph| graph.chance_node(it.node));
        require(node.is_some(), "a node that learns is no chance node")?;
        let bounds = it.least > 0.0 && it.least <= 1.0 && (1.0..=f32::MAX).contains(&it.most);
        require(
            bounds && (0.0..=f32::MAX).contains(&it.rate),
            "a node learns at a rate or within bounds that cannot be",
        )
    })
}

impl Lesson {
    pub(super) fn new(logic: &Logic, learner: &Learner, space: &mut Space) -> Option<Self> {
        let graph = &logic.graphs[learner.graph];
        let (node, links) = graph.chance_node(learner.node)?;
        let (choice, chosen_at) = (space.take(1), space.take(TIME_WORDS));
        let [factors, odds] = [(); 2].map(|()| space.take(links.len())..space.words);
        Some(Self {
            place: (learner.graph, learner.node),
            graph: graph.id,
            node,
            links,
            gain: 1.0 + f64::from(learner.rate),
            least: learner.least,
            most: learner.most,
            remembers: duration(learner.remembers),
            choice,
            chosen_at,
            factors,
            odds,
        })
    }
}
