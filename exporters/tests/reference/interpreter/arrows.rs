//! Which arrows are taken: `selectTransitions` and `removeConflictingTransitions` of the SCXML algorithm.

use std::collections::BTreeSet;

use wits_model::Slot;
use wits_model::machine::{Arrow, StateKind, Trigger};

use super::events::Event;
use super::expression::Place;
use super::uses::Node;
use super::{Interpreter, ROOT};
use crate::feature::Feature;

#[derive(Clone)]
struct Selected<'a> {
    arrow: &'a Arrow,
    source: Node,
    /// The states and machines around its source.
    around: Vec<Node>,
}

impl<'a> Interpreter<'a> {
    /// Offers an event, or the lack of one, to every running machine. Gives whether any arrow was taken.
    pub fn take_arrows(&mut self, event: Option<&Event>) -> bool {
        self.running_uses().into_iter().for_each(|user| self.watch_conditions(user));
        let mut selected: Vec<Selected> = Vec::new();
        let paths: Vec<Vec<Node>> =
            self.machines_in(ROOT).into_iter().flat_map(|machine| self.paths(machine)).collect();
        for path in paths {
            let Some(new) = self.select(&path, event) else { continue };
            if !selected.iter().any(|old| old.source == new.source && old.arrow.id == new.arrow.id) {
                selected.push(new);
            }
        }
        let selected = self.without_conflicts(selected);
        for user in self.inner_first(ROOT) {
            let arrows: Vec<&Arrow> = selected.iter().filter(|it| it.source.user == user).map(|it| it.arrow).collect();
            if !arrows.is_empty() {
                self.saw_if(user != ROOT && event.is_some(), Feature::InnerMachineHandled);
                self.microstep(user, &arrows);
            }
        }
        !selected.is_empty()
    }

    /// This use if it is a running machine, or else the outermost that it runs.
    fn machines_in(&self, user: usize) -> Vec<Node> {
        if self.uses[user].ended.is_some() {
            Vec::new()
        } else if self.uses[user].hierarchy.is_some() {
            vec![Node::new(user, None)]
        } else {
            self.inner_uses(user).into_iter().flat_map(|inner| self.machines_in(inner)).collect()
        }
    }

    /// The way from here down to each innermost state. A machine that a state runs counts as its first child.
    fn paths(&self, node: Node) -> Vec<Vec<Node>> {
        let mut below = self.inner_use(node).map(|inner| self.machines_in(inner)).unwrap_or_default();
        let (hierarchy, active) = (self.hierarchy(node.user), &self.uses[node.user].machine.active);
        let children = hierarchy.children(node.id).iter().filter(|child| active.contains(&child.id));
        below.extend(children.map(|child| Node::new(node.user, child.id)));
        if below.is_empty() {
            return vec![vec![node]];
        }
        below.into_iter().flat_map(|child| self.paths(child)).map(|path| [vec![node], path].concat()).collect()
    }

    /// Tries the interrupts on the way down to an innermost state, and then all arrows on the way back up.
    fn select(&mut self, path: &[Node], event: Option<&Event>) -> Option<Selected<'a>> {
        let down = (0..path.len() - 1).map(|depth| (depth, true));
        down.chain((0..path.len()).rev().map(|depth| (depth, false))).find_map(|(depth, only_interrupts)| {
            let (source, hierarchy) = (path[depth], self.hierarchy(path[depth].user));
            let is_chance = self.kind(source) == StateKind::Chance;
            let tried = hierarchy.arrows(source.id).iter().copied().filter(|arrow| arrow.interrupt || !only_interrupts);
            let mut open = tried.filter(|arrow| self.is_open(source, arrow, event));
            let arrow = if is_chance {
                let open: Vec<&Arrow> = open.collect();
                let places: Vec<Place> = open.iter().map(|arrow| self.place(source, arrow.id)).collect();
                open[self.draw_by_weight(source.id?, &places)?]
            } else {
                open.next()?
            };
            self.saw_if(only_interrupts, Feature::InterruptWentFirst);
            Some(Selected { arrow, source, around: path[..depth].to_vec() })
        })
    }

    fn without_conflicts(&mut self, selected: Vec<Selected<'a>>) -> Vec<Selected<'a>> {
        let mut kept: Vec<Selected> = Vec::new();
        for new in selected {
            let (rivals, others): (Vec<_>, _) =
                kept.iter().cloned().partition(|old| !self.all_exits(old).is_disjoint(&self.all_exits(&new)));
            self.saw_if(!rivals.is_empty(), Feature::ArrowsConflict);
            if rivals.iter().all(|rival| new.around.contains(&rival.source)) {
                kept = others;
                kept.push(new);
            }
        }
        kept
    }

    /// The states that an arrow leaves, with those of the machines that they run.
    fn all_exits(&self, selected: &Selected) -> BTreeSet<Node> {
        let user = selected.source.user;
        let own = self.exit_set(user, selected.arrow).into_iter().map(|state| Node::new(user, state));
        own.flat_map(|state| self.paths(state).concat()).collect()
    }

    fn is_open(&mut self, source: Node, arrow: &Arrow, event: Option<&Event>) -> bool {
        let (user, place) = (source.user, self.place(source, arrow.id));
        if !self.is_triggered(place, arrow, event) || !self.condition_holds(place) {
            return false;
        }
        if self.uses[user].machine.closed_until.get(&arrow.id).is_some_and(|until| self.now < *until) {
            self.saw(Feature::CooldownClosed);
            return false;
        }
        let exits: BTreeSet<_> = self.exit_set(user, arrow);
        let is_committed = exits.into_iter().any(|state| self.is_committed(Node::new(user, state)));
        self.saw_if(
            is_committed,
            if arrow.interrupt { Feature::CommittedInterrupted } else { Feature::CommittedState },
        );
        arrow.interrupt || !is_committed
    }

    fn condition_holds(&mut self, place: Place) -> bool {
        self.slot(place, Slot::Condition).is_none_or(|value| value.flag())
    }

    fn is_triggered(&mut self, place: Place, arrow: &Arrow, event: Option<&Event>) -> bool {
        let user = place.node.user;
        let stay = &self.uses[user].machine.stays[&arrow.source];
        let (age, is_spent) = (stay.age, stay.taken.contains(&arrow.id));
        match (&arrow.trigger, event) {
            (Trigger::On(_), Some(event)) => {
                self.hears(user, self.analysis.events(self.site(user, arrow.id, Slot::Events)).unwrap(), event)
            }
            (Trigger::On(_), None) | (_, Some(_)) => false,
            (Trigger::When { repeat, .. }, None) => {
                let since = stay.true_since.get(&arrow.id).copied();
                let has_reacted = arrow.targets.is_empty() && self.firings.contains_key(&(user, arrow.id));
                let length = self.slot_time(place, Slot::HoldFor);
                (*repeat || !has_reacted) && length.is_none_or(|length| since.is_some_and(|it| age - it >= length))
            }
            (Trigger::After { .. }, None) => {
                let drawn = stay.drawn.get(&arrow.id).copied();
                !is_spent && age >= drawn.or_else(|| self.slot_time(place, Slot::After)).unwrap()
            }
            (Trigger::Done, None) => !is_spent && self.stay_outcome(place.node) == Some(true),
            (Trigger::Failed, None) => !is_spent && self.stay_outcome(place.node) == Some(false),
            (Trigger::Chance { .. }, None) => true,
        }
    }

    fn stay_outcome(&self, node: Node) -> Option<bool> {
        self.activity(node).map_or_else(|| self.has_finished(node).then_some(true), |activity| activity.ended)
    }

    /// Keeps the count of every `for` arrow, outranked or not.
    fn watch_conditions(&mut self, user: usize) {
        let Some(hierarchy) = self.uses[user].hierarchy.clone() else { return };
        for source in [None].into_iter().chain(self.active_states(user).into_iter().map(Some)) {
            for arrow in hierarchy.arrows(source) {
                if matches!(&arrow.trigger, Trigger::When { hold_for, .. } if !hold_for.is_empty()) {
                    let holds = self.condition_holds(self.place(Node::new(user, source), arrow.id));
                    let stay = self.uses[user].machine.stays.get_mut(&source).unwrap();
                    if holds {
                        stay.true_since.entry(arrow.id).or_insert(stay.age);
                    } else if stay.true_since.remove(&arrow.id).is_some() {
                        self.saw(Feature::HoldBroken);
                    }
                }
            }
        }
    }
}
