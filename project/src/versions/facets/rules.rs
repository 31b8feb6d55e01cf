//! What there is to say about the parts of a rule graph.

use wits_model::rules::{Combine, RuleNodeKind, Wire};

use super::{activity, marks};

pub(super) fn node(kind: &RuleNodeKind) -> Vec<(&'static str, String)> {
    match kind {
        RuleNodeKind::Condition(code) => vec![("condition", code.clone())],
        RuleNodeKind::Gate(gate) => vec![("name", gate.noun().to_owned())],
        RuleNodeKind::Fact(_) => Vec::new(),
        RuleNodeKind::Rule(rule) => vec![
            ("name", rule.name.clone()),
            activity(&rule.activity),
            marks([
                (rule.activity.committed, "committed"),
                (rule.every_tick, "every tick"),
                (rule.combine != Combine::Average, rule.combine.noun()),
            ]),
            ("priority", if rule.priority == 0 { String::new() } else { rule.priority.to_string() }),
            ("holding time", rule.hold_for.clone()),
            ("cooldown", rule.cooldown.clone()),
        ],
        RuleNodeKind::Vote(vote) => {
            vec![("name", vote.name.clone()), ("input", vote.of.clone()), ("curve", vote.curve.to_string())]
        }
        RuleNodeKind::InputSet { of, set } => {
            vec![("name", set.name.clone()), ("input", of.clone()), ("shape", set.shape())]
        }
        RuleNodeKind::OutputSet(set) => vec![("name", set.name.clone()), ("shape", set.shape())],
        RuleNodeKind::Output(output) => vec![("memory", output.memory.clone()), ("default", output.default.clone())],
    }
}

pub(super) fn wire(wire: &Wire) -> Vec<(&'static str, String)> {
    vec![("weight", wire.weight.clone()), ("hedge", wire.hedge.map_or("", |hedge| hedge.word()).to_owned())]
}
