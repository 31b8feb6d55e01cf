//! Rule graphs, in lines.

use std::collections::HashMap;

use wits_model::rules::*;
use wits_model::{Body, Edit, Id, Order, Site, Slot};

use crate::Sketch;

impl Sketch {
    /// A node is `key = ` and what it is, then marks after ` | `, then ` <- ` and its inputs. It is one of:
    ///
    /// - a condition, `rule`, `do activity`, `fact`, `all`, `any` or `not`;
    /// - `vote code: 0 0, 10 1`, with its curve's points;
    /// - `set code: _ _ 20 50` or, for an output set, `set: 0 1 1 2`, with `_` for the corners that it lacks;
    /// - `output memory else default`.
    ///
    /// An input may be `very:key`, `somewhat:key` or `key*weight`.
    pub fn rules(self, name: &str, mode: Mode, lines: &[impl AsRef<str>]) -> Self {
        let (mut rules, mut ids) = (Rules { mode, ..Rules::default() }, HashMap::new());
        for (n, line) in lines.iter().map(AsRef::as_ref).enumerate() {
            let (line, inputs) = line.split_once(" <- ").unwrap_or((line, ""));
            let (key, text) = line.split_once(" = ").unwrap();
            let node = RuleNode::new(Order::nth(n), kind(key, text));
            ids.insert(key, node.id);
            for input in inputs.split_whitespace() {
                let (input, weight) = input.split_once('*').unwrap_or((input, ""));
                let (hedge, input) = input.split_once(':').unwrap_or(("", input));
                let hedge = Hedge::ALL.into_iter().find(|it| it.word() == hedge);
                let wire = Wire::new(Order::nth(rules.wires.len()), ids[input], node.id);
                rules.wires.put(Wire { weight: weight.to_owned(), hedge, ..wire });
            }
            rules.nodes.put(node);
        }
        self.graph(name, Body::Rules(rules))
    }

    /// Sets the filters of the rule graph that was added last.
    pub fn filtered(self, filters: &[Filter]) -> Self {
        let (graph, mode) = self.last_rules();
        self.edited([Edit::SetMode { graph, mode, filters: filters.to_vec() }])
    }

    /// Sets its bonus, or if it is a blend, its threshold.
    pub fn margin(self, code: &str) -> Self {
        let (graph, mode) = self.last_rules();
        let slot = if mode == Mode::Score(Scoring::Blend) { Slot::Threshold } else { Slot::Bonus };
        self.edited([Edit::SetCode { site: Site::new(graph, graph, slot), code: code.to_owned() }])
    }

    fn last_rules(&self) -> (Id, Mode) {
        let graph = *self.project.graphs.ordered().last().unwrap();
        let Body::Rules(rules) = &graph.body else { panic!("{} is no rule graph", graph.name) };
        (graph.id, rules.mode)
    }
}

fn kind(key: &str, text: &str) -> RuleNodeKind {
    let (word, rest) = text.split_at(text.find([' ', ':']).unwrap_or(text.len()));
    let (of, numbers) = rest.rsplit_once(':').map(|(of, numbers)| (of.trim().to_owned(), numbers)).unwrap_or_default();
    let numbers: Vec<Option<f32>> = numbers.replace(',', " ").split_whitespace().map(|it| it.parse().ok()).collect();
    let mut pairs = numbers.chunks_exact(2).map(|pair| Some([pair[0]?, pair[1]?]));
    match (word, rest) {
        ("fact", "") => RuleNodeKind::Fact(key.to_owned()),
        ("all", "") => RuleNodeKind::Gate(Gate::All),
        ("any", "") => RuleNodeKind::Gate(Gate::Any),
        ("not", "") => RuleNodeKind::Gate(Gate::Not),
        ("rule" | "do", _) => RuleNodeKind::Rule(rule(key, rest)),
        ("vote", _) => RuleNodeKind::Vote(Vote { name: key.to_owned(), of, curve: Curve(pairs.flatten().collect()) }),
        ("set", _) => {
            let set = FuzzySet::new(key, pairs.next().unwrap(), pairs.next().unwrap());
            if of.is_empty() { RuleNodeKind::OutputSet(set) } else { RuleNodeKind::InputSet { of, set } }
        }
        ("output", _) => {
            let (memory, default) = rest.trim().split_once(" else ").unwrap();
            RuleNodeKind::Output(Output { memory: memory.to_owned(), default: default.to_owned() })
        }
        _ => RuleNodeKind::Condition(text.to_owned()),
    }
}

fn rule(name: &str, text: &str) -> Rule {
    let (mut rule, mut parts) = (Rule::new(name), text.split(" | "));
    rule.activity.code = parts.next().unwrap().trim().to_owned();
    for mark in parts {
        match mark.split_once(' ').unwrap_or((mark, "")) {
            ("committed", "") => rule.activity.committed = true,
            ("every", "tick") => rule.every_tick = true,
            ("product", "") => rule.combine = Combine::Product,
            ("sum", "") => rule.combine = Combine::Sum,
            ("priority", number) => rule.priority = number.parse().unwrap(),
            ("for", time) => rule.hold_for = time.to_owned(),
            ("cooldown", time) => rule.cooldown = time.to_owned(),
            _ => panic!("a rule has no mark {mark}"),
        }
    }
    rule
}
