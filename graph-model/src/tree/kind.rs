//! A tree as the rest of the model sees it.

use std::collections::BTreeSet;

use super::{Answer, Branch, Decides, Tree, TreeNode, TreeNodeKind};
use crate::graph::Kind;
use crate::part::{Role, Sort};
use crate::{Activity, Analysis, Code, EditError, Id, Part, Problem, Slot};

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

    fn put(&mut self, part: Part) -> Result<(), EditError> {
        match part {
            Part::TreeNode(node) => self.nodes.put(TreeNode { learning: node.learns(), ..node }),
            Part::Branch(branch) => {
                self.check_ends(&branch)?;
                self.branches.put(branch);
            }
            _ => return Err(EditError::WrongKind),
        }
        Ok(())
    }

    fn remove(&mut self, ids: &BTreeSet<Id>) {
        self.nodes.retain(|node| !ids.contains(&node.id));
        self.branches.retain(|branch| ![branch.id, branch.from, branch.to].iter().any(|id| ids.contains(id)));
    }

    fn check(&self, graph: Id, analysis: &Analysis, problems: &mut Vec<Problem>) {
        super::check::check(self, graph, analysis, problems);
    }
}

impl Tree {
    fn check_ends(&self, branch: &Branch) -> Result<(), EditError> {
        let from = self.nodes.get(branch.from).filter(|_| self.nodes.contains(branch.to)).ok_or(EditError::Missing)?;
        let others = self.branches.iter().filter(|other| other.id != branch.id).map(|other| (other.from, other.to));
        if let TreeNodeKind::Leaf { .. } = from.kind {
            Err(EditError::Refused("A leaf ends a path. Draw branches out of a question.".to_owned()))
        } else if crate::flow::closes_loop(others, branch.from, branch.to) {
            Err(EditError::Refused("A branch cannot lead back to a question on the way to it.".to_owned()))
        } else {
            Ok(())
        }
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

crate::part::link_sort!(Branch, "branch", Way);
