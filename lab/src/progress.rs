//! What long work shares with whoever waits for it.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use wits_model::{EditError, Problem};

use crate::tree::TooLarge;

#[derive(Debug, Default)]
pub struct Progress {
    runs: AtomicU64,
    is_cancelled: AtomicBool,
    is_hurried: AtomicBool,
}

#[derive(Debug, thiserror::Error)]
pub enum LabError {
    /// The project has an error.
    #[error("{}", .0.message)]
    Broken(Box<Problem>),
    /// With the cause and the way out.
    #[error("{0}")]
    Refused(String),
    #[error("It was cancelled.")]
    Cancelled,
}

impl Progress {
    /// Those that have been played so far.
    pub fn runs(&self) -> u64 {
        self.runs.load(Relaxed)
    }

    /// Takes effect within a tick.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// Has a tuning end with its present generation, and give the best that it has.
    pub fn hurry(&self) {
        self.is_hurried.store(true, Relaxed);
    }

    pub fn is_hurried(&self) -> bool {
        self.is_hurried.load(Relaxed)
    }

    pub(crate) fn count_run(&self) {
        self.runs.fetch_add(1, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }
}

pub(crate) fn refuse<T>(reason: impl Into<String>) -> Result<T, LabError> {
    Err(LabError::Refused(reason.into()))
}

impl From<EditError> for LabError {
    fn from(error: EditError) -> Self {
        Self::Refused(error.to_string())
    }
}

impl From<TooLarge> for LabError {
    fn from(error: TooLarge) -> Self {
        Self::Refused(error.to_string())
    }
}

impl From<Problem> for LabError {
    fn from(problem: Problem) -> Self {
        Self::Broken(problem.into())
    }
}
