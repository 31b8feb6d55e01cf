//! The ways in which a command stops early.

use std::fmt::Display;
use std::path::Path;

use wits_project::FileError;

pub enum Failure {
    /// A file is at fault.
    Input(String),
    /// The arguments are at fault.
    Usage(String),
    /// Whoever was reading the results has had enough, as `head` does.
    Unread,
}

impl Failure {
    pub fn in_file(path: &Path, message: impl Display) -> Self {
        Self::Input(format!("{}: {message}", path.display()))
    }

    pub fn usage(path: &Path, message: impl Display) -> Self {
        Self::Usage(format!("{}: {message}", path.display()))
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Input(error.to_string())
    }
}
