//! Why an export or an input was refused.

use core::fmt;

use crate::Type;

/// Why bytes did not load.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum LoadError {
    /// There are no bytes.
    Empty,
    /// The bytes are some other kind of file.
    NotAnExport,
    /// A later Wits wrote it.
    Newer {
        /// The file's format version.
        found: u16,
        /// The latest version that this runtime reads.
        known: u16,
    },
    /// The end is missing.
    CutOff {
        /// How many bytes there are.
        found: usize,
        /// How many there should be, at least.
        expected: usize,
    },
    /// The bytes changed after they were written.
    Damaged,
    /// It holds logic that this runtime cannot read.
    UnknownLogic,
    /// It uses a kind of graph that this runtime was built without.
    LeftOut {
        /// The cargo feature of `wits-runtime` that runs that kind.
        feature: &'static str,
    },
    /// Its parts do not fit together.
    #[cfg_attr(not(feature = "tools"), non_exhaustive)]
    Invalid {
        /// What does not fit.
        cause: &'static str,
    },
    /// It passes one of the runtime's limits.
    #[cfg_attr(not(feature = "tools"), non_exhaustive)]
    TooLarge {
        /// What is counted.
        what: &'static str,
        /// The most that is allowed.
        limit: usize,
        /// The permanent id of the node, formula or brain at fault, if it is one's fault.
        item: Option<u64>,
    },
}

/// Why an agent refused what the game gave it. The agent is as it was.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputError {
    /// The key belongs to another program.
    ForeignKey,
    /// Only rules conclude facts.
    ReadOnly,
    /// The value has another type, or is not among the choice's options.
    #[cfg_attr(not(feature = "tools"), non_exhaustive)]
    WrongType {
        /// The type that would fit.
        expected: Type,
    },
    /// Too many or too few values came with an event or a report, or a list's last record is not whole.
    WrongCount {
        /// How many were given.
        found: usize,
        /// How many the event, the report or one record has.
        expected: usize,
    },
    /// The list has more records than the designer allowed.
    TooManyRecords {
        /// How many were given.
        found: usize,
        /// How many the list holds.
        most: usize,
    },
    /// The event queue is full. The next tick reports this as a fault too.
    QueueFull,
    /// The agent runs another brain than the crowd does, or the same one from another load of the export.
    OtherBrain,
    /// The agent runs another program than the one that the bindings were checked against.
    OtherProgram,
    /// A report on one action came with the ticket of another.
    OtherAction,
}

impl LoadError {
    pub(crate) fn invalid(cause: &'static str) -> Self {
        Self::Invalid { cause }
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "The file is empty. Export it again."),
            Self::NotAnExport => write!(f, "This is not a Wits export. Export the project as a .witsb file."),
            Self::Newer { found, known } => write!(
                f,
                "A newer Wits wrote this export (format {found}; this runtime reads up to {known}). Update the runtime."
            ),
            Self::CutOff { found, expected } => {
                write!(f, "The export is cut off: it has {found} bytes and needs {expected}. Export it again.")
            }
            Self::Damaged => write!(f, "The export is damaged: it does not match its checksum. Export it again."),
            Self::UnknownLogic => {
                write!(f, "The export holds logic that this runtime does not know. Update the runtime.")
            }
            Self::LeftOut { feature } => write!(
                f,
                "The export uses a kind of graph that this runtime was built without. Turn on the `{feature}` feature of wits-runtime."
            ),
            Self::Invalid { cause } => write!(f, "The export is damaged: {cause}. Export it again."),
            Self::TooLarge { what, limit, .. } => write!(f, "There can be at most {limit} {what}, and this has more."),
        }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ForeignKey => write!(f, "the key belongs to another program"),
            Self::ReadOnly => write!(f, "it is a fact, which only rules conclude"),
            Self::WrongType { expected } => write!(f, "it needs {expected}"),
            Self::WrongCount { found, expected } => write!(f, "it takes {expected} values at a time, and got {found}"),
            Self::TooManyRecords { found, most } => write!(f, "the list holds {most} records, and got {found}"),
            Self::QueueFull => write!(f, "the event queue is full"),
            Self::OtherBrain => write!(f, "the agent runs another brain; move it onto the crowd's first"),
            Self::OtherProgram => write!(f, "the agent runs another program; use the bindings made for that one"),
            Self::OtherAction => write!(f, "the ticket belongs to another action"),
        }
    }
}

/// `unwrap` and a `main` that returns an error print `Debug`, so that gives the sentence too.
macro_rules! is_an_error {
    ($error:ty) => {
        impl core::error::Error for $error {}

        impl core::fmt::Debug for $error {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(self, f)
            }
        }
    };
}
pub(crate) use is_an_error;

is_an_error!(LoadError);
is_an_error!(InputError);
