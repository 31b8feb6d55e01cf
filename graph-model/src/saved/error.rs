//! Why a file cannot be read, and where in it.

use std::fmt;

use serde_json::error::Category;

use super::Kind;
use crate::base::{limits, nearest};

/// Why some text is not a project that can be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    /// None when it is about the file as a whole.
    pub position: Option<Position>,
    pub message: String,
}

/// A place in a text. Both count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Position { line, column }) = self.position {
            write!(f, "Line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl ReadError {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { position: None, message: message.into() }
    }

    pub(super) fn not_wits(Kind { word, .. }: Kind) -> Self {
        Self::new(format!("This is not a Wits {word}, which is JSON that begins with \"wits\": \"{word}\"."))
    }

    pub(super) fn newer(Kind { word, format: newest }: Kind, format: u64) -> Self {
        Self::new(format!(
            "This {word} was saved by a newer Wits, in format {format}. This one reads formats up to {newest}. \
             Update Wits to open it."
        ))
    }

    pub(super) fn too_many_nodes(nodes: usize) -> Self {
        Self::new(format!("This project has {nodes} nodes, and the limit is {}. Split it in two.", limits::NODES))
    }

    /// The first mark that an unfinished merge left, if there is one.
    pub(super) fn conflict(text: &str) -> Option<Self> {
        let is_marker = |line: &str| ["<<<<<<<", "|||||||", "=======", ">>>>>>>"].iter().any(|m| line.starts_with(m));
        let line = text.lines().position(is_marker)? + 1;
        let message = "A merge left a conflict here. Keep one side, and delete the <<<<<<<, ======= and >>>>>>> lines.";
        Some(Self { position: Some(Position { line, column: 1 }), message: message.to_owned() })
    }

    pub(super) fn from_json(error: &serde_json::Error, text: &str) -> Self {
        let full = error.to_string();
        let cause = full.strip_suffix(&format!(" at line {} column {}", error.line(), error.column())).unwrap_or(&full);
        let message = match error.classify() {
            Category::Eof => "The file is cut off here. Restore it from a backup or from version control.".to_owned(),
            Category::Data => reword(cause),
            Category::Syntax | Category::Io => {
                format!("The file is damaged here: {cause}. Mend it, or restore it from version control.")
            }
        };
        let position = error.line().checked_sub(1).map(|index| {
            let line = text.lines().nth(index).unwrap_or_default();
            let column = line.char_indices().take_while(|(byte, _)| *byte < error.column()).count();
            Position { line: error.line(), column: column.max(1) }
        });
        Self::conflict(text).unwrap_or(Self { position, message })
    }
}

/// Turns serde's account of well-formed JSON with the wrong content into a sentence.
fn reword(cause: &str) -> String {
    let mut quoted = cause.split('`').skip(1).step_by(2);
    let name = quoted.next().unwrap_or_default();
    let known: Vec<&str> = quoted.collect();
    let unknown = |noun: &str| match nearest(name, known.iter().copied()) {
        Some(nearest) => format!("There is no {noun} \"{name}\" here. Did you mean \"{nearest}\"?"),
        None => format!(
            "There is no {noun} \"{name}\" here, only {}. Remove it, or update Wits if a newer one wrote it.",
            known.join(", ")
        ),
    };
    match cause.split(" `").next() {
        Some("unknown field") => unknown("field"),
        Some("unknown variant") => unknown("kind"),
        Some("missing field") => format!("The item that ends here has no \"{name}\". Add one."),
        Some("duplicate field") => format!("\"{name}\" is given twice. Keep one."),
        _ => match cause.strip_prefix("invalid ").and_then(|rest| rest.split_once(", expected ")) {
            Some((found, wanted)) => {
                let found = found.strip_prefix("type: ").or(found.strip_prefix("value: ")).unwrap_or(found);
                format!("Expected {wanted} here, and found {found}.")
            }
            None => format!("{cause}."),
        },
    }
}
