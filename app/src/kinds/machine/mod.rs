//! State machines.

mod arrow;
mod gestures;
mod nesting;
mod state;

pub use arrow::{INTERRUPT, SUSPEND};
use egui::Ui;
use wits_model::machine::{Hierarchy, Machine, Trigger};
use wits_model::{Edit, Graph, Id};

use super::kind::{About, Kind};
use crate::editing::{Editing, Home};
use crate::forms::code::Holder;
use crate::theme::icon;
use crate::{Command, Cx, Live, Reading};

pub const ABOUT: About = About {
    icon: icon::FLOW_ARROW,
    purpose: "States such as Patrol and Chase, with arrows that say when to change.",
    new: Command::NewMachine,
    borrows: &[],
};

impl Kind for Machine {
    fn editing<'a>(&'a self, home: Home<'a>) -> Box<dyn Editing + 'a> {
        Box::new(gestures::States { home, machine: self })
    }

    fn form(&self, ui: &mut Ui, cx: &mut Cx, graph: &Graph) {
        if self.states.is_empty() && self.start.steps.is_empty() {
            return;
        }
        let (graph, mut start, hierarchy) = (graph.id, self.start.clone(), Hierarchy::of(self));
        state::start(ui, cx, Holder::new(graph, graph), &hierarchy, None, &mut start);
        if start != self.start {
            cx.change("Change the start arrow", [Edit::SetStart { graph, start }]);
        }
        state::arrows(ui, cx, graph, self, &hierarchy, None);
    }

    fn part_form(&self, ui: &mut Ui, cx: &mut Cx, graph: &Graph, part: Id) {
        match (self.states.get(part), self.arrows.get(part)) {
            (Some(state), _) => state::show(ui, cx, graph.id, self, state),
            (_, Some(arrow)) => arrow::show(ui, cx, graph.id, self, arrow),
            _ => {}
        }
    }

    fn asked(&self, live: &Live) -> Vec<Id> {
        let open = self.arrows.iter().filter(|arrow| arrow.source.is_none_or(|it| live.active.contains_key(&it)));
        open.map(|arrow| arrow.id).collect()
    }

    /// A settled machine has taken every arrow that it could, so one whose condition alone is enough is being held back.
    fn qualify(&self, part: Id, reading: &mut Reading, _: &Live, is_settled: bool) {
        let Some(arrow) = self.arrows.get(part).filter(|_| is_settled && reading.holds == Some(true)) else { return };
        if arrow.trigger == Trigger::default() && !arrow.targets.is_empty() {
            reading.text += if arrow.cooldown.trim().is_empty() { ", waits: committed" } else { ", waits: cooldown" };
        }
    }

    fn weighted(&self) -> Vec<(Id, Id)> {
        let drawn = self.arrows.iter().filter(|arrow| matches!(arrow.trigger, Trigger::Chance { .. }));
        drawn.filter_map(|arrow| Some((arrow.id, arrow.source?))).collect()
    }
}
