//! Compiles a state machine.

use wits_model::machine::{Arrow, Hierarchy, Machine, State, StateKind, Trigger};
use wits_model::{Analysis, Graph, Id, Slot};
use wits_runtime::tools::format::{self, Term, machine as flat};

use super::{Compile, Compiler, bare, sites};

impl Compile for Machine {
    fn nodes(&self, graph: &Graph, _: &Analysis) -> Vec<Id> {
        // The machine itself is its first state.
        [graph.id].into_iter().chain(Hierarchy::of(self).descendants(None).iter().map(|state| state.id)).collect()
    }

    fn compile(&self, compiler: &mut Compiler, graph: &Graph) -> format::Body {
        format::Body::Machine(compiler.machine(graph, self))
    }
}

impl Compiler<'_> {
    fn machine(&mut self, graph: &Graph, machine: &Machine) -> flat::Machine {
        let hierarchy = Hierarchy::of(machine);
        let mut states = vec![flat::State {
            id: bare(graph.id),
            start: self.container_start(graph, &hierarchy, None),
            arrows: self.arrows(graph, hierarchy.arrows(None)),
            ..Default::default()
        }];
        states.extend(hierarchy.descendants(None).into_iter().map(|state| self.state(graph, &hierarchy, state)));
        let finish = |state: &&State| Some((self.positions[state.id], self.positions.event(state.id)?));
        flat::Machine {
            states,
            finishes: hierarchy.finishing().iter().filter_map(finish).collect(),
            ..Default::default()
        }
    }

    fn state(&mut self, graph: &Graph, hierarchy: &Hierarchy, state: &State) -> flat::State {
        let site = sites(graph, state.id);
        let (kind, start) = match state.kind {
            StateKind::Plain => (flat::Kind::Plain, self.container_start(graph, hierarchy, Some(state.id))),
            StateKind::Parallel => (flat::Kind::Parallel, None),
            StateKind::Final { failed } => (flat::Kind::Final { failed }, None),
            StateKind::History { deep } => {
                (flat::Kind::History { deep }, Some(self.history_default(graph, hierarchy, state)))
            }
            StateKind::Chance => (flat::Kind::Chance, None),
        };
        flat::State {
            id: self.named(state.id, &state.name),
            parent: state.parent.map_or(0, |parent| self.positions[parent]),
            kind,
            entry: self.steps(site(Slot::Entry)),
            exit: self.steps(site(Slot::Exit)),
            activity: (!state.activity.is_empty()).then(|| self.activity(site(Slot::Activity), &state.activity)),
            start,
            arrows: self.arrows(graph, hierarchy.arrows(Some(state.id))),
            layout: Default::default(),
        }
    }

    /// None where the runtime's own default, the first child, says it all.
    fn container_start(&mut self, graph: &Graph, hierarchy: &Hierarchy, container: Option<Id>) -> Option<flat::Start> {
        let first = first_child(hierarchy, container)?;
        let targets = hierarchy.start_targets(container);
        let steps = self.steps(sites(graph, container.unwrap_or(graph.id))(Slot::StartSteps));
        (targets != [first] || !steps.is_empty()).then(|| flat::Start { targets: self.places(&targets), steps })
    }

    /// With no targets of its own, a history starts its parent as if it were not there.
    fn history_default(&mut self, graph: &Graph, hierarchy: &Hierarchy, history: &State) -> flat::Start {
        let mut targets = history.start.targets.clone();
        if targets.is_empty() {
            let siblings = hierarchy.children(history.parent);
            targets = hierarchy.start_targets(history.parent);
            targets.retain(|target| !siblings.iter().any(|sibling| sibling.id == *target && sibling.kind.is_history()));
        }
        if targets.is_empty() {
            targets.extend(first_child(hierarchy, history.parent));
        }
        flat::Start { targets: self.places(&targets), steps: self.steps(sites(graph, history.id)(Slot::StartSteps)) }
    }

    fn arrows(&mut self, graph: &Graph, arrows: &[&Arrow]) -> Vec<flat::Arrow> {
        arrows.iter().map(|arrow| self.arrow(graph, arrow)).collect()
    }

    fn arrow(&mut self, graph: &Graph, arrow: &Arrow) -> flat::Arrow {
        let site = sites(graph, arrow.id);
        let trigger = match &arrow.trigger {
            Trigger::When { .. } => self.optional(site(Slot::HoldFor)).map_or(flat::Trigger::When, flat::Trigger::Held),
            Trigger::On(_) => {
                let events = self.analysis.events(site(Slot::Events));
                flat::Trigger::On(events.map_or(format::Events::Some(Vec::new()), |events| self.events(events)))
            }
            Trigger::After { .. } => {
                match (self.number_or(site(Slot::After), 0), self.optional(site(Slot::AfterAtMost))) {
                    (least, Some(most)) => {
                        let parts = [Term::Random.into()].into_iter().chain(least.0).chain(most.0);
                        flat::Trigger::AfterDrawn(format::Expression(parts.collect()))
                    }
                    (delay, None) if self.draws(site(Slot::After)) => flat::Trigger::AfterDrawn(delay),
                    (delay, None) => flat::Trigger::After(delay),
                }
            }
            Trigger::Done => flat::Trigger::Done,
            Trigger::Failed => flat::Trigger::Failed,
            Trigger::Chance { .. } => flat::Trigger::Chance(self.number_or(site(Slot::Weight), 1)),
        };
        let marks = [
            (arrow.interrupt, flat::Arrow::INTERRUPT),
            (arrow.inside, flat::Arrow::INSIDE),
            (arrow.suspend, flat::Arrow::SUSPEND),
            (matches!(arrow.trigger, Trigger::When { repeat: true, .. }), flat::Arrow::REPEAT),
        ];
        flat::Arrow {
            id: self.titled(graph, arrow.id),
            trigger,
            condition: self.probed(site(Slot::Condition)),
            steps: self.steps(site(Slot::Steps)),
            targets: self.places(&arrow.targets),
            marks: marks.into_iter().filter(|(is_set, _)| *is_set).map(|(_, mark)| mark).sum(),
            cooldown: self.optional(site(Slot::Cooldown)),
            layout: Default::default(),
        }
    }
}

fn first_child(hierarchy: &Hierarchy, container: Option<Id>) -> Option<Id> {
    hierarchy.children(container).iter().find(|child| !child.kind.is_history()).map(|child| child.id)
}
