//! Planners.

mod form;
mod gestures;
mod watch;

use egui::Ui;
use wits_model::planner::Planner;
use wits_model::{Graph, Id};

use super::kind::{About, Kind, Watched};
use crate::editing::{Editing, Home};
use crate::theme::icon;
use crate::{Command, Cx, Live};

pub const ABOUT: About = About {
    icon: icon::STRATEGY,
    purpose: "Say what each step needs and brings about. It finds the order.",
    new: Command::NewPlanner,
    borrows: &[],
};

impl Kind for Planner {
    fn editing<'a>(&'a self, home: Home<'a>) -> Box<dyn Editing + 'a> {
        Box::new(gestures::Operators { home, planner: self })
    }

    fn form(&self, ui: &mut Ui, cx: &mut Cx, graph: &Graph) {
        form::whole(ui, cx, graph, self);
    }

    fn part_form(&self, ui: &mut Ui, cx: &mut Cx, graph: &Graph, part: Id) {
        self.nodes.get(part).into_iter().for_each(|node| form::node(ui, cx, graph, self, node));
    }

    /// Its conditions are read clause by clause, as it is watched.
    fn asked(&self, _: &Live) -> Vec<Id> {
        Vec::new()
    }

    fn watch(&self, watched: &Watched, live: &mut Live) {
        watch::clauses(self, watched, live);
        watch::plan(self, watched, live);
    }
}
