//! Checks a state machine and lays out its frame.

use alloc::vec;
use alloc::vec::Vec;

use super::code::{Checker, Outline};
use super::graph::{Check, Extent};
use super::{Space, Storage, require};
use crate::LoadError;
use crate::block::TIME_WORDS;
use crate::format::machine::{Arrow, Kind, Machine, State, Trigger};
use crate::format::{Id, Traits, limits};

fn lay_out_cooldowns(machine: &mut Machine, space: &mut Space) {
    for arrow in machine.states.iter_mut().flat_map(|state| &mut state.arrows).filter(|it| it.cooldown.is_some()) {
        arrow.layout.reopens = space.take(TIME_WORDS);
    }
}

fn check(machine: &mut Machine, checker: &mut Checker, space: &mut Space) -> Result<Extent, LoadError> {
    let levels = check_nesting(machine)?;
    (0..machine.states.len()).try_for_each(|state| check_shape(machine, state))?;
    for (state, event) in machine.finishes.iter().copied() {
        require(state < machine.states.len() && event < checker.logic.events.len(), "a finishing state is missing")?;
        machine.states[state].layout.finish = Some(event);
    }
    let mut tallies = 1 + machine.states.len();
    for (position, state) in machine.states.iter_mut().enumerate() {
        check_code(position, state, checker)?;
        for arrow in &mut state.arrows {
            arrow.layout.tally = tallies;
            tallies += 1;
        }
    }
    lay_out(machine, space);
    Ok(Extent { tallies, levels })
}

/// Finds where each state ends, and how deep they go.
fn check_nesting(machine: &mut Machine) -> Result<usize, LoadError> {
    let states = &mut machine.states;
    require(states.first().is_some_and(|root| root.kind == Kind::Plain), "a machine has no top level")?;
    let (mut open, mut levels) = (vec![0], 1);
    for position in 1..states.len() {
        let parent = states[position].parent;
        while let Some(closed) = open.pop_if(|open| *open != parent) {
            states[closed].layout.end = position;
        }
        require(!open.is_empty(), "a state stands apart from its container")?;
        limits::STATE_LEVELS.check_for(states[position].id, open.len())?;
        if states[position].kind.is_history() {
            states[parent].layout.histories.push(position);
        }
        open.push(position);
        levels = levels.max(open.len());
    }
    for state in open {
        states[state].layout.end = states.len();
    }
    Ok(levels)
}

/// Makes sure that every arrow leads to a valid set of states.
fn check_shape(machine: &Machine, position: usize) -> Result<(), LoadError> {
    let state = &machine.states[position];
    let is_container = !machine.inside(position).is_empty();
    let fits = match state.kind {
        Kind::Plain | Kind::Parallel => !is_container || machine.regions(position).next().is_some(),
        Kind::History { .. } => !is_container && state.start.is_some(),
        Kind::Final { .. } | Kind::Chance => !is_container && machine.states[state.parent].kind == Kind::Plain,
    };
    require(fits, "a state does not fit its place")?;
    if let Some(start) = &state.start {
        let container = if state.kind.is_history() { state.parent } else { position };
        check_targets(machine, &start.targets, container)?;
        let loops =
            |target: &usize| state.kind.is_history() && machine.states[container].layout.histories.contains(target);
        require(!start.targets.is_empty() && !start.targets.iter().any(loops), "a start arrow leads nowhere")?;
    }
    state.arrows.iter().try_for_each(|arrow| check_targets(machine, &arrow.targets, 0))
}

fn check_targets(machine: &Machine, targets: &[usize], container: usize) -> Result<(), LoadError> {
    require(targets.iter().all(|target| machine.inside(container).contains(target)), "a target is out of reach")?;
    let reach = |target: &usize| match &machine.states[*target] {
        history if history.kind.is_history() => history.parent,
        _ => *target,
    };
    let mut reaches: Vec<usize> = targets.iter().map(reach).collect();
    reaches.sort_unstable();
    let apart = |pair: &[usize]| machine.are_side_by_side(pair[0], pair[1]);
    require(reaches.windows(2).all(apart), "an arrow's targets cannot be active together")
}

/// Also lays out one stay, as if it began at word 0.
fn check_code(position: usize, state: &mut State, checker: &mut Checker) -> Result<(), LoadError> {
    let (mut stay, uses_before) = (Space::default(), checker.use_count);
    let mut is_timed = checker.storage == Storage::Whole;
    checker.steps(state.id, &mut state.entry)?;
    checker.steps(state.id, &mut state.exit)?;
    if let Some(start) = &mut state.start {
        checker.steps(state.id, &mut start.steps)?;
    }
    if let Some(activity) = &mut state.activity {
        checker.activity(state.id, position, activity)?;
        state.layout.activity = stay.take(activity.layout.words);
    }
    for arrow in &mut state.arrows {
        check_arrow(arrow, position == 0, checker, &mut stay)?;
        is_timed |= matches!(arrow.trigger, Trigger::After(_) | Trigger::AfterDrawn(_));
        state.layout.has_interrupts |= arrow.is(Arrow::INTERRUPT);
        state.layout.has_clocks |= matches!(arrow.trigger, Trigger::Held(_) | Trigger::AfterDrawn(_));
    }
    // A history's steps ask for its parent's age, and so may a tree or rules that the state runs.
    is_timed |= !state.layout.histories.is_empty() || checker.use_count != uses_before;
    is_timed |= checker.needs.traits.take(Traits::READS_AGE);
    state.layout.entered = stay.take_if(is_timed, TIME_WORDS);
    state.layout.stay = 0..stay.words;
    Ok(())
}

fn check_arrow(arrow: &mut Arrow, is_machines: bool, checker: &mut Checker, stay: &mut Space) -> Result<(), LoadError> {
    require(arrow.marks < Arrow::REPEAT << 1, "an arrow has an unknown mark")?;
    let condition = Some(&mut arrow.condition).filter(|condition| !condition.0.is_empty());
    condition.into_iter().chain(&mut arrow.cooldown).try_for_each(|code| checker.expression(arrow.id, code))?;
    checker.steps(arrow.id, &mut arrow.steps)?;
    match &mut arrow.trigger {
        Trigger::Held(code) | Trigger::After(code) | Trigger::AfterDrawn(code) | Trigger::Chance(code) => {
            checker.expression(arrow.id, code)?;
        }
        Trigger::On(events) => checker.events(events)?,
        Trigger::When | Trigger::Done | Trigger::Failed => {}
    }
    match arrow.trigger {
        Trigger::Held(_) => checker.needs.traits.add(Traits::WATCHES),
        Trigger::Chance(_) => checker.needs.traits.add(Traits::DRAWS),
        _ => {}
    }
    if matches!(arrow.trigger, Trigger::Held(_) | Trigger::AfterDrawn(_)) {
        arrow.layout.clock = stay.take(TIME_WORDS);
    }
    let fires_once =
        matches!(arrow.trigger, Trigger::After(_) | Trigger::AfterDrawn(_) | Trigger::Done | Trigger::Failed);
    let may_stay = is_machines || arrow.targets.is_empty() || arrow.is(Arrow::INSIDE | Arrow::SUSPEND);
    arrow.layout.spent = stay.take_if(fires_once && may_stay, 1);
    Ok(())
}

fn lay_out(machine: &mut Machine, space: &mut Space) {
    let count = machine.states.len();
    let suspends = machine.states.iter().flat_map(|state| &state.arrows).any(|arrow| arrow.is(Arrow::SUSPEND));
    machine.layout.active = space.take_bits(count);
    machine.layout.suspended = suspends.then(|| space.take_bits(count));
    for position in 1..count {
        if machine.states[position].kind.is_history() {
            machine.states[position].layout.remembered =
                space.take_bits(machine.inside(machine.states[position].parent).len());
        }
    }

    // A suspended state keeps its words while its siblings run.
    let states = &mut machine.states;
    let side_by_side = |container: &State| suspends || container.kind == Kind::Parallel;
    let mut inner_words = vec![0; count];
    for position in (1..count).rev() {
        let (parent, words) = (states[position].parent, states[position].layout.stay.end + inner_words[position]);
        inner_words[parent] =
            if side_by_side(&states[parent]) { inner_words[parent] + words } else { inner_words[parent].max(words) };
    }
    // Where each container puts its next child.
    let mut next = vec![0; count];
    for position in 0..count {
        let (own, parent) = (states[position].layout.stay.end, states[position].parent);
        let start = if position == 0 { space.take(own + inner_words[0]) } else { next[parent] };
        if position != 0 && side_by_side(&states[parent]) {
            next[parent] += own + inner_words[position];
        }
        states[position].layout.stay = start..start + own;
        next[position] = start + own;
    }
}

impl Check for Machine {
    fn outline(&self) -> Outline {
        Outline { states: self.states.len(), rule_nodes: 0 }
    }

    fn lay_out_what_lasts(&mut self, space: &mut Space) {
        lay_out_cooldowns(self, space);
    }

    fn check(&mut self, _: Id, checker: &mut Checker, space: &mut Space) -> Result<Extent, LoadError> {
        check(self, checker, space)
    }
}
