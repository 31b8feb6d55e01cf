//! The states that an arrow leaves and enters, where these are the same every time.

use alloc::vec::Vec;

use crate::format::Step;
use crate::format::machine::{Arrow, Kind, Machine, State, Trigger};

pub(crate) struct Hop {
    /// Innermost first.
    pub leaves: Vec<usize>,
    /// Outermost first, each with whether its start arrow is followed.
    pub enters: Vec<(usize, bool)>,
    /// Where the agent then is.
    pub leaf: usize,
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
        is_simple.then_some(Self { leaves, enters, leaf: outer })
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
