//! Other tools' files as Wits projects.
//!
//! [`scxml`], [`behaviour`] and [`tiled`] each read one format; `xml` and `script` are what they share. [`table`] reads
//! spreadsheets, and [`rules`] makes a rule graph of one.
//!
//! This crate is internal to Wits: its API may change in any release.

pub mod behaviour;
pub mod rules;
mod script;
pub mod scxml;
pub mod table;
pub mod tiled;
mod xml;

use std::path::Path;

/// A project that was made from a file.
#[derive(Debug)]
pub struct Imported {
    pub project: wits_model::Project,
    /// What was passed over or guessed, in sentences for the user.
    pub remarks: Vec<String>,
}

/// Imports SCXML or a behaviour tree, whichever the file holds. `read` gives the files that it includes.
pub fn import_graphs(
    bytes: &[u8],
    path: &Path,
    read: impl Fn(&Path) -> Option<Vec<u8>>,
) -> Result<Imported, ImportError> {
    if behaviour::is_behaviour_tree(bytes, path) {
        return behaviour::import(bytes, path, read);
    }
    let project = scxml::import(bytes, &path.file_stem().unwrap_or_default().to_string_lossy())?;
    Ok(Imported { project, remarks: Vec::new() })
}

/// Why no project could be made from a file. What merely cannot run is no error: it stays in the project as a
/// [`wits_model::Remnant`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", line.map_or(String::new(), |line| format!("Line {line}: ")))]
pub struct ImportError {
    /// Counted from 1. None when it is about the file as a whole.
    pub line: Option<u32>,
    pub message: String,
}

impl ImportError {
    fn new(line: impl Into<Option<u32>>, message: impl Into<String>) -> Self {
        Self { line: line.into(), message: message.into() }
    }
}

/// Does some work with ids that the name decides. It has a thread of its own, so that the caller's stay random.
fn seeded<T: Send>(name: &str, work: impl FnOnce() -> T + Send) -> T {
    let work = || {
        wits_model::Id::seed(crc32fast::hash(name.as_bytes()).into());
        work()
    };
    std::thread::scope(|scope| scope.spawn(work).join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
