//! Checks a rule graph, lays out its frame, and finds which conditions to test again after which changes.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::code::Checker;
use super::graph::Extent;
use super::needs::Traits;
use super::{Space, require};
use crate::LoadError;
use crate::format::rules::{Kind, Mode, Rules};
use crate::format::{Place, Type};

#[derive(Debug, Default)]
pub struct RulesLayout {
    /// Whether every node has been tested once.
    pub(crate) primed: usize,
    /// A bit for each node.
    pub(crate) truths: usize,
    /// A bit for each rule that matches and, in a chain, has yet to fire.
    pub(crate) agenda: usize,
    /// A bit for each rule that has fired since it began to match, or that holds the floor.
    pub(crate) fired: usize,
    /// A bit for each rule whose activity runs, or that holds the floor.
    pub(crate) busy: usize,
    pub(crate) watches: Vec<Watch>,
    /// The conditions to test in every tick.
    pub(crate) drifting: Vec<usize>,
    /// The conditions to test after every firing too.
    pub(crate) shifting: Vec<usize>,
    /// The rules that fire in every tick.
    pub(crate) repeating: Vec<usize>,
}

/// A value that conditions read.
#[derive(Debug)]
pub(crate) struct Watch {
    pub place: Place,
    pub ty: Type,
    /// Where the frame keeps the value as they last saw it.
    pub seen: usize,
    pub conditions: Vec<usize>,
}

#[derive(Debug, Default)]
pub struct NodeLayout {
    pub(crate) outputs: Vec<usize>,
}

pub(super) fn check(rules: &mut Rules, checker: &mut Checker, space: &mut Space) -> Result<Extent, LoadError> {
    let Rules { mode, nodes, rules, layout } = rules;
    let mut readers: BTreeMap<Place, Vec<usize>> = BTreeMap::new();
    for position in 0..nodes.len() {
        let (before, [node, ..]) = nodes.split_at_mut(position) else { break };
        for input in &node.inputs {
            let input = before.get_mut(*input).ok_or(LoadError::invalid("a wire does not lead onward"))?;
            input.layout.outputs.push(position);
        }
        match &mut node.kind {
            Kind::Condition(condition) => {
                let needs = checker.measure(node.id, condition)?.needs;
                needs.places.iter().for_each(|place| readers.entry(*place).or_default().push(position));
                if needs.traits.has(Traits::SHIFTS) {
                    layout.shifting.push(position);
                } else if needs.traits.has(Traits::DRIFTS) || needs.traits.has(Traits::DRAWS) {
                    layout.drifting.push(position);
                }
                checker.needs.add(&needs);
            }
            Kind::Rule(rank) => require(rules.get(*rank).is_some_and(|it| it.node == position), "a rule is missing")?,
            Kind::All | Kind::Any | Kind::None | Kind::Fact => {}
        }
    }

    layout.primed = space.take(1);
    layout.truths = space.take_bits(nodes.len());
    [layout.agenda, layout.fired, layout.busy] = [(); 3].map(|()| space.take_bits(rules.len()));
    for (place, conditions) in readers {
        let ty = match place {
            Place::Shared(value) => checker.logic.values[value].ty(),
            Place::Local(local) => checker.locals[local].ty(),
        };
        layout.watches.push(Watch { place, ty, seen: space.take(ty.words()), conditions });
    }
    let first_activity = space.words;
    for (rank, rule) in rules.iter_mut().enumerate() {
        let node = nodes.get(rule.node).filter(|node| matches!(node.kind, Kind::Rule(its) if its == rank));
        checker.activity(node.ok_or(LoadError::invalid("a rule has no node"))?.id, rank, &mut rule.activity)?;
        // Only one rule holds the floor at a time, so one frame serves them all.
        rule.layout = if *mode == Mode::PickOne { first_activity } else { space.words };
        space.words = space.words.max(rule.layout + rule.activity.layout.words);
        layout.repeating.extend((rule.every_tick && *mode == Mode::Chain).then_some(rank));
    }
    checker.needs.traits.add(Traits::HAS_ACTIVITIES);
    Ok(Extent { tallies: 1 + 2 * rules.len(), levels: 1 })
}
