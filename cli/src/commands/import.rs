//! `wits import`

use std::path::{Path, PathBuf};

use wits_importers::table::{self, Grid};
use wits_importers::{Imported, rules, tiled};
use wits_model::scene::Cell;
use wits_model::{Id, Problem, Project, Remnant, Table};

use crate::failure::Failure;
use crate::input::pick;
use crate::output::{print, problems};

/// Makes a project from another tool's file, and lists what could not be carried over
#[derive(clap::Args)]
pub struct Args {
    /// An .scxml state machine; an .xml or .btproj behaviour tree from BehaviorTree.CPP or Groot; a .csv, .tsv or .xlsx
    /// rule table; or a .tmx or .tmj map from Tiled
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
    /// The sheet of an .xlsx workbook [default: the first that holds a table]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

pub fn run(Args { file, output, into, walls, sheet }: Args) -> Result<(), Failure> {
    if pick::extension(&output) != wits_project::EXTENSION {
        return Err(Failure::usage(&output, "An import is written as a project. End its name in .wits."));
    }
    let extension = pick::extension(&file);
    let is_table = table::EXTENSIONS.contains(&extension.as_str());
    if sheet.is_some() && !is_table {
        return Err(Failure::usage(&file, "--sheet is for an .xlsx workbook. Leave it out."));
    } else if tiled::is_map(&file) {
        return import_map(&file, into.as_deref(), walls, &output);
    } else if into.is_some() || !walls.is_empty() {
        return Err(Failure::usage(&file, "--into and --walls are for a Tiled map. Leave them out."));
    }
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let bytes = wits_project::read(&file)?;
    let Imported { project, remarks } = if is_table {
        let imported = Grid::read_sheet(&bytes, &extension, sheet.as_deref()).and_then(|it| rules::import(&it, &name));
        imported.map_err(|error| Failure::in_file(&file, error))?
    } else {
        let imported = wits_importers::import_graphs(&bytes, &file, |path| wits_project::read(path).ok());
        imported.map_err(|error| Failure::in_file(&file, error))?
    };
    remarks.iter().for_each(|remark| print::message(format_args!("note: {}: {remark}", file.display())));
    wits_project::save(&output, &project)?;

    for Remnant { line, text, reason, .. } in project.remnants.ordered() {
        let (file, text) = (file.display(), text.lines().next().unwrap_or_default());
        print::message(format_args!(
            "warning: {file}: Line {line} is kept as text and does not run, because {reason}.\n    {text:.120}"
        ));
    }
    let (errors, warnings): (Vec<Problem>, Vec<Problem>) =
        problems::all(&project).into_iter().partition(Problem::is_error);
    problems::mention(&output, &project, &errors);
    let kept = project.remnants.len();
    let remark = match (errors.len(), kept) {
        (0, 0) if is_table && !warnings.is_empty() => {
            format!(", for which wits check has {}", print::counted(warnings.len(), "warning"))
        }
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
