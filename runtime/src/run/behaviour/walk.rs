//! Beginning, ending and abandoning tasks; and the two sorts that have no children.

use core::ops::Range;

use crate::Outcome;
use crate::account::Verdict;
use crate::block::{TIME_WORDS, Words};
use crate::data::Trace;
use crate::format::behaviour::{Behaviour, Kind, Span, Task};
use crate::format::{Body, Expression, Id, Traits};
use crate::plan::{Frame, Host, Progress, Scope};
use crate::run::Tick;

pub(super) struct Walk<'t, 'a> {
    pub tick: &'t mut Tick<'a>,
    pub frame: Frame<'a>,
    pub tree: &'a Behaviour,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Walked {
    Ended(Outcome),
    Running,
    /// The brain has to settle before the walk goes on.
    BrokenOff,
}

impl Walked {
    pub fn map(self, change: impl FnOnce(Outcome) -> Outcome) -> Self {
        if let Self::Ended(outcome) = self { Self::Ended(change(outcome)) } else { self }
    }
}

pub(super) fn done_if(is_done: bool) -> Outcome {
    if is_done { Outcome::Done } else { Outcome::Failed }
}

impl<'a> Walk<'_, 'a> {
    /// Begins a task, or carries it on.
    pub fn visit(&mut self, task: usize) -> Walked {
        let this = &self.tree.tasks[task];
        let is_fresh = !self.is_running(task);
        if let (true, Some((stem, _))) = (is_fresh, this.stem) {
            self.tick.out.note(Trace::Answered(stem.into()));
        }
        let walked = match &this.kind {
            Kind::Condition(condition) => return Walked::Ended(self.test(task, condition)),
            Kind::Cooldown(_) if is_fresh && self.is_cooling(task) => {
                self.set_result(task, Some(Outcome::Failed));
                return Walked::Ended(Outcome::Failed);
            }
            _ if is_fresh => {
                self.begin(task);
                self.carry_on(task, true)
            }
            _ => self.carry_on(task, false),
        };
        match walked {
            Walked::Ended(outcome) => {
                self.judge(task, Verdict::Ended(outcome));
                self.leave(task, Some(outcome));
            }
            Walked::Running | Walked::BrokenOff => self.judge(task, Verdict::Running),
        }
        walked
    }

    fn carry_on(&mut self, task: usize, is_fresh: bool) -> Walked {
        match &self.tree.tasks[task].kind {
            Kind::Sequence { reactive } => self.in_turn(task, Outcome::Done, *reactive, is_fresh),
            Kind::Selector { reactive } => self.in_turn(task, Outcome::Failed, *reactive, is_fresh),
            Kind::Random(weights) => self.at_random(task, weights),
            Kind::Parallel(needs) => self.side_by_side(task, *needs),
            Kind::Condition(condition) => Walked::Ended(self.test(task, condition)),
            Kind::Action(_) => self.frame.host(task).map_or(Walked::Running, |host| self.act(host)),
            Kind::Invert => self.visit(task + 1).map(|outcome| done_if(outcome == Outcome::Failed)),
            Kind::Repeat(times) => self.in_rounds(task, Outcome::Done, times.as_ref(), is_fresh),
            Kind::Retry(times) => self.in_rounds(task, Outcome::Failed, times.as_ref(), is_fresh),
            Kind::Timeout(time) => self.within(task, time, is_fresh),
            Kind::Cooldown(_) => self.visit(task + 1),
            Kind::Force { fails } => self.visit(task + 1).map(|_| done_if(!fails)),
        }
    }

    fn test(&mut self, task: usize, condition: &Expression) -> Outcome {
        let (scope, last) = (self.scope(task), self.tree.result(self.tick.block, self.frame, task));
        let seen = self.tick.foresee(&scope, condition);
        // An earlier child of a reactive sequence has held for as long as a later one runs.
        let is_guard = |parent: usize| matches!(self.tree.tasks[parent].kind, Kind::Sequence { reactive: true });
        let has_held = self.tree.parent(task).is_some_and(|it| is_guard(it) && self.running_child(it).is_some());
        let holds = self.tick.holds_as_it_did(&scope, condition, has_held);
        self.tick.judge(self.frame, scope.item, if holds { Verdict::Holds } else { Verdict::Fails }, seen);
        if self.tree.layout.results.is_some() && holds != (last == Some(Outcome::Done)) {
            self.tick.out.note(Trace::Turned(scope.item.into(), holds));
        }
        self.set_result(task, Some(done_if(holds)));
        done_if(holds)
    }

    fn begin(&mut self, task: usize) {
        let this = &self.tree.tasks[task];
        let is_action = matches!(this.kind, Kind::Action(_));
        if is_action && this.layout.span != Span::Subtree {
            self.make_way(task, this);
        }
        self.tick.block.set_bit(self.frame.bits(self.tree.layout.running), task, true);
        self.set_result(task, None);
        if is_action {
            self.tick.out.note(Trace::Chose(this.id.into()));
            self.tick.stepped(this.id);
        }
    }

    /// Abandons what an action replaces: the later children of the reactive tasks above it, here and in each tree
    /// that this is a subtree of.
    fn make_way(&mut self, from: usize, action: &Task) {
        let (tree, plan) = (self.tree, self.tick.plan);
        for (child, parent) in tree.way_up(from).zip(tree.way_up(from).skip(1)) {
            let is_replaced = match tree.tasks[parent].kind {
                Kind::Selector { reactive } => reactive,
                Kind::Sequence { reactive } => reactive && action.layout.span == Span::Lasting,
                _ => false,
            };
            if is_replaced {
                self.abandon(tree.subtree(child).end..tree.subtree(parent).end, action.id);
            }
        }
        if let Some((frame, host)) = plan.uses[self.frame.index].host.map(|(outer, host)| (plan.frame(outer), host))
            && let Body::Behaviour(tree) = &frame.graph.body
            && tree.tasks[host].layout.span == Span::Subtree
        {
            Walk { tick: self.tick, frame, tree }.make_way(host, action);
        }
    }

    /// An action that ends tells its parent only once the brain has settled.
    fn act(&mut self, host: Host<'a>) -> Walked {
        if let Progress::Ended(outcome) = host.progress(self.tick.block) {
            return Walked::Ended(outcome);
        }
        self.tick.advance(host);
        if self.tick.unsettled { Walked::BrokenOff } else { Walked::Running }
    }

    /// Gives up all that runs among these tasks, last first.
    pub fn abandon(&mut self, mut among: Range<usize>, because_of: Id) {
        while let Some(task) = self.tick.block.take_last(self.frame.bits(self.tree.layout.running), &mut among) {
            let progress = self.frame.host(task).map(|host| host.progress(self.tick.block));
            let outcome = if let Some(Progress::Ended(outcome)) = progress { Some(outcome) } else { None };
            if progress.is_some() && outcome.is_none() {
                self.tick.out.note(Trace::Abandoned { action: self.tree.tasks[task].id.into(), by: because_of.into() });
            }
            self.judge(task, outcome.map_or(Verdict::Abandoned(because_of.into()), Verdict::Ended));
            self.leave(task, outcome);
        }
    }

    /// Leaves its words as zeros, so that agents which are doing the same have the same pose.
    fn leave(&mut self, task: usize, outcome: Option<Outcome>) {
        let (this, frame) = (&self.tree.tasks[task], self.frame);
        let own = frame.at + this.layout.own;
        match &this.kind {
            Kind::Action(_) => frame.host(task).into_iter().for_each(|host| self.tick.abandon(host)),
            Kind::Cooldown(time) => self.tick.set_deadline(own, &self.scope(task), time),
            Kind::Timeout(_) => self.tick.block[own..own + TIME_WORDS].fill(0),
            Kind::Repeat(Some(_)) | Kind::Retry(Some(_)) => self.tick.block[own] = 0,
            Kind::Parallel(_) => self.tree.children(task).for_each(|child| self.set_verdict(child, None)),
            _ => {}
        }
        self.tick.block.set_bit(frame.bits(self.tree.layout.running), task, false);
        self.set_result(task, outcome);
    }

    pub fn is_running(&self, task: usize) -> bool {
        self.tree.is_running(self.tick.block, self.frame, task)
    }

    /// The first, if there are several.
    pub fn running_child(&self, task: usize) -> Option<usize> {
        self.tick.block.take_first(self.frame.bits(self.tree.layout.running), &mut self.tree.below(task))
    }

    /// The committed activity that is under way in a task or below it.
    pub fn commitment(&self, task: usize) -> Option<Id> {
        let (plan, block) = (self.tick.plan, &*self.tick.block);
        let mut hosts = self.frame.hosts(block, self.tree.subtree(task));
        plan.has(Traits::COMMITS).then(|| hosts.find_map(|host| host.commitment(plan, block)))?
    }

    fn set_result(&mut self, task: usize, outcome: Option<Outcome>) {
        if let Some(at) = self.tree.layout.results {
            self.tick.block[self.frame.at + at + task] = Outcome::word(outcome);
        }
    }

    pub fn set_verdict(&mut self, child: usize, outcome: Option<Outcome>) {
        if let Some(at) = self.tree.tasks[child].layout.verdict {
            self.tick.block[self.frame.at + at] = Outcome::word(outcome);
        }
    }

    pub fn scope(&self, task: usize) -> Scope<'a> {
        self.frame.scope(task, self.tree.tasks[task].id)
    }

    /// An action's tally is its activity's turn. Each other sort says what it counts with its own.
    pub fn tally(&self, task: usize) -> usize {
        self.frame.tallies + 1 + task
    }

    pub fn judge(&mut self, task: usize, verdict: Verdict) {
        self.tick.judge(self.frame, self.tree.tasks[task].id, verdict, None);
    }
}
