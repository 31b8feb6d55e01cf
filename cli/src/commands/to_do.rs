//! `wits todo`

use std::path::PathBuf;

use wits_model::Analysis;

use crate::failure::Failure;
use crate::output::print;

/// Lists, as a Markdown checklist, the senses, events and actions that a game has to provide. Stand-ins come first
#[derive(clap::Args)]
pub struct Args {
    /// A .wits project
    file: PathBuf,
}

pub fn run(Args { file }: Args) -> Result<(), Failure> {
    let project = wits_project::open(&file)?;
    project.to_do_list(&Analysis::of(&project)).lines().try_for_each(print::result)
}
