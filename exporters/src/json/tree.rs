//! A decision tree in words. Its nodes are listed, since they may be shared.

use serde_json::{Value, json};
use wits_model::tree::{Tree, TreeNodeKind};

use super::graphs::{Json, Words, decides, learning, lines};
use super::named;

impl Json for Tree {
    fn json(&self, graph: &Words) -> Value {
        let titles = &graph.titles;
        let forks = self.forks();
        let nodes = graph.nodes.iter().filter_map(|id| self.nodes.get(*id)).map(|node| {
            let branches = forks.get(&node.id).into_iter().flatten();
            let branches: Value =
                branches.map(|it| json!({"when": it.answer.label(), "to": titles.one(it.to)})).collect();
            let fields = match &node.kind {
                TreeNodeKind::Question(code) => json!({"kind": "question", "asks": code.trim(), "branches": branches}),
                TreeNodeKind::Chance => {
                    json!({"kind": "chance", "learning": node.learns().map(learning), "branches": branches})
                }
                TreeNodeKind::Leaf { activity, .. } => {
                    json!({"kind": "leaf", "activity": lines(&activity.code), "committed": activity.committed})
                }
            };
            named(node.id, titles.one(node.id), fields)
        });
        json!({"kind": "decision tree", "decides": decides(&self.decides), "nodes": Vec::from_iter(nodes)})
    }
}
