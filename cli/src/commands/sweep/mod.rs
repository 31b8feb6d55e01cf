//! `wits sweep`

pub mod json;
mod picture;
mod text;

use std::path::PathBuf;

use wits_lab::sweep::{Results, Seeds, Sweep};
use wits_model::Analysis;

use crate::failure::Failure;
use crate::input::{labour, pick};
use crate::output::print;

/// Plays a project's experiment over many seeds, and prints what it measures. The same seeds print the same bytes
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    labour: labour::Args,
    /// From A up to, and not including, B [default: the experiment's runs, from 0]
    #[arg(long, value_name = "A..B", allow_hyphen_values = true)]
    seeds: Option<Seeds>,
    /// Also write a row for each run
    #[arg(long, value_name = "OUT.csv")]
    csv: Option<PathBuf>,
    /// Also draw heat maps of the scene
    #[arg(long, value_name = "OUT.svg")]
    heat: Option<PathBuf>,
    /// Play nothing, and join what --json printed for these shards
    #[arg(long, value_name = "SHARD.json", num_args = 1.., conflicts_with = "seeds")]
    merge: Vec<PathBuf>,
}

pub fn run(Args { labour, seeds, csv, heat, merge }: Args) -> Result<(), Failure> {
    for (output, extension, what) in
        [(&csv, "csv", "The runs are written as a table"), (&heat, "svg", "Heat maps are a picture")]
    {
        if let Some(output) = output.as_ref().filter(|it| pick::extension(it) != extension) {
            return Err(Failure::usage(output, format!("{what}. End its name in .{extension}.")));
        }
    }
    let (file, project) = (&labour.file, &wits_project::open(&labour.file)?);
    let experiment = labour.pick(project.experiments.ordered().into_iter())?;
    let failure = |error| labour::failure(file, project, error);
    let sweep = Sweep::new(project, &Analysis::of(project), experiment).map_err(failure)?;
    let results = match merged(&sweep, &merge)? {
        Some(results) => results,
        None => {
            let seeds = seeds.unwrap_or(Seeds::first(experiment.runs));
            let runs = seeds.count() as u64 * sweep.combinations() as u64;
            labour.work(Some(runs), |progress, _| sweep.run(seeds, progress))?.map_err(failure)?
        }
    };
    if let Some(csv) = csv {
        wits_project::write(&csv, sweep.csv(&results).as_bytes())?;
    }
    if let Some(heat) = heat {
        wits_project::write(&heat, picture::svg(&sweep, &results).as_bytes())?;
    }
    if labour.json {
        print::result(json::of(&sweep, &results))?;
    } else {
        text::lines(&sweep, &results).into_iter().try_for_each(print::result)?;
    }
    match results.broken() {
        0 => Ok(()),
        runs => {
            Err(Failure::in_file(file, format!("{} broke an expectation.", wits_lab::counted(runs, "run", "runs"))))
        }
    }
}

fn merged(sweep: &Sweep, shards: &[PathBuf]) -> Result<Option<Results>, Failure> {
    let read = |shard: &PathBuf| {
        let bytes = wits_project::read(shard)?;
        // A shell on Windows may have written it as UTF-16.
        let text =
            encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(&bytes[..]);
        serde_json::from_reader(std::io::BufReader::new(text)).map_err(|error| {
            Failure::in_file(shard, format!("It is not what `wits sweep --json` prints: {error}. Sweep it again."))
        })
    };
    let results = shards.iter().map(read).collect::<Result<_, _>>()?;
    sweep.merge(results).map_err(|error| Failure::in_file(&shards[error.shard], error))
}
