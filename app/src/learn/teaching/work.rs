//! Playing the run again and learning from it, on another thread.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, OnceLock};

use egui::Context;
use wits_debugger::Replay;
use wits_lab::Examples;
use wits_lab::teach::{Habits, Lesson, Study};
use wits_lab::tree::{Addition, Report};
use wits_model::{Id, Project};

use super::{Asked, Kind};

pub(super) type Outcome = Result<(Learned, Addition), String>;

pub(super) enum Learned {
    Tree(Box<Examples>, Report),
    Markov(Habits),
}

pub(super) struct Worker {
    /// Until the first job takes it.
    replay: Option<(Replay, Id)>,
    lesson: Arc<OnceLock<Lesson>>,
    /// One at a time: whatever is asked meanwhile waits, and only the latest is learned.
    running: Option<(Asked, Receiver<Outcome>)>,
    last: Option<(Asked, Outcome)>,
}

impl Worker {
    pub fn new(replay: Replay, agent: Id) -> Self {
        Self { replay: Some((replay, agent)), lesson: Arc::default(), running: None, last: None }
    }

    pub fn follow(&mut self, ctx: &Context, asked: &Asked, project: &Project) {
        if let Some((was_asked, outcomes)) = self.running.take() {
            match outcomes.try_recv() {
                Ok(outcome) => self.last = Some((was_asked, outcome)),
                Err(TryRecvError::Empty) => self.running = Some((was_asked, outcomes)),
                Err(TryRecvError::Disconnected) => self.last = Some((was_asked, Err("Learning has failed.".into()))),
            }
        }
        if self.running.is_some() || self.is_done(asked) {
            return;
        }
        let (sender, outcomes) = mpsc::channel();
        self.running = Some((asked.clone(), outcomes));
        let (ctx, asked, project) = (ctx.clone(), asked.clone(), project.clone());
        let (replay, lesson) = (self.replay.take(), self.lesson.clone());
        std::thread::spawn(move || {
            replay.into_iter().for_each(|(replay, agent)| _ = lesson.set(Lesson::of(replay, &project, agent)));
            sender.send(learn(lesson.get()?, &asked, &project)).map(|()| ctx.request_repaint()).ok()
        });
    }

    pub fn is_done(&self, asked: &Asked) -> bool {
        self.last.as_ref().is_some_and(|(answered, _)| answered == asked)
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson.get()
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.last.as_ref().map(|(_, outcome)| outcome)
    }

    pub fn take_addition(&mut self) -> Option<Addition> {
        self.last.take_if(|(_, outcome)| outcome.is_ok())?.1.ok().map(|(_, addition)| addition)
    }
}

fn learn(lesson: &Lesson, asked: &Asked, project: &Project) -> Outcome {
    let teacher = asked.teacher.unwrap_or(lesson.usual_teacher());
    if asked.kind == Kind::Markov {
        let habits = lesson.habits(teacher).map_err(|error| error.to_string())?;
        let addition = habits.added_to(project);
        return Ok((Learned::Markov(habits), addition));
    }
    let study = Study { teacher, left_out: asked.left_out.clone(), latest_wins: asked.latest_wins };
    let examples = lesson.examples(&study).map_err(|error| error.to_string())?;
    let report = Report::of(&examples, asked.options, asked.hold_out).map_err(|error| error.to_string())?;
    let addition = report.tree.added_to(project, &examples).map_err(|error| error.to_string())?;
    Ok((Learned::Tree(examples.into(), report), addition))
}
