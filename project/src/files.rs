//! Opening and saving projects and recordings.

use std::path::Path;

use wits_model::limits::FILE_BYTES;
use wits_model::testing::RunFile;
use wits_model::{Project, saved};

use crate::disk::read::{decoded, open_alone, read};
use crate::disk::write::write;
use crate::libraries::{seen_from, with_loans};
use crate::{Cause, FileError};

/// A project, with all that its libraries lend it. One that cannot be read is a problem of the project.
pub fn open(path: &Path) -> Result<Project, FileError> {
    Ok(with_loans(open_alone(path)?, path))
}

pub fn open_recording(path: &Path) -> Result<RunFile, FileError> {
    decoded(&read(path)?, saved::read_recording).map_err(|cause| cause.at(path))
}

pub fn save(path: &Path, project: &Project) -> Result<(), FileError> {
    write_to_open(path, &saved::write(&seen_from(project, path)))
}

pub fn save_recording(path: &Path, recording: &RunFile) -> Result<(), FileError> {
    write_to_open(path, &saved::write_recording(recording))
}

fn write_to_open(path: &Path, text: &str) -> Result<(), FileError> {
    if text.len() as u64 > FILE_BYTES {
        // It could never be opened again.
        return Err(Cause::TooLarge.at(path));
    }
    write(path, text.as_bytes())
}
