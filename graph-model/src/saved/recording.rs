//! The text of a `.witsrun` file. The projects in it have their own format numbers, and are migrated as any other.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::mirror::Mirror;
use super::testing::{SavedBookmark, SavedTake};
use super::{Kind, ReadError, format_of, parse, print, read, to_json};
use crate::data::{Project, RunFile};

const FORMAT: u64 = 1;
const RECORDING: Kind = Kind { word: "recording", format: FORMAT };

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a recording")]
struct File {
    wits: String,
    format: u64,
    take: SavedTake,
    bookmark: Option<SavedBookmark>,
    checksums: Vec<u32>,
    project: Value,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    edits: Vec<Edit>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an edit")]
struct Edit {
    tick: u32,
    project: Value,
}

pub fn write_recording(RunFile { take, project, edits, checksums, bookmark }: &RunFile) -> String {
    // What libraries lend becomes the project's own, since whoever opens the file may not have them.
    let whole = |project: &Project| to_json(&Project { libraries: Default::default(), ..project.clone() });
    let file = File {
        wits: RECORDING.word.to_owned(),
        format: FORMAT,
        take: SavedTake::save(take),
        bookmark: Some(Mirror::save(bookmark)),
        checksums: checksums.clone(),
        project: whole(project),
        edits: edits.iter().map(|(tick, project)| Edit { tick: *tick, project: whole(project) }).collect(),
    };
    print::pretty(&serde_json::to_value(file).expect("every key of the saved form is text"))
}

pub fn read_recording(text: &str) -> Result<RunFile, ReadError> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    format_of(text, RECORDING)?;
    let File { take, bookmark, checksums, project, edits, .. } = parse(text)?;
    let read = |place: String, project: Value| {
        read(&project.to_string()).map_err(|error| ReadError::new(format!("In {place}: {}", error.message)))
    };
    let edits = edits.into_iter().map(|it| Ok((it.tick, read(format!("its edit at tick {}", it.tick), it.project)?)));
    let (project, edits) = (read("its project".to_owned(), project)?, edits.collect::<Result<_, _>>()?);
    Ok(RunFile { take: take.load(), project, edits, checksums, bookmark: bookmark.load().unwrap_or_default() })
}
