//! Running a decision tree.

use super::Tick;
use super::deadline::Search;
use super::kind::{Busy, Run};
use super::pose::Pose;
use crate::Value;
use crate::account::Verdict;
use crate::block::{Block, Time, Words};
use crate::data::Trace;
use crate::format::tree::{Answer, Branch, Kind, Node, Tree};
use crate::format::{self, Activity, Id};
use crate::plan::{Frame, Scope};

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
        tick.keep_choosing(frame, &self.decides, &self.layout, |tick, goes_on| tick.descend(frame, self, goes_on));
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
