//! `wits import`

use std::path::{Path, PathBuf};

use wits_importers::tiled;
use wits_model::scene::Cell;
use wits_model::{Id, Problem, Project, Remnant, Table};

use crate::failure::Failure;
use crate::{check, pick, print, problems};

/// Makes a project from another tool's file, and lists what could not be carried over
#[derive(clap::Args)]
pub struct Args {
    /// An .scxml state machine, or a .tmx or .tmj map from Tiled
    file: PathBuf,
    /// The .wits project to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The project to add a map's scene to [default: a new one]
    #[arg(long, value_name = "PROJECT")]
    into: Option<PathBuf>,
    /// A map's layer that holds walls, whatever it is called. It can be given several times
    #[arg(long, value_name = "LAYER")]
    walls: Vec<String>,
}

pub fn run(Args { file, output, into, walls }: Args) -> Result<(), Failure> {
    if pick::extension(&output) != wits_project::EXTENSION {
        return Err(Failure::usage(&output, "An import is written as a project. End its name in .wits."));
    }
    if tiled::is_map(&file) {
        return import_map(&file, into.as_deref(), walls, &output);
    } else if into.is_some() || !walls.is_empty() {
        return Err(Failure::usage(&file, "--into and --walls are for a Tiled map. Leave them out."));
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

fn import_map(file: &Path, into: Option<&Path>, walls: Vec<String>, output: &Path) -> Result<(), Failure> {
    let bytes = wits_project::read(file)?;
    let project = match into {
        Some(into) => wits_project::open(into)?,
        None => {
            // The same map then always gives the same bytes.
            Id::seed(Id::derived(&bytes).to_bits());
            Project { scenes: Table::default(), ..Project::starter() }
        }
    };
    let choices = walls.into_iter().map(|layer| (layer, Some(Cell::Wall))).collect();
    let map = tiled::import(&bytes, file, &project, &choices, |path| wits_project::read(path).ok());
    let map = map.map_err(|error| Failure::in_file(file, error))?;
    let project = project.edited(map.edits).map_err(|error| Failure::in_file(file, error))?;
    wits_project::save(output, &project)?;
    map.remarks.iter().for_each(|remark| print::message(format_args!("warning: {}: {remark}", file.display())));
    print::message(format_args!("Wrote {}. {}", output.display(), map.summary));
    Ok(())
}
