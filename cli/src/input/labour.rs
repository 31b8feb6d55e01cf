//! What `wits sweep` and `wits tune` share: their experiment, their threads and their progress bar.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use wits_lab::{LabError, Progress};
use wits_model::Project;
use wits_model::experiment::Experiment;

use super::pick;
use crate::failure::Failure;
use crate::output::problems;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A .wits project
    pub file: PathBuf,
    /// The experiment to run [default: the first]
    #[arg(long, value_name = "NAME")]
    pub experiment: Option<String>,
    /// It changes only the speed [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

impl Args {
    pub fn pick<'a>(&self, experiments: impl Iterator<Item = &'a Experiment>) -> Result<&'a Experiment, Failure> {
        pick::named(&self.file, "experiment", self.experiment.as_deref(), experiments.map(|it| (it.name.as_str(), it)))
    }

    /// Does the work, and on a terminal shows how far it has come. `runs` is their number, if that is known.
    pub fn work<T: Send>(
        &self,
        runs: Option<u64>,
        work: impl FnOnce(&Progress, &ProgressBar) -> T + Send,
    ) -> Result<T, Failure> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into());
        let pool = pool.build().map_err(|error| Failure::Usage(format!("{error}. Try fewer --threads.")))?;
        let (bar, template) = match runs {
            Some(runs) => (ProgressBar::new(runs), "{wide_bar} {human_pos} of {human_len} runs, {eta} left"),
            None => (ProgressBar::no_length(), "{spinner} {human_pos} runs. {wide_msg}"),
        };
        bar.set_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()));
        let (progress, (at_work, finished)) = (&Progress::default(), mpsc::channel::<()>());
        let bar = &bar;
        let result = std::thread::scope(move |scope| {
            let _until_it_ends = at_work;
            scope.spawn(move || {
                while finished.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout) {
                    bar.set_position(progress.runs());
                }
            });
            pool.install(|| work(progress, bar))
        });
        bar.finish_and_clear();
        Ok(result)
    }
}

pub fn failure(file: &Path, project: &Project, error: LabError) -> Failure {
    match error {
        LabError::Broken(problem) => problems::refuse(file, project, &[*problem], "run"),
        error => Failure::in_file(file, error),
    }
}
