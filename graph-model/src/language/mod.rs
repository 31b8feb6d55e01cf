//! The one language of every graph: expressions, steps and activities.
//!
//! Text is cut into tokens (`lexer`), parsed (`syntax` for expressions, `line` for steps), then checked against the
//! project's names (`resolve`), which gives the typed trees of `typed`.

pub mod clauses;
mod complete;
mod functions;
mod graph_use;
mod lexer;
mod line;
mod naming;
mod resolve;
pub(crate) mod shape;
mod syntax;
mod templates;
mod text;
mod typed;

pub use complete::{Completion, Suggestion, complete};
pub use functions::{FUNCTIONS, Function};
pub use graph_use::GraphUse;
pub use templates::{Template, expression_templates, step_templates};
pub use text::{Highlight, highlight, quote, quote_text, spell};
pub use typed::{Argument, Call, Events, Expression, Operator, Pending, Query, Step, StepKind, Term, Wait};

pub(crate) use resolve::{Findings, Resolved, Resolver, Scope};
pub(crate) use text::{respell, split_at_word, split_range, strip_word};

/// What a rule's activity calls the rule's score or fuzzy degree.
pub const DEGREE: &str = "degree";

/// A range of bytes in a piece of code.
pub type Span = std::ops::Range<usize>;

/// Why some text does not parse.
#[derive(Debug)]
struct SyntaxError {
    span: Span,
    message: String,
}
