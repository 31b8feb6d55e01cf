//! A behaviour tree as the rest of the model sees it.

use std::collections::BTreeSet;

use super::{Behaviour, Stem, Takes, Task, TaskKind};
use crate::graph::Kind;
use crate::part::{Role, Sort};
use crate::{Activity, Analysis, Code, EditError, Id, Part, Problem, Slot};

impl Kind for Behaviour {
    fn node_count(&self) -> usize {
        self.tasks.len()
    }

    fn title(&self, id: Id) -> Option<String> {
        let title = |id| self.tasks.get(id).map(Task::title);
        match self.stems.get(id) {
            Some(stem) => Some([stem.from, stem.to].map(|end| title(end).unwrap_or_else(|| "?".into())).join(" → ")),
            None => title(id),
        }
    }

    fn codes(&self, item: Option<Id>) -> Vec<(Slot, &Code)> {
        let Some(item) = item else { return Vec::new() };
        let is_drawn = |stem: &&Stem| self.tasks.get(stem.from).is_some_and(|task| task.kind == TaskKind::Random);
        let weight = self.stems.get(item).filter(is_drawn).map(|stem| (Slot::Weight, &stem.weight));
        weight.or_else(|| self.tasks.get(item)?.kind.code()).into_iter().collect()
    }

    fn code_mut(&mut self, item: Option<Id>, slot: Slot) -> Option<&mut Code> {
        if slot == Slot::Weight {
            return Some(&mut self.stems.get_mut(item?)?.weight);
        }
        match (slot, &mut self.tasks.get_mut(item?)?.kind) {
            (Slot::Activity, TaskKind::Action(Activity { code, .. }))
            | (Slot::Condition, TaskKind::Condition(code))
            | (Slot::Times, TaskKind::Repeat(code) | TaskKind::Retry(code))
            | (Slot::Timeout, TaskKind::Timeout(code))
            | (Slot::Cooldown, TaskKind::Cooldown(code)) => Some(code),
            _ => None,
        }
    }

    fn put(&mut self, part: Part) -> Result<(), EditError> {
        match part {
            Part::Task(task) => self.tasks.put(task),
            Part::Stem(stem) => self.put_stem(stem)?,
            _ => return Err(EditError::WrongKind),
        }
        Ok(())
    }

    fn remove(&mut self, ids: &BTreeSet<Id>) {
        self.tasks.retain(|task| !ids.contains(&task.id));
        self.stems.retain(|stem| ![stem.id, stem.from, stem.to].iter().any(|id| ids.contains(id)));
    }

    fn check(&self, graph: Id, _: &Analysis, problems: &mut Vec<Problem>) {
        super::check::check(self, graph, problems);
    }
}

impl Behaviour {
    /// A child that had a parent moves to the new one.
    fn put_stem(&mut self, stem: Stem) -> Result<(), EditError> {
        let parent = self.tasks.get(stem.from).filter(|_| self.tasks.contains(stem.to)).ok_or(EditError::Missing)?;
        let others = || self.stems.iter().filter(|other| other.id != stem.id && other.to != stem.to);
        let refusal = match parent.kind.takes() {
            Takes::None => "A condition or an action has no children. Draw stems out of a sequence or a selector.",
            Takes::One if others().any(|other| other.from == stem.from) => {
                "This takes one child, and has it already. For more, put a sequence under it."
            }
            _ if crate::flow::closes_loop(others().map(|other| (other.from, other.to)), stem.from, stem.to) => {
                "A task cannot lie under itself."
            }
            _ => {
                self.stems.retain(|other| other.to != stem.to);
                self.stems.put(stem);
                return Ok(());
            }
        };
        Err(EditError::Refused(refusal.to_owned()))
    }
}

impl TaskKind {
    /// The one piece of code that it holds, if it holds any.
    pub fn code(&self) -> Option<(Slot, &Code)> {
        match self {
            Self::Action(activity) => Some((Slot::Activity, &activity.code)),
            Self::Condition(code) => Some((Slot::Condition, code)),
            Self::Repeat(times) | Self::Retry(times) => Some((Slot::Times, times)),
            Self::Timeout(time) => Some((Slot::Timeout, time)),
            Self::Cooldown(time) => Some((Slot::Cooldown, time)),
            _ => None,
        }
    }
}

impl Sort for Task {
    fn role(&self) -> Role {
        match self.kind {
            TaskKind::Action(_) => Role::Place,
            TaskKind::Condition(_) => Role::Truth,
            _ => Role::Way,
        }
    }

    fn noun(&self) -> &'static str {
        self.kind.noun()
    }

    fn note(&self) -> &str {
        &self.note
    }

    fn name_mut(&mut self) -> Option<&mut String> {
        Some(&mut self.name)
    }

    fn activity(&self) -> Option<&Activity> {
        if let TaskKind::Action(activity) = &self.kind { Some(activity) } else { None }
    }

    fn activity_mut(&mut self) -> Option<&mut Activity> {
        if let TaskKind::Action(activity) = &mut self.kind { Some(activity) } else { None }
    }
}

crate::part::link_sort!(Stem, "stem", Way);
