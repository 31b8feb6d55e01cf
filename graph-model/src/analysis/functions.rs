//! The built-in functions, for the resolver and for help.

use crate::data::Type::{self, Number, Point};
use crate::syntax::Operator;

pub(crate) struct Function {
    pub name: &'static str,
    pub example: &'static str,
    pub help: &'static str,
    /// The operator with its parameter and result types. None where the brackets hold a name or a query.
    pub(super) signature: Option<(Operator, &'static [Type], Type)>,
}

const fn plain(
    name: &'static str,
    example: &'static str,
    signature: (Operator, &'static [Type], Type),
    help: &'static str,
) -> Function {
    Function { name, example, help, signature: Some(signature) }
}

const fn special(name: &'static str, example: &'static str, help: &'static str) -> Function {
    Function { name, example, help, signature: None }
}

const ONE: &[Type] = &[Number];
const TWO: &[Type] = &[Number, Number];
const THREE: &[Type] = &[Number, Number, Number];
const POINTS: &[Type] = &[Point, Point];

pub(crate) const FUNCTIONS: &[Function] = &[
    special("in", "in(Combat)", "Whether a state is active"),
    special("ready", "ready(slam)", "Whether a timer has run out, or was never started"),
    special("remaining", "remaining(slam)", "Seconds until a timer is ready"),
    special("happened", "happened(noise)", "In a tree or rules: whether an event came since the last tick"),
    special("count", "count(piles where amount > 0)", "How many records of a list match"),
    special("any", "any(piles where amount > 0)", "Whether some record of a list matches"),
    special("best", "best(piles where amount > 0 by lowest distance).thing", "A column of the best record of a list"),
    plain("min", "min(a, b)", (Operator::Min, TWO, Number), "The smaller number"),
    plain("max", "max(a, b)", (Operator::Max, TWO, Number), "The larger number"),
    plain("abs", "abs(a)", (Operator::Abs, ONE, Number), "A number without its sign"),
    plain("floor", "floor(a)", (Operator::Floor, ONE, Number), "A number rounded down"),
    plain("round", "round(a)", (Operator::Round, ONE, Number), "The nearest whole number"),
    plain("clamp", "clamp(a, low, high)", (Operator::Clamp, THREE, Number), "A number kept between two others"),
    plain("random", "random(low, high)", (Operator::Random, TWO, Number), "A fresh draw between two numbers"),
    plain(
        "near",
        "near(p, radius)",
        (Operator::Near, &[Point, Number], Point),
        "A random point within reach of another",
    ),
    plain("point", "point(x, y, z)", (Operator::Point, THREE, Point), "A point from its parts"),
    plain("flat", "flat(p)", (Operator::Flat, &[Point], Point), "A point without its height"),
    plain("length", "length(p)", (Operator::Length, &[Point], Number), "How far a point is from zero"),
    plain("distance", "distance(a, b)", (Operator::Distance, POINTS, Number), "How far apart two points are"),
    plain("direction", "direction(from, to)", (Operator::Direction, POINTS, Point), "One metre toward another point"),
    plain("angle", "angle(a, b)", (Operator::Angle, POINTS, Number), "Degrees between two directions, 0 to 180"),
];
