//! Behaviour trees.

mod family;
mod form;
mod gestures;
mod sorts;

use egui::Ui;
use wits_model::behaviour::{Behaviour, TaskKind};
use wits_model::{Graph, Id};
use wits_runtime::Outcome;

use super::kind::{About, Kind, Watched};
use crate::editing::{Editing, Home};
use crate::session::Wording;
use crate::session::live::{Mood, Tag};
use crate::theme::icon;
use crate::{Command, Cx, Live};

pub const ABOUT: About = About {
    icon: icon::TREE_VIEW,
    purpose: "Tasks to do in turn, with others to fall back on when one fails.",
    new: Command::NewBehaviour,
    borrows: &[
        form::WRAP,
        Wording {
            command: Command::MoveLeft,
            label: "Try it earlier",
            about: "Put the selected task before the one on its left",
        },
        Wording {
            command: Command::MoveRight,
            label: "Try it later",
            about: "Put the selected task after the one on its right",
        },
    ],
};

impl Kind for Behaviour {
    fn editing<'a>(&'a self, home: Home<'a>) -> Box<dyn Editing + 'a> {
        Box::new(family::Tasks { home, tree: self })
    }

    fn form(&self, ui: &mut Ui, cx: &mut Cx, graph: &Graph) {
        form::whole(ui, cx, graph, self);
    }

    fn part_form(&self, ui: &mut Ui, cx: &mut Cx, graph: &Graph, part: Id) {
        form::part(ui, cx, graph, self, part);
    }

    fn light(&self, live: &mut Live) {
        live.lit.extend(self.stems.ids().filter(|id| live.active.remove(id).is_some()));
    }

    fn asked(&self, _: &Live) -> Vec<Id> {
        self.tasks.iter().filter(|task| matches!(task.kind, TaskKind::Condition(_))).map(|task| task.id).collect()
    }

    fn watch(&self, Watched { view, .. }: &Watched, live: &mut Live) {
        let ended = view.results.iter().filter(|(task, _)| !live.active.contains_key(&Id::from_bits(*task)));
        let results = ended.map(|(task, outcome)| match outcome {
            Outcome::Done => (*task, Tag::new("done", Mood::Good)),
            _ => (*task, Tag::new("failed", Mood::Bad)),
        });
        let left = view.counts.iter().map(|(task, left)| (*task, Tag::new(format!("{left:.1} s left"), Mood::Plain)));
        let rests = view.cooldowns.iter().map(|(task, left)| (*task, Tag::resting(*left)));
        let tags = results.chain(left).chain(rests).map(|(task, tag)| (Id::from_bits(task), tag));
        live.tags.extend(tags.filter(|(task, _)| self.tasks.contains(*task)));
        // A timeout's or a cooldown's card has no room beside its title.
        live.waits.retain(|task, _| !self.tasks.contains(*task));
    }
}
