//! From a key to its permanent id.

use super::Program;
use crate::{ActionKey, ChoiceKey, EventKey, ListKey, ValueKey, VariantKey};

/// Any key to something that has a name and a permanent id.
pub trait Key: Copy + sealed::Identify {}

mod sealed {
    pub trait Identify {
        fn id(self, program: &crate::Program) -> Option<u64>;
    }
}

macro_rules! identified {
    ($($key:ident in $table:ident),+) => {$(
        impl Key for $key {}

        impl sealed::Identify for $key {
            fn id(self, program: &Program) -> Option<u64> {
                program.0.logic.$table.get(self.0).map(|item| item.id.into())
            }
        }
    )+};
}

identified!(ListKey in lists, EventKey in events, ActionKey in actions, ChoiceKey in choices, VariantKey in variants);

impl Key for ValueKey {}

impl sealed::Identify for ValueKey {
    fn id(self, program: &Program) -> Option<u64> {
        let variable = program.0.logic.values.get(self.0).map(|variable| variable.id);
        variable.or_else(|| Some(program.0.fact(self)?.id)).map(u64::from)
    }
}
