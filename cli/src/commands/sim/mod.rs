//! `wits sim`

mod report;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use report::Report;
use wits_exporters::Names;
use wits_sandbox::{Brains, Happening, Input, Plots, Summary, TICKS_PER_SECOND, What, Words, World};

use crate::failure::Failure;
use crate::input::pick;
use crate::output::{print, problems};

const LONGEST: f64 = 86_400.0;

/// Runs a scene with no window, and prints a summary. The same seed prints the same bytes
#[derive(clap::Args)]
pub struct Args {
    /// A .wits project
    file: PathBuf,
    /// The scene to run [default: the first]
    #[arg(long, value_name = "NAME")]
    scene: Option<String>,
    /// How long to run it for, in the world's time
    #[arg(long, value_name = "S", default_value = "60", value_parser = seconds, allow_negative_numbers = true)]
    seconds: f64,
    /// Decides all luck
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Before the summary, print all that happens, a line at a time
    #[arg(long, conflicts_with = "json")]
    log: bool,
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=LONGEST).contains(seconds));
    seconds.ok_or_else(|| format!("give a number of seconds from 0 to {LONGEST}"))
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (file, project) = (&args.file, &wits_project::open(&args.file)?);
    let scenes = project.scenes.ordered().into_iter().map(|scene| (scene.name.as_str(), scene));
    let scene = pick::named(file, "scene", args.scene.as_deref(), scenes)?;
    let export =
        wits_exporters::export(project, Names::Keep).map_err(|it| problems::refuse(file, project, &it, "run"))?;
    let brains = Brains::load(project, &export).map_err(|error| Failure::in_file(file, error))?;

    let mut world = World::new(project, scene, Some(Arc::new(brains)), args.seed);
    let (mut summary, mut plots, mut fired) = (Summary::default(), Plots::default(), BTreeSet::new());
    for _ in 0..(args.seconds * f64::from(TICKS_PER_SECOND)).round() as u64 {
        world.step(&Input::default());
        let happenings = world.take_happenings();
        summary.count(&world, &happenings);
        plots.sample(&world, scene);
        let fired_before = std::mem::take(&mut fired);
        for Happening { who, what, .. } in happenings.iter().filter(|_| args.log) {
            // A rule that fires in every tick is told once, as in the editor's log.
            if let What::Fired(rule) = what
                && (!fired.insert((*who, *rule)) || fired_before.contains(&(*who, *rule)))
            {
                continue;
            }
            let words = Words { project, stage: world.stage() };
            let (who, what) = (words.thing(*who), words.happening(what));
            print::result(format_args!("{:8.2} s  {who}: {what}", world.seconds()))?;
        }
    }
    let report = Report::of(project, scene, &world, &summary, &plots);
    if args.json {
        print::result(serde_json::to_string(&report).map_err(|error| Failure::in_file(file, error))?)
    } else {
        report.lines().into_iter().try_for_each(print::result)
    }
}
