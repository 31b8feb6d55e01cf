//! Handles that a game looks up once, by name or id, and then uses in every frame.

macro_rules! keys {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        /// It holds good for the [`Program`](crate::Program) that gave it out.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(crate) usize);

        impl $name {
            /// Its position among the program's keys of this kind, for tables of the game's own.
            pub fn index(self) -> usize {
                self.0
            }
        }
    )+};
}

keys! {
    /// A sense, memory, setting or fact.
    ValueKey;
    /// A list sense.
    ListKey;
    /// An event.
    EventKey;
    /// An action.
    ActionKey;
    /// A set of named options.
    ChoiceKey;
    /// A named set of values for settings.
    VariantKey;
    /// A piece of constant text.
    TextKey;
}
