//! The Wits document: vocabulary, graphs and scenes; the language typed into them; edits and undo; problems; and the
//! saved form. It touches no file and draws nothing.
//!
//! This crate is internal to Wits: its API may change in any release.

mod analysis;
pub mod behaviour;
mod checker;
mod clipping;
mod conflict;
mod document;
mod edit;
mod example;
pub mod experiment;
mod extract;
mod flow;
mod graph;
mod id;
pub mod language;
mod learning;
mod library;
pub mod limits;
mod looks;
pub mod machine;
mod names;
pub mod net;
mod part;
pub mod planner;
mod problem;
mod project;
mod remnant;
mod rename;
pub mod rule_table;
pub mod rules;
pub mod saved;
pub mod scene;
mod site;
pub mod spreadsheet;
mod table;
pub mod testing;
pub mod tree;
mod variant;
mod vocabulary;
mod waiver;
pub mod world;

pub use analysis::{Analysis, Use};
pub use clipping::{Clipping, Landing};
pub use conflict::{Conflict, OtherSide};
pub use document::{Change, Document, Gesture};
pub use edit::{Edit, EditError};
pub use example::Example;
pub use extract::Extraction;
pub use graph::{Activity, Body, Graph, GraphKind, Place};
pub use id::Id;
pub use learning::Learning;
pub use library::{Library, Loan};
pub use looks::{Comment, Look, TableLook, Tint};
pub use names::{nearest, unused_name};
pub use part::{Part, Role};
pub use problem::{Fix, Problem, Severity};
pub use project::{Brain, ExportTarget, Options, Project, UpAxis};
pub use remnant::Remnant;
pub use site::{Code, Form, Site, Slot};
pub use table::{Item, Order, Table};
pub use variant::{Variant, VariantValue};
pub use vocabulary::{Action, ChoiceOption, Entry, EntryKind, Field, List, Namespace, Range, Type, Variable};
pub use waiver::{Waiver, WarningKind};
