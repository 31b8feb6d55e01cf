//! Chance nodes whose weights follow the rewards that an agent gives itself.

/// Each agent keeps a factor on the weight of each link out of the node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Learning {
    /// From even odds, a reward of 1 makes the choice heavier by this share, against each other link.
    pub rate: f32,
    /// The bounds of a factor.
    pub least: f32,
    pub most: f32,
    /// For how many seconds a choice can be rewarded.
    pub remembers: f32,
}

impl Default for Learning {
    fn default() -> Self {
        Self { rate: 0.5, least: 0.25, most: 4.0, remembers: 5.0 }
    }
}

impl std::fmt::Display for Learning {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { rate, least, most, remembers } = self;
        write!(f, "rate {rate}, from {least} to {most} times the weight, remembers {remembers} s")
    }
}
