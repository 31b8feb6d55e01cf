//! Shapes to begin from, for a designer to adjust.

use super::{Curve, FuzzySet, RuleNodeKind, Vote};
use crate::data::Range;

/// The words that say where a set lies.
const LOW: &[&str] =
    &["low", "near", "close", "small", "few", "weak", "slow", "cold", "empty", "short", "calm", "little"];
const HIGH: &[&str] =
    &["high", "far", "large", "big", "many", "strong", "fast", "hot", "full", "long", "angry", "much"];

/// The forms that a set can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Low,
    Triangle,
    Trapezoid,
    High,
}

/// Each from 0 to 1 in both directions.
pub const CURVES: [(&str, &[[f32; 2]]); 8] = [
    ("Rising", &[[0.0, 0.0], [1.0, 1.0]]),
    ("Falling", &[[0.0, 1.0], [1.0, 0.0]]),
    ("Rising late", &[[0.0, 0.0], [0.4, 0.08], [0.7, 0.35], [1.0, 1.0]]),
    ("Rising early", &[[0.0, 0.0], [0.3, 0.65], [0.6, 0.92], [1.0, 1.0]]),
    ("S-curve", &[[0.0, 0.0], [0.3, 0.1], [0.7, 0.9], [1.0, 1.0]]),
    ("Hill", &[[0.0, 0.0], [0.4, 1.0], [0.6, 1.0], [1.0, 0.0]]),
    ("Valley", &[[0.0, 1.0], [0.4, 0.0], [0.6, 0.0], [1.0, 1.0]]),
    ("Step", &[[0.0, 0.0], [0.5, 0.0], [0.5, 1.0], [1.0, 1.0]]),
];

impl Range {
    /// The number that lies so far along it, rounded to about a hundredth of it.
    pub fn round_at(self, along: f32) -> f32 {
        let (min, width) = (f64::from(self.min), f64::from(self.max) - f64::from(self.min));
        let per_unit = 10f64.powf(-(width / 50.0).log10().floor());
        let rounded = (((min + width * f64::from(along)) * per_unit).round() / per_unit) as f32 + 0.0;
        match along {
            0.0 => self.min,
            1.0 => self.max,
            _ if rounded.is_finite() => rounded,
            _ => self.min,
        }
    }
}

impl Curve {
    /// The same shape, from one end of this range to the other.
    pub fn stretched(&self, to: Range) -> Self {
        let from = self.extent().filter(|it| it.min < it.max);
        let along = |x: f32| from.map_or(0.0, |from| (x - from.min) / (from.max - from.min));
        Self(self.0.iter().map(|[x, y]| [to.round_at(along(*x)).clamp(to.min, to.max.max(to.min)), *y]).collect())
    }
}

impl RuleNodeKind {
    /// Gives a vote or an input set that had no input yet a shape that fits the one that it now has.
    pub fn fit_to(&mut self, range: Range) {
        match self {
            Self::Vote(vote) => vote.curve = vote.curve.stretched(range),
            Self::InputSet { set, .. } => *set = FuzzySet::starter(&set.name, Outline::likely(&set.name, 0), range),
            _ => {}
        }
    }

    pub fn input(&self) -> Option<&str> {
        if let Self::Vote(Vote { of, .. }) | Self::InputSet { of, .. } = self { Some(of.trim()) } else { None }
    }
}

impl Outline {
    pub const ALL: [Self; 4] = [Self::Low, Self::Triangle, Self::Trapezoid, Self::High];

    /// By the set's name, or else by how many sets its number has already.
    pub fn likely(name: &str, others: usize) -> Self {
        match (name.to_lowercase().as_str(), others) {
            (name, _) if LOW.contains(&name) => Self::Low,
            (name, _) if HIGH.contains(&name) => Self::High,
            ("medium" | "middle" | "fair" | "some" | "normal", _) => Self::Triangle,
            (_, 0) => Self::Low,
            (_, 2) => Self::High,
            _ => Self::Triangle,
        }
    }
}

impl FuzzySet {
    pub fn starter(name: impl Into<String>, outline: Outline, range: Range) -> Self {
        let edge = |from, to| Some([range.round_at(from), range.round_at(to)]);
        match outline {
            Outline::Low => Self::new(name, None, edge(0.2, 0.5)),
            Outline::Triangle => Self::new(name, edge(0.2, 0.5), edge(0.5, 0.8)),
            Outline::Trapezoid => Self::new(name, edge(0.2, 0.4), edge(0.6, 0.8)),
            Outline::High => Self::new(name, edge(0.5, 0.8), None),
        }
    }

    pub fn outline(&self) -> Outline {
        match (self.rises, self.falls) {
            (None, _) => Outline::Low,
            (_, None) => Outline::High,
            (Some([_, full]), Some([until, _])) if full == until => Outline::Triangle,
            _ => Outline::Trapezoid,
        }
    }
}
