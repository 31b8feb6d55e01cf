//! `wits diff`

use std::path::PathBuf;

use crate::failure::Failure;
use crate::input::open;
use crate::output::print;

/// Tells in words how the logic of two projects differs. Layout is ignored
#[derive(clap::Args)]
pub struct Args {
    /// The older .wits project
    a: PathBuf,
    /// The newer one
    b: PathBuf,
}

pub fn run(Args { a, b }: Args) -> Result<(), Failure> {
    let changes = wits_project::diff(&open::version(&a)?, &wits_project::open_alone(&b)?);
    if changes.is_empty() {
        print::message("The logic is the same.");
    }
    changes.iter().try_for_each(print::result)
}
