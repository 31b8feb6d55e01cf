//! `wits export`

use std::path::PathBuf;

use wits_exporters::Names;
use wits_model::{GraphKind, Project};

use crate::failure::Failure;
use crate::{pick, print, problems};

/// What the name of an export for the runtime ends in.
pub const BINARY: &str = "witsb";

/// Writes a project in another format
#[derive(clap::Args)]
pub struct Args {
    /// A .wits project
    file: PathBuf,
    /// The file to write: .witsb for a game to load, or .scxml for other state machine tools
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Leave names and debugging text out of a .witsb
    #[arg(long)]
    strip: bool,
    /// The state machine to write as .scxml [default: the first]
    #[arg(long, value_name = "NAME")]
    graph: Option<String>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let format = match pick::extension(&args.output).as_str() {
        BINARY if args.graph.is_some() => {
            return Err(Failure::usage(&args.output, "A .witsb holds every brain. Leave out --graph."));
        }
        BINARY => binary,
        "scxml" if args.strip => return Err(Failure::usage(&args.output, "--strip is only for .witsb. Leave it out.")),
        "scxml" => scxml,
        _ => return Err(Failure::usage(&args.output, "Its ending picks the format. End it in .witsb or .scxml.")),
    };
    let bytes = format(&args, &wits_project::open(&args.file)?)?;
    wits_project::write(&args.output, &bytes)?;
    print::message(format_args!("Wrote {} ({}).", args.output.display(), print::counted(bytes.len(), "byte")));
    Ok(())
}

fn binary(args: &Args, project: &Project) -> Result<Vec<u8>, Failure> {
    wits_exporters::export(project, if args.strip { Names::Strip } else { Names::Keep })
        .map_err(|errors| problems::refuse(&args.file, project, &errors, "exported"))
}

fn scxml(args: &Args, project: &Project) -> Result<Vec<u8>, Failure> {
    let mut graphs = project.graphs.ordered();
    graphs.sort_by_key(|graph| graph.body.kind() != GraphKind::Machine);
    let graphs = graphs.into_iter().map(|graph| (graph.name.as_str(), graph));
    let graph = pick::named(&args.file, "graph", args.graph.as_deref(), graphs)?;
    let scxml = wits_exporters::scxml::export(project, graph)
        .map_err(|errors| problems::refuse(&args.file, project, &errors, "exported"))?;
    problems::mention(&args.file, project, &scxml.losses);
    Ok(scxml.text.into_bytes())
}
