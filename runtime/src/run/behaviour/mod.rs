//! Running a behaviour tree.
//!
//! A tick walks once from the root. Where the brain has to settle the walk breaks off, and it is taken up again by
//! going down through the tasks that are running. So all that it needs lies in the frame, and a state can be suspended,
//! and the agent saved, with the walk half done.

mod composite;
mod decorator;
mod walk;

use core::ops::Range;

use self::walk::{Walk, Walked};
use super::Tick;
use super::deadline::Search;
use super::kind::{Busy, Run};
use super::pose::Pose;
use crate::Outcome;
use crate::block::{Block, NEVER, Time, Words};
use crate::format::behaviour::{Behaviour, Kind, Task};
use crate::format::{Activity, Id};
use crate::plan::{Frame, Status};

impl Run for Behaviour {
    fn nodes(&self) -> usize {
        self.tasks.len()
    }

    #[inline]
    fn host(&self, node: usize) -> Option<(Id, &Activity, usize)> {
        let task = &self.tasks[node];
        if let Kind::Action(activity) = &task.kind { Some((task.id, activity, task.layout.own)) } else { None }
    }

    fn busy(&self) -> Busy {
        Busy::Set(self.layout.running)
    }

    #[inline(never)]
    fn advance<'a>(&'a self, tick: &mut Tick<'a>, frame: Frame<'a>) {
        let is_first_walk = tick.count(frame.tallies);
        if self.tasks.is_empty() || !(is_first_walk || self.is_running(tick.block, frame, 0)) {
            return;
        }
        if is_first_walk {
            tick.block[frame.at..][self.layout.heard.clone()].fill(0);
        } else {
            self.swap_events(tick.block, frame);
        }
        let walked = Walk { tick, frame, tree: self }.visit(0);
        self.swap_events(tick.block, frame);
        if let (true, Walked::Ended(outcome)) = (self.once, walked) {
            frame.set_status(tick.block, Status::Ended(outcome));
        }
    }

    fn stop<'a>(&'a self, tick: &mut Tick<'a>, frame: Frame<'a>) {
        Walk { tick, frame, tree: self }.abandon(frame.nodes(), frame.graph.id);
    }

    fn shift<'a>(&'a self, tick: &mut Tick<'a>, frame: Frame<'a>, by: Time) {
        let mut among = frame.nodes();
        while let Some(task) = tick.block.take_first(frame.bits(self.layout.running), &mut among) {
            if let Kind::Timeout(_) = self.tasks[task].kind {
                tick.block.shift_time(frame.at + self.tasks[task].layout.own, by);
            }
        }
    }

    fn deadlines<'a>(&'a self, search: &mut Search<'a>, frame: Frame<'a>) {
        for task in &self.tasks {
            match &task.kind {
                Kind::Condition(condition) => search.condition(&frame.scope(0, task.id), condition),
                Kind::Timeout(_) | Kind::Cooldown(_) => search.note(search.block.time(frame.at + task.layout.own)),
                _ => {}
            }
        }
    }

    fn bit_words(&self) -> Range<usize> {
        self.layout.running..self.layout.heard.end
    }

    fn pose(&self, pose: &mut Pose, frame: Frame) {
        pose.keep_from(frame, self.layout.heard.end);
        for task in self.running(pose.block, frame).map(|task| &self.tasks[task]) {
            // One that an edit has left without a deadline must not pass for one that has any.
            if matches!(task.kind, Kind::Timeout(_)) && self.deadline(pose.block, frame, task).is_some() {
                pose.forget_time(frame.at + task.layout.own);
            }
        }
    }
}

impl Behaviour {
    pub(crate) fn is_running(&self, block: &Block, frame: Frame, task: usize) -> bool {
        block.bit(frame.bits(self.layout.running), task)
    }

    pub(crate) fn running<'b>(&self, block: &'b Block, frame: Frame) -> impl Iterator<Item = usize> + use<'b> {
        block.ones(frame.bits(self.layout.running), 0..self.tasks.len())
    }

    /// That of a running timeout. None if an edit has put it around a child that was under way.
    pub(crate) fn deadline(&self, block: &Block, frame: Frame, task: &Task) -> Option<Time> {
        Some(block.time(frame.at + task.layout.own)).filter(|time| *time != NEVER)
    }

    /// How a task ended when it was last tried, if the frame keeps that.
    pub(crate) fn result(&self, block: &Block, frame: Frame, task: usize) -> Option<Outcome> {
        Outcome::of_word(block[frame.at + self.layout.results? + task])
    }

    /// Puts the events that the walk knows of where `happened` looks, or takes them away again.
    fn swap_events(&self, block: &mut Block, frame: Frame) {
        for (heard, happened) in self.layout.heard.clone().zip(frame.graph.layout.happened..) {
            block.swap(frame.at + heard, frame.at + happened);
        }
    }
}
