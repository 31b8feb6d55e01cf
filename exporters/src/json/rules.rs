//! A rule graph in words. Its nodes are listed, since they may be shared.

use foldhash::HashMap;
use serde_json::{Value, json};
use wits_model::Id;
use wits_model::rules::{Combine, RuleNodeKind, Rules, Wire};

use super::graphs::{Json, Words, lines};
use super::{brief, named};

impl Json for Rules {
    fn json(&self, graph: &Words) -> Value {
        let (titles, ranked) = (&graph.titles, self.best_first(graph.graph.id, graph.analysis));
        let mut wires: HashMap<Id, Vec<&Wire>> = HashMap::default();
        self.wires.ordered().into_iter().for_each(|wire| wires.entry(wire.to).or_default().push(wire));
        let nodes = self.nodes.ordered().into_iter().map(|node| {
            let is_vote = |wire: &&Wire| self.is_vote(wire.from);
            let (votes, inputs): (Vec<_>, Vec<_>) = wires.remove(&node.id).into_iter().flatten().partition(is_vote);
            let input = |wire: &Wire| match wire.hedge {
                Some(hedge) => json!({hedge.word(): titles.one(wire.from)}),
                None => json!(titles.one(wire.from)),
            };
            let vote = |wire: &Wire| brief(json!({"vote": titles.one(wire.from), "weight": wire.weight.trim()}));
            let inputs: Value = inputs.into_iter().map(input).collect();
            let fields = match &node.kind {
                RuleNodeKind::Condition(code) => json!({"kind": "condition", "condition": code.trim()}),
                RuleNodeKind::Gate(gate) => json!({"kind": gate.noun(), "of": inputs}),
                RuleNodeKind::Fact(_) => json!({"kind": "fact", "concluded_by": inputs}),
                RuleNodeKind::Rule(rule) => json!({
                    "kind": "rule",
                    "when": inputs,
                    "activity": lines(&rule.activity.code),
                    "committed": rule.activity.committed,
                    "every_tick": rule.every_tick,
                    "hold_for": rule.hold_for.trim(),
                    "cooldown": rule.cooldown.trim(),
                    "votes": Vec::from_iter(votes.into_iter().map(vote)),
                    "score": if rule.combine == Combine::Average { "" } else { rule.combine.noun() },
                }),
                RuleNodeKind::Vote(it) => json!({"kind": "vote", "of": it.of.trim(), "curve": it.curve.to_string()}),
                RuleNodeKind::InputSet { of, set } => {
                    json!({"kind": "input set", "of": of.trim(), "shape": set.shape()})
                }
                RuleNodeKind::OutputSet(set) => {
                    json!({"kind": "output set", "shape": set.shape(), "concluded_by": inputs})
                }
                RuleNodeKind::Output(it) => json!({"kind": "output", "default": it.default.trim(), "sets": inputs}),
            };
            named(node.id, titles.one(node.id), fields)
        });
        json!({
            "kind": "rule graph",
            "mode": self.mode.noun(),
            "filters": Vec::from_iter(self.active_filters().iter().map(|filter| filter.noun())),
            "bonus": self.bonus.trim(),
            "threshold": self.threshold.trim(),
            "best_first": titles.all(&Vec::from_iter(ranked.iter().map(|it| it.id))),
            "nodes": Vec::from_iter(nodes),
        })
    }
}
