//! What a path is asked for.

use std::path::{Path, PathBuf};

use super::Next;
use crate::Session;

pub enum Purpose {
    Open,
    /// With what to go on to, once the project is safe.
    Save(Option<Next>),
}

/// How a file dialog presents a purpose.
#[derive(Clone, Copy)]
pub struct Kind {
    pub title: &'static str,
    pub button: &'static str,
    pub noun: &'static str,
    pub extension: &'static str,
    pub writes: bool,
}

impl Purpose {
    pub fn kind(&self) -> Kind {
        let (title, button, noun, extension, writes) = match self {
            Self::Open => ("Open a project", "Open", "Wits project", wits_project::EXTENSION, false),
            Self::Save(_) => ("Save the project", "Save", "Wits project", wits_project::EXTENSION, true),
        };
        Kind { title, button, noun, extension, writes }
    }

    /// The file that this project last wrote for this purpose.
    pub fn last_path<'a>(&self, session: &'a Session) -> Option<&'a Path> {
        match self {
            Self::Save(_) => session.file(),
            _ => None,
        }
    }
}

impl Kind {
    pub fn matches(self, path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(self.extension))
    }

    /// A file to write always gets the extension, so that an export cannot land on its own project.
    pub fn complete(self, path: PathBuf) -> PathBuf {
        let is_meant = self.matches(&path) || (!self.writes && (path.exists() || path.extension().is_some()));
        if is_meant { path } else { path.with_added_extension(self.extension) }
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
