//! Tasks with several children.

use super::walk::{Walk, Walked};
use crate::Outcome;
use crate::account::Verdict;
use crate::format::Expression;

impl Walk<'_, '_> {
    /// A sequence or a selector: it goes on for as long as its children end as `goes_on`.
    pub fn in_turn(&mut self, task: usize, goes_on: Outcome, is_reactive: bool, is_fresh: bool) -> Walked {
        let (tasks, below) = (&self.tree.tasks, self.tree.below(task));
        let starts_over = is_reactive && self.takes_a_look(task) || is_fresh;
        let first = if starts_over { below.start } else { self.running_child(task).unwrap_or(below.start) };
        for child in self.tree.siblings(first..below.end) {
            match self.visit(child) {
                Walked::Ended(outcome) if outcome == goes_on => {}
                Walked::BrokenOff => return Walked::BrokenOff,
                walked => {
                    self.abandon(tasks[child].layout.end..below.end, tasks[child].id);
                    return walked;
                }
            }
        }
        Walked::Ended(goes_on)
    }

    /// A reactive task looks once in a tick, as soon as nothing below it is committed.
    fn takes_a_look(&mut self, task: usize) -> bool {
        if self.tick.tally(self.tally(task)) > 0 {
            return false;
        }
        if let Some(item) = self.commitment(task) {
            self.judge(task, Verdict::Committed(item.into()));
            return false;
        }
        self.tick.count(self.tally(task))
    }

    pub fn at_random(&mut self, task: usize, weights: &[Expression]) -> Walked {
        match self.running_child(task).or_else(|| self.draw_child(task, weights)) {
            Some(child) => self.visit(child),
            None => Walked::Ended(Outcome::Failed),
        }
    }

    fn draw_child(&mut self, task: usize, weights: &[Expression]) -> Option<usize> {
        let (tree, frame) = (self.tree, self.frame);
        let stem = |child: usize| tree.tasks[child].stem.unwrap_or_default().0;
        for (position, (child, weight)) in tree.children(task).zip(weights).enumerate() {
            let weight = self.tick.value(&frame.scope(task, stem(child)), weight).number();
            self.tick.weigh(frame, task, (position, stem(child)), weight);
        }
        let child = tree.children(task).nth(self.tick.draw_weighted(frame, tree.tasks[task].id)?)?;
        self.judge(task, Verdict::Answered(stem(child).into()));
        Some(child)
    }

    /// Once it is decided, only the children that are committed go on, and it ends when none is.
    pub fn side_by_side(&mut self, task: usize, needs: usize) -> Walked {
        let tree = self.tree;
        let mut count = Count { needs, spare: tree.children(task).count() - needs, done: 0, failed: 0 };
        tree.children(task).filter_map(|child| self.verdict(child)).for_each(|outcome| count.add(outcome));
        for child in tree.children(task) {
            if self.verdict(child).is_some() || count.outcome().is_some() && self.commitment(child).is_none() {
                continue;
            }
            match self.visit(child) {
                Walked::Ended(outcome) => {
                    self.set_verdict(child, Some(outcome));
                    count.add(outcome);
                }
                Walked::Running => {}
                Walked::BrokenOff => return Walked::BrokenOff,
            }
        }
        let Some(outcome) = count.outcome() else { return Walked::Running };
        let Some(item) = self.commitment(task) else {
            self.abandon(tree.below(task), tree.tasks[task].id);
            return Walked::Ended(outcome);
        };
        self.judge(task, Verdict::Committed(item.into()));
        for child in tree.below(task).rev().filter(|below| tree.parent(*below) == Some(task)) {
            if self.commitment(child).is_none() {
                self.abandon(tree.subtree(child), tree.tasks[task].id);
            }
        }
        Walked::Running
    }

    fn verdict(&self, child: usize) -> Option<Outcome> {
        Outcome::of_word(self.tick.block[self.frame.at + self.tree.tasks[child].layout.verdict?])
    }
}

/// How a parallel's children have ended so far.
struct Count {
    needs: usize,
    /// How many may fail.
    spare: usize,
    done: usize,
    failed: usize,
}

impl Count {
    fn add(&mut self, outcome: Outcome) {
        *if outcome == Outcome::Done { &mut self.done } else { &mut self.failed } += 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.done >= self.needs {
            Some(Outcome::Done)
        } else {
            (self.failed > self.spare).then_some(Outcome::Failed)
        }
    }
}
