//! Chance nodes whose weights follow the rewards that an agent gives itself.

use crate::machine::{State, StateKind};
use crate::tree::{TreeNode, TreeNodeKind};
use crate::{Body, Edit, Graph, Id, Part, Problem};

/// Each agent keeps a factor on the weight of each link out of the node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Learning {
    /// From even odds, a reward of 1 makes the choice heavier by this share, against each other link.
    pub rate: f32,
    /// The bounds of a factor.
    pub least: f32,
    pub most: f32,
    /// For how many seconds a choice can be rewarded.
    pub remembers: f32,
}

impl Default for Learning {
    fn default() -> Self {
        Self { rate: 0.5, least: 0.25, most: 4.0, remembers: 5.0 }
    }
}

impl std::fmt::Display for Learning {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { rate, least, most, remembers } = self;
        write!(f, "rate {rate}, from {least} to {most} times the weight, remembers {remembers} s")
    }
}

impl Learning {
    /// What is wrong with the first number that cannot be, and this with that number at its default.
    fn fault(self) -> Option<(&'static str, Self)> {
        let (usual, is_at_least) = (Self::default(), |number: f32, least: f32| (least..=f32::MAX).contains(&number));
        Some(if !is_at_least(self.rate, 0.0) {
            ("The rate of learning must be a number, 0 or more.", Self { rate: usual.rate, ..self })
        } else if !(self.least > 0.0 && self.least <= 1.0) {
            let message = "The least factor must be above 0 and at most 1, since every factor starts at 1.";
            (message, Self { least: usual.least, ..self })
        } else if !is_at_least(self.most, 1.0) {
            let message = "The greatest factor must be a number, 1 or more, since every factor starts at 1.";
            (message, Self { most: usual.most, ..self })
        } else if !is_at_least(self.remembers, 0.0) {
            (
                "A choice must be remembered for a number of seconds, 0 or more.",
                Self { remembers: usual.remembers, ..self },
            )
        } else {
            return None;
        })
    }
}

impl State {
    /// None unless it is a chance node that learns.
    pub fn learns(&self) -> Option<Learning> {
        self.learning.filter(|_| self.kind == StateKind::Chance)
    }
}

impl TreeNode {
    /// None unless it is a chance node that learns.
    pub fn learns(&self) -> Option<Learning> {
        self.learning.filter(|_| self.kind == TreeNodeKind::Chance)
    }
}

impl Graph {
    /// Its chance nodes in shown order, each with how it learns if it does.
    pub fn chance_nodes(&self) -> Vec<(Id, Option<Learning>)> {
        let mut nodes: Vec<_> = match &self.body {
            Body::Machine(machine) => {
                let nodes = machine.states.iter().filter(|state| state.kind == StateKind::Chance);
                nodes.map(|state| (state.order, state.id, state.learning)).collect()
            }
            Body::Tree(tree) => {
                let nodes = tree.nodes.iter().filter(|node| node.kind == TreeNodeKind::Chance);
                nodes.map(|node| (node.order, node.id, node.learning)).collect()
            }
            _ => Vec::new(),
        };
        nodes.sort_by_key(|(order, id, _)| (*order, *id));
        nodes.into_iter().map(|(_, id, learning)| (id, learning)).collect()
    }

    /// Those that learn.
    pub fn learners(&self) -> impl Iterator<Item = (Id, Learning)> + use<> {
        self.chance_nodes().into_iter().filter_map(|(node, learning)| Some((node, learning?)))
    }

    /// The edit that changes how one of its chance nodes learns.
    pub fn set_learning(&self, node: Id, learning: Option<Learning>) -> Option<Edit> {
        match self.body.part(node)? {
            Part::State(state) => Some(Edit::put(self.id, State { learning, ..state })),
            Part::TreeNode(node) => Some(Edit::put(self.id, TreeNode { learning, ..node })),
            _ => None,
        }
    }
}

pub(crate) fn check(graph: &Graph, problems: &mut Vec<Problem>) {
    for (node, (message, mended)) in graph.learners().filter_map(|(node, it)| Some((node, it.fault()?))) {
        let edits = Vec::from_iter(graph.set_learning(node, Some(mended)));
        problems.push(Problem::error(Some(graph.id), node, message).with_fix("Use the usual number", edits));
    }
}
