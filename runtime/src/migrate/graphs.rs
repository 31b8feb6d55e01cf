//! Carries over uses of graphs, with their activities.

use core::mem::discriminant;

use super::likeness::{self, Side};
use super::{Move, positions};
use crate::block::{TIME_WORDS, Words};
use crate::format::rules::{Kind, Rules};
use crate::format::tree::{Decides, Tree};
use crate::format::{Body, Place};
use crate::run::{Frame, Host, Progress, Status};

impl<'a> Move<'a> {
    /// Both are uses of one graph. If its kind has changed, the new one is left stopped.
    pub(super) fn carry_use(&mut self, old: Frame<'a>, new: Frame<'a>) {
        let status = old.status(self.from);
        if status == Status::Stopped || discriminant(&old.graph.body) != discriminant(&new.graph.body) {
            return;
        }
        new.reset(self.to);
        new.set_status(self.to, Status::Running);
        self.carry_variables(old, new, &old.graph.locals, &new.graph.locals, Place::Local);
        match (&old.graph.body, &new.graph.body) {
            (Body::Machine(was), Body::Machine(is)) => self.carry_machine(old, was, new, is),
            (Body::Tree(was), Body::Tree(is)) => self.carry_tree(old, was, new, is),
            (Body::Rules(was), Body::Rules(is)) => self.carry_rules(old, was, new, is),
            _ => {}
        }
        new.set_frozen(self.to, old.is_frozen(self.from));
    }

    /// An activity that was edited is left unbegun, and so starts again.
    pub(super) fn carry_activity(&mut self, old: Host<'a>, new: Host<'a>) {
        let was = Side { logic: self.old.logic(), graph: old.scope.frame.graph };
        let is = Side { logic: self.new.logic(), graph: new.scope.frame.graph };
        if likeness::is_same(was, old.activity, is, new.activity) {
            self.copy(Some(old.at), Some(new.at), new.activity.layout.words);
            let Some((from, to)) = old.inner(self.old, self.from).zip(new.inner(self.new, self.to)) else { return };
            self.carry_use(from, to);
            if to.status(self.to) != Status::Stopped {
                return;
            }
            self.to[new.words()].fill(0);
        }
        if old.waiting_at(self.from).is_some() {
            self.moved.restarted.push(new.scope.item.into());
        }
    }

    fn carry_tree(&mut self, old: Frame<'a>, was: &Tree, new: Frame<'a>, is: &Tree) {
        let Some(leaf) = old.hosts(self.from, old.nodes()).next() else { return };
        let twin = is.nodes.iter().position(|node| node.id == leaf.scope.item).and_then(|node| new.host(node));
        let Some(twin) = twin else { return self.moved.lost.push(leaf.scope.item.into()) };
        self.to[new.at + is.layout.leaf] = twin.scope.node as u32 + 1;
        self.carry_activity(leaf, twin);
        let (from, to) = (was.layout.next_decision, is.layout.next_decision);
        self.copy(from.map(|at| old.at + at), to.map(|at| new.at + at), TIME_WORDS);
        if let (Decides::Once, Progress::Ended(outcome)) = (&is.decides, twin.progress(self.to)) {
            new.set_status(self.to, Status::Ended(outcome));
        }

        let Some(path) = is.layout.path else { return };
        let mut position = 0;
        for (depth, (_, branch)) in old.path(self.from, was).enumerate() {
            let branches = is.nodes[position].branches();
            let Some(taken) = branches.iter().position(|other| other.id == branch.id) else { break };
            self.to[new.at + path + depth] = taken as u32 + 1;
            position = branches[taken].to;
        }
    }

    /// The new frame is left unprimed, so its first advance tests every node against the truths carried here.
    fn carry_rules(&mut self, old: Frame<'a>, was: &Rules, new: Frame<'a>, is: &Rules) {
        if was.mode != is.mode {
            return;
        }
        let twins = positions(is.nodes.iter().map(|node| node.id));
        for (position, node) in was.nodes.iter().enumerate() {
            let twin =
                twins.get(&node.id).filter(|twin| discriminant(&is.nodes[**twin].kind) == discriminant(&node.kind));
            if let Some(twin) = twin {
                self.to.set_bit(new.bits(is.layout.truths), *twin, old.is_true(self.from, position));
            }
            let Kind::Rule(rank) = node.kind else { continue };
            let busy = old.host(rank).filter(|_| self.from.bit(old.bits(was.layout.busy), rank));
            let Some(Kind::Rule(new_rank)) = twin.map(|twin| &is.nodes[*twin].kind) else {
                self.moved.lost.extend(busy.map(|_| u64::from(node.id)));
                continue;
            };
            let (a, b) = (&was.layout, &is.layout);
            for (from, to) in [(a.agenda, b.agenda), (a.fired, b.fired), (a.busy, b.busy)] {
                self.to.set_bit(new.bits(to), *new_rank, self.from.bit(old.bits(from), rank));
            }
            busy.zip(new.host(*new_rank)).into_iter().for_each(|(old, new)| self.carry_activity(old, new));
        }
    }
}
