//! Looking into a rule graph.

use super::{Look, Show};
use crate::block::Words;
use crate::format::rules::Rules;
use crate::plan::Frame;

impl Show for Rules {
    fn show<'a>(&'a self, look: &mut Look<'a>, frame: Frame<'a>) {
        let (block, id) = (look.block, |node: usize| u64::from(self.nodes[node].id));
        look.view.true_nodes.extend(block.ones(frame.bits(self.layout.truths), 0..self.nodes.len()).map(id));
        #[cfg(feature = "tools")]
        look.rules(self, frame);
        for host in frame.hosts(block, frame.nodes()) {
            look.view.leaves.extend(self.mode.has_floor().then_some(u64::from(host.scope.item)));
            look.inside(host);
        }
    }
}
