//! The ways in which a command stops early, and the exit status of each.

use std::fmt::Display;
use std::path::Path;
use std::process::ExitCode;

use wits_project::FileError;

use crate::print;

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

    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Input(message) => (message, 1),
            Self::Usage(message) => (message, 2),
            Self::Unread => return ExitCode::SUCCESS,
        };
        print::message(format_args!("error: {message}"));
        ExitCode::from(status)
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Input(error.to_string())
    }
}
