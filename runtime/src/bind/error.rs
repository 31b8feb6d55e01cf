//! Why bindings and an export do not fit.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// Why bindings cannot be used with an export.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum BindError {
    /// The vocabulary has changed in these ways.
    Changed(Vec<Mismatch>),
    /// A later Wits wrote the contract, or it has been edited.
    #[cfg_attr(not(feature = "tools"), non_exhaustive)]
    Unreadable {
        /// The first line at fault, counted from 1.
        line: usize,
    },
}

/// One thing that the bindings name, and the export no longer has in that shape.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// Its permanent id.
    pub id: u64,
    /// A sentence that names it, and says what has changed.
    pub message: String,
}

impl fmt::Display for BindError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Changed(mismatches) => {
                writeln!(f, "The export no longer fits the game's bindings:")?;
                mismatches.iter().try_for_each(|mismatch| writeln!(f, "- {}", mismatch.message))?;
                write!(f, "Export the bindings again and rebuild the game, or undo these changes in the project.")
            }
            Self::Unreadable { line } => write!(
                f,
                "This runtime cannot read line {line} of the bindings' contract. Export the bindings again, and \
                 update the runtime if it is older than Wits."
            ),
        }
    }
}

crate::data::is_an_error!(BindError);
