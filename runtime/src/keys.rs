//! Handles that a game looks up once, by name or id, and then uses in every frame.

use crate::Program;

/// Any key to something that has a name and a permanent id.
pub trait Key: Copy + sealed::Identify {}

pub(crate) mod sealed {
    pub trait Identify {
        fn id(self, program: &crate::Program) -> Option<u64>;
    }
}

macro_rules! keys {
    ($($(#[$doc:meta])* $name:ident $(in $table:ident)?;)+) => {$(
        $(#[$doc])*
        /// It holds good for the [`Program`] that gave it out.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(crate) usize);

        impl $name {
            /// Its position among the program's keys of this kind, for tables of the game's own.
            pub fn index(self) -> usize {
                self.0
            }
        }

        $(
            impl Key for $name {}

            impl sealed::Identify for $name {
                fn id(self, program: &Program) -> Option<u64> {
                    program.0.logic.$table.get(self.0).map(|item| item.id.into())
                }
            }
        )?
    )+};
}

keys! {
    /// A sense, memory, setting or fact.
    ValueKey;
    /// A list sense.
    ListKey in lists;
    /// An event.
    EventKey in events;
    /// An action.
    ActionKey in actions;
    /// A set of named options.
    ChoiceKey in choices;
    /// A named set of values for settings.
    VariantKey in variants;
    /// A piece of constant text.
    TextKey;
}

impl Key for ValueKey {}

impl sealed::Identify for ValueKey {
    fn id(self, program: &Program) -> Option<u64> {
        let variable = program.0.logic.values.get(self.0).map(|variable| variable.id);
        variable.or_else(|| Some(program.0.fact(self)?.id)).map(u64::from)
    }
}
