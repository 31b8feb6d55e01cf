//! A machine as the rest of the model sees it.

use std::collections::BTreeSet;

use super::{Arrow, Hierarchy, Machine, State, Trigger};
use crate::base::{Code, Id, Namespace, Slot};
use crate::data::graph::kind::Sort;
use crate::data::graph::{Activity, Kind, Role};

impl Kind for Machine {
    fn node_count(&self) -> usize {
        self.states.len()
    }

    fn title(&self, id: Id) -> Option<String> {
        let name = |id: &Id| self.states.get(*id).map_or("?", |state| &state.name);
        let Some(arrow) = self.arrows.get(id) else { return self.states.get(id).map(|state| state.name.clone()) };
        let source = arrow.source.as_ref().map_or("Any state", name);
        let targets: Vec<&str> = arrow.targets.iter().map(name).collect();
        Some(if targets.is_empty() {
            format!("{source}'s reaction")
        } else {
            format!("{source} → {}", targets.join(", "))
        })
    }

    fn names(&self) -> Vec<(Namespace, Id, &str)> {
        self.states.iter().map(|state| (Namespace::State, state.id, state.name.as_str())).collect()
    }

    fn codes(&self, item: Option<Id>) -> Vec<(Slot, &Code)> {
        let Some(id) = item else { return vec![(Slot::StartSteps, &self.start.steps)] };
        if let Some(state) = self.states.get(id) {
            return vec![
                (Slot::Entry, &state.entry),
                (Slot::Exit, &state.exit),
                (Slot::Activity, &state.activity.code),
                (Slot::StartSteps, &state.start.steps),
            ];
        }
        let Some(arrow) = self.arrows.get(id) else { return Vec::new() };
        let mut codes = match &arrow.trigger {
            Trigger::When { hold_for, .. } => vec![(Slot::HoldFor, hold_for)],
            Trigger::On(events) => vec![(Slot::Events, events)],
            Trigger::After { delay, at_most } => vec![(Slot::After, delay), (Slot::AfterAtMost, at_most)],
            Trigger::Chance { weight } => vec![(Slot::Weight, weight)],
            Trigger::Done | Trigger::Failed => Vec::new(),
        };
        codes.extend([(Slot::Condition, &arrow.condition), (Slot::Steps, &arrow.steps)]);
        codes.push((Slot::Cooldown, &arrow.cooldown));
        codes
    }

    fn code_mut(&mut self, item: Option<Id>, slot: Slot) -> Option<&mut Code> {
        let Some(id) = item else { return (slot == Slot::StartSteps).then_some(&mut self.start.steps) };
        if let Some(state) = self.states.get_mut(id) {
            return match slot {
                Slot::Entry => Some(&mut state.entry),
                Slot::Exit => Some(&mut state.exit),
                Slot::Activity => Some(&mut state.activity.code),
                Slot::StartSteps => Some(&mut state.start.steps),
                _ => None,
            };
        }
        let arrow = self.arrows.get_mut(id)?;
        match (slot, &mut arrow.trigger) {
            (Slot::Condition, _) => Some(&mut arrow.condition),
            (Slot::Steps, _) => Some(&mut arrow.steps),
            (Slot::Cooldown, _) => Some(&mut arrow.cooldown),
            (Slot::HoldFor, Trigger::When { hold_for: code, .. })
            | (Slot::Events, Trigger::On(code))
            | (Slot::After, Trigger::After { delay: code, .. })
            | (Slot::AfterAtMost, Trigger::After { at_most: code, .. })
            | (Slot::Weight, Trigger::Chance { weight: code }) => Some(code),
            _ => None,
        }
    }

    fn remove(&mut self, ids: &BTreeSet<Id>) {
        let hierarchy = Hierarchy::of(self);
        let states = ids.iter().filter(|id| self.states.contains(**id));
        let inside = states.flat_map(|id| hierarchy.descendants(Some(*id))).map(|state| state.id);
        let gone: BTreeSet<Id> = inside.chain(ids.iter().copied()).collect();
        let loses_one = |targets: &[Id]| targets.iter().any(|target| gone.contains(target));
        let drop_gone = |targets: &mut Vec<Id>| targets.retain(|target| !gone.contains(target));

        self.states.retain(|state| !gone.contains(&state.id));
        self.arrows.retain(|arrow| {
            let leads_nowhere = !arrow.targets.is_empty() && arrow.targets.iter().all(|target| gone.contains(target));
            !(leads_nowhere || gone.contains(&arrow.id) || arrow.source.is_some_and(|source| gone.contains(&source)))
        });
        self.arrows.update(|arrow| loses_one(&arrow.targets), |arrow| drop_gone(&mut arrow.targets));
        self.states.update(|state| loses_one(&state.start.targets), |state| drop_gone(&mut state.start.targets));
        drop_gone(&mut self.start.targets);
    }
}

impl Sort for State {
    fn role(&self) -> Role {
        if self.kind.is_history() { Role::Fitting } else { Role::Place }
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
        Some(&self.activity)
    }

    fn activity_mut(&mut self) -> Option<&mut Activity> {
        Some(&mut self.activity)
    }

    fn relink(&mut self, replaced: &dyn Fn(Id) -> Id) {
        self.parent.iter_mut().chain(&mut self.start.targets).for_each(|id| *id = replaced(*id));
    }
}

impl Sort for Arrow {
    fn role(&self) -> Role {
        Role::Way
    }

    fn noun(&self) -> &'static str {
        "arrow"
    }

    fn note(&self) -> &str {
        &self.note
    }

    fn ends(&self) -> Option<Vec<Id>> {
        Some(self.source.iter().chain(&self.targets).copied().collect())
    }

    fn relink(&mut self, replaced: &dyn Fn(Id) -> Id) {
        self.source.iter_mut().chain(&mut self.targets).for_each(|id| *id = replaced(*id));
    }
}
