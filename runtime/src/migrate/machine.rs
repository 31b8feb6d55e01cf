//! Carries over a machine's states, histories and cooldowns.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::mem::discriminant;

use super::{Move, positions};
use crate::Outcome;
use crate::block::{TIME_WORDS, Words};
use crate::format::machine::{Kind, Machine, State, Trigger};
use crate::format::{Body, Id};
use crate::load::{Header, Plan};
use crate::run::{Frame, Status};

impl<'a> Move<'a> {
    pub(super) fn carry_machine(&mut self, old: Frame<'a>, was: &Machine, new: Frame<'a>, is: &Machine) {
        let twins = positions(is.states.iter().map(|state| state.id));
        let twin_of =
            |state: usize| twins.get(&was.states[state].id).copied().filter(|it| !is.states[*it].kind.is_history());
        let active = new.bits(is.layout.active);
        self.to.set_bit(active, 0, true);
        // Innermost first, so that a state dragged out of its container takes the agent with it.
        for state in self.from.ones(old.bits(was.layout.active), was.inside(0)).collect::<Vec<_>>().into_iter().rev() {
            match twin_of(state).filter(|twin| self.has_room_for(new, is, *twin)) {
                Some(twin) => is.ancestors(twin).chain([twin]).for_each(|state| self.to.set_bit(active, state, true)),
                None => self.moved.lost.push(was.states[state].id.into()),
            }
        }

        let olds = positions(was.states.iter().map(|state| state.id));
        let now = if old.is_frozen(self.from) { 0 } else { self.from.time(Header::CLOCK) };
        for (position, state) in is.states.iter().enumerate() {
            let before = olds.get(&state.id).copied();
            let was_suspended =
                |it: &usize| was.layout.suspended.is_some_and(|bits| self.from.bit(old.bits(bits), *it));
            if new.is_true(self.to, position) {
                new.begin_stay(self.to, state, now);
                if let Some(before) = before.filter(|before| old.is_true(self.from, *before)) {
                    self.carry_stay(old, &was.states[before], before, new, state, position);
                }
                if let (Kind::Final { failed }, 0) = (state.kind, state.parent) {
                    new.set_status(self.to, Status::Ended(if failed { Outcome::Failed } else { Outcome::Done }));
                }
            } else if let Some((before, suspended)) = before.filter(was_suspended).zip(is.layout.suspended) {
                self.to.set_bit(new.bits(suspended), position, true);
                new.begin_stay(self.to, state, 0);
                self.carry_stay(old, &was.states[before], before, new, state, position);
            }
            if let Some(before) = before.filter(|it| state.kind.is_history() && was.states[*it].kind == state.kind) {
                // Only states that stand where they did are sure to fit together.
                let unmoved = |remembered: usize| {
                    twin_of(remembered).filter(|twin| {
                        lineage(was, remembered).eq(lineage(is, *twin)) && is.inside(state.parent).contains(twin)
                    })
                };
                for twin in old.remembered(self.from, was, before).filter_map(unmoved) {
                    self.to.set_bit(new.bits(state.layout.remembered), twin - state.parent - 1, true);
                }
            }
        }
    }

    /// Whether a state can be active together with those that already are.
    fn has_room_for(&self, frame: Frame, machine: &Machine, state: usize) -> bool {
        let mut path = [state].into_iter().chain(machine.ancestors(state));
        let nearest_active = path.find(|state| frame.is_true(self.to, *state)).unwrap_or(0);
        nearest_active == state
            || machine.states[nearest_active].kind == Kind::Parallel
            || !machine.children(nearest_active).any(|child| frame.is_true(self.to, child))
    }

    fn carry_stay(&mut self, old: Frame<'a>, was: &State, before: usize, new: Frame<'a>, is: &State, position: usize) {
        let (from, to) = (old.at + was.layout.stay.start, new.at + is.layout.stay.start);
        let mut copy =
            |a: Option<usize>, b: Option<usize>, words| self.copy(a.map(|at| from + at), b.map(|at| to + at), words);
        copy(was.layout.entered, is.layout.entered, TIME_WORDS);
        for arrow in &is.arrows {
            let same = was
                .arrows
                .iter()
                .find(|it| it.id == arrow.id && discriminant(&it.trigger) == discriminant(&arrow.trigger));
            let Some(same) = same else { continue };
            copy(same.layout.spent, arrow.layout.spent, 1);
            if matches!(arrow.trigger, Trigger::Held(_) | Trigger::AfterDrawn(_)) {
                copy(Some(same.layout.clock), Some(arrow.layout.clock), TIME_WORDS);
            }
        }
        old.host(before).zip(new.host(position)).into_iter().for_each(|(old, new)| self.carry_activity(old, new));
    }

    /// Cooldowns outlast runs, so they are carried for every use, running or not.
    pub(super) fn carry_cooldowns(&mut self) {
        let old: BTreeMap<_, _> = cooldowns(self.old).into_iter().collect();
        for (key, to) in cooldowns(self.new) {
            self.copy(old.get(&key).copied(), Some(to), TIME_WORDS);
        }
    }
}

fn lineage(machine: &Machine, state: usize) -> impl Iterator<Item = (Id, Kind)> {
    machine.ancestors(state).map(|ancestor| (machine.states[ancestor].id, machine.states[ancestor].kind))
}

/// An arrow, the node that runs the arrow's machine, and how many uses before this one have both.
type ArrowInUse = (Id, Option<Id>, usize);

/// Where each cooldown is.
fn cooldowns(plan: &Plan) -> Vec<(ArrowInUse, usize)> {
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
