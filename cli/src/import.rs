//! `wits import`

use std::path::PathBuf;

use wits_model::{Problem, Remnant};

use crate::failure::Failure;
use crate::{check, pick, print, problems};

/// Makes a project from another tool's file, and lists what could not be carried over
#[derive(clap::Args)]
pub struct Args {
    /// An .scxml file
    file: PathBuf,
    /// The .wits project to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

pub fn run(Args { file, output }: Args) -> Result<(), Failure> {
    if pick::extension(&output) != wits_project::EXTENSION {
        return Err(Failure::usage(&output, "An import is written as a project. End its name in .wits."));
    }
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let project = wits_importers::scxml::import(&wits_project::read(&file)?, &name)
        .map_err(|error| Failure::in_file(&file, error))?;
    wits_project::save(&output, &project)?;

    for Remnant { line, text, reason, .. } in project.remnants.ordered() {
        let (file, text) = (file.display(), text.lines().next().unwrap_or_default());
        print::message(format_args!(
            "warning: {file}: Line {line} is kept as text and does not run, because {reason}.\n    {text:.120}"
        ));
    }
    let errors: Vec<Problem> = check::all_problems(&project).into_iter().filter(Problem::is_error).collect();
    problems::mention(&output, &project, &errors);
    let kept = project.remnants.len();
    let remark = match (errors.len(), kept) {
        (0, 0) => String::new(),
        (0, _) => format!(", with {} kept as text", print::counted(kept, "part")),
        (errors, _) => format!(", which has {} to mend in wits-editor", print::counted(errors, "error")),
    };
    print::message(format_args!("Wrote {}{remark}.", output.display()));
    Ok(())
}
