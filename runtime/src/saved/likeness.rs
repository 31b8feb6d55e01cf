//! Hashes that are equal for code that means the same in two programs, though all that it names may have moved.
//! Saved agents hold them, so they must never change.

use serde::Serialize;

use crate::format::hash::hash;
use crate::format::{Activity, Call, Events, Graph, Id, Logic, Place, Reference, Step, Until};

/// Two activities that are alike have the same steps at the same positions.
pub(super) fn of_activity(logic: &Logic, graph: &Graph, activity: &Activity) -> u64 {
    let mut likeness = Likeness { logic, graph, hash: 0 };
    activity.steps.iter().for_each(|step| likeness.step(step));
    likeness.hash
}

pub(super) fn of_events(logic: &Logic, graph: &Graph, events: &Events) -> u64 {
    let mut likeness = Likeness { logic, graph, hash: 0 };
    likeness.events(events);
    likeness.hash
}

struct Likeness<'a> {
    logic: &'a Logic,
    graph: &'a Graph,
    hash: u64,
}

/// Which variant of an enum it is, as an export numbers them.
fn variant(value: &impl Serialize) -> Option<u8> {
    postcard::to_allocvec(value).ok()?.first().copied()
}

impl Likeness<'_> {
    fn add(&mut self, value: impl Serialize) {
        self.hash = hash(&postcard::to_allocvec(&(self.hash, value)).unwrap_or_default());
    }

    fn step(&mut self, step: &Step) {
        self.add(variant(step));
        match step {
            Step::Jump(to) | Step::JumpUnless { to, .. } => self.add(to),
            Step::Start(call) | Step::Hold(call) => self.call(call),
            Step::Wait { until: Until::Event(events), .. } => self.events(events),
            Step::Wait { until, .. } => self.add(variant(until)),
            Step::Reward { only, .. } | Step::Unlearn { only } => self.add(only),
            _ => {}
        }
        step.reference().into_iter().for_each(|reference| self.reference(reference));
        for expression in step.expressions() {
            self.add(expression.0.len());
            for part in &expression.0 {
                match part.term.reference() {
                    Some(reference) => {
                        self.add(variant(&part.term));
                        self.reference(reference);
                    }
                    None => self.add(part.term),
                }
            }
        }
    }

    fn call(&mut self, call: &Call) {
        for (argument, parameter) in call.arguments.iter().zip(&self.logic.actions[call.action].parameters) {
            self.add((argument.live, variant(&parameter.ty)));
        }
    }

    fn events(&mut self, events: &Events) {
        self.add(variant(events));
        if let Events::Some(events) = events {
            events.iter().for_each(|event| self.add(self.logic.events[*event].id));
        }
    }

    fn reference(&mut self, reference: Reference) {
        let logic = self.logic;
        let id: Id = match reference {
            Reference::Text(text) => return self.add(&logic.texts[text]),
            Reference::Happening(happening) => return self.events(&self.graph.happenings[happening]),
            Reference::Place(Place::Shared(value)) => logic.values[value].id,
            Reference::Place(Place::Local(local)) => self.graph.locals[local].id,
            Reference::Formula(formula) => logic.formulas[formula].id,
            Reference::Fact { graph, node } | Reference::State { graph, state: node } => {
                logic.graphs[graph].body.named_node(node)
            }
            Reference::List(list) => logic.lists[list].id,
            Reference::Column { list, column } => logic.lists[list].columns[column].id,
            Reference::Timer(timer) => logic.timers[timer],
            Reference::Event(event) => logic.events[event].id,
            Reference::Action(action) => logic.actions[action].id,
            Reference::Graph(graph) => logic.graphs[graph].id,
        };
        self.add(id);
    }
}
