//! The commands for the open net: evolving it, and turning it into a tree.

use egui::Context;
use wits_model::experiment::{Experiment, Knob};
use wits_model::{Graph, GraphKind};

use super::Lab;
use crate::items::add;
use crate::learn::IntoTree;
use crate::{Command, Cx};

impl Lab {
    pub(super) fn obey_for_net(&mut self, ctx: &Context, cx: &mut Cx) {
        if let Some(net) = cx.graph().filter(|graph| graph.body.kind() == GraphKind::Net) {
            if cx.commanded(Command::EvolveNet) {
                self.evolve(cx, net);
            } else if cx.commanded(Command::NetIntoTree) {
                self.into_tree = Some(IntoTree::new(net.id));
            }
        }
        let Some(ending) = self.into_tree.as_mut().and_then(|dialog| dialog.show(ctx, cx.project)) else { return };
        self.into_tree = None;
        if let Some(addition) = ending {
            cx.change("Turn the net into a tree", addition.edits);
            cx.reveal(addition.graph);
            cx.run(Command::Fit);
        }
    }

    /// Tunes an experiment that marks the net, or else adds one.
    fn evolve(&mut self, cx: &mut Cx, net: &Graph) {
        let marks = |it: &&Experiment| it.tuning.knobs.iter().any(|knob| knob.of == net.id);
        let experiments = self.experiment(cx.project).into_iter().chain(cx.project.experiments.ordered());
        if let Some(experiment) = experiments.into_iter().find(marks) {
            self.chosen = Some(experiment.id);
            return cx.run(Command::Tune);
        }
        let model = cx.scene().map(|scene| {
            let mut experiment = Experiment::new(cx.project, format!("Evolve {}", net.name), scene.id);
            experiment.tuning.knobs.push(Knob::net(net.id));
            experiment
        });
        if add::experiment(cx, model.as_ref()).is_some() {
            self.lacks_target = true;
            cx.tell("Say what the net should aim for: add a target in the inspector, and then click Evolve.");
        }
    }
}
