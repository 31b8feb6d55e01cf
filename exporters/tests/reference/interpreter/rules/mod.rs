//! Rule graphs. Every node is tested afresh each time, whether or not anything has changed.

mod choosing;
mod degrees;

use std::collections::{BTreeMap, BTreeSet};

pub use choosing::best_first;
use wits_model::rules::{Gate, Mode, Rule, RuleNode, RuleNodeKind, Rules, Scoring, Wire};
use wits_model::{Id, Slot};

use super::uses::Node;
use super::{Interpreter, Micros};
use crate::feature::Feature;

#[derive(Default)]
pub struct RulesRun {
    /// The nodes that were true when last tested.
    pub truths: BTreeSet<Id>,
    pub degrees: BTreeMap<Id, f32>,
    /// The rules that hold the floor or run in a blend; or those of a chain that have fired, and have matched ever since.
    pub fired: BTreeSet<Id>,
    /// The age of the use at which each rule whose inputs hold will match.
    due: BTreeMap<Id, Micros>,
    /// How many times all nodes have been tested, and at which of those each rule came to match.
    passes: usize,
    matched_in: BTreeMap<Id, usize>,
    shunned: Option<Id>,
    pub lasting: Lasting,
}

/// What outlasts a run of the graph.
#[derive(Default)]
pub struct Lasting {
    closed_until: BTreeMap<Id, Micros>,
    last: Option<Id>,
}

pub fn is_fact(node: &RuleNode) -> bool {
    matches!(node.kind, RuleNodeKind::Fact(_))
}

fn is_vote(rules: &Rules, wire: &Wire) -> bool {
    matches!(rules.kind(wire.from), Some(RuleNodeKind::Vote(_)))
}

fn wires_to(rules: &Rules, node: Id) -> impl Iterator<Item = &Wire> {
    rules.wires.ordered().into_iter().filter(move |wire| wire.to == node)
}

fn inputs(rules: &Rules, node: Id) -> impl Iterator<Item = Id> {
    wires_to(rules, node).filter(|wire| !is_vote(rules, wire)).map(|wire| wire.from)
}

impl Interpreter<'_> {
    pub fn fact_holds(&self, fact: Id) -> bool {
        self.running_uses().into_iter().any(|user| self.uses[user].rules.truths.contains(&fact))
    }

    fn test_all(&mut self, user: usize, rules: &Rules) {
        self.uses[user].rules.passes += 1;
        for id in self.uses[user].order.clone() {
            let node = rules.nodes.get(id).unwrap();
            let mut is_true = match (rules.mode, &node.kind) {
                (Mode::Fuzzy, _) | (_, RuleNodeKind::Vote(_)) => self.grade(user, rules, node) > 0.0,
                _ => self.test(user, rules, node),
            };
            if let RuleNodeKind::Rule(_) = node.kind {
                is_true = self.has_held(user, id, is_true);
            }
            let run = &mut self.uses[user].rules;
            let has_changed = if is_true { run.truths.insert(id) } else { run.truths.remove(&id) };
            if !is_true {
                run.degrees.remove(&id);
                run.fired.retain(|rule| *rule != id || rules.mode != Mode::Chain);
            } else if has_changed {
                run.matched_in.insert(id, run.passes);
            }
            self.unsettled |= has_changed && is_fact(node);
        }
    }

    fn test(&mut self, user: usize, rules: &Rules, node: &RuleNode) -> bool {
        let (mut feeds, run) = (inputs(rules, node.id), &self.uses[user].rules);
        match node.kind {
            RuleNodeKind::Rule(_) | RuleNodeKind::Gate(Gate::All) => feeds.all(|feed| run.truths.contains(&feed)),
            RuleNodeKind::Gate(Gate::Any) => feeds.any(|feed| run.truths.contains(&feed)),
            RuleNodeKind::Gate(Gate::Not) => !feeds.any(|feed| run.truths.contains(&feed)),
            RuleNodeKind::Fact(_) => feeds.any(|rule| run.truths.contains(&rule) && run.fired.contains(&rule)),
            _ => self.slot(self.place(Node::new(user, None), node.id), Slot::Condition).unwrap().flag(),
        }
    }

    fn has_held(&mut self, user: usize, rule: Id, inputs_hold: bool) -> bool {
        let age = self.uses[user].age;
        if !inputs_hold {
            let due = self.uses[user].rules.due.remove(&rule);
            self.saw_if(due.is_some_and(|due| due > age), Feature::RuleCountBroken);
            return false;
        }
        if !self.uses[user].rules.due.contains_key(&rule) {
            let time = self.slot_time(self.place(Node::new(user, rule), rule), Slot::HoldFor).unwrap_or(0);
            self.uses[user].rules.due.insert(rule, age + time);
        }
        self.uses[user].rules.due[&rule] <= age
    }

    pub fn advance_rules(&mut self, user: usize, rules: &Rules) {
        if !self.turns.insert(Node::new(user, None)) {
            return self.advance_hosts(user);
        }
        self.test_all(user, rules);
        self.score_all(user, rules);
        match rules.mode {
            Mode::PickOne | Mode::Score(Scoring::Highest | Scoring::Draw) => self.pick_one(user, rules),
            Mode::Chain => self.chain(user, rules),
            Mode::Score(Scoring::Blend) | Mode::Fuzzy => self.blend(user, rules),
        }
        self.uses[user].happened.clear();
    }

    fn fire(&mut self, user: usize, id: Id, rule: &Rule) {
        let node = Node::new(user, id);
        let cooldown = self.slot_time(self.place(node, id), Slot::Cooldown).unwrap_or(0);
        let run = &mut self.uses[user].rules;
        run.fired.insert(id);
        run.lasting.closed_until.insert(id, self.now + cooldown);
        run.lasting.last = Some(id);
        self.prepare(node, rule.activity.committed);
    }

    fn has_cooled(&mut self, user: usize, rule: Id) -> bool {
        let is_closed = self.uses[user].rules.lasting.closed_until.get(&rule).is_some_and(|until| *until > self.now);
        self.saw_if(is_closed, Feature::RuleCooling);
        !is_closed
    }

    fn pick_one(&mut self, user: usize, rules: &Rules) {
        let old = Node::new(user, self.uses[user].chosen);
        let incumbent = old.id.filter(|id| self.is_busy(old) && self.uses[user].rules.truths.contains(id));
        if self.is_committed(old) {
            self.saw_if(incumbent.is_none(), Feature::CommittedRule);
            return self.advance_activity(old);
        }
        let best = self.best(user, rules, incumbent, |_, _, _| true);
        let winner = best.map(|(id, _)| id);
        if winner.is_none() || winner != incumbent {
            self.saw_if(self.is_busy(old), Feature::FloorLost);
            self.abandon(old);
            self.uses[user].chosen = winner;
            self.uses[user].rules.fired.clear();
            self.uses[user].rules.shunned.take_if(|shunned| Some(*shunned) == winner);
            if let Some((id, rule)) = best {
                self.saw(Feature::FloorTaken);
                self.fire(user, id, rule);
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
            && let Some((id, rule)) = self.best(user, rules, None, may_fire)
        {
            let is_again = self.uses[user].rules.fired.contains(&id);
            self.saw(if is_again { Feature::EveryTickRefired } else { Feature::ChainFired });
            self.saw_if(
                inputs(rules, id).any(|feed| is_fact(rules.nodes.get(feed).unwrap())),
                Feature::ChainFiredOnFact,
            );
            self.count_firing(user, id);
            self.fire(user, id, rule);
            self.turns.remove(&Node::new(user, id));
            self.test_all(user, rules);
            self.advance_link(Node::new(user, id), rules);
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

    fn blend(&mut self, user: usize, rules: &Rules) {
        let threshold = if rules.mode == Mode::Fuzzy { 0.0 } else { self.margin(user, Slot::Threshold) };
        let run = &self.uses[user].rules;
        let mut wanted = best_first(rules, self.uses[user].graph.id, self.analysis);
        wanted.retain(|(id, _)| run.truths.contains(id) && run.degree(*id) > threshold);
        for node in self.hosts(user) {
            let (id, has_lines) =
                (node.id.unwrap(), !self.analysis.steps(self.site(user, node.id, Slot::Activity)).is_empty());
            let is_wanted = wanted.iter().any(|(wanted, _)| *wanted == id);
            if has_lines && !self.is_busy(node) || !is_wanted && !self.is_committed(node) {
                self.abandon(node);
                self.uses[user].rules.fired.remove(&id);
            }
        }
        for (id, rule) in wanted {
            if !self.uses[user].rules.fired.contains(&id) && self.has_cooled(user, id) {
                self.fire(user, id, rule);
            }
        }
        let several = if rules.mode == Mode::Fuzzy { Feature::FuzzyRulesRan } else { Feature::SeveralBlended };
        self.saw_if(self.hosts(user).len() > 1, several);
        if rules.mode != Mode::Fuzzy {
            self.test_all(user, rules);
        }
        self.hosts(user).into_iter().for_each(|node| self.advance_activity(node));
    }
}
