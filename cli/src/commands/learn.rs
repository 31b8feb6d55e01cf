//! `wits learn`

use std::path::{Path, PathBuf};

use serde_json::Value;
use wits_importers::table::{Decimal, Grid};
use wits_lab::net::Training;
use wits_lab::tree::{Options, Report};
use wits_lab::{Contradiction, Examples, HoldOut, Progress, Reading};
use wits_model::{Id, Project};

use crate::failure::Failure;
use crate::input::pick;
use crate::learning::{self, CONTRADICTIONS_SHOWN, net};
use crate::output::print::{self, warn};

/// Learns a decision tree or a neural net from a table of examples
#[derive(clap::Args)]
pub struct Args {
    /// A .csv, .tsv or .xlsx table, with a header and one example to a row
    table: PathBuf,
    /// The column that holds the right answers. The others become senses
    #[arg(long, value_name = "COLUMN")]
    target: String,
    /// The .wits project to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// What to learn [default: tree]
    #[arg(long, value_name = "KIND")]
    kind: Option<Kind>,
    /// Add it to this project, whose senses and actions are used by their names. It may be OUT
    #[arg(long, value_name = "FILE")]
    into: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The most questions on the way to a leaf [default: no limit]
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
    /// Drop the questions that seem to fit only chance
    #[arg(long)]
    prune: bool,
    #[command(flatten)]
    net: net::Args,
    /// The share of rows kept from a second tree or net, to test it on. The one that is written learns from all
    #[arg(long, value_name = "PERCENT", default_value_t = HoldOut::default().percent)]
    #[arg(value_parser = clap::value_parser!(u8).range(..100))]
    hold_out: u8,
    /// Decides which rows are held out, and a net's first weights
    #[arg(long, value_name = "N", default_value_t = HoldOut::default().seed)]
    seed: u64,
    /// A column not to learn from. It can be given several times
    #[arg(long, value_name = "COLUMN")]
    leave_out: Vec<String>,
    /// A column whose values are options, even if they are numbers. It can be given several times
    #[arg(long, value_name = "COLUMN")]
    choice: Vec<String>,
    /// The mark before the decimals, for numbers such as 1,234 [default: what the table shows]
    #[arg(long, value_name = "MARK")]
    decimal: Option<Mark>,
    /// The sheet of a workbook [default: the first that holds a table]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Mark {
    Point,
    Comma,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Kind {
    Tree,
    Net,
}

/// What was learned, before it is written.
struct Found {
    project: Project,
    contradictions: Vec<Contradiction>,
    json: Value,
    text: String,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let Args { table, output, .. } = &args;
    if pick::extension(output) != wits_project::EXTENSION {
        return Err(Failure::usage(output, "What is learned is written as a project. End its name in .wits."));
    } else if args.net.net.is_some() && args.into.is_none() {
        return Err(Failure::usage(table, "--net names a net of a project. Give that project with --into."));
    }
    let is_net = args.kind.map_or(args.net.net.is_some(), |kind| kind == Kind::Net);
    args.net.vet(table, is_net, args.prune || args.depth.is_some())?;
    let examples = examples(&args)?;
    warn(table, &examples.remarks);
    let into = args.into.as_deref().map(|file| Ok::<_, Failure>((file, wits_project::open(file)?))).transpose()?;
    if let Some((_, project)) = &into {
        // The same project and table always give the same result.
        Id::seed(Id::derived(wits_model::saved::write(project).as_bytes()).to_bits());
    }
    let into = into.as_ref().map(|(file, project)| (*file, project));
    let hold_out = HoldOut { percent: args.hold_out, seed: args.seed };
    let found =
        if is_net { trained(&args, &examples, into, hold_out) } else { grown(&args, &examples, into, hold_out) }?;
    wits_project::save(output, &found.project)?;

    let contradictions = found.contradictions.iter().take(CONTRADICTIONS_SHOWN);
    warn(table, contradictions.map(|it| format!("These rows contradict each other. {}", it.sentence())));
    print::message(format_args!("Wrote {}.", output.display()));
    if args.json { print::result(found.json) } else { print::result(found.text) }
}

fn grown(args: &Args, examples: &Examples, into: Option<(&Path, &Project)>, held: HoldOut) -> Result<Found, Failure> {
    let (table, options) = (&args.table, Options { depth: args.depth, prune: args.prune });
    let report = Report::of(examples, options, held).map_err(|error| Failure::in_file(table, error))?;
    let project = match into {
        Some((_, project)) => report.tree.added_to(project, examples).and_then(|addition| {
            warn(table, &addition.remarks);
            project.edited(addition.edits)
        }),
        None => report.tree.project(examples),
    };
    let project = project.map_err(|error| Failure::in_file(table, error))?;
    let (json, text) = (learning::tree::json(examples, &report), learning::tree::text(examples, &report));
    Ok(Found { project, contradictions: report.contradictions, json, text })
}

fn trained(args: &Args, examples: &Examples, into: Option<(&Path, &Project)>, held: HoldOut) -> Result<Found, Failure> {
    let training = Training { examples, options: &args.net.options(held), progress: &Progress::default() };
    let trained = match into {
        Some((file, project)) => training
            .within(project, args.net.again(file, project)?, |_| ())
            .and_then(|(report, addition)| Ok((report, project.edited(addition.edits)?, addition.remarks))),
        None => training.alone(|_| ()).map(|(report, project)| (report, project, Vec::new())),
    };
    let (report, project, remarks) = trained.map_err(|error| Failure::in_file(&args.table, error))?;
    warn(&args.table, &remarks);
    let (json, text) = (net::json(examples, &report, &remarks), net::text(&report));
    Ok(Found { project, contradictions: report.contradictions, json, text })
}

fn examples(args: &Args) -> Result<Examples, Failure> {
    let table = &args.table;
    let grid = Grid::read_sheet(&wits_project::read(table)?, &pick::extension(table), args.sheet.as_deref());
    let mut grid = grid.map_err(|error| Failure::in_file(table, error))?;
    grid.decimal = match args.decimal {
        Some(Mark::Point) => Decimal::Point,
        Some(Mark::Comma) => Decimal::Comma,
        None => grid.decimal,
    };
    let find = |name: &String| grid.find(name).map_err(|error| Failure::in_file(table, error));
    let all = |names: &[String]| names.iter().map(find).collect::<Result<Vec<usize>, Failure>>();
    let reading = Reading { target: find(&args.target)?, left_out: all(&args.leave_out)?, choices: all(&args.choice)? };
    if reading.left_out.contains(&reading.target) {
        return Err(Failure::usage(table, format!("{} is the target, so it cannot be left out.", args.target)));
    }
    Examples::of(&grid, &reading).map_err(|error| match error.column {
        Some(_) => {
            Failure::in_file(table, format!("{error} For a whole column, see --decimal, --choice and --leave-out."))
        }
        None => Failure::in_file(table, error),
    })
}
