//! What some code reads and does, so that an agent has room for that and no more.

use alloc::collections::BTreeSet;

use super::{Place, Reference};

#[derive(Clone, Debug, Default)]
pub(crate) struct Needs {
    pub places: BTreeSet<Place>,
    pub lists: BTreeSet<usize>,
    pub timers: BTreeSet<usize>,
    /// What is true or false with no write to a value: timers being ready, states, facts and happenings.
    pub flags: BTreeSet<Reference>,
    pub traits: Traits,
}

/// A set of the constants below.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Traits(u16);

impl Traits {
    pub const DRAWS: Self = Self(1);
    /// Reads something that can differ at any tick with no write to a value, such as the clock or a list.
    pub const DRIFTS: Self = Self(1 << 1);
    /// Reads the time left on a timer, which a step can change too.
    pub const SHIFTS: Self = Self(1 << 2);
    pub const READS_AGE: Self = Self(1 << 3);
    pub const LISTENS: Self = Self(1 << 4);
    pub const SENDS: Self = Self(1 << 5);
    pub const STARTS_ACTIONS: Self = Self(1 << 6);
    pub const UPDATES_ACTIONS: Self = Self(1 << 7);
    pub const COMMITS: Self = Self(1 << 8);
    /// Has an arrow that counts how long its condition has held.
    pub const WATCHES: Self = Self(1 << 9);
    pub const REMEMBERS_EVENTS: Self = Self(1 << 10);
    pub const HAS_ACTIVITIES: Self = Self(1 << 11);

    pub fn has(self, wanted: Self) -> bool {
        self.0 & wanted.0 != 0
    }

    pub fn add(&mut self, more: Self) {
        self.0 |= more.0;
    }

    /// Clears a trait, and says whether it was there.
    pub fn take(&mut self, wanted: Self) -> bool {
        let had = self.has(wanted);
        self.0 &= !wanted.0;
        had
    }
}

impl Needs {
    pub fn add(&mut self, more: &Self) {
        self.places.extend(&more.places);
        self.lists.extend(&more.lists);
        self.timers.extend(&more.timers);
        self.flags.extend(&more.flags);
        self.traits.add(more.traits);
    }
}
