//! Neural nets.

mod form;
mod gestures;
mod growth;

use egui::Ui;
use wits_model::net::{Net, NeuronKind};
use wits_model::{Graph, Id};

use super::kind::{About, Kind, Watched};
use crate::editing::{Editing, Home};
use crate::theme::icon;
use crate::{Command, Cx, Live};

pub const ABOUT: About = About {
    icon: icon::GRAPH,
    purpose: "Learns from examples which activity suits what it senses.",
    new: Command::NewNet,
    borrows: &[],
};

impl Kind for Net {
    fn editing<'a>(&'a self, home: Home<'a>) -> Box<dyn Editing + 'a> {
        Box::new(growth::Neurons { home, net: self })
    }

    fn form(&self, ui: &mut Ui, cx: &mut Cx, graph: &Graph) {
        form::whole(ui, cx, graph, self);
    }

    fn part_form(&self, ui: &mut Ui, cx: &mut Cx, graph: &Graph, part: Id) {
        self.neurons.get(part).into_iter().for_each(|neuron| form::neuron(ui, cx, graph, self, neuron));
    }

    fn asked(&self, _: &Live) -> Vec<Id> {
        self.neurons.iter().filter(|it| matches!(it.kind, NeuronKind::Input { .. })).map(|it| it.id).collect()
    }

    fn watch(&self, _: &Watched, live: &mut Live) {
        for neuron in self.neurons.iter() {
            let degree = live.degrees.get(&neuron.id).copied();
            let figure = match neuron.kind {
                NeuronKind::Output { .. } => degree.map(|share| format!("{:.0}%", share * 100.0)),
                _ => {
                    live.activations.extend(degree.map(|degree| (neuron.id, degree)));
                    live.conditions.get(&neuron.id).map(|reading| reading.text.clone())
                }
            };
            live.figures.extend(figure.map(|figure| (neuron.id, figure)));
        }
    }
}
