//! Where things are in a block, for both the writing of a saved agent and its reading.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::form::ItemInUse;
use super::kind::Keep;
use crate::format::rules::{Rules, RulesLayout};
use crate::format::{Body, Call, Field, Id, List, Logic, Type, with_kind};
use crate::plan::{Frame, Plan};

/// Every use, running or not, with what names an item in it.
fn uses(plan: &Plan) -> impl Iterator<Item = (Frame<'_>, impl Fn(Id) -> ItemInUse)> {
    let mut counts = BTreeMap::new();
    (0..plan.uses.len()).map(move |index| {
        let frame = plan.frame(index);
        let host = plan.uses[index].host.and_then(|(outer, node)| Some(plan.frame(outer).host(node)?.scope.item));
        let count = *counts.entry((frame.graph.id, host)).and_modify(|count| *count += 1).or_insert(0);
        (frame, move |item| (item, host, count))
    })
}

pub(super) fn cooldowns(plan: &Plan) -> Vec<(ItemInUse, usize)> {
    let mut found = Vec::new();
    for (frame, in_use) in uses(plan) {
        let cooldowns = with_kind!(&frame.graph.body, it => it.cooldowns());
        found.extend(cooldowns.into_iter().map(|(item, at)| (in_use(item), frame.at + at)));
    }
    found
}

/// Each rule of a use that keeps which fired last, with where that is kept, and the word that means this rule.
pub(super) fn lasts(plan: &Plan) -> Vec<(ItemInUse, usize, u32)> {
    let mut found = Vec::new();
    for (frame, in_use) in uses(plan) {
        let Body::Rules(rules @ Rules { layout: RulesLayout { last: Some(last), .. }, .. }) = &frame.graph.body else {
            continue;
        };
        let words = rules.rules.iter().zip(1..);
        found.extend(words.map(|(rule, word)| (in_use(rules.nodes[rule.node].id), frame.at + last, word)));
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
