//! `wits diff`

use std::path::{Path, PathBuf};

use wits_model::Project;

use crate::failure::Failure;
use crate::print;

/// Tells in words how the logic of two projects differs. Layout is ignored
#[derive(clap::Args)]
pub struct Args {
    /// The older .wits project
    a: PathBuf,
    /// The newer one
    b: PathBuf,
}

pub fn run(Args { a, b }: Args) -> Result<(), Failure> {
    let changes = wits_project::diff(&version(&a)?, &wits_project::open_alone(&b)?);
    if changes.is_empty() {
        print::message("The logic is the same.");
    }
    changes.iter().try_for_each(print::result)
}

/// Git gives an empty file for a version that does not exist.
pub fn version(file: &Path) -> Result<Project, Failure> {
    match &wits_project::read(file)?[..] {
        [] => Ok(Project::default()),
        bytes => Ok(wits_project::parse(bytes).map_err(|cause| cause.at(file))?),
    }
}
