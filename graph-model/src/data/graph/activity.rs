//! What a node of any kind of graph runs.

use crate::base::Code;

/// Something that takes time: lines of steps, lasting actions, waits and other graphs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Activity {
    pub code: Code,
    /// Once begun it runs to its end, unless an interrupt arrow leaves a state around it.
    pub committed: bool,
}

impl Activity {
    pub fn new(code: impl Into<Code>) -> Self {
        Self { code: code.into(), committed: false }
    }

    pub fn is_empty(&self) -> bool {
        self.code.trim().is_empty()
    }
}
