//! The operators that depend on nothing but their operands. `libm` makes them agree on every machine.

use crate::Value::{self, Flag, Number, Point};
use crate::data::number::{higher, lower};
use crate::format::Term;

type Vector = [f32; 3];

/// Whether [`apply`] can work it out.
pub(super) fn covers(term: Term) -> bool {
    let is_special = matches!(term, Term::Random | Term::Near | Term::All(_) | Term::Any(_));
    term.operands() > 0 && !is_special && term.queried().is_none()
}

/// `up` is the part of a point that is its height. Operands that the operator does not take are ignored.
pub(super) fn apply(term: Term, [a, b, c]: [Value; 3], up: usize) -> Value {
    let (x, y) = (a.number(), b.number());
    match (term, a, b) {
        (Term::Not, ..) => Flag(!a.flag()),
        (Term::Equal, ..) => Flag(a == b),
        (Term::NotEqual, ..) => Flag(a != b && !has_nan(a) && !has_nan(b)),

        (Term::Negate, Point(p), _) => Point(p.map(|part| -part)),
        (Term::Add, Point(p), Point(q)) => Point(core::array::from_fn(|part| p[part] + q[part])),
        (Term::Subtract, Point(p), Point(q)) => Point(between(q, p)),
        (Term::Multiply, Point(p), Number(k)) | (Term::Multiply, Number(k), Point(p)) => Point(p.map(|part| part * k)),
        (Term::Divide, Point(p), _) => Point(p.map(|part| part / y)),
        (Term::Point, ..) => Point([x, y, c.number()]),
        (Term::X, ..) => Number(a.point()[0]),
        (Term::Y, ..) => Number(a.point()[1]),
        (Term::Z, ..) => Number(a.point()[2]),
        (Term::Flat, ..) => Point(core::array::from_fn(|part| if part == up { 0.0 } else { a.point()[part] })),
        (Term::Length, ..) => Number(length(a.point()) as f32),
        (Term::Distance, ..) => Number(length(between(a.point(), b.point())) as f32),
        (Term::Direction, ..) => Point(unit(between(a.point(), b.point()))),
        (Term::Angle, ..) => Number(angle(a.point(), b.point())),

        (Term::Negate, ..) => Number(-x),
        (Term::Divide, ..) => Number(x / y),
        (Term::Remainder, ..) => Number(libm::fmodf(x, y)),
        (Term::Min, ..) => Number(lower(x, y)),
        (Term::Max, ..) => Number(higher(x, y)),
        (Term::Abs, ..) => Number(x.abs()),
        (Term::Floor, ..) => Number(libm::floorf(x)),
        (Term::Round, ..) => Number(libm::roundf(x)),
        (Term::Clamp, ..) => Number(lower(higher(x, y), c.number())),
        _ => of_numbers(term, x, y).unwrap_or(a),
    }
}

/// The plainest operators, on two numbers.
#[inline(always)]
pub(super) fn of_numbers(term: Term, x: f32, y: f32) -> Option<Value> {
    Some(match term {
        Term::Less => Flag(x < y),
        Term::AtMost => Flag(x <= y),
        Term::Greater => Flag(x > y),
        Term::AtLeast => Flag(x >= y),
        Term::Add => Number(x + y),
        Term::Subtract => Number(x - y),
        Term::Multiply => Number(x * y),
        _ => return None,
    })
}

fn has_nan(value: Value) -> bool {
    value.number().is_nan() || value.point().iter().any(|part| part.is_nan())
}

fn between(from: Vector, to: Vector) -> Vector {
    core::array::from_fn(|part| to[part] - from[part])
}

fn dot(a: Vector, b: Vector) -> f64 {
    (0..3).map(|part| f64::from(a[part]) * f64::from(b[part])).sum()
}

fn length(vector: Vector) -> f64 {
    libm::sqrt(dot(vector, vector))
}

/// Zero has no direction, and stays zero.
fn unit(vector: Vector) -> Vector {
    let length = length(vector);
    if length == 0.0 { [0.0; 3] } else { vector.map(|part| (f64::from(part) / length) as f32) }
}

fn angle(a: Vector, b: Vector) -> f32 {
    let lengths = libm::sqrt(dot(a, a) * dot(b, b));
    if lengths == 0.0 { 0.0 } else { libm::acos((dot(a, b) / lengths).clamp(-1.0, 1.0)).to_degrees() as f32 }
}
