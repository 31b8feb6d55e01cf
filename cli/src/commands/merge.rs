//! `wits merge`

use std::path::PathBuf;

use wits_model::{Analysis, Problem, Project, saved};
use wits_project::Merged;

use crate::failure::Failure;
use crate::input::open;
use crate::output::{print, problems};

/// Merges two versions of a project by id, into OURS. It is made to be a git merge driver
#[derive(clap::Args)]
#[command(after_help = "To let git use it:\n  echo '*.wits merge=wits' >> .gitattributes\n  \
    git config merge.wits.driver 'wits merge %O %A %B'")]
pub struct Args {
    /// The version that both began from
    base: PathBuf,
    /// This side's version, which the result replaces
    ours: PathBuf,
    /// The other side's version
    theirs: PathBuf,
    /// Write the result here, and leave OURS as it is
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (ours, theirs) = (wits_project::open_alone(&args.ours)?, wits_project::open_alone(&args.theirs)?);
    let output = args.output.as_ref().unwrap_or(&args.ours);
    let Merged { project, remarks, conflicts } = wits_project::merge(&open::version(&args.base)?, &ours, &theirs)
        .map_err(|error| Failure::in_file(&args.ours, format!("The two versions cannot be merged. {error}")))?;
    wits_project::write(output, saved::write(&project).as_bytes())?;
    remarks.iter().chain(&conflicts).for_each(print::message);

    let errors =
        |project: &Project| Vec::from_iter(Analysis::of(project).problems().iter().filter(|it| it.is_error()).cloned());
    let known: Vec<Problem> = [errors(&ours), errors(&theirs)].concat();
    let mut new = errors(&project);
    new.retain(|error| !known.iter().any(|it| (it.item, &it.message) == (error.item, &error.message)));
    problems::mention(output, &project, &new);
    if conflicts.is_empty() {
        return Ok(());
    }
    let count = print::counted(conflicts.len(), "conflict");
    Err(Failure::in_file(
        output,
        format!("It was merged, with {count}. Open it in wits-editor, and choose under Problems."),
    ))
}
