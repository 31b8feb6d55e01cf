//! A sweep or a tuning at work on other threads.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use egui::Context;
use wits_lab::sweep::{Seeds, Sweep};
use wits_lab::tune::{Generation, Options, Tuned, tune};
use wits_lab::{LabError, Progress};
use wits_model::experiment::Experiment;
use wits_model::{Id, Project};

use super::findings::Findings;

pub struct Job {
    pub experiment: Id,
    pub task: Task,
    pub began: Instant,
    pub progress: Arc<Progress>,
    outcome: Receiver<Result<Done, LabError>>,
}

pub enum Task {
    Sweep { runs: u64 },
    Tune { so_far: Vec<Generation>, more: Receiver<Generation> },
}

pub enum Done {
    Swept(Box<Findings>),
    Tuned(Tuned, Box<Project>),
}

impl Job {
    fn start(
        ctx: &Context,
        experiment: Id,
        task: Task,
        work: impl FnOnce(&Progress) -> Result<Done, LabError> + Send + 'static,
    ) -> Self {
        let ((sender, outcome), progress) = (mpsc::channel(), Arc::new(Progress::default()));
        let (ctx, shared) = (ctx.clone(), progress.clone());
        std::thread::spawn(move || sender.send(work(&shared)).map(|()| ctx.request_repaint()).ok());
        Self { experiment, task, began: Instant::now(), progress, outcome }
    }

    pub fn sweep(ctx: &Context, sweep: Sweep) -> Self {
        let (id, seeds) = (sweep.experiment().id, Seeds::first(sweep.experiment().runs));
        let (runs, began) = (seeds.count() as u64 * sweep.combinations() as u64, Instant::now());
        Self::start(ctx, id, Task::Sweep { runs }, move |progress| {
            let results = sweep.run(seeds, progress)?;
            Ok(Done::Swept(Findings::new(sweep, results, began.elapsed()).into()))
        })
    }

    pub fn tune(ctx: &Context, project: Project, experiment: Experiment, options: Options) -> Self {
        let (sender, more) = mpsc::channel();
        Self::start(ctx, experiment.id, Task::Tune { so_far: Vec::new(), more }, move |progress| {
            let tuned = tune(&project, &experiment, &options, progress, |it| _ = sender.send(it.clone()))?;
            Ok(Done::Tuned(tuned, project.into()))
        })
    }

    pub fn runs(&self) -> u64 {
        self.progress.runs()
    }

    /// None while it is still at work.
    pub fn poll(&mut self, ctx: &Context) -> Option<Result<Done, LabError>> {
        if let Task::Tune { so_far, more } = &mut self.task {
            so_far.extend(more.try_iter());
        }
        match self.outcome.try_recv() {
            Ok(outcome) => Some(outcome),
            Err(TryRecvError::Disconnected) => Some(Err(LabError::Refused("The lab has stopped short.".to_owned()))),
            Err(TryRecvError::Empty) => {
                ctx.request_repaint_after(Duration::from_millis(200));
                None
            }
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
