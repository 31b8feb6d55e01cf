//! What the Wits compiler, editor, debugger and C library need, and a game does not.
//!
//! **None of this is promised: it may change in any release.** Nor is any other item that takes the feature `tools`:
//! the methods and fields marked `#[doc(hidden)]`. The feature costs a tick nothing unless `inspect` is on too.

mod listing;
#[cfg(feature = "inspect")]
mod probing;
#[cfg(feature = "inspect")]
mod watching;

pub use crate::bind::item::{Item, Shape};
#[cfg(feature = "inspect")]
pub use crate::{
    account::{Claim, Meaning, Probe, ProbePart, Proof, ProofStep, Thought, Verdict},
    inspect::Lack,
    run::Odds,
};

/// The export's own types.
pub mod format {
    pub use crate::format::*;
}
