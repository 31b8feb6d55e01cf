//! `wits export`

use std::path::PathBuf;

use wits_exporters::picture::{Palette, dot, svg};
use wits_exporters::table::{self, Separator};
use wits_exporters::{Format, Names};
use wits_model::rule_table::rules_of;
use wits_model::{Analysis, Graph, GraphKind, Project};

use crate::failure::Failure;
use crate::input::pick;
use crate::output::{print, problems};

/// Writes a project in another format
#[derive(clap::Args)]
pub struct Args {
    /// A .wits project
    file: PathBuf,
    /// The file to write: .witsb for a game to load, .rs, .h or .cs for its bindings, .json to read, .scxml for other
    /// state machine tools, .csv or .tsv for a rule table, or .svg or .dot for a picture
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Leave names and debugging text out of a .witsb
    #[arg(long)]
    strip: bool,
    /// The graph to write as .scxml, .csv, .tsv, .svg or .dot [default: the first that can be]
    #[arg(long, value_name = "NAME")]
    graph: Option<String>,
    /// Draw an .svg in the editor's dark colours
    #[arg(long)]
    dark: bool,
    /// Replace a .json, .rs, .h or .cs file even if Wits did not write it
    #[arg(long)]
    force: bool,
}

impl Args {
    fn palette(&self) -> &'static Palette {
        if self.dark { &Palette::DARK } else { &Palette::LIGHT }
    }
}

pub fn run(args: Args) -> Result<(), Failure> {
    let extension = pick::extension(&args.output);
    let whole = Format::of_extension(&extension);
    let misuse = match whole {
        None if !["scxml", "csv", "tsv", "svg", "dot"].contains(&extension.as_str()) => Some(
            "Its ending picks the format. End it in .witsb, .json, .rs, .h, .cs, .scxml, .csv, .tsv, .svg or .dot."
                .to_owned(),
        ),
        Some(_) if args.graph.is_some() => Some(format!("A .{extension} covers every brain. Leave out --graph.")),
        _ if args.strip && whole != Some(Format::Binary) => {
            Some("--strip is only for .witsb. Leave it out.".to_owned())
        }
        _ => None,
    };
    if let Some(advice) = misuse {
        return Err(Failure::usage(&args.output, advice));
    }
    let project = &wits_project::open(&args.file)?;
    let bytes = match (whole, extension.as_str()) {
        (Some(format), _) => for_a_game(&args, project, format)?,
        (_, "scxml") => scxml(&args, project)?,
        (_, "csv") => rule_table(&args, project, Separator::Comma)?,
        (_, "tsv") => rule_table(&args, project, Separator::Tab)?,
        (_, "svg") => picture(&args, project, |project, graph| svg(project, graph, args.palette()))?,
        _ => picture(&args, project, dot)?,
    };
    // Writing it again would set off a game's build.
    if args.output.is_file() && wits_project::read(&args.output).is_ok_and(|old| old == bytes) {
        print::message(format_args!("{} is up to date.", args.output.display()));
        return Ok(());
    }
    wits_project::write(&args.output, &bytes)?;
    print::message(format_args!("Wrote {} ({}).", args.output.display(), print::counted(bytes.len(), "byte")));
    Ok(())
}

fn for_a_game(args: &Args, project: &Project, format: Format) -> Result<Vec<u8>, Failure> {
    let names = if args.strip { Names::Strip } else { Names::Keep };
    let stem = args.output.file_stem().unwrap_or_default().to_string_lossy();
    let bytes = wits_exporters::export_as(project, format, names, &stem)
        .map_err(|errors| problems::refuse(&args.file, project, &errors, "exported"))?;
    // These endings are also those of files that people write, such as the Guard.cs beside a Guard.wits.
    let is_ours = || wits_project::read(&args.output).is_ok_and(|old| old.is_empty() || format.recognises(&old));
    if format != Format::Binary && !args.force && args.output.is_file() && !is_ours() {
        let advice = "Wits did not write this file. Pick another name, or add --force to replace it.";
        return Err(Failure::in_file(&args.output, advice));
    }
    Ok(bytes)
}

fn picture(args: &Args, project: &Project, draw: impl Fn(&Project, &Graph) -> String) -> Result<Vec<u8>, Failure> {
    let graphs = project.graphs.ordered().into_iter().map(|graph| (graph.name.as_str(), graph));
    Ok(draw(project, pick::named(&args.file, "graph", args.graph.as_deref(), graphs)?).into_bytes())
}

/// The graph that is named, or else the first that fits the format.
fn fitting<'a>(args: &Args, project: &'a Project, fits: impl Fn(&Graph) -> bool) -> Result<&'a Graph, Failure> {
    let mut graphs = project.graphs.ordered();
    graphs.sort_by_key(|graph| !fits(graph));
    pick::named(&args.file, "graph", args.graph.as_deref(), graphs.into_iter().map(|it| (it.name.as_str(), it)))
}

fn rule_table(args: &Args, project: &Project, separator: Separator) -> Result<Vec<u8>, Failure> {
    let graph = fitting(args, project, |graph| rules_of(graph).is_ok())?;
    rules_of(graph).map_err(|why| Failure::in_file(&args.file, why))?;
    let written = table::rules(project, &Analysis::of(project), graph, separator)
        .map_err(|errors| problems::refuse(&args.file, project, &errors, "exported"))?;
    problems::mention(&args.file, project, &written.losses);
    Ok(written.bytes)
}

fn scxml(args: &Args, project: &Project) -> Result<Vec<u8>, Failure> {
    let graph = fitting(args, project, |graph| graph.body.kind() == GraphKind::Machine)?;
    let scxml = wits_exporters::scxml::export(project, graph)
        .map_err(|errors| problems::refuse(&args.file, project, &errors, "exported"))?;
    problems::mention(&args.file, project, &scxml.losses);
    Ok(scxml.text.into_bytes())
}
