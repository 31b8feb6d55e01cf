//! Which state lies inside which.

use foldhash::{HashMap, HashMapExt};

use super::{Arrow, Machine, State, StateKind};
use crate::base::{Id, limits};

/// Who holds whom in a machine. It is always a tree of bounded depth: a state whose parent is missing, circular or
/// too deep stands at the top level, and is listed in `misplaced`.
pub struct Hierarchy<'a> {
    machine: &'a Machine,
    parents: HashMap<Id, Id>,
    children: HashMap<Option<Id>, Vec<&'a State>>,
    arrows: HashMap<Option<Id>, Vec<&'a Arrow>>,
    misplaced: Vec<Id>,
}

impl<'a> Hierarchy<'a> {
    pub fn of(machine: &'a Machine) -> Self {
        let mut this = Self {
            machine,
            parents: HashMap::with_capacity(machine.states.len()),
            children: HashMap::default(),
            arrows: HashMap::with_capacity(machine.states.len()),
            misplaced: Vec::new(),
        };
        let mut has_room = HashMap::new();
        for state in machine.states.ordered() {
            let rooted = *has_room.entry(state.parent).or_insert_with(|| {
                let line = std::iter::successors(Some(state), |state| machine.states.get(state.parent?));
                line.take(limits::NESTING).any(|state| state.parent.is_none())
            });
            let parent = state.parent.filter(|_| rooted);
            this.parents.extend(parent.map(|parent| (state.id, parent)));
            this.children.entry(parent).or_default().push(state);
            if !rooted {
                this.misplaced.push(state.id);
            }
        }
        for arrow in machine.arrows.ordered() {
            this.arrows.entry(arrow.source).or_default().push(arrow);
        }
        this
    }

    pub(crate) fn misplaced(&self) -> &[Id] {
        &self.misplaced
    }

    pub fn parent(&self, state: Id) -> Option<Id> {
        self.parents.get(&state).copied()
    }

    /// The states directly inside a container, or at the top level, in shown order.
    pub fn children(&self, parent: Option<Id>) -> &[&'a State] {
        self.children.get(&parent).map_or(&[], Vec::as_slice)
    }

    /// The arrows out of a state, or of the whole machine, in shown order.
    pub fn arrows(&self, source: Option<Id>) -> &[&'a Arrow] {
        self.arrows.get(&source).map_or(&[], Vec::as_slice)
    }

    /// The containers around a state, nearest first.
    pub fn ancestors(&self, state: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(self.parent(state), |state| self.parent(*state))
    }

    /// Whether `state` lies inside `container`, at any depth. Everything lies inside the machine, which is None.
    pub fn is_inside(&self, state: Id, container: Option<Id>) -> bool {
        container.is_none_or(|container| self.ancestors(state).any(|ancestor| ancestor == container))
    }

    /// Everything inside a container, each state before its children.
    pub fn descendants(&self, container: Option<Id>) -> Vec<&'a State> {
        let mut found = Vec::new();
        let mut pending: Vec<&State> = self.children(container).iter().rev().copied().collect();
        while let Some(state) = pending.pop() {
            found.push(state);
            pending.extend(self.children(Some(state.id)).iter().rev());
        }
        found
    }

    /// The containers whose children can finish, and which then raise `done.state.NAME`.
    pub fn finishing(&self) -> Vec<&'a State> {
        let mut found: Vec<&State> = Vec::new();
        let mut finishes = foldhash::HashSet::default();
        for state in self.descendants(None).into_iter().rev() {
            let mut children = self.children(Some(state.id)).iter().filter(|child| !child.kind.is_history()).peekable();
            let can_finish = match state.kind {
                StateKind::Parallel => children.peek().is_some() && children.all(|child| finishes.contains(&child.id)),
                _ => children.any(|child| matches!(child.kind, StateKind::Final { .. })),
            };
            if can_finish {
                finishes.insert(state.id);
                found.push(state);
            }
        }
        found.reverse();
        found
    }

    /// Where the start arrow of a container, or of the machine, leads. A parallel state has none.
    pub fn start_targets(&self, container: Option<Id>) -> Vec<Id> {
        let state = container.and_then(|id| self.machine.states.get(id));
        match self.machine.start_of(container) {
            _ if state.is_some_and(|state| state.kind == StateKind::Parallel) => Vec::new(),
            Some(start) if !start.targets.is_empty() => start.targets.clone(),
            _ => {
                let first = self.children(container).iter().find(|child| !child.kind.is_history());
                first.map(|child| child.id).into_iter().collect()
            }
        }
    }
}
