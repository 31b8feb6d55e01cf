//! Help with writing code: completion, menus and drop-downs.

mod answers;
pub mod clauses;
mod complete;
mod graph_use;
pub(crate) mod templates;

pub use complete::{Completion, Suggestion, complete};
pub use graph_use::GraphUse;
