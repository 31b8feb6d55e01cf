//! The document as plain data. Each type here knows only what it holds, and `project` holds them all.

mod conflict;
mod datum;
pub mod experiment;
pub(crate) mod graph;
mod library;
pub(crate) mod moves;
mod position;
mod project;
mod recording;
mod remnant;
pub(crate) mod scene;
pub(crate) mod testing;
mod variant;
mod vocabulary;
mod waiver;
pub(crate) mod world;

pub use conflict::{Conflict, OtherSide};
pub use datum::Datum;
pub use library::{Library, Loan};
pub use position::Position;
pub use project::{Brain, ExportTarget, Options, Project, UpAxis};
pub use recording::{Bookmark, RunFile};
pub use remnant::Remnant;
pub use variant::{Variant, VariantValue};
pub use vocabulary::{Action, ChoiceOption, Entry, EntryKind, Field, List, Range, Type, Variable};
pub use waiver::{Waiver, WarningKind};
