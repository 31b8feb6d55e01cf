//! Weights that learn from rewards.
//!
//! The rule is that of a gradient bandit (Williams's REINFORCE): the link that was taken gains by how unlikely it was,
//! and each other loses by how likely it was. Were only the link taken to move, a brain that gives rewards and no
//! penalties would drive every link to its upper bound, and end up as it began.

use super::{Tick, usable};
use crate::account::Verdict;
use crate::block::{Block, Words};
use crate::data::Trace;
use crate::format::{Expression, Id};
use crate::load::Lesson;
use crate::plan::{Frame, Plan, Scope};

impl Plan {
    /// None for a node that does not learn.
    #[inline]
    pub fn lesson(&self, frame: Frame, node: usize) -> Option<&Lesson> {
        let (lessons, place) = (&self.header.lessons, (self.uses[frame.index].graph, node));
        lessons.binary_search_by_key(&place, |lesson| lesson.place).ok().map(|found| &lessons[found])
    }

    fn lessons(&self, only: Option<Id>) -> impl Iterator<Item = &Lesson> {
        self.header.lessons.iter().filter(move |lesson| only.is_none_or(|id| id == lesson.node || id == lesson.graph))
    }

    pub fn unlearn(&self, block: &mut Block) {
        self.lessons(None).for_each(|lesson| lesson.clear(block));
    }
}

impl Lesson {
    pub fn factor(&self, block: &Block, link: usize) -> f32 {
        f32::from_bits(block[self.factors.start + link])
    }

    pub fn set_factor(&self, block: &mut Block, link: usize, factor: f32) {
        block[self.factors.start + link] =
            if factor.is_nan() { 1.0 } else { factor.clamp(self.least, self.most) }.to_bits();
    }

    pub fn last_choice(&self, block: &Block) -> Option<usize> {
        (block[self.choice] as usize).checked_sub(1)
    }

    fn clear(&self, block: &mut Block) {
        block[self.choice..self.odds.end].fill(0);
        block[self.factors.clone()].fill(1f32.to_bits());
    }
}

impl<'a> Tick<'a> {
    /// Puts a link into the next draw, with its set weight times what has been learned.
    pub(super) fn weigh(&mut self, frame: Frame, node: usize, (link, id): (usize, Id), mut weight: f32) {
        if let Some(lesson) = self.plan.lesson(frame, node).filter(|_| !self.stop_recording()) {
            let factor = lesson.factor(self.block, link);
            self.judge(frame, id, Verdict::Learned(factor), None);
            weight *= factor;
        }
        self.out.scratch.weights.push(weight);
        self.judge(frame, id, Verdict::Weight(weight), None);
    }

    /// Draws one of the links that have been weighed. It is not yet a choice, since a rival arrow may keep it from being
    /// taken.
    pub(super) fn draw_link(&mut self, frame: Frame, node: usize, id: Id) -> Option<usize> {
        if let Some(lesson) = self.plan.lesson(frame, node).filter(|_| !self.stop_recording()) {
            let weights = self.out.scratch.weights.iter().copied().map(usable);
            let total: f64 = weights.clone().sum();
            if total > 0.0 {
                self.block[lesson.choice..lesson.factors.start].fill(0);
                lesson.odds.clone().zip(weights).for_each(|(at, it)| self.block[at] = ((it / total) as f32).to_bits());
            }
        }
        self.draw_weighted(frame, id)
    }

    pub(super) fn note_choice(&mut self, frame: Frame, node: usize, link: usize) {
        if let Some(lesson) = self.plan.lesson(frame, node).filter(|_| !self.stop_recording()) {
            self.block[lesson.choice] = link as u32 + 1;
            self.block.set_time(lesson.chosen_at, self.now);
        }
    }

    pub(super) fn reward(&mut self, scope: &Scope<'a>, amount: &Expression, only: Option<Id>) {
        // An infinite amount times odds of 0 would be NaN.
        let amount = self.value(scope, amount).number().clamp(f32::MIN, f32::MAX);
        for lesson in self.plan.lessons(only).filter(|_| !amount.is_nan()) {
            let is_recent = self.now - self.block.time(lesson.chosen_at) <= lesson.remembers;
            let Some(choice) = lesson.last_choice(self.block).filter(|_| is_recent) else { continue };
            for (link, at) in lesson.odds.clone().enumerate() {
                let surprise = f64::from(link == choice) - f64::from(f32::from_bits(self.block[at]));
                let factor = f64::from(lesson.factor(self.block, link));
                let factor = factor * libm::pow(lesson.gain, f64::from(amount) * surprise);
                lesson.set_factor(self.block, link, factor as f32);
            }
            self.out.note(Trace::Rewarded { choice: lesson.links[choice].into(), by: scope.item.into(), amount });
        }
    }

    pub(super) fn unlearn(&mut self, only: Option<Id>) {
        for lesson in self.plan.lessons(only) {
            lesson.clear(self.block);
            self.out.note(Trace::Unlearned(lesson.node.into()));
        }
    }
}
