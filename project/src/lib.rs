//! Files: opening projects, saving safely, backups and rescue copies, libraries, merging, and the built-in samples.
//!
//! From the lowest layer up:
//!
//! - `disk`: single files and their paths.
//! - `libraries` and `files`: a project with all that it borrows.
//! - `backups`, `rescue` and `targets`: what is written beside a project.
//! - `versions`: comparing and merging projects. It touches no file, and nor does `samples`.
//!
//! This crate is internal to Wits: its API may change in any release.

mod backups;
mod disk;
mod files;
mod libraries;
mod rescue;
mod samples;
mod targets;
mod versions;

pub use backups::{Backup, Backups};
pub use disk::error::{Cause, FileError};
pub use disk::read::{open_alone, parse, read};
pub use disk::watch::{Stamp, Watch};
pub use disk::write::write;
pub use files::{open, open_recording, save, save_recording};
pub use libraries::{with_fresh_loans, with_library, with_loans};
pub use rescue::{Orphan, Rescue};
pub use samples::{Sample, samples};
pub use targets::{locate_target, name_target, write_target};
pub use versions::diff::diff;
pub use versions::merge::{Merged, merge};

/// What a project's file name ends in.
pub const EXTENSION: &str = "wits";
