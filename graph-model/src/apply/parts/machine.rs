//! Putting states and arrows into a machine.

use std::collections::BTreeSet;

use crate::apply::EditError;
use crate::base::{Code, Id, limits};
use crate::data::graph::machine::{Arrow, Hierarchy, Machine, State, StateKind, Trigger};

impl Machine {
    pub(super) fn put_state(&mut self, state: State) -> Result<(), EditError> {
        let state = State { learning: state.learns(), ..state };
        let old = self.states.get(state.id).map(|old| (old.parent, old.kind));
        let (id, parent, kind) = (state.id, state.parent, state.kind);
        if old.is_none_or(|(old_parent, _)| old_parent != parent) {
            self.check_parent(&state)?;
        }
        self.states.put(state);
        let Some((old_parent, old_kind)) = old else { return Ok(()) };
        if old_parent != parent {
            self.follow_move(id, old_parent);
        }
        if old_kind != kind {
            self.arrows.update(|arrow| arrow.source == Some(id), |arrow| fit_trigger(arrow, kind));
        }
        Ok(())
    }

    fn check_parent(&self, state: &State) -> Result<(), EditError> {
        let Some(parent) = state.parent else { return Ok(()) };
        let parent = self.states.get(parent).ok_or(EditError::Missing)?;
        let line = std::iter::successors(Some(parent), |state| self.states.get(state.parent?));
        let line: Vec<Id> = line.take(limits::NESTING).map(|state| state.id).collect();
        if !parent.kind.can_contain() {
            Err(EditError::Refused(format!("A {} cannot hold other states.", parent.kind.noun())))
        } else if line.contains(&state.id) {
            Err(EditError::Refused(format!("{} cannot be put inside itself.", state.name)))
        } else if line.len() + self.levels_inside(state.id) >= limits::NESTING {
            Err(EditError::Refused(format!("States can be nested at most {} levels deep.", limits::NESTING)))
        } else {
            Ok(())
        }
    }

    fn levels_inside(&self, container: Id) -> usize {
        if !self.states.contains(container) {
            return 0;
        }
        let hierarchy = Hierarchy::of(self);
        let level = |state: &&State| 1 + hierarchy.ancestors(state.id).take_while(|it| *it != container).count();
        hierarchy.descendants(Some(container)).iter().map(level).max().unwrap_or(0)
    }

    /// Keeps start arrows inside their containers after a state has changed its parent. A start that led to a state
    /// now wrapped in a new container still leads there, which is what the designer had.
    fn follow_move(&mut self, moved: Id, old_parent: Option<Id>) {
        let hierarchy = Hierarchy::of(self);
        let left: Vec<Id> = old_parent.into_iter().flat_map(|id| hierarchy.ancestors(id).chain([id])).collect();
        let left: Vec<Id> = left.into_iter().filter(|id| !hierarchy.is_inside(moved, Some(*id))).collect();
        let mut carried: BTreeSet<Id> = hierarchy.descendants(Some(moved)).iter().map(|state| state.id).collect();
        carried.insert(moved);
        self.states.update(
            |state| {
                let container = if state.kind.is_history() { state.parent } else { Some(state.id) };
                container.is_some_and(|container| left.contains(&container))
            },
            |state| state.start.targets.retain(|target| !carried.contains(target)),
        );
    }

    pub(super) fn put_arrow(&mut self, mut arrow: Arrow) -> Result<(), EditError> {
        if !arrow.source.iter().chain(&arrow.targets).all(|end| self.states.contains(*end)) {
            return Err(EditError::Missing);
        }
        let kind = arrow.source.and_then(|source| self.states.get(source)).map_or(StateKind::Plain, |state| state.kind);
        if let StateKind::Final { .. } | StateKind::History { .. } = kind {
            return Err(EditError::Refused(format!("No arrow can leave a {}.", kind.noun())));
        }
        fit_trigger(&mut arrow, kind);
        self.arrows.put(arrow);
        Ok(())
    }
}

/// Arrows have weights exactly when they leave a chance node.
fn fit_trigger(arrow: &mut Arrow, source: StateKind) {
    match (source, &arrow.trigger) {
        (StateKind::Chance, Trigger::Chance { .. }) => {}
        (StateKind::Chance, _) => arrow.trigger = Trigger::Chance { weight: Code::new() },
        (_, Trigger::Chance { .. }) => arrow.trigger = Trigger::default(),
        _ => {}
    }
}
