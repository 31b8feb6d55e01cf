//! Checks a behaviour tree and lays out its frame.

use alloc::vec;
use alloc::vec::Vec;

use super::code::Checker;
use super::graph::{Check, Extent};
use super::{Space, Storage, require};
use crate::LoadError;
use crate::block::TIME_WORDS;
use crate::format::behaviour::{Behaviour, BehaviourLayout, Kind, Span, Task};
use crate::format::{Body, Id, Step, Traits, limits};

impl Behaviour {
    /// Finds where each subtree ends. Gives how many levels there are.
    fn check_shape(&mut self) -> Result<usize, LoadError> {
        let (count, mut above, mut levels) = (self.tasks.len(), Vec::<usize>::new(), 0);
        for position in 0..count {
            let parent = self.parent(position);
            while let Some(closed) = above.pop_if(|open| Some(*open) != parent) {
                self.tasks[closed].layout.end = position;
            }
            let has_place = if position == 0 { parent.is_none() } else { !above.is_empty() };
            require(has_place, "a task does not follow its parent")?;
            self.tasks[position].layout.end = count;
            above.push(position);
            levels = levels.max(above.len());
            limits::TASK_LEVELS.check_for(self.tasks[position].id, levels)?;
        }
        for (position, task) in self.tasks.iter().enumerate() {
            let children = self.children(position).count();
            let fits = match &task.kind {
                Kind::Sequence { .. } | Kind::Selector { .. } => children > 0,
                Kind::Random(weights) => children > 0 && weights.len() == children,
                Kind::Parallel(needs) => (1..=children).contains(needs),
                Kind::Condition(_) | Kind::Action(_) => children == 0,
                Kind::Invert | Kind::Repeat(_) | Kind::Retry(_) => children == 1,
                Kind::Timeout(_) | Kind::Cooldown(_) | Kind::Force { .. } => children == 1,
            };
            require(fits, "a task has the wrong number of children")?;
        }
        Ok(levels)
    }

    /// Actions that can never be under way together share their words. A subtree is tried while the action that it may
    /// replace runs on, and so has its own.
    fn lay_out_activities(&mut self, space: &mut Space) {
        let mut words = vec![0usize; self.tasks.len()];
        for (position, task) in self.tasks.iter().enumerate().rev() {
            let below = self.children(position).map(|child| words[child]);
            words[position] = match &task.kind {
                Kind::Action(_) if task.layout.span == Span::Subtree => 0,
                Kind::Action(activity) => activity.layout.words,
                kind if kind.overlaps_children() => below.fold(0, usize::saturating_add),
                _ => below.max().unwrap_or(0),
            };
        }
        // For each task, where its next child's words begin.
        let mut next = vec![space.take(words.first().copied().unwrap_or(0)); words.len()];
        for position in 0..words.len() {
            if let Some(parent) = self.parent(position) {
                next[position] = next[parent];
                if self.tasks[parent].kind.overlaps_children() {
                    next[parent] = next[parent].saturating_add(words[position]);
                }
            }
            if let Task { kind: Kind::Action(activity), layout, .. } = &mut self.tasks[position] {
                layout.own =
                    if layout.span == Span::Subtree { space.take(activity.layout.words) } else { next[position] };
            }
        }
    }
}

fn check_task(task: &mut Task, position: usize, checker: &mut Checker, space: &mut Space) -> Result<(), LoadError> {
    match &mut task.kind {
        Kind::Random(weights) => {
            checker.needs.traits.add(Traits::DRAWS);
            weights.iter_mut().try_for_each(|weight| checker.expression(task.id, weight))
        }
        Kind::Condition(code) | Kind::Cooldown(code) => checker.expression(task.id, code),
        Kind::Repeat(Some(times)) | Kind::Retry(Some(times)) => {
            task.layout.own = space.take(1);
            checker.expression(task.id, times)
        }
        Kind::Timeout(time) => {
            task.layout.own = space.take(TIME_WORDS);
            checker.expression(task.id, time)
        }
        Kind::Action(activity) => {
            let lasts = |step: &Step| matches!(step, Step::Start(_) | Step::Wait { .. } | Step::Run { .. });
            checker.activity(task.id, position, activity)?;
            task.layout.span = match &activity.steps[..] {
                [Step::Run { graph, .. }] if matches!(checker.inner[*graph].body, Body::Behaviour(_)) => Span::Subtree,
                steps if steps.iter().any(lasts) => Span::Lasting,
                _ => Span::Instant,
            };
            Ok(())
        }
        _ => Ok(()),
    }
}

impl Check for Behaviour {
    fn lay_out_what_lasts(&mut self, space: &mut Space) {
        let cooldowns = self.tasks.iter_mut().filter(|task| matches!(task.kind, Kind::Cooldown(_)));
        cooldowns.for_each(|task| task.layout.own = space.take(TIME_WORDS));
    }

    fn check(&mut self, _: Id, checker: &mut Checker, space: &mut Space) -> Result<Extent, LoadError> {
        let (count, levels) = (self.tasks.len(), self.check_shape()?);
        let (running, heard) = (space.take_bits(count), space.take_bits(checker.happenings)..space.words);
        let results = space.take_if(checker.storage == Storage::Whole, count);
        self.layout = BehaviourLayout { running, heard, results };
        for position in 0..count {
            let is_counted = self.parent(position).is_some_and(|it| matches!(self.tasks[it].kind, Kind::Parallel(_)));
            self.tasks[position].layout.verdict = space.take_if(is_counted, 1);
            check_task(&mut self.tasks[position], position, checker, space)?;
        }
        self.lay_out_activities(space);
        checker.needs.traits.add(Traits::HAS_ACTIVITIES);
        Ok(Extent { tallies: 1 + count, levels: levels.max(1) })
    }
}
