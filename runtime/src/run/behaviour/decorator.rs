//! Tasks with one child, which is always the next task.

use super::walk::{Walk, Walked};
use crate::account::Verdict;
use crate::format::behaviour::Behaviour;
use crate::format::{Expression, Part, Term};
use crate::run::length::Length;
use crate::{Outcome, block};

impl Behaviour {
    /// Beyond this, a number cannot count in ones.
    pub(crate) const MOST_ROUNDS: u32 = 1 << 24;
}

impl Walk<'_, '_> {
    /// A repeat or a retry: it has another round, at the next tick, whenever its child ends as `goes_on`.
    pub fn in_rounds(&mut self, task: usize, goes_on: Outcome, times: Option<&Expression>, is_fresh: bool) -> Walked {
        let left = self.frame.at + self.tree.tasks[task].layout.own;
        if let Some(times) = times.filter(|_| self.tick.block[left] == 0) {
            self.tick.block[left] = self.rounds(task, times);
            if self.tick.block[left] == 0 {
                self.abandon(self.tree.below(task), self.tree.tasks[task].id);
                return Walked::Ended(goes_on);
            }
        }
        let has_had_round = self.tick.tally(self.tally(task)) > 0;
        if has_had_round && !is_fresh && !self.is_running(task + 1) {
            return Walked::Running;
        }
        let walked = self.visit(task + 1);
        if walked != Walked::Ended(goes_on) {
            return walked;
        }
        self.tick.count(self.tally(task));
        if times.is_none() {
            return Walked::Running;
        }
        self.tick.block[left] -= 1;
        if self.tick.block[left] == 0 { walked } else { Walked::Running }
    }

    /// Rounded down. What is written out needs no evaluating, and so can go into a routine.
    fn rounds(&mut self, task: usize, times: &Expression) -> u32 {
        let times = match times.0[..] {
            [Part { term: Term::Whole(times), .. }] => times.into(),
            _ => self.tick.value(&self.scope(task), times).number(),
        };
        (times as u32).min(Behaviour::MOST_ROUNDS)
    }

    pub fn within(&mut self, task: usize, time: &Expression, is_fresh: bool) -> Walked {
        let this = &self.tree.tasks[task];
        let deadline = self.frame.at + this.layout.own;
        if is_fresh || self.tree.deadline(self.tick.block, self.frame, this).is_none() {
            self.tick.set_deadline(deadline, &self.scope(task), time);
        }
        if self.tick.has_lasted(deadline, Length::Zero).is_ok() {
            let Some(item) = self.commitment(task) else {
                self.judge(task, Verdict::TimedOut);
                self.abandon(self.tree.below(task), this.id);
                return Walked::Ended(Outcome::Failed);
            };
            self.judge(task, Verdict::Committed(item.into()));
        }
        self.visit(task + 1)
    }

    pub fn is_cooling(&mut self, task: usize) -> bool {
        let waited = self.tick.has_lasted(self.frame.at + self.tree.tasks[task].layout.own, Length::Cooldown);
        waited.inspect_err(|early| self.judge(task, Verdict::Cooling { left: block::seconds(-early.passed) })).is_err()
    }
}
