//! The branches that a tree refuses.

use crate::apply::EditError;
use crate::base::flow;
use crate::data::graph::tree::{Branch, Tree, TreeNodeKind};

impl Tree {
    pub(super) fn check_ends(&self, branch: &Branch) -> Result<(), EditError> {
        let from = self.nodes.get(branch.from).filter(|_| self.nodes.contains(branch.to)).ok_or(EditError::Missing)?;
        let others = self.branches.iter().filter(|other| other.id != branch.id).map(|other| (other.from, other.to));
        if let TreeNodeKind::Leaf { .. } = from.kind {
            Err(EditError::Refused("A leaf ends a path. Draw branches out of a question.".to_owned()))
        } else if flow::closes_loop(others, branch.from, branch.to) {
            Err(EditError::Refused("A branch cannot lead back to a question on the way to it.".to_owned()))
        } else {
            Ok(())
        }
    }
}
