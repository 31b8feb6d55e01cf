//! Why a saved agent was refused.

use core::fmt;

use crate::LoadError;

/// Why bytes are no saved agent.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum SavedAgentError {
    /// They are empty, or something else.
    NotASavedAgent,
    /// A later runtime wrote them.
    Newer {
        /// Their format version.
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
    /// They changed after they were written.
    Damaged,
}

impl SavedAgentError {
    /// A saved agent has the same envelope as an export.
    pub(super) fn of(error: LoadError) -> Self {
        match error {
            LoadError::Empty | LoadError::NotAnExport | LoadError::TooLarge { .. } => Self::NotASavedAgent,
            LoadError::Newer { found, known } => Self::Newer { found, known },
            LoadError::CutOff { found, expected } => Self::CutOff { found, expected },
            LoadError::Damaged | LoadError::UnknownLogic | LoadError::LeftOut { .. } | LoadError::Invalid { .. } => {
                Self::Damaged
            }
        }
    }
}

impl fmt::Display for SavedAgentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotASavedAgent => write!(f, "These bytes are not a saved Wits agent."),
            Self::Newer { found, known } => write!(
                f,
                "A newer runtime saved this agent (format {found}; this one reads up to {known}). Update the runtime."
            ),
            Self::CutOff { found, expected } => {
                write!(f, "The saved agent is cut off: it has {found} bytes and needs {expected}.")
            }
            Self::Damaged => write!(f, "The saved agent is damaged: its bytes changed after they were written."),
        }
    }
}

crate::data::is_an_error!(SavedAgentError);
