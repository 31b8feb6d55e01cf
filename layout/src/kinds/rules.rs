//! A rule graph: conditions, votes and sets on the left, wired through gates to rules and what they conclude.

use emath::vec2;
use foldhash::HashMap;
use wits_model::rules::{Combine, Filter, Gate, Mode, Rule, RuleNodeKind, Rules, Scoring, Wire};
use wits_model::{GraphKind, Id, Project};

use super::code;
use crate::sketch::Sketch;
use crate::{Card, Figure, Flow, Key, Label, Line, Link, Mark, Node, Shape, Tone};

const PORT_SPACING: f32 = 14.0;
/// More than this stand closer, and the card grows no taller.
const MOST_PORTS: usize = 12;
/// A rule with more votes than this says how many more it has.
const MOST_VOTES: usize = 8;

pub(super) fn sketch(project: &Project, rules: &Rules) -> Sketch {
    let mut sketch = Sketch::new(Flow::Across);
    sketch.heading.extend(heading(rules));
    let (wires, mut inputs) = (rules.wires.ordered(), HashMap::<Id, Vec<&Wire>>::default());
    wires.iter().for_each(|wire| inputs.entry(wire.to).or_default().push(wire));
    let mut turn = 0;
    for node in rules.nodes.ordered() {
        let inputs = inputs.get(&node.id).map_or(&[][..], Vec::as_slice);
        let plain = |title: &str, width| Card { least: vec2(width, 0.0), ..Card::new(None, title.trim(), Vec::new()) };
        let plotted = |remark: Option<String>| Card {
            lines: Vec::from_iter(remark.map(|remark| Line::new(&remark, Tone::Remark))),
            figure: Figure::of(project, rules, node.id).map(Box::new),
            spare: 44.0,
            ..plain(&node.kind.title(), 160.0)
        };
        let (mut card, shape, column) = match &node.kind {
            RuleNodeKind::Condition(code) => (plain(code, 144.0), Shape::Card, Some("WHEN")),
            RuleNodeKind::Gate(Gate::Not) if inputs.len() > 1 => (plain("none", 0.0), Shape::Pill, None),
            RuleNodeKind::Gate(gate) => (plain(gate.noun(), 0.0), Shape::Pill, None),
            RuleNodeKind::Fact(name) => (plain(name, 80.0), Shape::Pill, Some("FACTS")),
            RuleNodeKind::Rule(rule) => {
                turn += 1;
                (rule_card(project, rules, rule, inputs, turn), Shape::Card, Some("RULES"))
            }
            RuleNodeKind::Vote(vote) => {
                (plotted((!vote.name.trim().is_empty()).then(|| vote.of.trim().to_owned())), Shape::Card, Some("VOTES"))
            }
            RuleNodeKind::InputSet { .. } => (plotted(None), Shape::Card, Some("WHEN")),
            RuleNodeKind::OutputSet(set) => {
                let memory = rules.family(node.id).map(|(memory, _)| memory).filter(|memory| !memory.is_empty());
                let title = memory.map_or_else(|| set.name.clone(), |memory| format!("{memory} is {}", set.name));
                (Card { title: plain(&title, 0.0).title, ..plotted(None) }, Shape::Card, Some("THEN"))
            }
            RuleNodeKind::Output(output) => {
                (plotted(Some(format!("with no rule: {}", output.default.trim()))), Shape::Card, Some("OUTPUTS"))
            }
        };
        if shape == Shape::Card {
            card.least.y = PORT_SPACING * (inputs.len().min(MOST_PORTS) + 1) as f32;
        }
        let keeps_order = matches!(node.kind, RuleNodeKind::Rule(_));
        sketch.add(Node { column, keeps_order, ..Node::new(Key::Part(node.id), shape, card) });
    }
    for wire in wires {
        let label = || wire.hedge.map(|hedge| Label::new(hedge.word(), &[], None));
        let link = |(from, to)| Link::new(Key::Part(wire.id), from, to, label());
        sketch.links.extend(sketch.ends(wire.from, wire.to).map(link));
    }
    sketch
}

fn heading(rules: &Rules) -> impl Iterator<Item = String> {
    let given = |code: &str| Some(code.trim().to_owned()).filter(|code| !code.is_empty());
    let mode = match rules.mode {
        Mode::PickOne => "picks one: the best matching rule runs".to_owned(),
        Mode::Chain => "chains: every rule fires as it comes to match".to_owned(),
        Mode::Score(Scoring::Highest) => match given(&rules.bonus) {
            Some(bonus) => format!("the highest score runs, and gains {bonus} while it does"),
            None => "the highest score runs".to_owned(),
        },
        Mode::Score(Scoring::Draw) => "draws one rule, with chances by score".to_owned(),
        Mode::Score(Scoring::Blend) => {
            format!(
                "blends: every rule that scores above {} runs",
                given(&rules.threshold).unwrap_or_else(|| "0".into())
            )
        }
        Mode::Fuzzy => "fuzzy: every rule counts, as far as it is true".to_owned(),
    };
    let filters: Vec<&str> = rules.active_filters().iter().map(|filter| filter.noun()).collect();
    [mode].into_iter().chain((!filters.is_empty()).then(|| format!("best: {}", filters.join(", then "))))
}

fn rule_card(project: &Project, rules: &Rules, rule: &Rule, inputs: &[&Wire], turn: usize) -> Card {
    let (votes, tests): (Vec<&Wire>, Vec<&Wire>) = inputs.iter().partition(|wire| rules.is_vote(wire.from));
    let timer = |word: &str, code: &str| (!code.trim().is_empty()).then(|| format!("{word} {}", code.trim()));
    let remarks = [
        (rules.mode == Mode::PickOne).then(|| format!("#{turn}")),
        inputs.is_empty().then(|| "always".to_owned()),
        (tests.len() > 1).then(|| format!("all of {}", tests.len())),
        timer("for", &rule.hold_for),
        timer("cooldown", &rule.cooldown),
        rules.active_filters().contains(&Filter::Priority).then(|| format!("priority {}", rule.priority)),
        (rule.every_tick && rules.mode == Mode::Chain).then(|| "every tick".to_owned()),
        (votes.len() > 1 && rule.combine != Combine::Average).then(|| rule.combine.noun().to_owned()),
    ];
    let remarks: Vec<String> = remarks.into_iter().flatten().collect();
    let mut lines: Vec<Line> =
        (!remarks.is_empty()).then(|| Line::new(&remarks.join(" · "), Tone::Remark)).into_iter().collect();
    for wire in votes.iter().take(MOST_VOTES) {
        let (vote, weight) = (rules.kind(wire.from).map(RuleNodeKind::title).unwrap_or_default(), wire.weight.trim());
        let negated = weight.strip_prefix('-').filter(|size| size.parse::<f32>().is_ok());
        let (not, against) = (if negated.is_some() { "not " } else { "" }, negated.is_some());
        let text = match (negated.unwrap_or(weight), rule.combine) {
            ("" | "1", _) => format!("{not}{vote}"),
            (weight, Combine::Sum) => format!("{not}{vote} × {weight}"),
            (weight, _) => format!("{not}{vote}, weight {weight}"),
        };
        lines.push(Line::new(&text, Tone::Vote { wire: wire.id, vote: wire.from, against }));
    }
    let unlisted = votes.len().saturating_sub(MOST_VOTES);
    lines.extend((unlisted > 0).then(|| Line::new(&format!("and {unlisted} more votes"), Tone::Remark)));
    lines.extend(code::activity(project, &rule.activity));
    let card = Card::new(Some(Mark::Bar(GraphKind::Rules)), &rule.name, lines);
    Card {
        spare: if rule.has_timer() { 76.0 } else { 44.0 },
        least: vec2(112.0, 0.0),
        has_meter: rules.mode.has_degrees(),
        ..card
    }
}
