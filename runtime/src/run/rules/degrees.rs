//! Votes, scores and fuzzy degrees.

use super::centroid::Shape;
use super::{Tick, Turn};
use crate::Value;
use crate::account::Verdict;
use crate::block::Block;
use crate::data::number::stored_bits;
use crate::format::rules::{Ballot, Combine, Curve, Hedge, Kind, Mode, Node, Rules};
use crate::format::{Body, Expression, Id};
use crate::plan::{Frame, Scope};

impl Frame<'_> {
    /// A vote, a rule's score or a fuzzy degree; or for a fuzzy output that is true, its centroid.
    pub fn degree(self, block: &Block, rules: &Rules, node: usize) -> f32 {
        rules.layout.degrees.map_or(0.0, |at| f32::from_bits(block[self.at + at + node]))
    }

    /// Each node that has a degree to show.
    #[cfg(all(feature = "inspect", feature = "tools"))]
    pub fn degrees(self, block: &Block, rules: &Rules) -> impl Iterator<Item = (usize, f32)> {
        let has_degree = move |node: &usize| match rules.nodes[*node].kind {
            Kind::Output(_) => self.is_true(block, *node),
            Kind::Graded(_) | Kind::Rule(_) => true,
            _ => rules.mode == Mode::Fuzzy,
        };
        let nodes = 0..if rules.mode.has_degrees() { rules.nodes.len() } else { 0 };
        nodes.filter(has_degree).map(move |node| (node, self.degree(block, rules, node)))
    }

    /// Whether that changed it.
    pub fn set_degree(self, block: &mut Block, rules: &Rules, node: usize, degree: f32) -> bool {
        let bits = stored_bits(degree);
        rules.layout.degrees.is_some_and(|at| core::mem::replace(&mut block[self.at + at + node], bits) != bits)
    }
}

impl Scope<'_> {
    /// Of the rule that the code belongs to.
    pub fn degree(&self, block: &Block) -> f32 {
        let Body::Rules(rules) = &self.frame.graph.body else { return 0.0 };
        rules.rules.get(self.node).map_or(0.0, |rule| self.frame.degree(block, rules, rule.node))
    }
}

impl Curve {
    /// 0 for what is not a number.
    pub(super) fn at(&self, x: f64) -> f64 {
        let point = |position: usize| self.0[position].map(f64::from);
        let first = self.0.partition_point(|[its, _]| f64::from(*its) < x);
        let here = self.0[first..].iter().take_while(|[its, _]| f64::from(*its) == x).map(|[_, y]| f64::from(*y));
        here.reduce(f64::max).unwrap_or_else(|| match first {
            _ if x.is_nan() => 0.0,
            0 => point(0)[1],
            _ if first == self.0.len() => point(first - 1)[1],
            _ => {
                let ([x0, y0], [x1, y1]) = (point(first - 1), point(first));
                y0 + (y1 - y0) * ((x - x0) / (x1 - x0))
            }
        })
    }
}

impl<'a> Tick<'a> {
    pub(super) fn grade(&mut self, turn: &Turn<'a>, id: Id, (input, curve): &(Expression, Curve)) -> f32 {
        let input = match self.value(&turn.frame.scope(0, id), input) {
            Value::Flag(flag) => f32::from(flag),
            other => other.number(),
        };
        curve.at(input.into()) as f32
    }

    /// The bonus or the threshold.
    pub(super) fn margin(&mut self, turn: &Turn<'a>) -> f32 {
        let Some(margin) = &turn.rules.margin else { return 0.0 };
        let margin = self.value(&turn.frame.scope(0, turn.frame.graph.id), margin).number();
        let margin = if margin.is_nan() { 0.0 } else { margin };
        self.judge(turn.frame, turn.frame.graph.id, Verdict::Bound(margin), None);
        margin
    }

    /// Scores every matching rule.
    #[inline]
    pub(super) fn score(&mut self, turn: &Turn<'a>) {
        if !matches!(turn.rules.mode, Mode::Highest | Mode::Draw | Mode::Blend) {
            return;
        }
        let mut among = turn.frame.nodes();
        while let Some(rank) = turn.agenda().take_first(self.block, &mut among) {
            let rule = &turn.rules.rules[rank];
            let score = rule.ballot.as_ref().map_or(0.0, |ballot| self.count_votes(turn, rank, ballot));
            turn.frame.set_degree(self.block, turn.rules, rule.node, score);
        }
    }

    fn count_votes(&mut self, turn: &Turn<'a>, rank: usize, ballot: &Ballot) -> f32 {
        let (mut sum, mut weights) = (0.0, 0.0);
        for vote in &ballot.votes {
            let weight = vote.weight.as_ref().map_or(1.0, |(wire, weight)| {
                let weight = self.value(&turn.frame.scope(rank, *wire), weight).number();
                self.judge(turn.frame, *wire, Verdict::Weight(weight), None);
                weight
            });
            let degree = f64::from(turn.frame.degree(self.block, turn.rules, vote.node));
            let (degree, weight) = (if weight < 0.0 { 1.0 - degree } else { degree }, weight.abs());
            if weight > 0.0 {
                let weight = f64::from(weight.min(f32::MAX));
                sum += weight * if ballot.combine == Combine::GeometricMean { libm::log(degree) } else { degree };
                weights += weight;
            }
        }
        match ballot.combine {
            _ if weights == 0.0 => 0.0,
            Combine::Mean => (sum / weights) as f32,
            Combine::GeometricMean => libm::exp(sum / weights) as f32,
            Combine::Sum => (sum as f32).min(f32::MAX),
        }
    }

    /// Works out a node's degree, and says whether it is true at all.
    pub(super) fn grade_fuzzily(&mut self, turn: &Turn<'a>, position: usize, node: &'a Node) -> bool {
        let (frame, rules, block) = (turn.frame, turn.rules, &*self.block);
        let inputs = node.inputs.iter().enumerate().map(|(wire, input)| {
            let degree = frame.degree(block, rules, *input);
            match node.hedges.get(wire) {
                Some(Hedge::Very) => degree * degree,
                Some(Hedge::Somewhat) => libm::sqrtf(degree),
                Some(Hedge::Plain) | None => degree,
            }
        });
        let degree = match &node.kind {
            Kind::Condition(condition) => self.test_condition(turn, position, condition).into(),
            Kind::Graded(graded) => self.grade(turn, node.id, graded),
            Kind::All => inputs.fold(1.0, f32::min),
            Kind::Any | Kind::Fact | Kind::Set(_) => inputs.fold(0.0, f32::max),
            Kind::None => 1.0 - inputs.fold(0.0, f32::max),
            Kind::Rule(rank) => {
                let degree = inputs.fold(1.0, f32::min);
                if self.has_held(turn, *rank, degree > 0.0) { degree } else { 0.0 }
            }
            Kind::Output(output) => {
                let sets =
                    node.inputs.iter().zip(inputs).filter_map(|(input, height)| match &rules.nodes[*input].kind {
                        Kind::Set(curve) if height > 0.0 => Some((curve, f64::from(height))),
                        _ => None,
                    });
                let scratch = &mut self.out.scratch.rules;
                let centroid = Shape(sets).centroid(output.range, &mut scratch.corners, &mut scratch.lines);
                frame.set_degree(self.block, rules, position, centroid.unwrap_or(0.0));
                return centroid.is_some();
            }
        };
        if frame.set_degree(self.block, rules, position, degree) {
            self.mark_fed(turn, position);
        }
        degree > 0.0
    }
}
