//! Decision trees.

mod form;
mod gestures;

use egui::Ui;
use wits_model::tree::{Answer, Tree, TreeNodeKind};
use wits_model::{Graph, Id};

use super::kind::{About, Kind};
use crate::editing::{Editing, Home};
use crate::theme::icon;
use crate::{Command, Cx, Live, Reading};

pub const ABOUT: About = About {
    icon: icon::TREE_STRUCTURE,
    purpose: "Questions that lead, answer by answer, to one thing to do.",
    new: Command::NewTree,
    borrows: &[],
};

impl Kind for Tree {
    fn editing<'a>(&'a self, home: Home<'a>) -> Box<dyn Editing + 'a> {
        Box::new(gestures::Questions { home, tree: self })
    }

    fn form(&self, ui: &mut Ui, cx: &mut Cx, graph: &Graph) {
        form::show_whole(ui, cx, graph.id, self);
    }

    fn part_form(&self, ui: &mut Ui, cx: &mut Cx, graph: &Graph, part: Id) {
        form::show_part(ui, cx, graph, self, part);
    }

    fn light(&self, live: &mut Live) {
        live.lit.extend(self.branches.ids().filter(|id| live.active.remove(id).is_some()));
    }

    fn asked(&self, _: &Live) -> Vec<Id> {
        self.nodes.iter().filter(|node| matches!(node.kind, TreeNodeKind::Question(_))).map(|node| node.id).collect()
    }

    fn qualify(&self, part: Id, reading: &mut Reading, live: &Live, _: bool) {
        if !live.active.contains_key(&part) {
            return;
        }
        let taken = live.lit.iter().filter_map(|it| self.branches.get(*it)).find(|it| it.from == part);
        if let Some(taken) = taken.filter(|it| matches!(it.answer, Answer::Yes | Answer::No)) {
            reading.was(taken.answer == Answer::Yes);
        }
    }

    fn weighted(&self) -> Vec<(Id, Id)> {
        let drawn = self.branches.iter().filter(|branch| matches!(branch.answer, Answer::Weight(_)));
        drawn.map(|branch| (branch.id, branch.from)).collect()
    }
}
