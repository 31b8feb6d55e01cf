//! Running a decision tree.

use super::clock::Length;
use super::deadline::Search;
use super::kind::{Busy, Run};
use super::routine::Pose;
use super::{Frame, Host, Progress, Scope, Status, Tick};
use crate::block::{Block, Time, Words};
use crate::format::tree::{Answer, Branch, Decides, Kind, Node, Tree};
use crate::format::{Activity, Id};
use crate::trace::Trace;
use crate::verdict::Verdict;
use crate::{Value, format};

impl Run for Tree {
    #[inline(always)]
    fn nodes(&self) -> usize {
        self.nodes.len()
    }

    #[inline(always)]
    fn host(&self, node: usize) -> Option<(Id, &Activity, usize)> {
        let Node { id, kind: Kind::Leaf(activity) } = &self.nodes[node] else { return None };
        Some((*id, activity, self.layout.activity))
    }

    #[inline(always)]
    fn busy(&self) -> Busy {
        Busy::One(self.layout.leaf)
    }

    #[inline]
    fn advance<'a>(&'a self, tick: &mut Tick<'a>, frame: Frame<'a>) {
        tick.advance_tree(frame, self);
    }

    fn shift<'a>(&'a self, tick: &mut Tick<'a>, frame: Frame<'a>, by: Time) {
        self.layout.next_decision.into_iter().for_each(|at| tick.block.shift_time(frame.at + at, by));
    }

    fn deadlines<'a>(&'a self, search: &mut Search<'a>, frame: Frame<'a>) {
        if let Some(at) = self.layout.next_decision {
            return search.note(search.block.time(frame.at + at));
        }
        for node in &self.nodes {
            if let Kind::Question(question, branches) = &node.kind {
                search.question(&frame.scope(0, frame.graph.id), question, branches);
            }
        }
    }

    fn pose(&self, pose: &mut Pose, frame: Frame) {
        pose.keep_from(frame, self.layout.leaf);
        self.layout.next_decision.into_iter().for_each(|at| pose.forget_time(frame.at + at));
    }
}

impl<'a> Tick<'a> {
    fn advance_tree(&mut self, frame: Frame<'a>, tree: &'a Tree) {
        let is_first_walk = self.count(frame.tallies);
        let mut leaf = frame.hosts(self.block, frame.nodes()).next();
        let decides = is_first_walk && self.is_time_to_decide(frame, tree, leaf);
        if decides {
            leaf = self.decide(frame, tree, leaf);
        }
        if let Some(leaf) = leaf {
            self.advance(leaf);
            if let (Decides::Once, Progress::Ended(outcome)) = (&tree.decides, leaf.progress(self.block)) {
                frame.set_status(self.block, Status::Ended(outcome));
            }
        }
        // A tree that decides at an interval would otherwise miss nearly every event.
        if decides || is_first_walk && tree.layout.next_decision.is_none() {
            self.forget_happenings(frame);
        }
    }

    fn is_time_to_decide(&mut self, frame: Frame, tree: &Tree, leaf: Option<Host>) -> bool {
        let Some(leaf) = leaf else { return !tree.nodes.is_empty() };
        let due = |tick: &mut Self| {
            tree.layout.next_decision.map_or(Ok(()), |at| tick.has_lasted(frame.at + at, Length::Zero))
        };
        let hindrance = match tree.decides {
            Decides::Once => Some(Verdict::NotDue { left: None }),
            _ if leaf.has_ended(self.block) => None,
            _ => match due(self) {
                Err(early) => Some(Verdict::NotDue { left: Some(crate::block::seconds(-early.passed)) }),
                Ok(()) => leaf.commitment(self.plan, self.block).map(|item| Verdict::Committed(item.into())),
            },
        };
        hindrance.inspect(|verdict| self.judge(frame, frame.graph.id, *verdict, None)).is_none()
    }

    fn decide(&mut self, frame: Frame<'a>, tree: &'a Tree, old: Option<Host<'a>>) -> Option<Host<'a>> {
        if let (Decides::Every(interval), Some(at)) = (&tree.decides, tree.layout.next_decision) {
            self.set_deadline(frame.at + at, &frame.scope(0, frame.graph.id), interval);
        }
        let goes_on = old.is_some_and(|old| !old.has_ended(self.block));
        let leaf = self.descend(frame, tree, goes_on);
        if goes_on && old.is_some_and(|old| old.scope.node == leaf) {
            return old;
        }
        old.into_iter().for_each(|old| self.abandon(old));
        self.block[frame.at + tree.layout.leaf] = leaf as u32 + 1;
        self.out.note(Trace::Chose(tree.nodes[leaf].id.into()));
        self.stepped(tree.nodes[leaf].id);
        frame.host(leaf)
    }

    /// Draws are kept as long as the way down is the one taken last time.
    fn descend(&mut self, frame: Frame<'a>, tree: &'a Tree, mut keeps_draws: bool) -> usize {
        let mut position = 0;
        for depth in 0.. {
            let (node, step) = (&tree.nodes[position], tree.layout.path.map(|path| frame.at + path + depth));
            let scope = frame.scope(position, node.id);
            let last_time = |tick: &Self| (tick.block[step.filter(|_| keeps_draws)?] as usize).checked_sub(1);
            let (seen, taken) = match &node.kind {
                Kind::Leaf(_) => break,
                Kind::Question(question, all) => (self.foresee(&scope, question), self.answer(&scope, question, all)),
                Kind::Chance(all) => (None, last_time(self).unwrap_or_else(|| self.draw_branch(&scope, all))),
            };
            let branch = &node.branches()[taken];
            self.judge(frame, node.id, Verdict::Answered(branch.id.into()), seen);
            keeps_draws = last_time(self) == Some(taken);
            if let Some(step) = step.filter(|_| !keeps_draws) {
                self.block[step] = taken as u32 + 1;
                self.out.note(Trace::Answered(branch.id.into()));
            }
            position = branch.to;
        }
        position
    }

    fn answer(&mut self, scope: &Scope<'a>, question: &format::Expression, branches: &[Branch]) -> usize {
        if let Some(mut recorder) = self.recorder() {
            return recorder.answer(scope, question, branches);
        }
        let value = self.value(scope, question);
        let fits = |branch: &Branch| match &branch.answer {
            Answer::Flag(flag) => value == Value::Flag(*flag),
            Answer::OneOf(options) => value.as_choice().is_some_and(|option| options.contains(&option)),
            Answer::Under(bound) => {
                let bound = self.value(scope, bound).number();
                self.judge(scope.frame, branch.id, Verdict::Bound(bound), None);
                value.number() < bound
            }
            Answer::Otherwise | Answer::Weight(_) => true,
        };
        branches.iter().position(fits).unwrap_or(branches.len() - 1)
    }

    /// With no weight above 0, the first branch is taken.
    fn draw_branch(&mut self, scope: &Scope<'a>, branches: &[Branch]) -> usize {
        for (position, branch) in branches.iter().enumerate() {
            let weight =
                if let Answer::Weight(weight) = &branch.answer { self.value(scope, weight).number() } else { 1.0 };
            self.weigh(scope.frame, scope.node, (position, branch.id), weight);
        }
        let drawn = self.draw_link(scope.frame, scope.node, scope.item);
        drawn.inspect(|drawn| self.note_choice(scope.frame, scope.node, *drawn)).unwrap_or(0)
    }
}

impl Frame<'_> {
    /// Each question on the way to the leaf, with the branch that was taken, as far as the frame keeps them.
    pub fn path<'t>(self, block: &Block, tree: &'t Tree) -> impl Iterator<Item = (&'t Node, &'t Branch)> {
        let mut position = 0;
        (0..).map_while(move |depth| {
            let node = tree.nodes.get(position).filter(|node| !node.branches().is_empty())?;
            let branch = node.branches().get((block[self.at + tree.layout.path? + depth] as usize).checked_sub(1)?)?;
            position = branch.to;
            Some((node, branch))
        })
    }
}
