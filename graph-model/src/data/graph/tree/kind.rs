//! A tree as the rest of the model sees it.

use std::collections::BTreeSet;

use super::{Answer, Branch, Decides, Tree, TreeNode, TreeNodeKind};
use crate::base::{Code, Id, Slot};
use crate::data::graph::kind::{Sort, link_sort};
use crate::data::graph::{Activity, Kind, Role};

impl Kind for Tree {
    fn node_count(&self) -> usize {
        self.nodes.len()
    }

    fn title(&self, id: Id) -> Option<String> {
        let node_title = |id| {
            self.nodes.get(id).map(|node| match &node.kind {
                TreeNodeKind::Question(code) => format!("{}?", code.trim()),
                TreeNodeKind::Chance => "Chance".to_owned(),
                TreeNodeKind::Leaf { name, .. } => name.clone(),
            })
        };
        match self.branches.get(id) {
            Some(branch) => Some(format!("{} {}", node_title(branch.from).unwrap_or_default(), branch.answer.label())),
            None => node_title(id),
        }
    }

    fn codes(&self, item: Option<Id>) -> Vec<(Slot, &Code)> {
        let node = item.and_then(|id| self.nodes.get(id)).map(|node| &node.kind);
        let answer = item.and_then(|id| self.branches.get(id)).map(|branch| &branch.answer);
        vec![match (node, answer, &self.decides) {
            (Some(TreeNodeKind::Question(code)), ..) => (Slot::Question, code),
            (Some(TreeNodeKind::Leaf { activity, .. }), ..) => (Slot::Activity, &activity.code),
            (_, Some(Answer::Is(code)), _) => (Slot::Options, code),
            (_, Some(Answer::Under(code)), _) => (Slot::Bound, code),
            (_, Some(Answer::Weight(code)), _) => (Slot::Weight, code),
            (.., Decides::Every(code)) if item.is_none() => (Slot::Interval, code),
            _ => return Vec::new(),
        }]
    }

    fn code_mut(&mut self, item: Option<Id>, slot: Slot) -> Option<&mut Code> {
        let node = item.and_then(|id| self.nodes.get_mut(id)).map(|node| &mut node.kind);
        let answer = item.and_then(|id| self.branches.get_mut(id)).map(|branch| &mut branch.answer);
        match (slot, node, answer, &mut self.decides) {
            (Slot::Activity, Some(TreeNodeKind::Leaf { activity, .. }), ..) => Some(&mut activity.code),
            (Slot::Question, Some(TreeNodeKind::Question(code)), ..)
            | (Slot::Options, _, Some(Answer::Is(code)), _)
            | (Slot::Bound, _, Some(Answer::Under(code)), _)
            | (Slot::Weight, _, Some(Answer::Weight(code)), _) => Some(code),
            (Slot::Interval, .., Decides::Every(code)) if item.is_none() => Some(code),
            _ => None,
        }
    }

    fn remove(&mut self, ids: &BTreeSet<Id>) {
        self.nodes.retain(|node| !ids.contains(&node.id));
        self.branches.retain(|branch| ![branch.id, branch.from, branch.to].iter().any(|id| ids.contains(id)));
    }
}

impl Sort for TreeNode {
    fn role(&self) -> Role {
        if self.activity().is_some() { Role::Place } else { Role::Way }
    }

    fn noun(&self) -> &'static str {
        match self.kind {
            TreeNodeKind::Question(_) => "question",
            TreeNodeKind::Chance => "chance node",
            TreeNodeKind::Leaf { .. } => "leaf",
        }
    }

    fn note(&self) -> &str {
        &self.note
    }

    fn name_mut(&mut self) -> Option<&mut String> {
        if let TreeNodeKind::Leaf { name, .. } = &mut self.kind { Some(name) } else { None }
    }

    fn activity(&self) -> Option<&Activity> {
        if let TreeNodeKind::Leaf { activity, .. } = &self.kind { Some(activity) } else { None }
    }

    fn activity_mut(&mut self) -> Option<&mut Activity> {
        if let TreeNodeKind::Leaf { activity, .. } = &mut self.kind { Some(activity) } else { None }
    }
}

link_sort!(Branch, "branch", Way);
