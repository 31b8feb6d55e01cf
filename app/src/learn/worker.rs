//! Learning on another thread, since a large table takes seconds.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};

use egui::Context;
use wits_lab::Progress;
use wits_lab::net::Loss;

pub(super) struct Worker<Asked, Outcome> {
    /// One at a time: whatever is asked meanwhile cancels it and waits, and only the latest is learned.
    running: Option<Job<Asked, Outcome>>,
    /// It stays on show while the next is learned.
    last: Option<(Asked, Outcome)>,
    /// Makes the outcome of a thread that died.
    failure: fn(String) -> Outcome,
}

struct Job<Asked, Outcome> {
    /// None once it is no longer wanted.
    asked: Option<Asked>,
    shared: Arc<Shared>,
    outcome: Receiver<Outcome>,
}

/// What a job and its dialog both see.
#[derive(Default)]
pub(super) struct Shared {
    pub progress: Progress,
    curve: Mutex<Vec<Loss>>,
}

impl Shared {
    pub fn plot(&self, loss: Loss) {
        self.curve.lock().unwrap_or_else(PoisonError::into_inner).push(loss);
    }
}

impl<Asked: Clone + PartialEq + Send + 'static, Outcome: Send + 'static> Worker<Asked, Outcome> {
    pub fn new(failure: fn(String) -> Outcome) -> Self {
        Self { running: None, last: None, failure }
    }

    /// Called in each frame. `prepare` gives the work, if there is any to begin.
    pub fn follow<Work>(&mut self, ctx: &Context, asked: &Asked, prepare: impl FnOnce() -> Work)
    where
        Work: FnOnce(&Asked, &Shared) -> Outcome + Send + 'static,
    {
        if let Some(job) = &mut self.running {
            if job.asked.take_if(|its| its != asked).is_some() {
                job.shared.progress.cancel();
            }
            let outcome = match job.outcome.try_recv() {
                Ok(outcome) => outcome,
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => (self.failure)("Learning has failed.".to_owned()),
            };
            self.last = job.asked.take().map(|its| (its, outcome)).or(self.last.take());
            self.running = None;
        }
        if !self.is_done(asked) {
            let ((sender, outcome), shared) = (mpsc::channel(), Arc::new(Shared::default()));
            self.running = Some(Job { asked: Some(asked.clone()), shared: shared.clone(), outcome });
            let (ctx, asked, work) = (ctx.clone(), asked.clone(), prepare());
            std::thread::spawn(move || sender.send(work(&asked, &shared)).map(|()| ctx.request_repaint()).ok());
        }
    }

    pub fn is_done(&self, asked: &Asked) -> bool {
        self.last.as_ref().is_some_and(|(answered, _)| answered == asked)
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.last.as_ref().map(|(_, outcome)| outcome)
    }

    /// That of a net in training, so far.
    pub fn curve(&self) -> Option<Vec<Loss>> {
        let job = self.running.as_ref().filter(|job| job.asked.is_some())?;
        Some(job.shared.curve.lock().unwrap_or_else(PoisonError::into_inner).clone()).filter(|it| !it.is_empty())
    }

    pub fn set(&mut self, asked: &Asked, outcome: Outcome) {
        self.last = Some((asked.clone(), outcome));
    }

    pub fn take_if(&mut self, is_wanted: impl FnOnce(&Outcome) -> bool) -> Option<Outcome> {
        self.last.take_if(|(_, outcome)| is_wanted(outcome)).map(|(_, outcome)| outcome)
    }
}

impl<Asked, Outcome> Drop for Job<Asked, Outcome> {
    fn drop(&mut self) {
        self.shared.progress.cancel();
    }
}
