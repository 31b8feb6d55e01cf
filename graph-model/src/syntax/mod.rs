//! Code as text, before its names mean anything.
//!
//! Text is cut into tokens (`lexer`), and parsed (`expression`, and `line` for steps).

mod expression;
pub(crate) mod lexer;
mod line;
mod naming;
mod operator;
pub(crate) mod shape;
mod text;

pub(crate) use expression::{Name, Node, Parsed, Parser, Path, Syntax};
pub(crate) use line::{Given, Line, Until};
pub(crate) use naming::{Naming, namings};
pub use operator::Operator;
pub use text::{Highlight, highlight, quote, quote_text, spell};
pub(crate) use text::{KEYWORDS, respell, split_at_word, split_range, strip_word};
