//! Opening the files that may hold something else than a whole project.

use std::path::Path;

use wits_exporters::{Format, Names};
use wits_model::Project;

use super::pick;
use crate::failure::Failure;
use crate::output::problems;

/// An export's own bytes, or those that a project would export. `deed` completes "It cannot be".
pub fn bytes_of(file: &Path, deed: &str) -> Result<Vec<u8>, Failure> {
    let bytes = wits_project::read(file)?;
    if Format::Binary.recognises(&bytes) || pick::extension(file) == Format::Binary.extension() {
        return Ok(bytes);
    }
    let project = wits_project::with_loans(wits_project::parse(&bytes).map_err(|cause| cause.at(file))?, file);
    wits_exporters::export(&project, Names::Keep).map_err(|errors| problems::refuse(file, &project, &errors, deed))
}

/// Git gives an empty file for a version that does not exist.
pub fn version(file: &Path) -> Result<Project, Failure> {
    match &wits_project::read(file)?[..] {
        [] => Ok(Project::default()),
        bytes => Ok(wits_project::parse(bytes).map_err(|cause| cause.at(file))?),
    }
}
