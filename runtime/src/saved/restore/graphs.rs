//! Restores uses of graphs.

use super::{Restore, bounded};
use crate::block::Words;
use crate::format::tree::{Decides, Tree};
use crate::format::{Body, Place};
use crate::run::{Frame, Progress, Status};
use crate::saved::{form, likeness, rules};

impl<'a> Restore<'a> {
    /// False, with the frame left stopped, if the saved use is of another graph or another kind of graph.
    pub(super) fn graph(&mut self, position: usize, frame: Frame<'a>, is_frozen: bool) -> bool {
        let (graph, saved) = (frame.graph, self.uses.get_mut(position).and_then(Option::take));
        let Some(saved) = saved.filter(|saved| saved.graph == graph.id) else { return false };
        frame.reset(self.block);
        frame.set_status(self.block, Status::Running);
        match (&saved.body, &graph.body) {
            (form::Body::Machine(was), Body::Machine(is)) => self.machine(was, frame, is, is_frozen),
            (form::Body::Tree(was), Body::Tree(is)) => self.tree(was, frame, is),
            (form::Body::Rules(was), Body::Rules(is)) => {
                rules::restore(was, self.block, frame, is).into_iter().for_each(|lost| self.lose(lost));
            }
            _ => {
                frame.set_status(self.block, Status::Stopped);
                return false;
            }
        }
        self.variables(&saved.locals, frame, &graph.locals, Place::Local);
        for (which, events) in graph.happenings.iter().enumerate() {
            let has_happened = saved.happened.contains(&likeness::of_events(self.plan.logic(), graph, events));
            self.block.set_bit(frame.bits(graph.layout.happened), which, has_happened);
        }
        self.activities(&saved.activities, frame, is_frozen);
        if let Body::Tree(Tree { decides: Decides::Once, .. }) = graph.body {
            let progress = frame.hosts(self.block, frame.nodes()).next().map(|leaf| leaf.progress(self.block));
            if let Some(Progress::Ended(outcome)) = progress {
                frame.set_status(self.block, Status::Ended(outcome));
            }
        }
        frame.set_frozen(self.block, is_frozen);
        true
    }

    fn tree(&mut self, saved: &form::Tree, frame: Frame<'a>, tree: &Tree) {
        let Some(leaf) = saved.leaf else { return };
        let twin = tree.nodes.iter().position(|node| node.id == leaf).filter(|node| frame.host(*node).is_some());
        let Some(twin) = twin else { return self.lose(leaf) };
        self.block[frame.at + tree.layout.leaf] = twin as u32 + 1;
        if let Some((time, at)) = saved.next_decision.zip(tree.layout.next_decision) {
            self.block.set_time(frame.at + at, bounded(time));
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
