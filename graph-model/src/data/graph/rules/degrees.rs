//! What turns numbers into degrees from 0 to 1, and degrees back into numbers.

use super::{RuleNodeKind, Rules};
use crate::base::{Code, Id};
use crate::data::Range;

/// A number or a flag, seen through a curve.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vote {
    /// With none, it goes by its code.
    pub name: String,
    pub of: Code,
    pub curve: Curve,
}

/// Points from left to right, each an input and its degree. Straight lines join them, and it is level beyond its ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve(pub Vec<[f32; 2]>);

/// How a rule's votes make its score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Combine {
    #[default]
    Average,
    /// The weighted geometric mean, so that any vote of 0 is a veto.
    Product,
    /// Each vote times its weight, so that one rule can count for more than another.
    Sum,
}

/// A triangle or a trapezoid. With no edge on one side, it is full all the way on that side.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FuzzySet {
    pub name: String,
    /// Where it begins, and where it becomes full.
    pub rises: Option<[f32; 2]>,
    /// Where it stops being full, and where it is gone.
    pub falls: Option<[f32; 2]>,
}

/// What a wire of a fuzzy graph does to the degree that it carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hedge {
    /// Squares it.
    Very,
    /// Takes its square root.
    Somewhat,
}

/// Sets a memory to the centroid of its sets, each clipped at its degree.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Output {
    pub memory: Code,
    /// What it is set to when no rule applies.
    pub default: Code,
}

impl Default for Curve {
    fn default() -> Self {
        Self::rising(Range { min: 0.0, max: 1.0 })
    }
}

impl Curve {
    pub fn rising(Range { min, max }: Range) -> Self {
        Self(vec![[min, 0.0], [max, 1.0]])
    }

    /// From its first point to its last.
    pub fn extent(&self) -> Option<Range> {
        Some(Range { min: self.0.first()?[0], max: self.0.last()?[0] })
    }

    pub fn is_sound(&self) -> bool {
        let is_point = |[x, y]: &[f32; 2]| x.is_finite() && (0.0..=1.0).contains(y);
        !self.0.is_empty() && self.0.iter().all(is_point) && self.0.is_sorted_by_key(|[x, _]| *x)
    }
}

/// Such as `0 → 0, 10 → 1`.
impl std::fmt::Display for Curve {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(|[x, y]| format!("{x} → {y}"))).join(", "))
    }
}

impl Combine {
    /// What a designer calls it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Average => "averages its votes",
            Self::Product => "any vote can veto",
            Self::Sum => "adds up its votes",
        }
    }
}

impl FuzzySet {
    /// In words.
    pub fn shape(&self) -> String {
        match (self.rises, self.falls) {
            (None, None) => "always full".to_owned(),
            (None, Some([full, gone])) => format!("full to {full}, gone at {gone}"),
            (Some([begins, full]), None) => format!("rises from {begins} to {full}"),
            (Some([a, b]), Some([c, d])) if b == c => format!("triangle {a}, {b}, {d}"),
            (Some([a, b]), Some([c, d])) => format!("trapezoid {a}, {b}, {c}, {d}"),
        }
    }
    pub fn new(name: impl Into<String>, rises: Option<[f32; 2]>, falls: Option<[f32; 2]>) -> Self {
        Self { name: name.into(), rises, falls }
    }

    pub fn curve(&self) -> Curve {
        let rise = self.rises.into_iter().flat_map(|[from, to]| [[from, 0.0], [to, 1.0]]);
        let fall = self.falls.into_iter().flat_map(|[from, to]| [[from, 1.0], [to, 0.0]]);
        let mut points: Vec<[f32; 2]> = rise.chain(fall).collect();
        points.dedup();
        Curve(if points.is_empty() { vec![[0.0, 1.0]] } else { points })
    }

    /// The least range that holds the corners of all these.
    pub fn extent<'a>(sets: impl IntoIterator<Item = &'a Self>) -> Option<Range> {
        let corners = sets.into_iter().flat_map(|set| set.rises.into_iter().chain(set.falls).flatten());
        corners.map(|x| Range { min: x, max: x }).reduce(|a, b| Range { min: a.min.min(b.min), max: a.max.max(b.max) })
    }
}

impl Hedge {
    pub const ALL: [Self; 2] = [Self::Very, Self::Somewhat];

    pub fn word(self) -> &'static str {
        match self {
            Self::Very => "very",
            Self::Somewhat => "somewhat",
        }
    }
}

impl Rules {
    /// The sets that feed an output, in shown order.
    pub fn sets_of(&self, output: Id) -> Vec<(Id, &FuzzySet)> {
        let mut wires: Vec<_> = self.wires.iter().filter(|wire| wire.to == output).collect();
        wires.sort_by_key(|wire| (wire.order, wire.id));
        let set = |id| if let RuleNodeKind::OutputSet(set) = self.kind(id)? { Some((id, set)) } else { None };
        wires.into_iter().filter_map(|wire| set(wire.from)).collect()
    }

    /// For a set or an output: the number that it is about, and all the sets of that number.
    pub fn family(&self, node: Id) -> Option<(&str, Vec<(Id, &FuzzySet)>)> {
        match self.kind(node)? {
            RuleNodeKind::InputSet { of, .. } => {
                let sets = self.nodes.ordered().into_iter().filter_map(|node| match &node.kind {
                    RuleNodeKind::InputSet { of: its, set } if its.trim() == of.trim() => Some((node.id, set)),
                    _ => None,
                });
                Some((of.trim(), sets.collect()))
            }
            RuleNodeKind::OutputSet(set) => match self.output_of(node) {
                Some(output) => self.family(output),
                None => Some(("", vec![(node, set)])),
            },
            RuleNodeKind::Output(output) => Some((output.memory.trim(), self.sets_of(node))),
            _ => None,
        }
    }

    /// The output that a set feeds.
    pub fn output_of(&self, set: Id) -> Option<Id> {
        let fed = self.wires.iter().filter(|wire| wire.from == set).map(|wire| wire.to);
        fed.into_iter().find(|node| matches!(self.kind(*node), Some(RuleNodeKind::Output(_))))
    }
}
