//! The running state of a behaviour tree, into the saved form and back.

use alloc::vec::Vec;

use super::form;
use super::kind::Keep;
use super::restorer::{Restore, bounded, outcome, positions};
use crate::Outcome;
use crate::block::{Block, NEVER, Words};
use crate::format::Id;
use crate::format::behaviour::{Behaviour, Kind, Span};
use crate::plan::{Frame, Plan, Status};

impl Keep for Behaviour {
    fn capture(&self, _: &Plan, block: &Block, frame: Frame) -> form::Body {
        let running = self.running(block, frame).map(|task| &self.tasks[task]).map(|task| {
            let kept = match task.kind {
                Kind::Action(_) => form::Task::Action,
                Kind::Repeat(Some(_)) | Kind::Retry(Some(_)) => {
                    form::Task::RoundsLeft(block[frame.at + task.layout.own])
                }
                Kind::Timeout(_) => self.deadline(block, frame, task).map_or(form::Task::Plain, form::Task::Deadline),
                _ => form::Task::Plain,
            };
            (task.id, kept)
        });
        let all = |of: &dyn Fn(usize) -> Option<Outcome>| {
            frame.nodes().filter_map(|task| Some((self.tasks[task].id, of(task)? == Outcome::Failed))).collect()
        };
        form::Body::Behaviour(form::Behaviour {
            failed: if let Status::Ended(it) = frame.status(block) { Some(it == Outcome::Failed) } else { None },
            running: running.collect(),
            verdicts: all(&|task| Outcome::of_word(block[frame.at + self.tasks[task].layout.verdict?])),
            results: all(&|task| self.result(block, frame, task)),
        })
    }

    fn restore<'a>(&'a self, saved: &form::Body, restore: &mut Restore<'a>, frame: Frame<'a>, _: bool) -> bool {
        let form::Body::Behaviour(saved) = saved else { return false };
        let twins = positions(self.tasks.iter().map(|task| task.id));
        if let Some(failed) = saved.failed.filter(|_| self.once) {
            frame.set_status(restore.block, Status::Ended(outcome(failed)));
        } else {
            // Actions go first, so that one which was moved takes the agent with it.
            let (actions, others): (Vec<_>, Vec<_>) =
                saved.running.iter().copied().partition(|(_, kept)| matches!(kept, form::Task::Action));
            for (id, kept) in actions.into_iter().chain(others) {
                let is_kept = twins.get(&id).is_some_and(|task| self.put_back(restore.block, frame, *task, kept));
                if !is_kept && matches!(kept, form::Task::Action) {
                    restore.lose(id);
                }
            }
        }
        let block = &mut *restore.block;
        let twin = |(id, failed): &(Id, bool)| Some((*twins.get(id)?, Outcome::word(Some(outcome(*failed)))));
        for (task, word) in saved.verdicts.iter().filter_map(twin) {
            let is_awaited = self.parent(task).is_some_and(|parent| self.is_running(block, frame, parent));
            let at = self.tasks[task].layout.verdict.filter(|_| is_awaited && !self.is_running(block, frame, task));
            at.into_iter().for_each(|at| block[frame.at + at] = word);
        }
        for (task, word) in saved.results.iter().filter_map(twin) {
            let at = self.layout.results.filter(|_| !self.is_running(block, frame, task));
            at.into_iter().for_each(|at| block[frame.at + at + task] = word);
        }
        true
    }

    fn cooldowns(&self) -> Vec<(Id, usize)> {
        let cooldowns = self.tasks.iter().filter(|task| matches!(task.kind, Kind::Cooldown(_)));
        cooldowns.map(|task| (task.id, task.layout.own)).collect()
    }
}

impl Behaviour {
    /// Only some tasks have several children running, and actions that share their words never run together.
    fn has_room_for(&self, block: &Block, frame: Frame, task: usize) -> bool {
        let shares_words = |task: usize| frame.host(task).is_some() && self.tasks[task].layout.span != Span::Subtree;
        self.way_up(task).zip(self.way_up(task).skip(1)).all(|(child, parent)| {
            let running = block.ones(frame.bits(self.layout.running), self.below(parent));
            let mut others = running.filter(|other| !self.subtree(child).contains(other));
            match &self.tasks[parent].kind {
                kind if kind.overlaps_children() => true,
                Kind::Selector { reactive: true } => !(shares_words(task) && others.any(shares_words)),
                _ => others.next().is_none(),
            }
        })
    }

    /// Makes a task run, with all above it. False if it cannot, beside those that run already.
    fn put_back(&self, block: &mut Block, frame: Frame, task: usize, kept: form::Task) -> bool {
        let (kind, own) = (&self.tasks[task].kind, frame.at + self.tasks[task].layout.own);
        let was_action = matches!(kept, form::Task::Action);
        if !self.has_room_for(block, frame, task)
            || matches!(kind, Kind::Condition(_))
            || was_action != matches!(kind, Kind::Action(_))
        {
            return false;
        }
        for above in self.way_up(task) {
            if matches!(self.tasks[above].kind, Kind::Timeout(_)) && !self.is_running(block, frame, above) {
                block.set_time(frame.at + self.tasks[above].layout.own, NEVER);
            }
            block.set_bit(frame.bits(self.layout.running), above, true);
        }
        match (kept, kind) {
            (form::Task::Deadline(time), Kind::Timeout(_)) => block.set_time(own, bounded(time)),
            (form::Task::RoundsLeft(left), Kind::Repeat(Some(_)) | Kind::Retry(Some(_))) => {
                block[own] = left.min(Self::MOST_ROUNDS);
            }
            _ => {}
        }
        true
    }
}
