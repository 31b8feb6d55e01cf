//! Rule graphs. Every node is tested afresh each time, whether or not anything has changed.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use wits_model::rules::{Filter, Gate, Mode, Rule, RuleNode, RuleNodeKind, Rules};
use wits_model::{Id, Slot};

use super::Interpreter;
use super::uses::Node;
use crate::feature::Feature;

#[derive(Default)]
pub struct RulesRun {
    /// The nodes that were true when last tested.
    pub truths: BTreeSet<Id>,
    /// The rule that holds the floor; or those of a chain that have fired, and have matched ever since.
    fired: BTreeSet<Id>,
}

pub fn is_fact(node: &RuleNode) -> bool {
    matches!(node.kind, RuleNodeKind::Fact(_))
}

fn inputs(rules: &Rules, node: Id) -> impl Iterator<Item = Id> {
    rules.wires.iter().filter(move |wire| wire.to == node).map(|wire| wire.from)
}

pub fn best_first(rules: &Rules) -> Vec<(Id, &Rule)> {
    let mut ranked = Vec::new();
    for node in rules.nodes.ordered() {
        if let RuleNodeKind::Rule(rule) = &node.kind {
            ranked.push((node.id, rule));
        }
    }
    if rules.filters.contains(&Filter::Priority) {
        ranked.sort_by_key(|(_, rule)| Reverse(rule.priority));
    }
    ranked
}

impl Interpreter<'_> {
    pub fn fact_holds(&self, fact: Id) -> bool {
        self.running_uses().into_iter().any(|user| self.uses[user].rules.truths.contains(&fact))
    }

    fn test_all(&mut self, user: usize, rules: &Rules) {
        for id in self.uses[user].order.clone() {
            let (node, run) = (rules.nodes.get(id).unwrap(), &self.uses[user].rules);
            let mut feeds = inputs(rules, id);
            let is_true = match node.kind {
                RuleNodeKind::Condition(_) => {
                    self.slot(self.place(Node::new(user, None), id), Slot::Condition).unwrap().flag()
                }
                RuleNodeKind::Rule(_) | RuleNodeKind::Gate(Gate::All) => feeds.all(|feed| run.truths.contains(&feed)),
                RuleNodeKind::Gate(Gate::Any) => feeds.any(|feed| run.truths.contains(&feed)),
                RuleNodeKind::Gate(Gate::Not) => !feeds.any(|feed| run.truths.contains(&feed)),
                RuleNodeKind::Fact(_) => feeds.any(|rule| run.truths.contains(&rule) && run.fired.contains(&rule)),
            };
            let run = &mut self.uses[user].rules;
            let has_changed = if is_true { run.truths.insert(id) } else { run.truths.remove(&id) };
            if !is_true && rules.mode == Mode::Chain {
                run.fired.remove(&id);
            }
            self.unsettled |= has_changed && is_fact(node);
        }
    }

    /// The best matching rule among those that may fire.
    fn best<'r>(
        &mut self,
        user: usize,
        rules: &'r Rules,
        may_fire: impl Fn(&Self, Id, &Rule) -> bool,
    ) -> Option<(Id, &'r Rule)> {
        let mut among = best_first(rules);
        among.retain(|(id, rule)| self.uses[user].rules.truths.contains(id) && may_fire(self, *id, rule));
        let shown = |(id, _): &(Id, &Rule)| rules.nodes.get(*id).unwrap().order;
        self.saw_if(among.iter().any(|other| shown(other) < shown(&among[0])), Feature::PriorityDecided);
        among.first().copied()
    }

    pub fn advance_rules(&mut self, user: usize, rules: &Rules) {
        if !self.turns.insert(Node::new(user, None)) {
            return self.advance_hosts(user);
        }
        self.test_all(user, rules);
        match rules.mode {
            Mode::PickOne => self.pick_one(user, rules),
            Mode::Chain => self.chain(user, rules),
        }
        self.uses[user].happened.clear();
    }

    fn pick_one(&mut self, user: usize, rules: &Rules) {
        let (old, best) = (Node::new(user, self.uses[user].chosen), self.best(user, rules, |_, _, _| true));
        let winner = best.map(|(id, _)| id);
        if self.is_committed(old) {
            self.saw_if(winner != old.id, Feature::CommittedRule);
        } else if winner != old.id || !self.is_busy(old) {
            self.saw_if(self.is_busy(old), Feature::FloorLost);
            self.abandon(old);
            self.uses[user].chosen = winner;
            self.uses[user].rules.fired = winner.into_iter().collect();
            if let Some((id, rule)) = best {
                self.saw(Feature::FloorTaken);
                self.prepare(Node::new(user, id), rule.activity.committed);
            }
            self.test_all(user, rules);
        }
        self.advance_activity(Node::new(user, self.uses[user].chosen));
    }

    fn chain(&mut self, user: usize, rules: &Rules) {
        self.cancel_lapsed(user);
        for node in self.hosts(user) {
            if self.is_busy(node) {
                self.advance_link(node, rules);
            }
        }
        let may_fire = |this: &Self, id: Id, rule: &Rule| {
            let has_fired = if rule.every_tick {
                this.firings.contains_key(&(user, id))
            } else {
                this.uses[user].rules.fired.contains(&id)
            };
            !has_fired && !this.is_busy(Node::new(user, id))
        };
        while !self.has_run_away()
            && let Some((id, rule)) = self.best(user, rules, may_fire)
        {
            let is_new = self.uses[user].rules.fired.insert(id);
            self.saw(if is_new { Feature::ChainFired } else { Feature::EveryTickRefired });
            self.saw_if(
                inputs(rules, id).any(|feed| is_fact(rules.nodes.get(feed).unwrap())),
                Feature::ChainFiredOnFact,
            );
            self.count_firing(user, id);
            let node = Node::new(user, id);
            self.prepare(node, rule.activity.committed);
            self.turns.remove(&node);
            self.test_all(user, rules);
            self.advance_link(node, rules);
        }
    }

    fn advance_link(&mut self, node: Node, rules: &Rules) {
        self.advance_activity(node);
        self.test_all(node.user, rules);
        self.cancel_lapsed(node.user);
    }

    fn cancel_lapsed(&mut self, user: usize) {
        for node in self.hosts(user) {
            if !self.uses[user].rules.truths.contains(&node.id.unwrap()) && !self.is_committed(node) {
                self.saw_if(self.is_busy(node), Feature::LapsedRuleCancelled);
                self.abandon(node);
            }
        }
    }
}
