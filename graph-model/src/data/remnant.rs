//! What an import could not carry over.

use crate::base::{Id, Order};

/// A piece of another tool's file that cannot run. It stays on its node as text, and is a warning until discarded.
#[derive(Clone, Debug, PartialEq)]
pub struct Remnant {
    pub id: Id,
    pub order: Order,
    /// The node, link or graph that it was part of.
    pub item: Id,
    /// Where it stood in the imported file, counted from 1.
    pub line: u32,
    pub text: String,
    /// Why it cannot run, in words that follow "because".
    pub reason: String,
}

crate::base::item!(Remnant);
