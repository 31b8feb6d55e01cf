//! What more than one panel does with the items of a project: adding, copying and deleting them, and listing their uses
//! and their problems.

pub mod add;
pub mod clipboard;
pub mod deletion;
pub mod problems;
pub mod scene_edits;
mod section;
pub mod uses;

pub use section::Section;
