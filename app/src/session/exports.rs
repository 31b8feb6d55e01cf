//! The files that a project has each save write for the game.

use std::collections::BTreeMap;
use std::path::Path;

use wits_exporters::Format;

/// How the last save went for each of these files, by the project's name for it.
pub type LastSave = BTreeMap<String, Result<(), String>>;

pub fn format_of(path: &Path) -> Option<Format> {
    Format::of_extension(path.extension()?.to_str()?)
}
