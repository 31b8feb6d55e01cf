//! Votes, scores and fuzzy degrees. Centroids cannot agree to the last bit, and have a test of their own.

use wits_model::rules::{Combine, Curve, Gate, Hedge, Mode, RuleNode, RuleNodeKind, Rules, Wire};
use wits_model::{Id, Slot};

use super::{Interpreter, Node, RulesRun, best_first, is_vote, wires_to};
use crate::feature::Feature;
use crate::observation::Value;

impl RulesRun {
    pub fn degree(&self, node: Id) -> f32 {
        self.degrees.get(&node).copied().unwrap_or(0.0)
    }
}

fn height(Curve(points): &Curve, x: f32) -> f32 {
    let (first, last) = (points[0], points[points.len() - 1]);
    let beyond = [(x <= first[0]).then_some(first[1]), (x >= last[0]).then_some(last[1])];
    let pieces = points.windows(2).filter(|piece| (piece[0][0]..=piece[1][0]).contains(&x)).map(|piece| {
        let ([x0, y0], [x1, y1], x) = (piece[0].map(f64::from), piece[1].map(f64::from), f64::from(x));
        (if x0 == x1 { y0.max(y1) } else { (y0 * (x1 - x) + y1 * (x - x0)) / (x1 - x0) }) as f32
    });
    pieces.chain(beyond.into_iter().flatten()).fold(0.0, f32::max)
}

impl Interpreter<'_> {
    pub(super) fn grade(&mut self, user: usize, rules: &Rules, node: &RuleNode) -> f32 {
        let carried = |wire: &Wire| match (self.uses[user].rules.degree(wire.from), wire.hedge) {
            (degree, None) => degree,
            (degree, Some(Hedge::Very)) => degree * degree,
            (degree, Some(Hedge::Somewhat)) => degree.sqrt(),
        };
        let feeds: Vec<f32> = wires_to(rules, node.id).map(carried).collect();
        let (least, most) = (feeds.iter().copied().fold(1.0, f32::min), feeds.iter().copied().fold(0.0, f32::max));
        let mut input = |slot| match self.slot(self.place(Node::new(user, None), node.id), slot).unwrap() {
            Value::Flag(flag) => f32::from(flag),
            other => other.number(),
        };
        let degree = match &node.kind {
            RuleNodeKind::Condition(_) => input(Slot::Condition),
            RuleNodeKind::Vote(vote) => height(&vote.curve, input(Slot::Input)),
            RuleNodeKind::InputSet { set, .. } => height(&set.curve(), input(Slot::Input)),
            RuleNodeKind::Rule(_) | RuleNodeKind::Gate(Gate::All) => least,
            RuleNodeKind::Gate(Gate::Not) => 1.0 - most,
            _ => most,
        };
        self.uses[user].rules.degrees.insert(node.id, degree);
        degree
    }

    pub(super) fn margin(&mut self, user: usize, slot: Slot) -> f32 {
        let margin = self.slot(self.place(Node::new(user, None), None), slot).map_or(0.0, |it| it.number());
        if margin.is_nan() { 0.0 } else { margin }
    }

    pub(super) fn score_all(&mut self, user: usize, rules: &Rules) {
        for (id, rule) in best_first(rules, self.uses[user].graph.id, self.analysis) {
            if !matches!(rules.mode, Mode::Score(_)) || !self.uses[user].rules.truths.contains(&id) {
                continue;
            }
            let mut votes: Vec<(f64, f64)> = Vec::new();
            for wire in wires_to(rules, id).filter(|wire| is_vote(rules, wire)) {
                let weight = self.slot(self.place(Node::new(user, id), wire.id), Slot::Weight);
                let weight = f64::from(weight.map_or(1.0, |it| it.number()).clamp(-f32::MAX, f32::MAX));
                let degree = f64::from(self.uses[user].rules.degree(wire.from));
                self.saw_if(weight < 0.0, Feature::VotedAgainst);
                votes.extend(
                    (weight.abs() > 0.0).then_some((if weight < 0.0 { 1.0 - degree } else { degree }, weight.abs())),
                );
            }
            let total: f64 = votes.iter().map(|(_, weight)| weight).sum();
            let score: f64 = match rule.combine {
                _ if votes.is_empty() => 0.0,
                Combine::Average => votes.iter().map(|(degree, weight)| degree * weight).sum::<f64>() / total,
                Combine::Sum => votes.iter().map(|(degree, weight)| degree * weight).sum::<f64>().min(f32::MAX.into()),
                Combine::Product => votes.iter().map(|(degree, weight)| degree.powf(weight / total)).product(),
            };
            self.saw_if(rule.combine == Combine::Product && votes.len() > 1 && score > 0.0, Feature::VotesMultiplied);
            self.uses[user].rules.degrees.insert(id, score as f32);
        }
    }
}
