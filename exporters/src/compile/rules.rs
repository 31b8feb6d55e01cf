//! Compiles a rule graph.

use std::cmp::Reverse;

use foldhash::HashMap;
use wits_model::rules::{Filter, Gate, Mode, Rule, RuleNodeKind, Rules};
use wits_model::{Graph, Id, Slot};
use wits_runtime::format::rules as flat;

use super::{Compiler, sites};

impl Compiler<'_> {
    pub(super) fn rules(&mut self, graph: &Graph, rules: &Rules) -> flat::Rules {
        let (ranked, inputs) = (best_first(rules), rules.inputs());
        let ranks: HashMap<Id, usize> = ranked.iter().map(|(id, _)| *id).zip(0..).collect();
        let mut nodes = Vec::new();
        for node in self.positions.nodes(graph.id).iter().filter_map(|node| rules.nodes.get(*node)) {
            let kind = match &node.kind {
                RuleNodeKind::Condition(_) => {
                    flat::Kind::Condition(self.probed(sites(graph, node.id)(Slot::Condition)))
                }
                RuleNodeKind::Gate(Gate::All) => flat::Kind::All,
                RuleNodeKind::Gate(Gate::Any) => flat::Kind::Any,
                RuleNodeKind::Gate(Gate::Not) => flat::Kind::None,
                RuleNodeKind::Rule(_) => flat::Kind::Rule(ranks[&node.id]),
                RuleNodeKind::Fact(_) => flat::Kind::Fact,
            };
            let inputs = self.places(inputs.get(&node.id).map_or(&[], Vec::as_slice));
            nodes.push(flat::Node { id: self.titled(graph, node.id), kind, inputs, layout: Default::default() });
        }
        let compile = |(id, rule): (Id, &Rule)| flat::Rule {
            node: self.positions[id],
            activity: self.activity(sites(graph, id)(Slot::Activity), &rule.activity),
            every_tick: rule.every_tick,
            layout: 0,
        };
        let mode = match rules.mode {
            Mode::PickOne => flat::Mode::PickOne,
            Mode::Chain => flat::Mode::Chain,
        };
        flat::Rules { mode, nodes, rules: ranked.into_iter().map(compile).collect(), layout: Default::default() }
    }
}

/// Sorts by the last filter first: each sort is stable, so earlier filters overrule later ones.
pub(crate) fn best_first(rules: &Rules) -> Vec<(Id, &Rule)> {
    let nodes = rules.nodes.ordered().into_iter();
    let mut ranked: Vec<(Id, &Rule)> = nodes
        .filter_map(|node| if let RuleNodeKind::Rule(rule) = &node.kind { Some((node.id, rule)) } else { None })
        .collect();
    for filter in rules.filters.iter().rev() {
        match filter {
            Filter::Priority => ranked.sort_by_key(|(_, rule)| Reverse(rule.priority)),
        }
    }
    ranked
}
