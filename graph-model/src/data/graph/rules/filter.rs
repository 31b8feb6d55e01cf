//! What makes one matching rule better than another.

use super::Rules;

/// Each keeps the best of the rules that the filters before it have left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Priority,
    MostConditions,
    /// Those whose data changed last, so that they came to match last.
    Newest,
    /// Not the rule that fired last, unless it is the only one.
    NotLast,
    Random,
}

impl Filter {
    pub const ALL: [Self; 5] = [Self::Priority, Self::MostConditions, Self::Newest, Self::NotLast, Self::Random];

    /// What a designer calls it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Priority => "highest priority",
            Self::MostConditions => "most conditions",
            Self::Newest => "most recently changed",
            Self::NotLast => "not the same as last time",
            Self::Random => "at random",
        }
    }

    /// Whether it ranks the rules in the same way at every moment.
    pub(crate) fn is_fixed(self) -> bool {
        matches!(self, Self::Priority | Self::MostConditions)
    }
}

impl Rules {
    /// The filters that its mode has a use for.
    pub fn active_filters(&self) -> &[Filter] {
        if self.mode.has_filters() { &self.filters } else { &[] }
    }

    /// Whether [`Self::best_first`] alone says which matching rule is the best.
    pub fn has_fixed_order(&self) -> bool {
        self.active_filters().iter().all(|filter| filter.is_fixed())
    }
}
