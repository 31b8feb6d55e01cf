//! The small plot on a vote, a fuzzy set or a fuzzy output.

use emath::{Pos2, Rect, lerp, pos2};
use wits_model::rules::{Curve, FuzzySet, RuleNodeKind, Rules};
use wits_model::{Id, Project, Range, Variable};

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// What its width stands for. It is never empty.
    pub range: Range,
    /// Those that stand out come last.
    pub traces: Vec<Trace>,
}

/// The curve of one node.
#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    pub node: Id,
    pub curve: Curve,
    /// The others are there for comparison.
    pub stands_out: bool,
}

impl Figure {
    /// A set is shown among the other sets of the same number.
    pub fn of(project: &Project, rules: &Rules, node: Id) -> Option<Self> {
        let (of, sets) = match rules.kind(node)? {
            RuleNodeKind::Vote(vote) => {
                let trace = Trace { node, curve: vote.curve.clone(), stands_out: true };
                return Some(Self::new(vote.curve.extent(), vec![trace]));
            }
            _ => rules.family(node)?,
        };
        let is_output = sets.iter().all(|(id, _)| *id != node);
        let trace =
            |(id, set): &(Id, &FuzzySet)| Trace { node: *id, curve: set.curve(), stands_out: is_output || *id == node };
        let mut traces: Vec<Trace> = sets.iter().map(trace).collect();
        traces.sort_by_key(|trace| trace.stands_out);
        // A set that is full beyond its last corner needs room to show it.
        let corners = FuzzySet::extent(sets.iter().map(|(_, set)| *set));
        let roomy = |Range { min, max }| {
            let room = |is_open: fn(&FuzzySet) -> bool| {
                if sets.iter().any(|it| is_open(it.1)) { (max - min) / 4.0 } else { 0.0 }
            };
            Range { min: min - room(|set| set.rises.is_none()), max: max + room(|set| set.falls.is_none()) }
        };
        let range = match (declared_range(project, of), corners) {
            (Some(it), Some(corners)) => Some(Range { min: it.min.min(corners.min), max: it.max.max(corners.max) }),
            (declared, corners) => declared.or(corners.map(roomy)),
        };
        Some(Self::new(range, traces))
    }

    fn new(range: Option<Range>, mut traces: Vec<Trace>) -> Self {
        traces.retain(|trace| trace.curve.is_sound());
        let range = match range.filter(|it| (it.max - it.min).is_finite()) {
            Some(range) if range.min < range.max => range,
            Some(Range { min, .. }) if min - 1.0 < min + 1.0 => Range { min: min - 1.0, max: min + 1.0 },
            _ => Range { min: 0.0, max: 1.0 },
        };
        Self { range, traces }
    }

    /// The numbers to write under its two ends.
    pub fn ends(&self) -> [String; 2] {
        [self.range.min, self.range.max].map(|end| match end.abs() {
            0.0 | 0.01..1e6 => ((f64::from(end) * 100.0).round() / 100.0 + 0.0).to_string(),
            _ => format!("{end:.1e}"),
        })
    }

    /// Where an input and a degree lie in a plot. What is beyond the range lies on its edge.
    pub fn point(&self, plot: Rect, [x, y]: [f32; 2]) -> Pos2 {
        let along = (x - self.range.min) / (self.range.max - self.range.min);
        pos2(
            lerp(plot.x_range(), if along.is_nan() { 0.0 } else { along.clamp(0.0, 1.0) }),
            lerp(plot.bottom()..=plot.top(), y),
        )
    }

    /// From the left edge of a plot to the right, and never higher than `clip`.
    pub fn path(&self, plot: Rect, Curve(points): &Curve, clip: f32) -> Vec<Pos2> {
        let Some(([_, first], [_, last])) = points.first().zip(points.last()) else { return Vec::new() };
        let mut path = vec![[self.range.min, *first]];
        for [x1, y1] in points.iter().copied().chain([[self.range.max, *last]]) {
            let [x0, y0] = path[path.len() - 1];
            path.extend(((y0 < clip) != (y1 < clip)).then(|| [x0 + (x1 - x0) * (clip - y0) / (y1 - y0), clip]));
            path.push([x1, y1]);
        }
        let mut path: Vec<Pos2> = path.into_iter().map(|[x, y]| self.point(plot, [x, y.min(clip)])).collect();
        path.dedup();
        path
    }
}

/// A node as it is after an edit. One that has only now been given its input takes that number's range.
pub fn fitted_to_input(project: &Project, before: &RuleNodeKind, mut after: RuleNodeKind) -> RuleNodeKind {
    let input = after.input().filter(|_| before.input() == Some(""));
    input.and_then(|input| declared_range(project, input)).into_iter().for_each(|range| after.fit_to(range));
    after
}

/// Of the number that has this name.
pub fn declared_range(project: &Project, name: &str) -> Option<Range> {
    let entry = project.vocabulary.iter().find(|entry| entry.name == name.trim().trim_matches('`'))?;
    let Variable::Number { range, .. } = entry.kind.variable()? else { return None };
    range.filter(|range| range.min < range.max && (range.max - range.min).is_finite())
}
