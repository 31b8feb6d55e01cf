//! The Wits document: vocabulary, graphs and scenes; the language typed into them; edits and undo; problems; and the
//! saved form. It touches no file and draws nothing.
//!
//! Its folders are layers. Each uses only those before it:
//!
//! | Layer | Its job |
//! |---|---|
//! | `base` | Ids, tables, limits, and the addresses of code |
//! | `syntax` | Code as text: tokens, parsing and spelling |
//! | `data` | The document as plain data, up to the [`Project`] |
//! | `lookup` | What ids stand for in a project, and how to say it in words |
//! | `edit` | An [`Edit`], as data |
//! | `problem` | A [`Problem`], with the edits that would mend it |
//! | `analysis` | What the code means |
//! | `checker` | What is wrong with a project |
//! | `saved` | The text of its files |
//! | `apply` | Making edits, following renames, and undo |
//! | `tools` | Pasting, extracting, rule tables, completion and other help |
//!
//! A type's methods stand in the layer whose things they need, so [`Project`] has some in several. Other crates see no
//! layers: the paths below go by subject.
//!
//! This crate is internal to Wits: its API may change in any release.

mod analysis;
mod apply;
mod base;
mod checker;
mod data;
mod edit;
mod lookup;
mod problem;
pub mod saved;
mod syntax;
mod tools;

pub use analysis::{Analysis, Use};
pub use apply::{Change, Document, EditError, Gesture};
pub use base::{
    Code, Form, Id, Item, Namespace, Order, Site, Slot, Table, capitalised, limits, nearest, spreadsheet, unused_name,
};
pub use data::graph::{
    Activity, Body, Comment, Graph, GraphKind, Learning, Look, Part, Place, Role, TableLook, Tint, behaviour, machine,
    net,
};
pub use data::{
    Action, Brain, ChoiceOption, Conflict, Entry, EntryKind, ExportTarget, Field, Library, List, Loan, Options,
    OtherSide, Project, Range, Remnant, Type, UpAxis, Variable, Variant, VariantValue, Waiver, WarningKind, experiment,
};
pub use edit::Edit;
pub use problem::{Example, Fix, Problem, Severity};
pub use tools::extract::Extraction;
pub use tools::{Clipping, Landing, rule_table};

/// The one language of every graph: expressions, steps and activities.
pub mod language {
    pub use crate::analysis::{Argument, Call, Events, Expression, Pending, Query, Step, StepKind, Term, Wait};
    pub use crate::base::Span;
    pub use crate::syntax::{Highlight, Operator, highlight, quote, quote_text, spell};
    pub use crate::tools::assist::templates::{Template, expression_templates, step_templates};
    pub use crate::tools::assist::{Completion, GraphUse, Suggestion, clauses, complete};
}

/// Planners, and which operator serves which need.
pub mod planner {
    pub use crate::analysis::{Clause, Supplies, Supply};
    pub use crate::data::graph::planner::*;
}

/// Rule graphs, and how their rules rank.
pub mod rules {
    pub use crate::analysis::Ranked;
    pub use crate::data::graph::rules::*;
}

/// Places in the sandbox in which brains are tried, and the kinds of thing that stand in them.
pub mod scene {
    pub use crate::base::numbered;
    pub use crate::data::Position;
    pub use crate::data::moves::Driver;
    pub use crate::data::scene::*;
    pub use crate::lookup::Reference;
    pub use crate::tools::Preset;
}

/// Runs, what the designer does in them, and what is expected of them.
pub mod testing {
    pub use crate::data::moves::{Act, Call, Manner, Move, Operand, Pick, Seen};
    pub use crate::data::testing::*;
    pub use crate::data::{Bookmark, Datum, RunFile};
}

/// Decision trees, and turning one into rules.
pub mod tree {
    pub use crate::data::graph::tree::*;
    pub use crate::tools::into_rules::IntoRules;
}

/// What the sandbox offers to brains, and how a project's vocabulary is bound to it.
pub mod world {
    pub use crate::data::moves::Line;
    pub use crate::data::world::*;
    pub use crate::lookup::{Column, Link};
    pub use crate::tools::Chore;
}
