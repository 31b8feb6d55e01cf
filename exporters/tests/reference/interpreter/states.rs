//! Leaving and entering states: `microstep` of the SCXML algorithm, with suspending added.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use wits_model::machine::{Arrow, Hierarchy, State, StateKind, Trigger};
use wits_model::{Body, Id, Slot};

use super::events::Event;
use super::uses::Node;
use super::{Interpreter, Micros, ROOT, micros};
use crate::feature::Feature;

#[derive(Default)]
pub struct MachineRun {
    pub active: BTreeSet<Id>,
    /// The latest stay in each state, and under None the machine's own.
    pub stays: BTreeMap<Option<Id>, Stay>,
    /// When each arrow's cooldown ends.
    pub closed_until: BTreeMap<Id, Micros>,
    history: BTreeMap<Id, Vec<Id>>,
    suspended: BTreeSet<Id>,
}

#[derive(Default)]
pub struct Stay {
    pub age: Micros,
    pub taken: BTreeSet<Id>,
    /// The age at which each `for` arrow's condition turned true.
    pub true_since: BTreeMap<Id, Micros>,
    /// The age drawn for each `after` range.
    pub drawn: BTreeMap<Id, Micros>,
}

#[derive(Default)]
struct Entries {
    states: BTreeSet<Id>,
    /// The containers whose start arrow is followed.
    by_default: BTreeSet<Id>,
    /// The histories that have nothing to remember.
    empty_histories: Vec<Id>,
    /// The states that a history leads back to, with those around them.
    remembered: BTreeSet<Id>,
}

impl MachineRun {
    pub fn grow_older(&mut self, dt: Micros) {
        let stays = self.stays.iter_mut().filter(|(state, _)| state.is_none_or(|state| self.active.contains(&state)));
        stays.for_each(|(_, stay)| stay.age += dt);
    }
}

impl<'a> Interpreter<'a> {
    pub fn hierarchy(&self, user: usize) -> Rc<Hierarchy<'a>> {
        self.uses[user].hierarchy.clone().unwrap()
    }

    fn state(&self, user: usize, id: Id) -> &'a State {
        let Body::Machine(machine) = &self.uses[user].graph.body else { unreachable!("only machines have states") };
        machine.states.get(id).unwrap()
    }

    pub fn kind(&self, node: Node) -> StateKind {
        node.id.map_or(StateKind::Plain, |id| self.state(node.user, id).kind)
    }

    fn children(&self, node: Node) -> Vec<Id> {
        let hierarchy = self.hierarchy(node.user);
        hierarchy.children(node.id).iter().filter(|it| !it.kind.is_history()).map(|it| it.id).collect()
    }

    fn in_order(&self, user: usize, states: &BTreeSet<Id>) -> Vec<Id> {
        self.uses[user].order.iter().copied().filter(|state| states.contains(state)).collect()
    }

    pub fn active_states(&self, user: usize) -> Vec<Id> {
        self.in_order(user, &self.uses[user].machine.active)
    }

    pub fn start_machine(&mut self, user: usize) {
        let whole = Node::new(user, None);
        self.uses[user].machine.stays.insert(None, Stay::default());
        self.draw_delays(whole);
        self.run_slot(self.place(whole, None), Slot::StartSteps);
        let mut entries = Entries::default();
        self.add_targets(user, &self.hierarchy(user).start_targets(None), None, &mut entries);
        self.enter(user, &entries);
    }

    pub fn stop_machine(&mut self, user: usize) {
        self.active_states(user).into_iter().rev().for_each(|state| self.exit(Node::new(user, state), false));
    }

    pub fn microstep(&mut self, user: usize, arrows: &[&Arrow]) {
        self.saw_if(arrows.len() > 1, Feature::SeveralArrowsAtOnce);
        let domains: Vec<Option<Id>> = arrows.iter().map(|arrow| self.domain(user, arrow)).collect();
        let mut exits = BTreeMap::new();
        for arrow in arrows {
            self.note_taken(user, arrow);
            exits.extend(self.exit_set(user, arrow).into_iter().map(|state| (state, arrow.suspend)));
        }
        let leaving = self.in_order(user, &exits.keys().copied().collect());
        leaving.iter().for_each(|state| self.record_history(user, *state));
        leaving.iter().rev().for_each(|state| self.exit(Node::new(user, *state), exits[state]));

        let mut entries = Entries::default();
        for (arrow, domain) in arrows.iter().zip(domains) {
            self.run_slot(self.place(Node::new(user, arrow.source), arrow.id), Slot::Steps);
            self.add_targets(user, &arrow.targets, domain, &mut entries);
        }
        self.enter(user, &entries);
    }

    fn note_taken(&mut self, user: usize, arrow: &Arrow) {
        self.count_firing(user, arrow.id);
        arrow.source.into_iter().for_each(|source| self.note_choice(source, arrow.id));
        if let Some(cooldown) = self.slot_time(self.place(Node::new(user, arrow.source), arrow.id), Slot::Cooldown) {
            self.uses[user].machine.closed_until.insert(arrow.id, self.now + cooldown);
        }
        self.uses[user].machine.stays.get_mut(&arrow.source).unwrap().taken.insert(arrow.id);

        self.saw_if(arrow.source.is_none(), Feature::ArrowOfWholeMachine);
        self.saw_if(arrow.targets.is_empty(), Feature::Reaction);
        self.saw_if(arrow.targets.len() > 1, Feature::SeveralTargets);
        let stays_inside = !arrow.targets.is_empty() && self.domain(user, arrow) == arrow.source;
        self.saw_if(arrow.source.is_some() && stays_inside, Feature::InsideArrow);
        self.seen.extend(match &arrow.trigger {
            Trigger::When { repeat: true, .. } if self.firings[&(user, arrow.id)] > 1 => {
                Some(Feature::RepeatedReaction)
            }
            Trigger::When { hold_for, .. } if !hold_for.is_empty() => Some(Feature::HeldFor),
            Trigger::After { at_most, .. } => {
                Some(if at_most.is_empty() { Feature::After } else { Feature::AfterRange })
            }
            Trigger::Done => Some(Feature::DoneArrow),
            Trigger::Failed => Some(Feature::FailedArrow),
            Trigger::Chance { .. } => Some(Feature::ChanceNode),
            _ => None,
        });
    }

    /// What a history remembers; or else where its default leads, or its parent's start arrow, or the first state.
    fn history_targets(&self, user: usize, history: &State) -> Vec<Id> {
        let remembered = self.uses[user].machine.history.get(&history.id).cloned().unwrap_or_default();
        let mut start = self.hierarchy(user).start_targets(history.parent);
        start.retain(|id| !(self.state(user, *id).kind.is_history() && self.state(user, *id).parent == history.parent));
        let first = self.children(Node::new(user, history.parent))[..1].to_vec();
        [remembered, history.start.targets.clone(), start, first].into_iter().find(|it| !it.is_empty()).unwrap()
    }

    fn effective_targets(&self, user: usize, targets: &[Id]) -> Vec<Id> {
        let effective = |target: &Id| match self.state(user, *target) {
            state if state.kind.is_history() => self.effective_targets(user, &self.history_targets(user, state)),
            _ => vec![*target],
        };
        targets.iter().flat_map(effective).collect()
    }

    /// The container that an arrow with targets does not leave.
    fn domain(&self, user: usize, arrow: &Arrow) -> Option<Id> {
        let (hierarchy, source) = (self.hierarchy(user), arrow.source?);
        let targets = self.effective_targets(user, &arrow.targets);
        arrow.inside.then_some(source).into_iter().chain(hierarchy.ancestors(source)).find(|container| {
            self.state(user, *container).kind == StateKind::Plain
                && targets.iter().all(|target| hierarchy.is_inside(*target, Some(*container)))
        })
    }

    pub fn exit_set(&self, user: usize, arrow: &Arrow) -> BTreeSet<Id> {
        if arrow.targets.is_empty() {
            return BTreeSet::new();
        }
        let (hierarchy, domain) = (self.hierarchy(user), self.domain(user, arrow));
        self.uses[user].machine.active.iter().copied().filter(|state| hierarchy.is_inside(*state, domain)).collect()
    }

    fn record_history(&mut self, user: usize, container: Id) {
        let hierarchy = self.hierarchy(user);
        for history in hierarchy.children(Some(container)) {
            let StateKind::History { deep } = history.kind else { continue };
            let mut states = self.active_states(user);
            states.retain(|state| match deep {
                true => hierarchy.is_inside(*state, Some(container)) && hierarchy.children(Some(*state)).is_empty(),
                false => hierarchy.parent(*state) == Some(container),
            });
            self.uses[user].machine.history.insert(history.id, states);
        }
    }

    fn exit(&mut self, node: Node, suspend: bool) {
        let id = node.id.unwrap();
        if suspend {
            self.freeze(node);
            self.uses[node.user].machine.suspended.insert(id);
            self.saw(Feature::Suspended);
        } else {
            self.abandon(node);
            self.run_slot(self.place(node, id), Slot::Exit);
        }
        self.uses[node.user].machine.active.remove(&id);
    }

    fn add_targets(&mut self, user: usize, targets: &[Id], domain: Option<Id>, entries: &mut Entries) {
        targets.iter().for_each(|target| self.add_descendants(user, *target, entries));
        for target in self.effective_targets(user, targets) {
            for ancestor in self.hierarchy(user).ancestors(target).take_while(|it| Some(*it) != domain) {
                entries.states.insert(ancestor);
                self.add_regions(user, ancestor, entries);
            }
        }
    }

    fn add_descendants(&mut self, user: usize, id: Id, entries: &mut Entries) {
        let (state, hierarchy) = (self.state(user, id), self.hierarchy(user));
        if let StateKind::History { deep } = state.kind {
            let targets = self.history_targets(user, state);
            if self.uses[user].machine.history.contains_key(&id) {
                entries.remembered.extend(targets.iter().flat_map(|it| hierarchy.ancestors(*it).chain([*it])));
                self.saw(if deep { Feature::DeepHistory } else { Feature::ShallowHistory });
            } else {
                entries.empty_histories.push(id);
                self.saw(Feature::HistoryDefault);
            }
            return targets.iter().for_each(|target| self.add_descendants(user, *target, entries));
        }
        entries.states.insert(id);
        if state.kind == StateKind::Plain && !hierarchy.children(Some(id)).is_empty() {
            entries.by_default.insert(id);
            self.add_targets(user, &hierarchy.start_targets(Some(id)), Some(id), entries);
        }
        self.add_regions(user, id, entries);
    }

    /// Starts each region of a parallel state that no target lies in.
    fn add_regions(&mut self, user: usize, id: Id, entries: &mut Entries) {
        if self.state(user, id).kind == StateKind::Parallel {
            let hierarchy = self.hierarchy(user);
            for region in self.children(Node::new(user, id)) {
                if !entries.states.iter().any(|state| *state == region || hierarchy.is_inside(*state, Some(region))) {
                    self.add_descendants(user, region, entries);
                }
            }
        }
    }

    fn enter(&mut self, user: usize, entries: &Entries) {
        let mut empty_histories = entries.empty_histories.clone();
        self.run_history_defaults(user, &mut empty_histories);
        for id in self.in_order(user, &entries.states) {
            let (node, state) = (Node::new(user, id), self.state(user, id));
            self.uses[user].machine.active.insert(id);
            self.saw_if(state.parent.is_some(), Feature::Nesting);
            self.saw_if(state.kind == StateKind::Parallel, Feature::Parallel);
            let was_suspended = self.uses[user].machine.suspended.remove(&id);
            if was_suspended && entries.remembered.contains(&id) {
                self.saw(Feature::ResumedState);
                self.thaw(node);
            } else {
                self.saw_if(was_suspended, Feature::SuspendedStartsAfresh);
                self.begin_stay(node, state);
            }
            if entries.by_default.contains(&id) {
                self.run_slot(self.place(node, id), Slot::StartSteps);
            }
            self.run_history_defaults(user, &mut empty_histories);
        }
    }

    /// The steps of a history's default run once its parent is active.
    fn run_history_defaults(&mut self, user: usize, waiting: &mut Vec<Id>) {
        waiting.retain(|history| {
            let parent = self.state(user, *history).parent.unwrap();
            let is_ready = self.uses[user].machine.active.contains(&parent);
            if is_ready {
                self.run_slot(self.place(Node::new(user, parent), *history), Slot::StartSteps);
            }
            !is_ready
        });
    }

    fn begin_stay(&mut self, node: Node, state: &State) {
        let hierarchy = self.hierarchy(node.user);
        let user = &mut self.uses[node.user];
        user.machine.suspended.retain(|other| !hierarchy.is_inside(*other, node.id));
        user.machine.stays.insert(node.id, Stay::default());
        user.activities.remove(&state.id);
        if !state.activity.is_empty() {
            self.prepare(node, state.activity.committed);
        }
        self.run_slot(self.place(node, node.id), Slot::Entry);
        self.draw_delays(node);
        if let StateKind::Final { failed } = state.kind {
            self.finish(node.user, state.parent, failed);
        }
    }

    fn draw_delays(&mut self, node: Node) {
        for arrow in self.hierarchy(node.user).arrows(node.id) {
            if matches!(&arrow.trigger, Trigger::After { at_most, .. } if !at_most.is_empty()) {
                let place = self.place(node, arrow.id);
                let [low, high] = [Slot::After, Slot::AfterAtMost].map(|slot| self.slot(place, slot).unwrap().number());
                let age = micros((low + (high - low) * self.draw()).into());
                self.uses[node.user].machine.stays.get_mut(&node.id).unwrap().drawn.insert(arrow.id, age);
            }
        }
    }

    /// A final state of this container has been entered.
    fn finish(&mut self, user: usize, container: Option<Id>, failed: bool) {
        let Some(container) = container else {
            self.uses[user].ended = Some(!failed);
            return self.saw(if user == ROOT { Feature::RootEnded } else { Feature::MachineEnded });
        };
        self.raise(Event { id: container, values: Vec::new(), finished_in: Some(user) });
        self.saw(Feature::ChildrenFinished);
        let around = Node::new(user, self.state(user, container).parent);
        if self.kind(around) == StateKind::Parallel && self.has_finished(around) {
            self.saw(Feature::RegionsFinished);
            self.finish(user, around.id, failed);
        }
    }

    pub fn has_finished(&self, node: Node) -> bool {
        let mut children = self.children(node).into_iter().map(|child| Node::new(node.user, child));
        let is_active = |child: Node| self.uses[node.user].machine.active.contains(&child.id.unwrap());
        match self.kind(node) {
            StateKind::Parallel => children.all(|region| self.has_finished(region)),
            _ => children.any(|child| is_active(child) && matches!(self.kind(child), StateKind::Final { .. })),
        }
    }
}
