//! The dialog in which a run becomes a decision tree, a neural net or a Markov machine.

mod page;
mod work;

use std::sync::{Arc, OnceLock};

use egui::{Context, vec2};
use wits_debugger::Replay;
use wits_lab::Addition;
use wits_lab::teach::{Lesson, Teacher};
use wits_model::{Id, Project};
use work::Outcome;

use super::recipe::Recipe;
use super::worker::Worker;
use crate::Cx;
use crate::widgets::{self, Reply};

const SIZE: egui::Vec2 = vec2(900.0, 500.0);

pub struct Teaching {
    pub agent: Id,
    name: String,
    can_give: bool,
    asked: Asked,
    /// Until the first job takes it, and plays it again to make the lesson.
    replay: Option<Replay>,
    lesson: Arc<OnceLock<Lesson>>,
    worker: Worker<Asked, Outcome>,
    /// It is wanted as soon as it is ready, and if true it is to be given to the agent.
    accepted: Option<bool>,
}

/// All that decides what is learned.
#[derive(Clone, PartialEq)]
struct Asked {
    /// Then there are no examples, and the recipe plays no part.
    is_markov: bool,
    /// With none, the usual one.
    teacher: Option<Teacher>,
    left_out: Vec<Id>,
    latest_wins: bool,
    recipe: Recipe,
}

pub struct Taught {
    pub addition: Addition,
    /// Whether the agent is to run it.
    pub is_given: bool,
}

impl Teaching {
    pub fn new(cx: &Cx, replay: Replay, (agent, name): (Id, &str), left_out: &[Id], can_give: bool) -> Self {
        let recipe = Recipe::new(cx.focus.graph.map(|graph| (cx.project, graph)));
        let asked = Asked { is_markov: false, teacher: None, left_out: left_out.to_vec(), latest_wins: false, recipe };
        let (name, replay, lesson) = (name.to_owned(), Some(replay), Arc::default());
        Self { agent, name, can_give, asked, replay, lesson, worker: Worker::new(Err), accepted: None }
    }

    /// Gives something once it is closed: what was learned, unless it was cancelled.
    pub fn show(&mut self, ctx: &Context, project: &Project) -> Option<Option<Taught>> {
        self.worker.follow(ctx, &self.asked, || {
            let (replay, lesson, agent, project) =
                (self.replay.take(), self.lesson.clone(), self.agent, project.clone());
            move |asked: &Asked, shared: &_| {
                replay.into_iter().for_each(|replay| _ = lesson.set(Lesson::of(replay, &project, agent)));
                work::learn(lesson.get().ok_or("The run could not be played again.")?, asked, &project, shared)
            }
        });
        if let Some(is_given) = self.accepted.take_if(|_| self.worker.is_done(&self.asked))
            && let Some(Ok((_, addition))) = self.worker.take_if(Result::is_ok)
        {
            return Some(Some(Taught { addition, is_given }));
        }
        let give = format!("Give it to {}", self.name);
        let add = if self.asked.is_markov { "Add the machine" } else { self.asked.recipe.kind.acceptance() };
        let buttons = &[&give, add, "Cancel"][usize::from(!self.can_give)..];
        let room = super::room(ctx, SIZE);
        let (before, can_accept) = (self.asked.clone(), !matches!(self.worker.outcome(), Some(Err(_))));
        let title = format!("Learn from what {} did", self.name);
        let reply =
            widgets::sized_dialog(ctx, &title, room.x, (buttons, can_accept), |ui| self.page(ui, project, room));
        if self.asked != before {
            self.accepted = None;
            ctx.request_repaint();
        }
        match reply? {
            Reply::Button(place) if place + 1 < buttons.len() => self.accepted = Some(self.can_give && place == 0),
            _ => return Some(None),
        }
        None
    }
}
