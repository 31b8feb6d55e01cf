//! Putting a node or a link into a graph. A kind has a module here if it refuses or adjusts any part.

mod behaviour;
mod machine;
mod rules;
mod tree;

use super::EditError;
use crate::data::graph::tree::TreeNode;
use crate::data::graph::{Body, Part};

impl Body {
    pub(super) fn put(&mut self, part: Part) -> Result<(), EditError> {
        match (self, part) {
            (Self::Machine(machine), Part::State(state)) => machine.put_state(state),
            (Self::Machine(machine), Part::Arrow(arrow)) => machine.put_arrow(arrow),
            (Self::Tree(tree), Part::TreeNode(node)) => {
                tree.nodes.put(TreeNode { learning: node.learns(), ..node });
                Ok(())
            }
            (Self::Tree(tree), Part::Branch(branch)) => tree.check_ends(&branch).map(|()| tree.branches.put(branch)),
            (Self::Rules(rules), Part::Wire(wire)) => rules.check_ends(&wire).map(|()| rules.wires.put(wire)),
            (Self::Behaviour(tree), Part::Stem(stem)) => tree.put_stem(stem),
            (body, part) => body.insert(part).then_some(()).ok_or(EditError::WrongKind),
        }
    }
}
