//! Decision trees, a node or a branch to a line.

use wits_model::tree::{Answer, Branch, Tree, TreeNode, TreeNodeKind};
use wits_model::{Body, Code, Order};

use crate::{Sketch, activity};

impl Sketch {
    /// A node is `key = question`, `key = chance` or a leaf's `Name = do activity`. A branch is `key > key: label`.
    pub fn tree(self, name: &str, lines: &[impl AsRef<str>]) -> Self {
        let mut tree = Tree::default();
        let mut ids = std::collections::HashMap::new();
        for (n, line) in lines.iter().map(AsRef::as_ref).enumerate() {
            if let Some((key, text)) = line.split_once(" = ") {
                let kind = match text.strip_prefix("do") {
                    Some(code) => TreeNodeKind::Leaf { name: key.to_owned(), activity: activity(code) },
                    None if text == "chance" => TreeNodeKind::Chance,
                    None => TreeNodeKind::Question(text.to_owned()),
                };
                let node = TreeNode::new(Order::nth(n), kind);
                ids.insert(key, node.id);
                tree.nodes.put(node);
            } else {
                let (ends, label) = line.split_once(':').unwrap();
                let (from, to) = ends.split_once(" > ").unwrap();
                let is_drawn = tree.nodes.get(ids[from]).unwrap().kind == TreeNodeKind::Chance;
                let answer = if is_drawn { Answer::Weight(Code::new()) } else { Answer::Yes }.retyped(label);
                tree.branches.put(Branch::new(Order::nth(n), ids[from], ids[to], answer));
            }
        }
        self.graph(name, Body::Tree(tree))
    }
}
