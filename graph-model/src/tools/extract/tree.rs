//! A question and all below it become a tree that one leaf runs.

use std::collections::BTreeSet;
use std::sync::Arc;

use foldhash::HashMap;

use super::{Split, running};
use crate::base::Id;
use crate::data::graph::tree::{Branch, Tree, TreeNode, TreeNodeKind};
use crate::data::graph::{Body, Graph};
use crate::tools::selection::selection_of;

pub(super) fn split(graph: &Graph, tree: &Tree, selected: &[Id]) -> Result<Split, String> {
    let forks = tree.forks();
    let below = |tops: Vec<Id>, except: Option<Id>| {
        let (mut found, mut pending) = (BTreeSet::new(), tops);
        while let Some(node) = pending.pop() {
            if Some(node) != except && found.insert(node) {
                pending.extend(forks.get(&node).into_iter().flatten().map(|branch| branch.to));
            }
        }
        found
    };
    let nodes: Vec<&TreeNode> = selected.iter().filter_map(|id| tree.nodes.get(*id)).collect();
    let covers = |top: &&&TreeNode| {
        let below = below(vec![top.id], None);
        nodes.iter().all(|node| below.contains(&node.id))
    };
    let top =
        nodes.iter().find(covers).ok_or("Select one question, or nodes that all lie below one selected question.")?;
    let moved = below(vec![top.id], None);
    // What another path also leads to is in both trees.
    let shared = below(tree.nodes.iter().map(|node| node.id).filter(|id| !moved.contains(id)).collect(), Some(top.id));

    let taken = selection_of(graph, &moved.iter().copied().collect::<Vec<_>>());
    let fresh: HashMap<Id, Id> = taken.body.ids().into_iter().map(|id| (id, Id::fresh())).collect();
    let renewed = |id: &Id| fresh.get(id).copied().unwrap_or(*id);
    let mut inner = Graph {
        name: "Subtree".to_owned(),
        body: Body::Tree(Tree { decides: tree.decides.clone(), ..Tree::default() }),
        places: Arc::new(taken.places.iter().map(|(id, place)| (renewed(id), *place)).collect()),
        looks: Arc::new(taken.looks.iter().map(|(id, look)| (renewed(id), look.clone())).collect()),
        ..graph.clone()
    };
    for mut part in taken.body.parts() {
        part.relink(|id| renewed(&id));
        inner.body.insert(part);
    }

    let mut outer = graph.clone();
    outer.body.as_kind_mut().remove(&moved.difference(&shared).copied().collect());
    let leaf = TreeNode::new(top.order, TreeNodeKind::Leaf { name: inner.name.clone(), activity: running() });
    let node = leaf.id;
    outer.body.insert(leaf.into());
    for branch in tree.branches.iter().filter(|branch| branch.to == top.id) {
        outer.body.insert(Branch { to: node, ..branch.clone() }.into());
    }
    Ok(Split { outer, inner, node, events: Vec::new() })
}
