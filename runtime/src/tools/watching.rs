//! Asking more of agents and their ticks than a game would.

use alloc::sync::Arc;

use crate::account::Thought;
use crate::load::{Loaded, Storage};
use crate::{Brain, LoadError, Output, Program};

impl Program {
    /// Like [`Self::load`], but agents also keep what only a watcher wants: values that their brain never uses, the
    /// age of every state, and the path through every tree.
    #[doc(hidden)]
    pub fn load_whole(bytes: &[u8]) -> Result<Self, LoadError> {
        Loaded::new(bytes, Storage::Whole).map(|loaded| Self(Arc::new(loaded)))
    }
}

impl Brain {
    /// The permanent ids of the graphs that it can run. One that is run from several places comes once for each.
    #[doc(hidden)]
    pub fn graphs(&self) -> impl Iterator<Item = u64> {
        (0..self.0.uses.len()).map(|index| self.0.frame(index).graph.id.into())
    }
}

impl Output {
    /// With this on, a tick gives a full account of itself in [`Self::thoughts`]. That is slow, and allocates. It never
    /// changes what a brain does, so an old tick is explained by running it again from a clone of the agent.
    #[doc(hidden)]
    pub fn set_explaining(&mut self, on: bool) {
        self.explains = on;
    }

    /// All that the brain weighed up and did in the last tick, in order, if it was asked to explain.
    #[doc(hidden)]
    pub fn thoughts(&self) -> &[Thought] {
        &self.thoughts
    }
}
