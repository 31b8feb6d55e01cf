//! Files: opening projects, saving safely, and the built-in samples.
//!
//! This crate is internal to Wits: its API may change in any release.

mod error;
mod read;
mod samples;
mod write;

pub use error::{Cause, FileError};
pub use read::{open, parse, read};
pub use samples::{Sample, samples};
pub use write::{save, write};

/// What a project's file name ends in.
pub const EXTENSION: &str = "wits";
