//! A graph of any kind in an export.

use alloc::vec::Vec;
use core::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Body, Events, Id, Needs, Variable, machine, tree};

#[derive(Debug, Serialize, Deserialize)]
pub struct Graph {
    pub id: Id,
    /// Parameters and local memory.
    pub locals: Vec<Variable>,
    /// What each `happened` asks about.
    pub happenings: Vec<Events>,
    pub body: Body,
    #[serde(skip)]
    pub layout: GraphLayout,
}

/// A frame is a status word, what outlasts a run of the graph (events that happened, cooldowns), and the rest.
#[derive(Debug, Default)]
pub struct GraphLayout {
    pub(crate) happened: usize,
    /// The part of the frame that each run starts afresh.
    pub(crate) fresh: Range<usize>,
    pub(crate) locals: Vec<usize>,
    /// How many counts one use keeps in a tick.
    pub(crate) tallies: usize,
    pub(crate) inner_uses: Vec<InnerUse>,
    /// What its own code needs, without the graphs that it runs.
    pub(crate) needs: Needs,
    // The rest count one use together with all below it.
    pub(crate) use_count: usize,
    pub(crate) all_words: usize,
    pub(crate) all_tallies: usize,
    pub(crate) graph_levels: usize,
    pub(crate) levels: usize,
}

/// A step that runs another graph.
#[derive(Debug)]
pub(crate) struct InnerUse {
    pub graph: usize,
    /// The state, leaf or rule whose activity has the step.
    pub host: usize,
}

impl Graph {
    /// A chance node's id, and those of its arrows or branches. None for any other position.
    pub(crate) fn chance_node(&self, node: usize) -> Option<(Id, Vec<Id>)> {
        match &self.body {
            Body::Machine(machine) => {
                let state = machine.states.get(node).filter(|state| state.kind == machine::Kind::Chance)?;
                Some((state.id, state.arrows.iter().map(|arrow| arrow.id).collect()))
            }
            Body::Tree(tree) => {
                let node = tree.nodes.get(node).filter(|node| matches!(node.kind, tree::Kind::Chance(_)))?;
                Some((node.id, node.branches().iter().map(|branch| branch.id).collect()))
            }
            _ => None,
        }
    }
}
