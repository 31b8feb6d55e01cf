//! Where things are in a block, for both the writing of a saved agent and its reading.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::form::ArrowInUse;
use crate::format::{Body, Call, Field, List, Logic, Type};
use crate::load::Plan;

pub(super) fn cooldowns(plan: &Plan) -> Vec<(ArrowInUse, usize)> {
    let (mut found, mut counts) = (Vec::new(), BTreeMap::new());
    for frame in (0..plan.uses.len()).map(|index| plan.frame(index)) {
        let Body::Machine(machine) = &frame.graph.body else { continue };
        let host = plan.uses[frame.index].host.and_then(|(outer, node)| Some(plan.frame(outer).host(node)?.scope.item));
        let count = counts.entry((frame.graph.id, host)).and_modify(|count| *count += 1).or_insert(0);
        let arrows = machine.states.iter().flat_map(|state| &state.arrows).filter(|arrow| arrow.cooldown.is_some());
        found.extend(arrows.map(|arrow| ((arrow.id, host, *count), frame.at + arrow.layout.reopens)));
    }
    found
}

/// One column's cells, in a list that starts at `at`.
pub(super) fn cells(list: &List, at: usize, column: usize) -> impl Iterator<Item = usize> + use<> {
    (at + 1 + Field::words(&list.columns[..column])..).step_by(Field::words(&list.columns))
}

/// The arguments that a call keeps after its slot.
pub(super) fn arguments<'a>(
    logic: &'a Logic,
    call: &Call,
    slot: usize,
) -> impl Iterator<Item = (usize, Type)> + use<'a> {
    let kept = if call.is_live() { &logic.actions[call.action].parameters[..] } else { &[] };
    kept.iter().scan(slot + 1, |next, it| Some((core::mem::replace(next, *next + it.ty.words()), it.ty)))
}
