//! The operators and functions that an expression can apply.

/// `All` and `Any` take two or more operands. The rest take a fixed number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Not,
    All,
    Any,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Negate,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
    Abs,
    Floor,
    Round,
    Clamp,
    Random,
    /// A point drawn evenly from a level disc.
    Near,
    Point,
    X,
    Y,
    Z,
    Flat,
    Length,
    Distance,
    Direction,
    Angle,
}

impl Operator {
    /// Whether it draws at random.
    pub(crate) fn is_draw(self) -> bool {
        matches!(self, Self::Random | Self::Near)
    }
}
