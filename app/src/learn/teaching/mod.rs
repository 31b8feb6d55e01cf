//! The dialog in which a run becomes a decision tree or a Markov machine.

mod page;
mod work;

use egui::{Context, vec2};
use wits_debugger::Replay;
use wits_lab::HoldOut;
use wits_lab::teach::Teacher;
use wits_lab::tree::{Addition, Options};
use wits_model::{Id, Project};
use work::Worker;

use super::SIDE;
use crate::widgets::{self, Reply};

const SIZE: egui::Vec2 = vec2(900.0, 440.0);

pub struct Teaching {
    pub agent: Id,
    name: String,
    can_give: bool,
    asked: Asked,
    worker: Worker,
    /// It is wanted as soon as it is ready, and if true it is to be given to the agent.
    accepted: Option<bool>,
}

/// All that decides what is learned.
#[derive(Clone, PartialEq)]
struct Asked {
    kind: Kind,
    /// With none, the usual one.
    teacher: Option<Teacher>,
    left_out: Vec<Id>,
    latest_wins: bool,
    options: Options,
    hold_out: HoldOut,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Tree,
    Markov,
}

pub struct Taught {
    pub addition: Addition,
    /// Whether the agent is to run it.
    pub is_given: bool,
}

impl Teaching {
    pub fn new(replay: Replay, (agent, name): (Id, &str), left_out: &[Id], can_give: bool) -> Self {
        let (kind, teacher, latest_wins, options, hold_out) = Default::default();
        let asked = Asked { kind, teacher, left_out: left_out.to_vec(), latest_wins, options, hold_out };
        Self { agent, name: name.to_owned(), can_give, asked, worker: Worker::new(replay, agent), accepted: None }
    }

    /// Gives something once it is closed: what was learned, unless it was cancelled.
    pub fn show(&mut self, ctx: &Context, project: &Project) -> Option<Option<Taught>> {
        self.worker.follow(ctx, &self.asked, project);
        if let Some(is_given) = self.accepted.take_if(|_| self.worker.is_done(&self.asked))
            && let Some(addition) = self.worker.take_addition()
        {
            return Some(Some(Taught { addition, is_given }));
        }
        let give = format!("Give it to {}", self.name);
        let add = if self.asked.kind == Kind::Tree { "Add the tree" } else { "Add the machine" };
        let buttons = &[&give, add, "Cancel"][usize::from(!self.can_give)..];
        let room = SIZE.min(ctx.content_rect().size() - vec2(64.0, 150.0)).max(vec2(2.0 * SIDE, 160.0));
        let (before, can_accept) = (self.asked.clone(), !matches!(self.worker.outcome(), Some(Err(_))));
        let title = format!("Learn from what {} did", self.name);
        let reply = widgets::sized_dialog(ctx, &title, room.x, (buttons, can_accept), |ui| self.page(ui, room));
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
