//! The text of a `.wits` file.
//!
//! These types mirror the document but are not the document: the structs in memory may change freely, while a change
//! here needs a migration. Every object refuses unknown fields, so that a save never drops what it did not understand.

mod behaviour;
mod by_id;
mod error;
mod experiment;
mod graph;
mod learning;
mod loans;
mod machine;
mod migrations;
mod mirror;
mod moves;
mod net;
mod planner;
mod print;
mod project;
mod recording;
mod rules;
mod scalars;
mod scene;
mod schema;
mod team;
mod testing;
mod tree;
mod twins;
mod variant;
mod vocabulary;
mod waivers;
mod world;

use serde::Deserialize;
use serde_json::Value;

pub use error::{Position, ReadError};
pub use migrations::FORMAT;
pub use recording::{read_recording, write_recording};
pub use schema::schema;

use crate::base::limits;
use crate::data::Project;
use project::ProjectFile;

/// What the two fields say that every format has.
#[derive(Clone, Copy)]
struct Kind {
    word: &'static str,
    /// The newest.
    format: u64,
}

/// The project in canonical form: equal projects give equal text.
pub fn write(project: &Project) -> String {
    print::pretty(&to_json(project))
}

pub fn to_json(project: &Project) -> Value {
    serde_json::to_value(ProjectFile::of(project)).expect("every key of the saved form is text")
}

/// The inverse of [`to_json`], for JSON of the present format.
pub fn from_json(file: Value) -> Result<Project, ReadError> {
    let file: ProjectFile = serde_json::from_value(file).map_err(|error| ReadError::from_json(&error, ""))?;
    Ok(file.into_project())
}

/// Opens a project of this format or any older one. Faults in its logic are left for [`crate::Analysis`] to find.
pub fn read(text: &str) -> Result<Project, ReadError> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let format = format_of(text, Kind { word: project::KIND, format: FORMAT })?;
    // Read straight from the text, a fault has a line. The way through JSON values is for files that need mending.
    let direct = (format == FORMAT).then(|| parse(text).map(ProjectFile::into_project));
    let project = match direct {
        Some(Ok(project)) if !twins::has_any(&project) => project,
        Some(Err(error)) if !error.message.contains(by_id::USED_TWICE) => return Err(error),
        _ => twins::read_apart(text, |file| from_json(migrations::upgrade(file, format)))?,
    };
    for scene in project.scenes.iter() {
        scene.check_limits().map_err(|error| ReadError::new(format!("{}: {error}", scene.name)))?;
    }
    match project.node_count() {
        nodes if nodes > limits::NODES => Err(ReadError::too_many_nodes(nodes)),
        _ => Ok(project),
    }
}

/// Reads only the two fields that every format has, since a newer file may differ in all the rest.
fn format_of(text: &str, kind: Kind) -> Result<u64, ReadError> {
    #[derive(Deserialize)]
    struct Header {
        wits: Option<Value>,
        format: Option<Value>,
    }

    match text.trim_start().chars().next() {
        None => return Err(ReadError::new("The file is empty. Restore it from a backup or from version control.")),
        Some('{') => {}
        Some(_) => return Err(ReadError::conflict(text).unwrap_or_else(|| ReadError::not_wits(kind))),
    }
    // Skipping over a cut-off number calls it damaged. Reading it tells the two apart.
    let header: Header = parse(text).map_err(|error| parse::<Value>(text).err().unwrap_or(error))?;
    if header.wits.is_none_or(|word| word != kind.word) {
        return Err(ReadError::not_wits(kind));
    }
    let format = header.format.as_ref().and_then(Value::as_u64).filter(|format| *format > 0).ok_or_else(|| {
        let found = header.format.map_or("missing".to_owned(), |format| format.to_string());
        ReadError::new(format!("The file's \"format\" is {found}. It must be a whole number, such as {}.", kind.format))
    })?;
    if format > kind.format { Err(ReadError::newer(kind, format)) } else { Ok(format) }
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ReadError> {
    serde_json::from_str(text).map_err(|error| ReadError::from_json(&error, text))
}
