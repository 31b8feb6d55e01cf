//! The nodes and wires under a table that is being changed.

use foldhash::{HashMap, HashSet};

use super::{RuleTable, Tie};
use crate::analysis::Analysis;
use crate::base::{Id, Order, flow};
use crate::data::graph::rules::{Gate, RuleNode, RuleNodeKind, Rules, Wire};
use crate::syntax::shape;

pub struct Wiring {
    pub rules: Rules,
    /// The nodes that can be shared, by their code.
    shared: HashMap<String, Id>,
    /// The ends of every wire.
    joined: HashSet<(Id, Id)>,
    next_order: Order,
    /// Nodes that have lost a wire, or were made for one, and may be left with no use.
    loosened: Vec<Id>,
    gone: Vec<Id>,
    has_new_fact_wire: bool,
}

impl Wiring {
    pub fn of(table: &RuleTable) -> Self {
        let mut shared = HashMap::default();
        for node in table.rules.nodes.iter() {
            let Some(reading) = table.readings.get(node.id) else { continue };
            let as_test =
                reading.test.as_ref().and_then(|(it, test)| Some(test.code(&table.readings.subject(*it)?.code)));
            for code in reading.code.clone().into_iter().chain(as_test) {
                // A condition that only names a fact gives way to the fact.
                let holder = shared.entry(code).or_insert(node.id);
                *holder = if matches!(node.kind, RuleNodeKind::Fact(_)) { node.id } else { *holder };
            }
        }
        let rules = table.rules.clone();
        let joined = rules.wires.iter().map(|wire| (wire.from, wire.to)).collect();
        let next_order = rules.nodes.next_order().max(rules.wires.next_order());
        Self { rules, shared, joined, next_order, loosened: Vec::new(), gone: Vec::new(), has_new_fact_wire: false }
    }

    fn order(&mut self) -> Order {
        let next = Order::between(Some(self.next_order), None).unwrap_or(self.next_order);
        std::mem::replace(&mut self.next_order, next)
    }

    pub fn add(&mut self, kind: RuleNodeKind, code: Option<String>) -> Id {
        let node = RuleNode::new(self.order(), kind);
        let id = node.id;
        self.loosened.extend(code.is_some().then_some(id));
        self.shared.extend(code.map(|code| (code, id)));
        self.rules.nodes.put(node);
        id
    }

    pub fn has(&self, code: &str) -> bool {
        self.shared.contains_key(code)
    }

    /// Two draws of a random number are two conditions.
    pub fn condition(&mut self, code: String) -> Id {
        let shared = self.shared.get(&code).copied().filter(|_| !shape::is_drawn(&code));
        shared.unwrap_or_else(|| self.add(RuleNodeKind::Condition(code.clone()), Some(code)))
    }

    pub fn negation(&mut self, fact: Id, code: String) -> Id {
        self.shared.get(&code).copied().unwrap_or_else(|| {
            let gate = self.add(RuleNodeKind::Gate(Gate::Not), Some(code));
            self.join(fact, gate);
            gate
        })
    }

    fn join(&mut self, from: Id, to: Id) {
        if self.joined.insert((from, to)) {
            let wire = Wire::new(self.order(), from, to);
            self.rules.wires.put(wire);
            self.has_new_fact_wire |= !matches!(self.rules.kind(from), Some(RuleNodeKind::Condition(_)));
        }
    }

    fn cut(&mut self, wire: Id) {
        if let Some(ends) = self.rules.wires.get(wire).map(|wire| (wire.from, wire.to)) {
            self.rules.wires.remove(wire);
            self.joined.remove(&ends);
            self.loosened.extend([ends.0, ends.1]);
            self.gone.push(wire);
        }
    }

    /// Ties a rule to these nodes in place of the old ones: as what it concludes, or else as its inputs.
    pub fn rewire(&mut self, rule: Id, old: Vec<Tie>, nodes: Vec<Id>, concludes: bool) {
        old.into_iter().filter(|tie| !nodes.contains(&tie.node)).for_each(|tie| self.cut(tie.wire));
        nodes.into_iter().for_each(|node| if concludes { self.join(rule, node) } else { self.join(node, rule) });
    }

    pub fn delete(&mut self, rule: Id, ties: impl Iterator<Item = Tie>) {
        ties.for_each(|tie| self.cut(tie.wire));
        self.rules.nodes.remove(rule);
        self.gone.push(rule);
    }

    /// The rules without what this work has left with no use, and the ids of all that has gone.
    pub fn finish(mut self, analysis: &Analysis) -> Result<(Rules, Vec<Id>), String> {
        let (mut inputs, mut outputs) = <(HashMap<Id, Vec<Id>>, HashMap<Id, usize>)>::default();
        for wire in self.rules.wires.iter().filter(|_| !self.loosened.is_empty()) {
            *outputs.entry(wire.from).or_default() += 1;
            inputs.entry(wire.to).or_default().push(wire.id);
        }
        while let Some(node) = self.loosened.pop() {
            let is_orphan = match self.rules.kind(node) {
                Some(RuleNodeKind::Condition(_) | RuleNodeKind::Gate(_)) => true,
                Some(RuleNodeKind::Fact(_)) => {
                    !inputs.contains_key(&node) && analysis.uses().iter().all(|found| found.target != node)
                }
                _ => false,
            };
            if is_orphan && outputs.get(&node).is_none_or(|count| *count == 0) {
                for wire in inputs.remove(&node).unwrap_or_default() {
                    let from = self.rules.wires.get(wire).map_or(node, |wire| wire.from);
                    outputs.entry(from).and_modify(|count| *count -= 1);
                    self.cut(wire);
                }
                self.rules.nodes.remove(node);
                self.gone.push(node);
            }
        }
        let links = || self.rules.wires.iter().map(|wire| (wire.from, wire.to));
        if self.has_new_fact_wire && flow::sorted(self.rules.nodes.ids(), links()).is_err() {
            return Err("That would make a fact depend on itself.".to_owned());
        }
        Ok((self.rules, self.gone))
    }
}
