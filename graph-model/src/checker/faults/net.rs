//! Faults that keep a net from running.

use crate::analysis::Analysis;
use crate::base::{Id, Site, Slot};
use crate::data::Type;
use crate::data::graph::net::{Net, Neuron, NeuronKind};
use crate::data::graph::tree::Decides;
use crate::edit::Edit;
use crate::problem::Problem;

pub(super) fn check(net: &Net, graph: Id, analysis: &Analysis, problems: &mut Vec<Problem>) {
    let error = |item, message: &str| Problem::error(Some(graph), item, message);
    if matches!(&net.decides, Decides::Every(interval) if interval.trim().is_empty()) {
        problems.push(error(graph, "Say how often this net decides, such as 0.5 s."));
    }
    let layers = net.layers();
    let (hidden, widest) = (layers.len() - 2, layers.iter().map(Vec::len).max().unwrap_or(0));
    if hidden > Net::MOST_HIDDEN_LAYERS {
        let most = Net::MOST_HIDDEN_LAYERS;
        problems.push(error(graph, &format!("A net can have {most} hidden layers, and this has {hidden}.")));
    }
    if widest > Net::MOST_WIDTH {
        problems.push(error(graph, &format!("A layer can have {} neurons, and one has {widest}.", Net::MOST_WIDTH)));
    }
    if widest > 0 && layers[hidden + 1].is_empty() {
        problems.push(error(graph, "This net has nothing to choose from. Add an output."));
    }
    for neuron in layers.into_iter().flatten() {
        problems.extend(input_fault(neuron, graph, analysis).map(|message| error(neuron.id, message)));
        if !neuron.weights.values().chain([&neuron.bias]).all(|number| number.is_finite()) {
            let mut mended = neuron.clone();
            mended.weights.retain(|_, weight| weight.is_finite());
            mended.bias = if neuron.bias.is_finite() { neuron.bias } else { 0.0 };
            let problem = error(neuron.id, "A weight or the bias of this neuron is not a finite number.");
            problems.push(problem.with_fix("Make it 0", vec![Edit::put(graph, mended)]));
        }
    }
}

fn input_fault(neuron: &Neuron, graph: Id, analysis: &Analysis) -> Option<&'static str> {
    let NeuronKind::Input { code, range } = &neuron.kind else { return None };
    if code.trim().is_empty() {
        return Some("Type the number or the flag that this input senses.");
    }
    match analysis.expression(Site::new(graph, neuron.id, Slot::Input))?.ty {
        Type::Flag => None,
        Type::Number if (range.max - range.min).is_normal() && range.min < range.max => None,
        Type::Number => Some("Give this input a range from a lower number to a higher one, such as 0 to 100."),
        _ => Some(super::NOT_GRADED),
    }
}
