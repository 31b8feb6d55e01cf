//! Looking into a rule graph.

use super::{Look, Show};
use crate::block::{Block, Words};
use crate::format::rules::Rules;
use crate::format::{Expression, Id};
use crate::run::Frame;

impl Show for Rules {
    fn show<'a>(&'a self, look: &mut Look<'a>, frame: Frame<'a>) {
        let (block, id) = (look.block, |node: usize| u64::from(self.nodes[node].id));
        look.view.true_nodes.extend(block.ones(frame.bits(self.layout.truths), 0..self.nodes.len()).map(id));
        look.view.degrees.extend(frame.degrees(block, self).map(|(node, degree)| (id(node), degree)));
        for (rank, at) in frame.counts(block, self) {
            look.view.counts.push((id(self.rules[rank].node), look.left(at)));
        }
        for rule in self.rules.iter().filter(|rule| rule.cooldown.is_some()) {
            let left = look.left(frame.at + rule.layout.reopens);
            look.view.cooldowns.extend((left > 0.0).then_some((id(rule.node), left)));
        }
        for host in frame.hosts(block, frame.nodes()) {
            look.view.leaves.extend(self.mode.has_floor().then_some(u64::from(host.scope.item)));
            look.inside(host);
        }
    }

    fn code_of(&self, _: &Block, _: Frame, id: Id) -> Option<(usize, &Expression)> {
        Some((0, self.nodes.iter().find(|node| node.id == id)?.kind.code()?))
    }
}
