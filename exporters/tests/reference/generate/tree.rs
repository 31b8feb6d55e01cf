//! Random decision trees.

use wits_model::tree::{Answer, Branch, Decides, Tree, TreeNode, TreeNodeKind};
use wits_model::{Activity, Id};

use super::Generator;

impl Generator {
    pub fn decides(&mut self) -> Decides {
        match self.rng.u8(..4) {
            0 => Decides::Once,
            1 => Decides::Every(self.duration()),
            _ => Decides::EveryTick,
        }
    }

    pub fn tree(&mut self) -> Tree {
        let mut tree = Tree { decides: self.decides(), ..Tree::default() };
        self.subtree(&mut tree, 0, &mut Vec::new());
        tree
    }

    /// `finished` holds the subtrees that a branch can share without closing a loop.
    fn subtree(&mut self, tree: &mut Tree, depth: u32, finished: &mut Vec<Id>) -> Id {
        if !finished.is_empty() && self.one_in(5) {
            return self.pick(finished);
        }
        let (kind, answers) = if self.rng.u32(..3) < depth { (self.leaf(), Vec::new()) } else { self.question() };
        let node = TreeNode::new(self.order(), kind);
        let id = node.id;
        tree.nodes.put(node);
        for answer in answers {
            let to = self.subtree(tree, depth + 1 + u32::from(depth > 0), finished);
            tree.branches.put(Branch::new(self.order(), id, to, answer));
        }
        finished.push(id);
        id
    }

    fn leaf(&mut self) -> TreeNodeKind {
        let activity = if self.one_in(10) { Activity::default() } else { self.activity() };
        TreeNodeKind::Leaf { name: self.name("L"), activity }
    }

    fn question(&mut self) -> (TreeNodeKind, Vec<Answer>) {
        use Answer::{Is, No, Otherwise, Under, Weight, Yes};
        use TreeNodeKind::{Chance, Question};
        match self.rng.u8(..7) {
            0 => (Question("weather".into()), vec![Is("sun, snow".into()), self.pick(&[Is("rain".into()), Otherwise])]),
            1 => (Question(self.number()), vec![Under("1".into()), Under(self.number()), Otherwise]),
            2..=3 => (Chance, (0..self.rng.u8(2..=3)).map(|_| Weight(self.weight())).collect()),
            _ => (Question(self.condition()), vec![Yes, self.pick(&[No, Otherwise])]),
        }
    }
}
