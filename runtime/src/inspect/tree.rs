//! Looking into a decision tree.

use super::{Look, Show};
use crate::block::Block;
use crate::format::tree::{Kind, Tree};
use crate::format::{Expression, Id};
use crate::run::Frame;

impl Show for Tree {
    fn show<'a>(&'a self, look: &mut Look<'a>, frame: Frame<'a>) {
        let path = frame.path(look.block, self).flat_map(|(node, branch)| [node.id, branch.id]);
        look.view.path.extend(path.map(u64::from));
        look.leaves(frame);
    }

    fn code_of(&self, _: &Block, _: Frame, id: Id) -> Option<(usize, &Expression)> {
        let Kind::Question(question, _) = &self.nodes.iter().find(|node| node.id == id)?.kind else { return None };
        Some((0, question))
    }
}
