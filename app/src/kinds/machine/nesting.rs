//! Putting states inside one another, without changing where anything starts.

use foldhash::HashSet;
use wits_model::machine::{Hierarchy, Start, State};
use wits_model::{Edit, Id};

use super::gestures::States;
use crate::editing::Plan;

impl States<'_> {
    /// Where the start arrow of a container, a history or the whole machine leads, as it is drawn.
    pub(super) fn start_targets(&self, owner: Option<Id>) -> Vec<Id> {
        Hierarchy::of(self.machine).start_targets(owner)
    }

    pub(super) fn set_start(&self, owner: Option<Id>, targets: Vec<Id>) -> Option<Edit> {
        let start = Start { targets, ..self.machine.start_of(owner)?.clone() };
        Some(match owner {
            Some(owner) => self.home.put(State { start, ..self.machine.states.get(owner)?.clone() }),
            None => Edit::SetStart { graph: self.home.graph.id, start },
        })
    }

    /// Newcomers go last, so that none of them becomes the start of a container that has one.
    pub(super) fn moved_into(&self, nodes: &[Id], parent: Option<Id>) -> Vec<Edit> {
        let states = nodes.iter().filter_map(|id| self.machine.states.get(*id)).filter(|state| state.parent != parent);
        let edits = |state: &State| {
            [self.home.put(State { parent, ..state.clone() }), Edit::Reorder { item: state.id, before: None }]
        };
        states.flat_map(edits).collect()
    }

    /// The new state stands in the nearest container that holds all of the selected ones.
    pub(super) fn wrapped(&self, selected: &[Id]) -> Option<Plan> {
        let (hierarchy, selected) = (Hierarchy::of(self.machine), selected.iter().copied().collect::<HashSet<Id>>());
        let mut states = hierarchy.descendants(None);
        states.retain(|it| selected.contains(&it.id) && !hierarchy.ancestors(it.id).any(|id| selected.contains(&id)));
        let first = states.first()?;
        let holds_all = |around: &Id| states.iter().all(|state| hierarchy.is_inside(state.id, Some(*around)));
        let parent = hierarchy.ancestors(first.id).find(holds_all);

        let mut wrapper = State { order: first.order, ..self.state(&self.unused("Group"), parent) };
        let start = hierarchy.start_targets(parent);
        let takes_start = matches!(start[..], [target] if states.iter().any(|state| state.id == target));
        if takes_start {
            wrapper.start.targets = start;
        }
        let id = wrapper.id;
        let mut edits = vec![self.home.put(wrapper)];
        edits.extend(states.iter().map(|state| self.home.put(State { parent: Some(id), ..(*state).clone() })));
        edits.extend(self.set_start(parent, vec![id]).filter(|_| takes_start));
        Some(Plan::new("Wrap in a state", edits).naming(id))
    }

    /// Deletes a container and keeps what it holds. None if it holds nothing.
    pub(super) fn unwrap(&self, container: &State) -> Option<Plan> {
        let hierarchy = Hierarchy::of(self.machine);
        let children: Vec<Id> = hierarchy.children(Some(container.id)).iter().map(|child| child.id).collect();
        let entrance = Some(hierarchy.start_targets(Some(container.id))).filter(|targets| !targets.is_empty());
        let entrance = entrance.unwrap_or(vec![*children.first()?]);

        let mut edits = self.moved_into(&children, container.parent);
        if hierarchy.start_targets(container.parent) == [container.id] {
            edits.extend(self.set_start(container.parent, entrance.clone()));
        }
        for arrow in self.machine.arrows.iter().filter(|arrow| arrow.targets.contains(&container.id)) {
            let mut arrow = arrow.clone();
            arrow.targets.extend(&entrance);
            edits.push(self.home.put(arrow));
        }
        edits.push(Edit::Remove(vec![container.id]));
        Some(Plan::new(format!("Unwrap {}", container.name), edits))
    }
}
