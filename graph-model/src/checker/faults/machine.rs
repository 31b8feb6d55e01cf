//! Faults of shape that keep a machine from running.

use crate::base::{Id, limits};
use crate::data::graph::machine::{Arrow, Hierarchy, Machine, State, StateKind, Trigger};
use crate::edit::Edit;
use crate::problem::Problem;

pub(super) fn check(machine: &Machine, graph: Id, problems: &mut Vec<Problem>) {
    let shape = Shape { machine, hierarchy: Hierarchy::of(machine) };
    let error = |item, message| Problem::error(Some(graph), item, message);
    problems.extend(shape.start_fault(None, &machine.start.targets).map(|message| error(graph, message)));
    for state in machine.states.ordered() {
        if shape.hierarchy.misplaced().contains(&state.id) {
            let message = format!(
                "The state around this one is missing, or they are nested more than {} levels deep.",
                limits::NESTING
            );
            let lifted = Edit::put(graph, State { parent: None, ..state.clone() });
            problems.push(error(state.id, message).with_fix("Move it to the top level", vec![lifted]));
        } else {
            problems.extend(shape.state_fault(state).map(|message| error(state.id, message)));
        }
    }
    for arrow in machine.arrows.ordered() {
        let delete = || vec![Edit::Remove(vec![arrow.id])];
        problems.extend(shape.end_fault(arrow).map(|message| error(arrow.id, message).with_fix("Delete it", delete())));
        problems.extend(shape.arrow_fault(arrow).map(|message| error(arrow.id, message)));
    }
}

struct Shape<'a> {
    machine: &'a Machine,
    hierarchy: Hierarchy<'a>,
}

impl Shape<'_> {
    fn kind(&self, state: Option<Id>) -> StateKind {
        state.and_then(|id| self.machine.states.get(id)).map_or(StateKind::Plain, |state| state.kind)
    }

    fn name(&self, state: Id) -> &str {
        self.machine.states.get(state).map_or("?", |state| &state.name)
    }

    fn state_fault(&self, state: &State) -> Option<String> {
        let noun = state.kind.noun();
        let children = self.hierarchy.children(Some(state.id));
        let has_steps = !(state.entry.trim().is_empty() && state.exit.trim().is_empty());
        if !state.kind.can_contain() && !children.is_empty() {
            Some(format!("A {noun} cannot hold other states. Move them out."))
        } else if !state.kind.can_contain() && !state.activity.is_empty() {
            Some(format!("A {noun} cannot have an activity. Clear it, or make this a plain state."))
        } else if state.kind.is_history() {
            self.history_fault(state, has_steps)
        } else if !state.kind.can_contain() && self.kind(state.parent) == StateKind::Parallel {
            Some(format!("A {noun} cannot be a region of a parallel state. Move it inside one of the regions."))
        } else if state.kind == StateKind::Plain && !children.is_empty() {
            self.start_fault(Some(state.id), &state.start.targets)
        } else {
            None
        }
    }

    fn history_fault(&self, history: &State, has_steps: bool) -> Option<String> {
        let siblings = self.hierarchy.children(history.parent);
        let is_sibling_history =
            |target: &Id| self.kind(Some(*target)).is_history() && self.hierarchy.parent(*target) == history.parent;
        if has_steps {
            Some("A history cannot have entry or exit steps. Clear them.".to_owned())
        } else if history.parent.is_none() {
            Some("A history remembers where a container was left. Move it inside one.".to_owned())
        } else if siblings.iter().all(|sibling| sibling.kind.is_history()) {
            Some("This history has no states beside it to remember.".to_owned())
        } else if history.start.targets.iter().any(is_sibling_history) {
            Some("A history's default cannot be a history of the same container.".to_owned())
        } else {
            self.start_fault(history.parent, &history.start.targets)
        }
    }

    fn start_fault(&self, container: Option<Id>, targets: &[Id]) -> Option<String> {
        if !targets.iter().all(|target| self.machine.states.contains(*target)) {
            return Some("The start arrow leads to a state that is missing. Pick another.".to_owned());
        }
        match targets.iter().find(|target| !self.hierarchy.is_inside(**target, container)) {
            Some(outside) => Some(format!("The start arrow leads to {}, outside its container.", self.name(*outside))),
            None => self.targets_fault(targets),
        }
    }

    fn end_fault(&self, arrow: &Arrow) -> Option<String> {
        match self.kind(arrow.source) {
            _ if !arrow.source.iter().chain(&arrow.targets).all(|end| self.machine.states.contains(*end)) => {
                Some("The state at one end of this arrow is missing.".to_owned())
            }
            kind @ (StateKind::Final { .. } | StateKind::History { .. }) => {
                Some(format!("No arrow can leave a {}.", kind.noun()))
            }
            _ => None,
        }
    }

    fn arrow_fault(&self, arrow: &Arrow) -> Option<String> {
        let from_chance = self.kind(arrow.source) == StateKind::Chance;
        let message = match &arrow.trigger {
            Trigger::On(events) if events.trim().is_empty() => "Say which event this arrow waits for.",
            Trigger::After { delay, .. } if delay.trim().is_empty() => "Say how long this arrow waits, such as 2 s.",
            trigger if matches!(trigger, Trigger::Chance { .. }) != from_chance => {
                "Arrows out of a chance node have a weight, and no others do."
            }
            _ if from_chance && arrow.targets.is_empty() => "An arrow out of a chance node needs a target.",
            _ => return self.targets_fault(&arrow.targets),
        };
        Some(message.to_owned())
    }

    /// Several targets must be able to be active together.
    fn targets_fault(&self, targets: &[Id]) -> Option<String> {
        // A history stands for anything inside its parent.
        let reach = |target: Id| match self.hierarchy.parent(target) {
            Some(parent) if self.kind(Some(target)).is_history() => parent,
            _ => target,
        };
        let apart = |a: Id, b: Id| {
            let nested = a == b || self.hierarchy.is_inside(a, Some(b)) || self.hierarchy.is_inside(b, Some(a));
            let common = self.hierarchy.ancestors(a).find(|ancestor| self.hierarchy.is_inside(b, Some(*ancestor)));
            !nested && self.kind(common) == StateKind::Parallel
        };
        let mut pairs = targets.iter().enumerate().flat_map(|(n, a)| targets[..n].iter().map(move |b| (*b, *a)));
        let (a, b) = pairs.find(|(a, b)| !apart(reach(*a), reach(*b)))?;
        let (a, b) = (self.name(a), self.name(b));
        Some(format!("{a} and {b} cannot both be targets: each must lie in its own region of a parallel state."))
    }
}
