//! What is built on all the rest, to help a designer. Most of it works out edits.

pub(crate) mod assist;
mod clipping;
pub(crate) mod extract;
pub(crate) mod into_rules;
mod presets;
pub mod rule_table;
mod selection;
mod starters;
mod to_do;

pub use clipping::{Clipping, Landing};
pub use presets::Preset;
pub use to_do::Chore;
