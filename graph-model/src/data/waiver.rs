//! Kinds of warning, and a designer's word that one of them is meant.

use crate::base::Id;

macro_rules! kinds {
    ($($(#[$doc:meta])* $variant:ident = $key:literal,)+) => {
        /// What a warning is about, whatever its wording.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum WarningKind {
            $($(#[$doc])* $variant,)+
        }

        impl WarningKind {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its name in files and reports, which never changes.
            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => $key,)+
                }
            }
        }
    };
}

kinds! {
    Unreachable = "unreachable",
    DeadEnd = "dead_end",
    /// An arrow, branch or rule that always loses to another.
    Hidden = "hidden",
    /// Inputs at which no rule of a pick-one graph matches.
    Gap = "gap",
    /// Rules that do different things, and that only their order decides between.
    Overlap = "overlap",
    /// The search for gaps or overlaps stopped short.
    Unchecked = "unchecked",
    /// A condition that is never true.
    Impossible = "impossible",
    /// A loop that cannot settle while some condition holds.
    Spins = "spins",
    UnhandledFailure = "unhandled_failure",
    /// A suspend arrow with no way back through a history.
    NeverResumed = "never_resumed",
    /// A leaf or rule that ends the very reason that it was chosen.
    CutShort = "cut_short",
    /// A rule that is written for the other mode, or to fire every tick.
    WrongMode = "wrong_mode",
    /// Running a graph with nothing in it.
    Empty = "empty",
    /// Waiting for an ending that cannot come.
    NeverEnds = "never_ends",
    /// A goal that no operator brings nearer.
    OutOfReach = "out_of_reach",
    /// A neural net that makes the same choice whatever it senses.
    Untrained = "untrained",
    UnhandledEvent = "unhandled_event",
    /// Waiving this is how an event is marked as one that the game sends.
    UnsentEvent = "unsent_event",
    NothingToCancel = "nothing_to_cancel",
    /// A reward that reaches no chance node that learns.
    NothingLearns = "nothing_learns",
    /// A chance node that learns, and that no reward reaches.
    NeverRewarded = "never_rewarded",
    Unused = "unused",
    NeverWritten = "never_written",
    NeverStarted = "never_started",
    NeverConcluded = "never_concluded",
    /// Something that an import could not carry over.
    Remnant = "remnant",
    NoBrain = "no_brain",
    /// Something in a scene that does not stand on the floor.
    OffTheFloor = "off_the_floor",
    UnknownTag = "unknown_tag",
    /// A binding, an effect or a kind that lacks what it names.
    Unbound = "unbound",
    /// A variant's value that does not fit its setting.
    VariantValue = "variant_value",
    /// A variant that a game could not find by its name.
    VariantName = "variant_name",
}

/// Silences the warnings of one kind on one node, link, entry, graph or scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Waiver {
    pub item: Id,
    pub kind: WarningKind,
}
