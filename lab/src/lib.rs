//! Graphs made from examples. [`Examples`] are rows of senses, each with the right answer, and [`tree`] learns a
//! decision tree from them.
//!
//! This crate is internal to Wits: its API may change in any release.

mod examples;
pub mod teach;
mod progress;
pub mod stats;
pub mod sweep;
pub mod tree;
pub mod tune;
mod vocabulary;
mod words;

pub use examples::{Contradiction, Examples, HoldOut, Origin, Reading, Sense, SenseKind, Target};
pub use progress::{LabError, Progress};
pub use words::{counted, percent};
