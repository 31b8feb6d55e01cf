//! A rule graph as the rest of the model sees it.

use std::collections::BTreeSet;

use super::{Output, RuleNode, RuleNodeKind, Rules, Vote, Wire};
use crate::base::{Code, Id, Namespace, Slot};
use crate::data::graph::kind::{Sort, link_sort};
use crate::data::graph::{Activity, Kind, Role};

impl Kind for Rules {
    fn node_count(&self) -> usize {
        self.nodes.len()
    }

    fn title(&self, id: Id) -> Option<String> {
        let node_title = |id| self.kind(id).map(RuleNodeKind::title);
        match self.wires.get(id) {
            Some(wire) => {
                Some([wire.from, wire.to].map(|end| node_title(end).unwrap_or_else(|| "?".into())).join(" → "))
            }
            None => node_title(id),
        }
    }

    fn names(&self) -> Vec<(Namespace, Id, &str)> {
        let facts = self.nodes.iter().filter_map(|node| match &node.kind {
            RuleNodeKind::Fact(name) => Some((Namespace::Value, node.id, name.as_str())),
            _ => None,
        });
        facts.collect()
    }

    fn codes(&self, item: Option<Id>) -> Vec<(Slot, &Code)> {
        let Some(item) = item else { return vec![(Slot::Bonus, &self.bonus), (Slot::Threshold, &self.threshold)] };
        if let Some(wire) = self.wires.get(item) {
            return if self.is_vote(wire.from) { vec![(Slot::Weight, &wire.weight)] } else { Vec::new() };
        }
        match self.kind(item) {
            Some(RuleNodeKind::Condition(code)) => vec![(Slot::Condition, code)],
            Some(RuleNodeKind::Rule(rule)) => vec![
                (Slot::Activity, &rule.activity.code),
                (Slot::HoldFor, &rule.hold_for),
                (Slot::Cooldown, &rule.cooldown),
            ],
            Some(RuleNodeKind::Vote(Vote { of, .. }) | RuleNodeKind::InputSet { of, .. }) => vec![(Slot::Input, of)],
            Some(RuleNodeKind::Output(Output { memory, default })) => {
                vec![(Slot::Output, memory), (Slot::Default, default)]
            }
            _ => Vec::new(),
        }
    }

    fn code_mut(&mut self, item: Option<Id>, slot: Slot) -> Option<&mut Code> {
        match (slot, item) {
            (Slot::Bonus, None) => return Some(&mut self.bonus),
            (Slot::Threshold, None) => return Some(&mut self.threshold),
            (Slot::Weight, Some(wire)) => return Some(&mut self.wires.get_mut(wire)?.weight),
            _ => {}
        }
        match (slot, &mut self.nodes.get_mut(item?)?.kind) {
            (Slot::Condition, RuleNodeKind::Condition(code)) => Some(code),
            (Slot::Activity, RuleNodeKind::Rule(rule)) => Some(&mut rule.activity.code),
            (Slot::HoldFor, RuleNodeKind::Rule(rule)) => Some(&mut rule.hold_for),
            (Slot::Cooldown, RuleNodeKind::Rule(rule)) => Some(&mut rule.cooldown),
            (Slot::Input, RuleNodeKind::Vote(Vote { of, .. }) | RuleNodeKind::InputSet { of, .. }) => Some(of),
            (Slot::Output, RuleNodeKind::Output(output)) => Some(&mut output.memory),
            (Slot::Default, RuleNodeKind::Output(output)) => Some(&mut output.default),
            _ => None,
        }
    }

    fn remove(&mut self, ids: &BTreeSet<Id>) {
        self.nodes.retain(|node| !ids.contains(&node.id));
        self.wires.retain(|wire| ![wire.id, wire.from, wire.to].iter().any(|id| ids.contains(id)));
    }
}

impl RuleNodeKind {
    pub fn title(&self) -> String {
        match self {
            Self::Condition(text) | Self::Fact(text) | Self::Output(Output { memory: text, .. }) => {
                text.trim().to_owned()
            }
            Self::Gate(gate) => gate.noun().to_owned(),
            Self::Rule(rule) => rule.name.clone(),
            Self::Vote(Vote { name, of, .. }) => if name.trim().is_empty() { of } else { name }.trim().to_owned(),
            Self::InputSet { of, set } => format!("{} is {}", of.trim(), set.name),
            Self::OutputSet(set) => set.name.clone(),
        }
    }
}

impl Sort for RuleNode {
    fn role(&self) -> Role {
        if self.activity().is_some() { Role::Rule } else { Role::Truth }
    }

    fn noun(&self) -> &'static str {
        self.kind.noun()
    }

    fn note(&self) -> &str {
        &self.note
    }

    fn name_mut(&mut self) -> Option<&mut String> {
        match &mut self.kind {
            RuleNodeKind::Fact(name) => Some(name),
            RuleNodeKind::Rule(rule) => Some(&mut rule.name),
            RuleNodeKind::Vote(vote) => Some(&mut vote.name),
            RuleNodeKind::InputSet { set, .. } | RuleNodeKind::OutputSet(set) => Some(&mut set.name),
            _ => None,
        }
    }

    fn activity(&self) -> Option<&Activity> {
        if let RuleNodeKind::Rule(rule) = &self.kind { Some(&rule.activity) } else { None }
    }

    fn activity_mut(&mut self) -> Option<&mut Activity> {
        if let RuleNodeKind::Rule(rule) = &mut self.kind { Some(&mut rule.activity) } else { None }
    }
}

link_sort!(Wire, "wire", Fitting);
