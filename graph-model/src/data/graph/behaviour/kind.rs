//! A behaviour tree as the rest of the model sees it.

use std::collections::BTreeSet;

use super::{Behaviour, Stem, Task, TaskKind};
use crate::base::{Code, Id, Slot};
use crate::data::graph::kind::{Sort, link_sort};
use crate::data::graph::{Activity, Kind, Role};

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

    fn remove(&mut self, ids: &BTreeSet<Id>) {
        self.tasks.retain(|task| !ids.contains(&task.id));
        self.stems.retain(|stem| ![stem.id, stem.from, stem.to].iter().any(|id| ids.contains(id)));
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

link_sort!(Stem, "stem", Way);
