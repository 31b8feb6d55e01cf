//! A rule graph: conditions on the left, wired through gates to rules and their facts.

use emath::vec2;
use wits_model::rules::{Filter, Gate, Mode, Rule, RuleNodeKind, Rules};
use wits_model::{GraphKind, Project};

use super::code;
use crate::arrange::RULES_COLUMN;
use crate::sketch::Sketch;
use crate::{Card, Flow, Key, Line, Link, Mark, Node, Shape, Tone};

const PORT_SPACING: f32 = 14.0;

pub(super) fn sketch(project: &Project, rules: &Rules) -> Sketch {
    let mut sketch = Sketch::new(Flow::Across);
    sketch.heading.push(match rules.mode {
        Mode::PickOne => "picks one: the best matching rule runs".to_owned(),
        Mode::Chain => "chains: every rule fires as it comes to match".to_owned(),
    });
    let inputs = rules.inputs();
    let mut turn = 0;
    for node in rules.nodes.ordered() {
        let inputs = inputs.get(&node.id).map_or(0, Vec::len);
        let plain = |title: &str, width| Card { least: vec2(width, 0.0), ..Card::new(None, title.trim(), Vec::new()) };
        let (mut card, shape, column) = match &node.kind {
            RuleNodeKind::Condition(code) => (plain(code, 144.0), Shape::Card, Some("WHEN")),
            RuleNodeKind::Gate(Gate::Not) if inputs > 1 => (plain("none", 0.0), Shape::Pill, None),
            RuleNodeKind::Gate(gate) => (plain(gate.noun(), 0.0), Shape::Pill, None),
            RuleNodeKind::Fact(name) => (plain(name, 80.0), Shape::Pill, Some("FACTS")),
            RuleNodeKind::Rule(rule) => {
                turn += 1;
                (rule_card(project, rules, rule, inputs, turn), Shape::Card, Some(RULES_COLUMN))
            }
        };
        if shape == Shape::Card {
            card.least.y = PORT_SPACING * (inputs + 1) as f32;
        }
        sketch.add(Node { column, ..Node::new(Key::Part(node.id), shape, card) });
    }
    for wire in rules.wires.ordered() {
        let link = |(from, to)| Link::new(Key::Part(wire.id), from, to, None);
        sketch.links.extend(sketch.ends(wire.from, wire.to).map(link));
    }
    sketch
}

fn rule_card(project: &Project, rules: &Rules, rule: &Rule, inputs: usize, turn: usize) -> Card {
    let remarks = [
        (rules.mode == Mode::PickOne).then(|| format!("#{turn}")),
        (inputs == 0).then(|| "always".to_owned()),
        (inputs > 1).then(|| format!("all of {inputs}")),
        rules.filters.contains(&Filter::Priority).then(|| format!("priority {}", rule.priority)),
        (rule.every_tick && rules.mode == Mode::Chain).then(|| "every tick".to_owned()),
    ];
    let remarks: Vec<String> = remarks.into_iter().flatten().collect();
    let mut lines: Vec<Line> =
        (!remarks.is_empty()).then(|| Line::new(&remarks.join(" · "), Tone::Remark)).into_iter().collect();
    lines.extend(code::activity(project, &rule.activity));
    Card { spare: 44.0, least: vec2(112.0, 0.0), ..Card::new(Some(Mark::Bar(GraphKind::Rules)), &rule.name, lines) }
}
