//! The states that an arrow leaves and enters, where these are the same every time.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::format::Step;
use crate::format::machine::{Arrow, Kind, Machine, State, Trigger};

pub(crate) struct Hop {
    /// So many that it leaves, innermost first, and then those that it enters, outermost first.
    pub passages: Box<[Passage]>,
    pub leaves: u8,
    /// Where the agent then is.
    pub leaf: usize,
    /// Whether the arrow itself has no steps, and no latch to close.
    pub is_bare: bool,
}

/// Most states have no steps, and in a large machine reading them would be most of a hop's time.
#[derive(Clone, Copy)]
pub(crate) struct Passage {
    pub state: u32,
    /// Whether its bit is all that changes, with its time of entry.
    pub is_bare: bool,
    /// Whether its start arrow is followed.
    pub by_default: bool,
    /// Where its frame keeps the time of entry.
    pub entered: Option<u32>,
}

impl Hop {
    /// None unless an agent that was at rest in `from` is sure to be at rest afterwards, but for arrows.
    pub fn of(machine: &Machine, from: usize, source: usize, arrow: &Arrow) -> Option<Self> {
        let (state, &[target]) = (|position: usize| &machine.states[position], &arrow.targets[..]) else { return None };
        let own = arrow.is(Arrow::INSIDE).then_some(source);
        let domain = own.into_iter().chain(machine.ancestors(source)).find(|it| machine.inside(*it).contains(&target));
        let domain = domain.unwrap_or(0);
        let up_to = |state: usize, outer: usize| {
            [state].into_iter().chain(machine.ancestors(state)).take_while(move |state| *state != outer)
        };
        let (mut enters, mut outer, mut aim) = (Vec::new(), domain, Some(target));
        while let Some(target) = aim {
            let first = enters.len();
            enters.extend(up_to(target, outer).map(|state| (state, state == target)));
            enters[first..].reverse();
            aim = match &state(target).start {
                _ if machine.inside(target).is_empty() => None,
                Some(start) if start.targets.len() > 1 => return None,
                Some(start) => start.targets.first().copied(),
                None => machine.regions(target).next(),
            };
            outer = target;
        }

        let leaves: Vec<usize> = up_to(from, domain).collect();
        let is_simple = !arrow.is(Arrow::SUSPEND)
            && sends_nothing(&arrow.steps)
            && !machine.ancestors(from).chain([from]).map(state).any(counts_time)
            && leaves.iter().all(|position| is_simply_left(state(*position)))
            && enters.iter().all(|(position, _)| is_simply_entered(state(*position)));
        let left = |position: usize| {
            let is_bare = state(position).exit.is_empty() && state(position).activity.is_none();
            Passage { state: position as u32, is_bare, by_default: false, entered: None }
        };
        let entered = |(position, by_default): (usize, bool)| {
            let State { entry, start, layout, .. } = state(position);
            let has_steps = !entry.is_empty() || start.as_ref().is_some_and(|start| !start.steps.is_empty());
            let keeps_more = layout.entered.unwrap_or(layout.stay.len()) > 0 || machine.layout.suspended.is_some();
            let entered = layout.entered.map(|at| (layout.stay.start + at) as u32);
            Passage { state: position as u32, is_bare: !has_steps && !keeps_more, by_default, entered }
        };
        is_simple.then(|| Self {
            leaves: leaves.len() as u8,
            passages: leaves.into_iter().map(left).chain(enters.into_iter().map(entered)).collect(),
            leaf: outer,
            is_bare: arrow.steps.is_empty() && arrow.cooldown.is_none() && arrow.layout.spent.is_none(),
        })
    }
}

fn sends_nothing(steps: &[Step]) -> bool {
    !steps.iter().any(|step| matches!(step, Step::Raise { .. } | Step::Send { .. }))
}

fn counts_time(state: &State) -> bool {
    state.arrows.iter().any(|arrow| matches!(arrow.trigger, Trigger::Held(_)))
}

fn is_simply_left(state: &State) -> bool {
    let is_committed = state.activity.as_ref().is_some_and(|activity| activity.committed);
    !is_committed && state.layout.histories.is_empty() && sends_nothing(&state.exit)
}

fn is_simply_entered(state: &State) -> bool {
    state.kind == Kind::Plain
        && state.activity.is_none()
        && sends_nothing(&state.entry)
        && state.start.as_ref().is_none_or(|start| sends_nothing(&start.steps))
}
