//! Whether an activity is the same in two programs, though all that it names may have moved.

use core::mem::discriminant;

use crate::format::{Activity, Body, Call, Events, Expression, Graph, Id, Logic, Place, Reference, Step, Until};

/// A graph, in the program that it belongs to.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub logic: &'a Logic,
    pub graph: &'a Graph,
}

/// What a reference means, whatever the positions.
#[derive(PartialEq)]
enum Meaning<'a> {
    Id(Id),
    Text(&'a str),
    Events(Option<alloc::vec::Vec<Id>>),
}

impl<'a> Side<'a> {
    fn meaning(self, reference: Reference) -> Meaning<'a> {
        let logic = self.logic;
        Meaning::Id(match reference {
            Reference::Place(Place::Shared(value)) => logic.values[value].id,
            Reference::Place(Place::Local(local)) => self.graph.locals[local].id,
            Reference::Text(text) => return Meaning::Text(&logic.texts[text]),
            Reference::Formula(formula) => logic.formulas[formula].id,
            Reference::Fact { graph, node } | Reference::State { graph, state: node } => {
                match &logic.graphs[graph].body {
                    Body::Machine(machine) => machine.states[node].id,
                    Body::Rules(rules) => rules.nodes[node].id,
                    Body::Tree(tree) => tree.nodes[node].id,
                }
            }
            Reference::List(list) => logic.lists[list].id,
            Reference::Column { list, column } => logic.lists[list].columns[column].id,
            Reference::Timer(timer) => logic.timers[timer],
            Reference::Happening(happening) => return self.events(&self.graph.happenings[happening]),
            Reference::Event(event) => logic.events[event].id,
            Reference::Action(action) => logic.actions[action].id,
            Reference::Graph(graph) => logic.graphs[graph].id,
        })
    }

    fn events(self, events: &Events) -> Meaning<'a> {
        let Events::Some(events) = events else { return Meaning::Events(None) };
        Meaning::Events(Some(events.iter().map(|event| self.logic.events[*event].id).collect()))
    }
}

/// If so, their frames are laid out alike too.
pub(super) fn is_same(old: Side, a: &Activity, new: Side, b: &Activity) -> bool {
    let same_reference =
        |a: Option<Reference>, b: Option<Reference>| a.map(|it| old.meaning(it)) == b.map(|it| new.meaning(it));
    let same_expression = |a: &Expression, b: &Expression| {
        all_pairs(&a.0, &b.0, |a, b| match a.term.reference() {
            None => a.term == b.term,
            reference => {
                discriminant(&a.term) == discriminant(&b.term) && same_reference(reference, b.term.reference())
            }
        })
    };
    let same_call = |a: &Call, b: &Call| {
        let (old, new) = (&old.logic.actions[a.action].parameters, &new.logic.actions[b.action].parameters);
        all_pairs(&a.arguments, &b.arguments, |a, b| a.live == b.live)
            && all_pairs(old, new, |a, b| discriminant(&a.ty) == discriminant(&b.ty))
    };
    all_pairs(&a.steps, &b.steps, |a, b| {
        let same_details = match (a, b) {
            (Step::Jump(a), Step::Jump(b)) | (Step::JumpUnless { to: a, .. }, Step::JumpUnless { to: b, .. }) => a == b,
            (Step::Start(a), Step::Start(b)) | (Step::Hold(a), Step::Hold(b)) => same_call(a, b),
            (Step::Wait { until: Until::Event(a), .. }, Step::Wait { until: Until::Event(b), .. }) => {
                old.events(a) == new.events(b)
            }
            (Step::Wait { until: a, .. }, Step::Wait { until: b, .. }) => discriminant(a) == discriminant(b),
            _ => discriminant(a) == discriminant(b),
        };
        same_details
            && same_reference(a.reference(), b.reference())
            && all_pairs(&a.expressions(), &b.expressions(), |a, b| same_expression(a, b))
    })
}

fn all_pairs<T>(a: &[T], b: &[T], same: impl Fn(&T, &T) -> bool) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b))
}
