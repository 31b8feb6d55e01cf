//! The files that a game's programmer is handed. Each covers the whole project.

use wits_model::{Problem, Project};
use wits_runtime::Program;

use crate::bindings::{self, Vocabulary};
use crate::{Names, export, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// What the runtime loads.
    Binary,
    /// The same, for people and for diffs.
    Json,
    Rust,
    C,
    CSharp,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Binary, Self::Json, Self::Rust, Self::C, Self::CSharp];

    /// Without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Binary => "witsb",
            Self::Json => "json",
            Self::Rust => "rs",
            Self::C => "h",
            Self::CSharp => "cs",
        }
    }

    /// In capitals or not, and without the dot.
    pub fn of_extension(extension: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    /// For a menu.
    pub fn title(self) -> &'static str {
        match self {
            Self::Binary => "Brains for the game",
            Self::Json => "Readable JSON",
            Self::Rust => "Rust bindings",
            Self::C => "C bindings",
            Self::CSharp => "C# bindings",
        }
    }

    /// Whether Wits wrote these bytes in this format, so that writing over them loses nobody's work. It allows for what
    /// version control and formatters do to text.
    pub fn recognises(self, bytes: &[u8]) -> bool {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(512)]);
        let start = start.trim_start_matches('\u{feff}');
        match self {
            Self::Binary => bytes.starts_with(wits_runtime::tools::format::ENCODED_START),
            Self::Json => start.replace(char::is_whitespace, "").starts_with(json::START),
            Self::Rust => start.starts_with(bindings::rust::FIRST_LINE),
            Self::C => start.starts_with(bindings::c::FIRST_LINE),
            Self::CSharp => start.starts_with(bindings::csharp::FIRST_LINE),
        }
    }
}

/// The bytes of a file, or the errors that keep the project from running. Only a binary can be stripped. C and C#
/// bindings take their prefix from `file_stem`, the file's name without its ending.
pub fn export_as(project: &Project, format: Format, names: Names, file_stem: &str) -> Result<Vec<u8>, Vec<Problem>> {
    let program = || {
        Program::load(&export(project, Names::Keep)?).map_err(|error| vec![Problem::project_error(error.to_string())])
    };
    let text = match format {
        Format::Binary => return export(project, names),
        Format::Json => json::write(project, &program()?),
        Format::Rust => bindings::rust::write(&Vocabulary::of(project, &program()?)),
        Format::C if bindings::c::is_the_library_s(file_stem) => {
            let message =
                format!("C bindings cannot be called {file_stem}.h: the library uses that name. Pick another.");
            return Err(vec![Problem::project_error(message)]);
        }
        Format::C => bindings::c::write(&Vocabulary::of(project, &program()?), file_stem),
        Format::CSharp => bindings::csharp::write(&Vocabulary::of(project, &program()?), file_stem),
    };
    Ok(text.into_bytes())
}
