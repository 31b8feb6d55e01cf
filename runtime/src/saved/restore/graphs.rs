//! Restores uses of graphs.

use super::{Restore, bounded, positions};
use crate::block::Words;
use crate::format::rules::{Kind, Mode, Rules};
use crate::format::tree::{Decides, Tree};
use crate::format::{Body, Place};
use crate::run::{Frame, Progress, Status};
use crate::saved::{form, likeness};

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
            (form::Body::Rules(was), Body::Rules(is)) => self.rules(was, frame, is),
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

    /// The frame is left unprimed, so its first advance tests every node against the truths restored here.
    fn rules(&mut self, saved: &form::Rules, frame: Frame<'a>, rules: &Rules) {
        let (layout, nodes) = (&rules.layout, positions(rules.nodes.iter().map(|node| node.id)));
        let is_same_mode = saved.is_chain == (rules.mode == Mode::Chain);
        let node = |id| nodes.get(id).copied().filter(|_| is_same_mode);
        let rank = |id| if let Kind::Rule(rank) = rules.nodes[node(id)?].kind { Some(rank) } else { None };
        saved.truths.iter().filter_map(node).for_each(|it| self.block.set_bit(frame.bits(layout.truths), it, true));
        // Only one rule can hold the floor.
        let busy = &saved.busy[..saved.busy.len().min(if saved.is_chain { usize::MAX } else { 1 })];
        for (ids, bits) in [(&saved.agenda[..], layout.agenda), (&saved.fired, layout.fired), (busy, layout.busy)] {
            ids.iter().filter_map(rank).for_each(|rank| self.block.set_bit(frame.bits(bits), rank, true));
        }
        busy.iter().filter(|id| rank(id).is_none()).for_each(|id| self.lose(*id));
    }
}
