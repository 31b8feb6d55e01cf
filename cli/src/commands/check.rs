//! `wits check`

use std::path::PathBuf;

use serde_json::{Value, json};
use wits_model::{Problem, Project};

use crate::failure::Failure;
use crate::output::{print, problems};

/// Lists a project's problems. Errors fail the command; warnings do not
#[derive(clap::Args)]
pub struct Args {
    /// A .wits project
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(Args { file, json }: Args) -> Result<(), Failure> {
    let (project, found, unreadable) = match wits_project::open(&file) {
        Ok(project) => (project.clone(), problems::all(&project), None),
        // Whoever asks for JSON parses it, whatever became of the file.
        Err(error) if json => (Project::default(), vec![Problem::project_error(error.cause.to_string())], Some(error)),
        Err(error) => return Err(error.into()),
    };
    let errors = found.iter().filter(|problem| problem.is_error()).count();
    let warnings = found.len() - errors;
    let printed = if json {
        let found: Vec<Value> = found.iter().map(|problem| problems::json(&project, problem)).collect();
        print::result(
            json!({"file": file.to_string_lossy(), "errors": errors, "warnings": warnings, "problems": found}),
        )
    } else {
        found.iter().try_for_each(|problem| print::result(problems::text(&file, &project, problem)))
    };
    let summary = format!("{} and {}.", print::counted(errors, "error"), print::counted(warnings, "warning"));
    match unreadable {
        Some(error) => Err(error.into()),
        None if errors > 0 => Err(Failure::in_file(&file, summary)),
        None => printed.inspect(|()| print::message(format_args!("{}: {summary}", file.display()))),
    }
}
