//! Many runs, and many examples. [`sweep`] measures an experiment over its seeds, and [`tune`] moves its settings toward
//! a target. [`Examples`] are rows of senses, each with the right answer, from a table or from a run ([`teach`]), and
//! [`tree`] learns a decision tree from them, and [`net`] a neural net.
//!
//! From the lowest layer up: `words`, `progress` and [`stats`]; `examples`; `vocabulary` and `addition`, by which a
//! learned graph joins a project; the learners; and then [`teach`], [`sweep`] and [`tune`], which play runs.
//!
//! This crate is internal to Wits: its API may change in any release.

mod addition;
mod examples;
pub mod net;
mod progress;
pub mod stats;
pub mod sweep;
pub mod teach;
pub mod tree;
pub mod tune;
mod vocabulary;
mod words;

pub use addition::Addition;
pub use examples::{Contradiction, Examples, HoldOut, Origin, Reading, Sense, SenseKind, Target};
pub use progress::{LabError, Progress};
pub use words::{counted, percent};
