//! High, middle and low, in close combat.

/// The height at which a blow comes, or a block is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    High,
    Middle,
    Low,
}

impl Line {
    /// From the top.
    pub const ALL: [Self; 3] = [Self::High, Self::Middle, Self::Low];

    pub fn name(self) -> &'static str {
        match self {
            Self::High => "high",
            Self::Middle => "middle",
            Self::Low => "low",
        }
    }
}
