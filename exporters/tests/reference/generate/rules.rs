//! Random rule graphs.

use wits_model::rules::{Filter, Gate, Mode, Rule, RuleNode, RuleNodeKind, Rules, Wire};
use wits_model::{Activity, Id};

use super::Generator;

impl Generator {
    pub fn rules(&mut self) -> Rules {
        let mode = self.pick(&[Mode::PickOne, Mode::Chain]);
        let filters = self.pick(&[vec![], vec![Filter::Priority]]);
        let mut rules = Rules { mode, filters, ..Rules::default() };
        // Wires only run from earlier nodes to later ones, so nothing depends on itself.
        let (mut feeds, mut concluding) = (Vec::new(), Vec::new());
        for _ in 0..self.rng.u8(2..=4) {
            let condition = RuleNodeKind::Condition(self.condition());
            feeds.push(self.add_node(&mut rules, condition, &[]));
            if self.one_in(3) {
                let gate = RuleNodeKind::Gate(self.pick(&[Gate::All, Gate::Any, Gate::Not]));
                feeds.push(self.add_node(&mut rules, gate, &feeds));
            }
            let rule = RuleNodeKind::Rule(self.rule());
            let inputs = if self.one_in(8) { &[] } else { &feeds[..] };
            concluding.push(self.add_node(&mut rules, rule, inputs));
            if self.one_in(2) {
                let name = self.name("fact");
                feeds.push(self.add_node(&mut rules, RuleNodeKind::Fact(name.clone()), &concluding));
                self.facts.push(name);
            }
        }
        rules
    }

    fn rule(&mut self) -> Rule {
        let activity = match self.rng.u8(..8) {
            0 => Activity::default(),
            1..=2 => Activity::new(self.steps()),
            _ => self.activity(),
        };
        Rule { name: self.name("R"), activity, priority: self.rng.i32(-1..=1), every_tick: self.one_in(4) }
    }

    /// Adds a node, fed by one or two of these.
    fn add_node(&mut self, rules: &mut Rules, kind: RuleNodeKind, feeds: &[Id]) -> Id {
        let node = RuleNode::new(self.order(), kind);
        let id = node.id;
        rules.nodes.put(node);
        let count = self.pick(&[1, 1, 2]);
        for from in self.rng.choose_multiple(feeds, count) {
            rules.wires.put(Wire::new(self.order(), *from, id));
        }
        id
    }
}
