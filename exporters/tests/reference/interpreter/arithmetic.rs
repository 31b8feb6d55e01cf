//! The operators that need nothing but their operands.

use wits_model::UpAxis;
use wits_model::language::Operator;

use crate::observation::Value::{self, Flag, Number, Point};

fn dot(a: [f32; 3], b: [f32; 3]) -> f64 {
    (0..3).map(|n| f64::from(a[n]) * f64::from(b[n])).sum()
}

fn length(point: [f32; 3]) -> f64 {
    dot(point, point).sqrt()
}

fn minus(a: &[f32; 3], b: &[f32; 3]) -> [f32; 3] {
    [0, 1, 2].map(|n| a[n] - b[n])
}

pub fn has_nan(value: &Value) -> bool {
    match value {
        Number(number) => number.is_nan(),
        Point(point) => point.iter().any(|part| part.is_nan()),
        _ => false,
    }
}

pub fn apply(operator: Operator, operands: &[Value], up: UpAxis) -> Value {
    use Operator::*;
    match (operator, operands) {
        (Not, [Flag(a)]) => Flag(!a),
        (Equal | NotEqual, [a, b]) if has_nan(a) || has_nan(b) => Flag(false),
        (Equal, [a, b]) => Flag(a == b),
        (NotEqual, [a, b]) => Flag(a != b),
        (Less, [Number(a), Number(b)]) => Flag(a < b),
        (AtMost, [Number(a), Number(b)]) => Flag(a <= b),
        (Greater, [Number(a), Number(b)]) => Flag(a > b),
        (AtLeast, [Number(a), Number(b)]) => Flag(a >= b),

        (Negate, [Number(a)]) => Number(-a),
        (Add, [Number(a), Number(b)]) => Number(a + b),
        (Subtract, [Number(a), Number(b)]) => Number(a - b),
        (Multiply, [Number(a), Number(b)]) => Number(a * b),
        (Divide | Remainder, [Number(_), Number(0.0)]) => Number(0.0),
        (Divide, [Number(a), Number(b)]) => Number(a / b),
        (Remainder, [Number(a), Number(b)]) => Number(a % b),
        (Min, [Number(a), Number(b)]) => Number(a.min(*b)),
        (Max, [Number(a), Number(b)]) => Number(a.max(*b)),
        (Abs, [Number(a)]) => Number(a.abs()),
        (Floor, [Number(a)]) => Number(a.floor()),
        (Round, [Number(a)]) => Number(a.round()),
        (Clamp, [Number(a), Number(low), Number(high)]) => Number(a.max(*low).min(*high)),

        _ => apply_to_points(operator, operands, up),
    }
}

fn apply_to_points(operator: Operator, operands: &[Value], up: UpAxis) -> Value {
    use Operator::{Add, Angle, Direction, Distance, Divide, Flat, Length, Multiply, Negate, Subtract, X, Y, Z};
    match (operator, operands) {
        (Operator::Point, [Number(x), Number(y), Number(z)]) => Point([*x, *y, *z]),
        (X, [Point(a)]) => Number(a[0]),
        (Y, [Point(a)]) => Number(a[1]),
        (Z, [Point(a)]) => Number(a[2]),
        (Negate, [Point(a)]) => Point(a.map(|part| -part)),
        (Add, [Point(a), Point(b)]) => Point([0, 1, 2].map(|n| a[n] + b[n])),
        (Subtract, [Point(a), Point(b)]) => Point(minus(a, b)),
        (Multiply, [Point(a), Number(b)] | [Number(b), Point(a)]) => Point(a.map(|part| part * b)),
        (Divide, [Point(a), Number(b)]) => Point(a.map(|part| if *b == 0.0 { 0.0 } else { part / b })),
        (Flat, [Point([x, y, z])]) => Point(if up == UpAxis::Y { [*x, 0.0, *z] } else { [*x, *y, 0.0] }),
        (Length, [Point(a)]) => Number(length(*a) as f32),
        (Distance, [Point(a), Point(b)]) => Number(length(minus(a, b)) as f32),
        (Direction, [Point(from), Point(to)]) => {
            let (way, far) = (minus(to, from), length(minus(to, from)));
            Point(if far == 0.0 { [0.0; 3] } else { way.map(|part| (f64::from(part) / far) as f32) })
        }
        (Angle, [Point(a), Point(b)]) => {
            let lengths = length(*a) * length(*b);
            Number(if lengths == 0.0 {
                0.0
            } else {
                (dot(*a, *b) / lengths).clamp(-1.0, 1.0).acos().to_degrees() as f32
            })
        }
        _ => panic!("{operator:?} does not take {operands:?}"),
    }
}
