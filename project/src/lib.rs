//! Files: opening projects, saving safely, backups and rescue copies, libraries, merging, and the built-in samples.
//!
//! This crate is internal to Wits: its API may change in any release.

mod backups;
mod diff;
mod error;
mod facets;
mod libraries;
mod merge;
mod read;
mod rescue;
mod samples;
mod targets;
mod watch;
mod write;

pub use backups::{Backup, Backups};
pub use diff::diff;
pub use error::{Cause, FileError};
pub use libraries::{with_fresh_loans, with_library, with_loans};
pub use merge::{Merged, merge};
pub use read::{open, open_alone, open_recording, parse, read};
pub use rescue::{Orphan, Rescue};
pub use samples::{Sample, samples};
pub use targets::{locate_target, name_target, write_target};
pub use watch::{Stamp, Watch};
pub use write::{save, save_recording, write};

/// What a project's file name ends in.
pub const EXTENSION: &str = "wits";
