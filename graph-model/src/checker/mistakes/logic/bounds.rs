//! The least and the most that a number can be.

use crate::syntax::Operator;

/// Both ends are included. Flags are 0 and 1, and options are their positions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: f32,
    pub high: f32,
}

impl Bounds {
    pub const ANY: Self = Self::new(f32::NEG_INFINITY, f32::INFINITY);
    pub const NOT_NEGATIVE: Self = Self::new(0.0, f32::INFINITY);

    pub const fn new(low: f32, high: f32) -> Self {
        Self { low, high }
    }

    pub const fn exactly(value: f32) -> Self {
        Self::new(value, value)
    }

    pub fn constant(self) -> Option<f32> {
        (self.low == self.high).then_some(self.low)
    }

    /// What lies within both, if anything does.
    pub fn overlap(self, other: Self) -> Option<Self> {
        Some(Self::new(self.low.max(other.low), self.high.min(other.high))).filter(|both| both.low <= both.high)
    }

    /// Bounds on the result of an operator that gives a number.
    pub fn of(operator: Operator, operands: &[Self]) -> Self {
        match (operator, operands) {
            (Operator::Negate, [a]) => Self::new(-a.high, -a.low),
            (Operator::Add, [a, b]) => a.corners(*b, |a, b| a + b),
            (Operator::Subtract, [a, b]) => a.corners(*b, |a, b| a - b),
            (Operator::Multiply, [a, b]) => a.corners(*b, |a, b| a * b),
            (Operator::Divide, [a, b]) if b.low > 0.0 || b.high < 0.0 => a.corners(*b, |a, b| a / b),
            (Operator::Remainder, [a, b]) => {
                let size = b.low.abs().max(b.high.abs());
                Self::new(if a.low >= 0.0 && b.low >= 0.0 { 0.0 } else { -size }, size)
            }
            (Operator::Min, [a, b]) => a.corners(*b, f32::min),
            (Operator::Max, [a, b]) => a.corners(*b, f32::max),
            (Operator::Abs, [a]) => Self::new(a.low.max(-a.high).max(0.0), a.high.max(-a.low)),
            (Operator::Floor, [a]) => Self::new(a.low.floor(), a.high.floor()),
            (Operator::Round, [a]) => Self::new(a.low.round(), a.high.round()),
            (Operator::Clamp, [a, low, high]) if low.high <= high.low => {
                a.corners(*low, f32::max).corners(*high, f32::min)
            }
            (Operator::Random, [a, b]) => Self::new(a.low.min(b.low), a.high.max(b.high)),
            (Operator::Length | Operator::Distance, _) => Self::NOT_NEGATIVE,
            (Operator::Angle, _) => Self::new(0.0, 180.0),
            _ => Self::ANY,
        }
    }

    /// For an operation whose extremes lie at the extremes of its operands.
    fn corners(self, other: Self, operation: fn(f32, f32) -> f32) -> Self {
        let corners = [self.low, self.high].map(|a| [other.low, other.high].map(|b| operation(a, b)));
        let corners = || corners.into_iter().flatten();
        if corners().any(f32::is_nan) {
            return Self::ANY;
        }
        Self::new(corners().fold(f32::INFINITY, f32::min), corners().fold(f32::NEG_INFINITY, f32::max))
    }

    /// Words that follow "is", if there is anything to say.
    pub fn describe(self) -> Option<String> {
        Some(match (self.low.is_finite(), self.high.is_finite()) {
            _ if self.low == self.high => format!("always {}", self.low),
            (true, true) => format!("always between {} and {}", self.low, self.high),
            (true, false) => format!("never below {}", self.low),
            (false, true) => format!("never above {}", self.high),
            (false, false) => return None,
        })
    }
}
