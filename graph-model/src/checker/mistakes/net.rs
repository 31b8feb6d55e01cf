//! Nets that always make the same choice.

use crate::base::Id;
use crate::data::WarningKind;
use crate::data::graph::net::{Net, NeuronKind};
use crate::problem::Problem;

pub(super) fn check(graph: Id, net: &Net, problems: &mut Vec<Problem>) {
    let outputs = net.neurons.iter().filter(|neuron| matches!(neuron.kind, NeuronKind::Output { .. }));
    if outputs.count() > 1 && !net.is_trained() {
        let message = "No input has any weight in this net's choice, so it always makes the same one. Train it.";
        problems.push(WarningKind::Untrained.on(Some(graph), graph, message));
    }
}
