//! The running state of a decision tree, into the saved form and back.

use super::form;
use super::kind::Keep;
use super::restorer::{Restore, bounded};
use crate::block::{Block, Time, Words};
use crate::format::Id;
use crate::format::tree::{Decides, Tree, TreeLayout};
use crate::plan::{Frame, Plan, Progress, Status};

impl Keep for Tree {
    fn capture(&self, _: &Plan, block: &Block, frame: Frame) -> form::Body {
        form::Body::Tree(form::Tree {
            leaf: frame.hosts(block, frame.nodes()).next().map(|leaf| leaf.scope.item),
            next_decision: self.layout.next_decision.map(|at| block.time(frame.at + at)),
            path: frame.path(block, self).map(|(_, branch)| branch.id).collect(),
        })
    }

    fn restore<'a>(&'a self, saved: &form::Body, restore: &mut Restore<'a>, frame: Frame<'a>, _: bool) -> bool {
        let form::Body::Tree(saved) = saved else { return false };
        restore.tree(saved, frame, self);
        true
    }

    fn conclude(&self, block: &mut Block, frame: Frame) {
        self.decides.conclude(block, frame);
    }
}

impl Decides {
    /// What decides once has ended if its leaf has.
    pub(super) fn conclude(&self, block: &mut Block, frame: Frame) {
        let progress = frame.hosts(block, frame.nodes()).next().map(|leaf| leaf.progress(block));
        if let (Self::Once, Some(Progress::Ended(outcome))) = (self, progress) {
            frame.set_status(block, Status::Ended(outcome));
        }
    }
}

impl<'a> Restore<'a> {
    /// Whether the leaf is still there.
    pub(super) fn choice(&mut self, leaf: Id, next_decision: Option<Time>, frame: Frame, layout: &TreeLayout) -> bool {
        let Some(twin) = frame.nodes().find(|node| frame.host(*node).is_some_and(|host| host.scope.item == leaf))
        else {
            self.lose(leaf);
            return false;
        };
        self.block[frame.at + layout.leaf] = twin as u32 + 1;
        if let Some((time, at)) = next_decision.zip(layout.next_decision) {
            self.block.set_time(frame.at + at, bounded(time));
        }
        true
    }

    fn tree(&mut self, saved: &form::Tree, frame: Frame<'a>, tree: &Tree) {
        if !saved.leaf.is_some_and(|leaf| self.choice(leaf, saved.next_decision, frame, &tree.layout)) {
            return;
        }
        let (Some(path), mut position) = (tree.layout.path, 0) else { return };
        for (depth, id) in saved.path.iter().enumerate() {
            let branches = tree.nodes[position].branches();
            let Some(taken) = branches.iter().position(|branch| branch.id == *id) else { break };
            self.block[frame.at + path + depth] = taken as u32 + 1;
            position = branches[taken].to;
        }
    }
}
