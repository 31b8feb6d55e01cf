//! Rule graphs.

mod form;
mod gestures;

use egui::Ui;
use wits_model::rules::{Mode, RuleNodeKind, Rules, Wire};
use wits_model::{Graph, Id};

use super::kind::{About, Kind};
use crate::editing::{Editing, Home};
use crate::theme::icon;
use crate::{Command, Cx, Live, Reading};

pub const ABOUT: About = About {
    icon: icon::LIST_CHECKS,
    purpose: "Conditions feed rules, which act and conclude facts.",
    new: Command::NewRules,
    borrows: &[],
};

impl Kind for Rules {
    fn editing<'a>(&'a self, home: Home<'a>) -> Box<dyn Editing + 'a> {
        Box::new(gestures::Wiring { home, rules: self })
    }

    fn form(&self, ui: &mut Ui, cx: &mut Cx, graph: &Graph) {
        form::show_whole(ui, cx, graph.id, self);
    }

    fn part_form(&self, ui: &mut Ui, cx: &mut Cx, graph: &Graph, part: Id) {
        form::show_part(ui, cx, graph, self, part);
    }

    fn light(&self, live: &mut Live) {
        if !matches!(self.mode, Mode::Score(_)) {
            let applying = self.nodes.ids().filter(|it| self.mode == Mode::Fuzzy && live.active.contains_key(it));
            live.chosen.extend(applying);
            live.lit.extend(self.wires.iter().filter(|wire| live.active.contains_key(&wire.from)).map(|wire| wire.id));
            return;
        }
        // Nearly every rule matches and nearly every vote is above 0, so only what runs, and its reasons, are lit.
        let is_idle = |node: &Id| match self.kind(*node) {
            Some(RuleNodeKind::Rule(_)) => !live.chosen.contains(node),
            kind => matches!(kind, Some(RuleNodeKind::Vote(_))),
        };
        let carries = |wire: &&Wire| match self.is_vote(wire.from) {
            true => live.chosen.contains(&wire.to),
            false => live.active.contains_key(&wire.from) && !is_idle(&wire.from),
        };
        live.lit.extend(self.wires.iter().filter(carries).map(|wire| wire.id));
        live.active.retain(|node, _| !is_idle(node));
    }

    fn asked(&self, _: &Live) -> Vec<Id> {
        let reads = |kind: &RuleNodeKind| {
            matches!(kind, RuleNodeKind::Condition(_) | RuleNodeKind::Vote(_) | RuleNodeKind::InputSet { .. })
        };
        self.nodes.iter().filter(|node| reads(&node.kind)).map(|node| node.id).collect()
    }

    /// An event is forgotten by the end of its tick, so a condition reads as it was decided.
    fn qualify(&self, part: Id, reading: &mut Reading, live: &Live, _: bool) {
        let decided = live.active.contains_key(&part);
        if reading.holds == Some(!decided) {
            *reading = Reading { holds: Some(decided), text: if decided { "yes" } else { "no" }.to_owned() };
        }
    }
}
