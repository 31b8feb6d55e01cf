//! Looking into a decision tree.

use super::{Look, Show};
use crate::format::tree::Tree;
use crate::plan::Frame;

impl Show for Tree {
    fn show<'a>(&'a self, look: &mut Look<'a>, frame: Frame<'a>) {
        let path = frame.path(look.block, self).flat_map(|(node, branch)| [node.id, branch.id]);
        look.view.path.extend(path.map(u64::from));
        look.leaves(frame);
    }
}
