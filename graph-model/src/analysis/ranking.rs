//! Which of several matching rules is the best.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::{Analysis, Expression, Term};
use crate::base::{Id, Site, Slot};
use crate::data::graph::rules::{Filter, Gate, Rule, RuleNodeKind, Rules};
use crate::syntax::Operator;

/// A rule, with what the filters that do not depend on the moment make of it.
#[derive(Clone, Copy, Debug)]
pub struct Ranked<'a> {
    pub id: Id,
    pub rule: &'a Rule,
    /// 0 unless a filter asks for it.
    pub conditions: i32,
}

impl Ranked<'_> {
    /// Higher is better. None for a filter that is not fixed.
    pub fn standing(&self, filter: Filter) -> Option<i32> {
        match filter {
            Filter::Priority => Some(self.rule.priority),
            Filter::MostConditions => Some(self.conditions),
            Filter::Newest | Filter::NotLast | Filter::Random => None,
        }
    }
}

impl Rules {
    /// The rules, by the fixed filters and then in shown order.
    pub fn best_first(&self, graph: Id, analysis: &Analysis) -> Vec<Ranked<'_>> {
        let filters = self.active_filters();
        let counts = filters.contains(&Filter::MostConditions).then(|| self.condition_counts(graph, analysis));
        let counts = counts.unwrap_or_default();
        let ranked = self.nodes.ordered().into_iter().filter_map(|node| {
            let RuleNodeKind::Rule(rule) = &node.kind else { return None };
            Some(Ranked { id: node.id, rule, conditions: counts.get(&node.id).copied().unwrap_or(0) })
        });
        let mut ranked: Vec<Ranked> = ranked.collect();
        // Each sort is stable, so earlier filters overrule later ones.
        filters.iter().rev().for_each(|filter| ranked.sort_by_key(|it| Reverse(it.standing(*filter))));
        ranked
    }

    /// The fewest tests that make each node true. A fact is one test.
    fn condition_counts(&self, graph: Id, analysis: &Analysis) -> HashMap<Id, i32> {
        let (inputs, mut counts) = (self.inputs(), HashMap::<Id, i32>::default());
        for id in self.sorted(graph, analysis).unwrap_or_default() {
            let fed = inputs.get(&id).into_iter().flatten().filter_map(|input| counts.get(input).copied());
            let count = match self.kind(id) {
                Some(RuleNodeKind::Condition(_)) => {
                    analysis.expression(Site::new(graph, id, Slot::Condition)).map_or(1, tests_in)
                }
                Some(RuleNodeKind::Gate(Gate::All) | RuleNodeKind::Rule(_)) => fed.fold(0, i32::saturating_add),
                Some(RuleNodeKind::Gate(Gate::Any)) => fed.min().unwrap_or(0),
                Some(RuleNodeKind::Gate(Gate::Not)) => fed.fold(0, |count, _| count + 1),
                Some(RuleNodeKind::Fact(_)) => 1,
                _ => 0,
            };
            counts.insert(id, count);
        }
        counts
    }
}

fn tests_in(condition: &Expression) -> i32 {
    match &condition.term {
        Term::Apply(Operator::All, operands) => operands.iter().map(tests_in).sum(),
        Term::Apply(Operator::Any, operands) => operands.iter().map(tests_in).min().unwrap_or(0),
        _ => 1,
    }
}
