//! Random rule graphs.

use wits_model::rules::*;
use wits_model::{Activity, Id};

use super::Generator;

impl Generator {
    pub fn rules(&mut self) -> Rules {
        let mode = if self.rng.bool() { self.pick(&[Mode::PickOne, Mode::Chain]) } else { self.pick(&Mode::ALL) };
        let count = self.pick(&[0, 0, 1, 1, 2, 3]);
        let mut filters = self.rng.choose_multiple(Filter::ALL, count);
        self.rng.shuffle(&mut filters);
        let [bonus, threshold] = [(); 2].map(|()| self.pick(&["", "0.25", "0.5", "anger / 10", "-1"]).to_owned());
        let mut rules = Rules { mode, filters, bonus, threshold, ..Rules::default() };
        // Wires only run from earlier nodes to later ones, so nothing depends on itself.
        let (mut feeds, mut concluding, mut votes) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..self.rng.u8(2..=4) {
            let condition = self.source(mode);
            feeds.push(self.add_node(&mut rules, condition, &[]));
            if self.one_in(3) {
                let gate = RuleNodeKind::Gate(self.pick(&[Gate::All, Gate::Any, Gate::Not]));
                feeds.push(self.add_node(&mut rules, gate, &feeds));
            }
            let rule = RuleNodeKind::Rule(self.rule(mode));
            let inputs = if self.one_in(if mode.has_degrees() { 2 } else { 6 }) { &[] } else { &feeds[..] };
            let rule = self.add_node(&mut rules, rule, inputs);
            concluding.push(rule);
            if let Mode::Score(_) = mode {
                let vote = RuleNodeKind::Vote(Vote { name: String::new(), of: self.input(), curve: self.curve() });
                votes.push(self.add_node(&mut rules, vote, &[]));
                self.add_wires(&mut rules, &votes, rule);
            }
            if self.one_in(2) {
                let name = self.name("fact");
                feeds.push(self.add_node(&mut rules, RuleNodeKind::Fact(name.clone()), &concluding));
                self.facts.push(name);
            }
        }
        rules
    }

    fn source(&mut self, mode: Mode) -> RuleNodeKind {
        if mode != Mode::Fuzzy || self.one_in(4) {
            return RuleNodeKind::Condition(self.condition());
        }
        let rises = self.pick(&[None, Some([-1.0, 1.0]), Some([0.0, 0.5]), Some([1.0, 1.0])]);
        let falls = self.pick(&[None, Some([1.0, 3.0]), Some([2.0, 2.0]), Some([2.0, 7.0])]);
        RuleNodeKind::InputSet { of: self.input(), set: FuzzySet::new(self.name("set"), rises, falls) }
    }

    fn input(&mut self) -> String {
        if self.one_in(4) { self.condition() } else { self.number() }
    }

    fn curve(&mut self) -> Curve {
        let mut points: Vec<[f32; 2]> = (0..self.rng.u8(1..=4))
            .map(|_| [self.pick(&[-1.0, 0.0, 1.0, 2.0, 5.0]), self.pick(&[0.0, 0.25, 0.5, 0.75, 1.0])])
            .collect();
        points.sort_by(|a, b| a[0].total_cmp(&b[0]));
        Curve(points)
    }

    fn rule(&mut self, mode: Mode) -> Rule {
        let mut activity = match self.rng.u8(..8) {
            0 => Activity::default(),
            1..=2 => Activity::new(self.steps()),
            _ => self.activity(),
        };
        if mode.has_degrees() && !activity.is_empty() {
            activity.code.insert_str(0, self.pick(&["note(degree)\n", "hold move_to(spot, live degree)\n"]));
        }
        Rule {
            name: self.name("R"),
            activity,
            priority: self.rng.i32(-1..=1),
            every_tick: self.one_in(4),
            hold_for: self.sometimes(5, Self::duration),
            cooldown: self.sometimes(5, Self::duration),
            combine: self.pick(&[Combine::Average, Combine::Product, Combine::Sum]),
        }
    }

    fn add_node(&mut self, rules: &mut Rules, kind: RuleNodeKind, feeds: &[Id]) -> Id {
        let node = RuleNode::new(self.order(), kind);
        let id = node.id;
        rules.nodes.put(node);
        self.add_wires(rules, feeds, id);
        id
    }

    /// From one or two of these.
    fn add_wires(&mut self, rules: &mut Rules, feeds: &[Id], to: Id) {
        let count = self.pick(&[1, 1, 2]);
        for from in self.rng.choose_multiple(feeds, count) {
            let weight = if self.one_in(6) { "-2".to_owned() } else { self.weight() };
            let hedge = self.rng.choice(Hedge::ALL).filter(|_| rules.mode == Mode::Fuzzy && self.rng.bool());
            rules.wires.put(Wire { weight, hedge, ..Wire::new(self.order(), *from, to) });
        }
    }
}
