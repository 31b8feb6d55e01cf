//! `wits export`

use std::path::PathBuf;

use wits_exporters::Names;
use wits_exporters::picture::{Palette, dot, svg};
use wits_model::{Graph, GraphKind, Project};

use crate::failure::Failure;
use crate::{pick, print, problems};

/// What the name of an export for the runtime ends in.
pub const BINARY: &str = "witsb";

/// Writes a project in another format
#[derive(clap::Args)]
pub struct Args {
    /// A .wits project
    file: PathBuf,
    /// The file to write: .witsb for a game to load, .scxml for other state machine tools, or .svg or .dot for a picture
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Leave names and debugging text out of a .witsb
    #[arg(long)]
    strip: bool,
    /// The graph to write as .scxml, .svg or .dot [default: the first]
    #[arg(long, value_name = "NAME")]
    graph: Option<String>,
    /// Draw an .svg in the editor's dark colours
    #[arg(long)]
    dark: bool,
}

impl Args {
    fn palette(&self) -> &'static Palette {
        if self.dark { &Palette::DARK } else { &Palette::LIGHT }
    }
}

pub fn run(args: Args) -> Result<(), Failure> {
    let format = match pick::extension(&args.output).as_str() {
        BINARY if args.graph.is_some() => {
            return Err(Failure::usage(&args.output, "A .witsb holds every brain. Leave out --graph."));
        }
        BINARY => binary,
        "scxml" | "svg" | "dot" if args.strip => {
            return Err(Failure::usage(&args.output, "--strip is only for .witsb. Leave it out."));
        }
        "scxml" => scxml,
        "svg" => |args: &Args, project: &Project| {
            picture(args, project, |project, graph| svg(project, graph, args.palette()))
        },
        "dot" => |args: &Args, project: &Project| picture(args, project, dot),
        _ => {
            let advice = "Its ending picks the format. End it in .witsb, .scxml, .svg or .dot.";
            return Err(Failure::usage(&args.output, advice));
        }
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

fn picture(args: &Args, project: &Project, draw: impl Fn(&Project, &Graph) -> String) -> Result<Vec<u8>, Failure> {
    let graphs = project.graphs.ordered().into_iter().map(|graph| (graph.name.as_str(), graph));
    Ok(draw(project, pick::named(&args.file, "graph", args.graph.as_deref(), graphs)?).into_bytes())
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
