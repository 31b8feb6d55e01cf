//! Neural nets, a neuron to a line.

use wits_model::net::{Net, Neuron, NeuronKind};
use wits_model::{Body, Id, Order, Range};

use crate::{Sketch, activity};

impl Sketch {
    /// Layer by layer: `in code`, or `in code | least most`; `hidden layer | numbers`; `out Name | numbers | activity`.
    /// The numbers are the bias, then a weight for each neuron of the layer before.
    pub fn net(self, name: &str, lines: &[impl AsRef<str>]) -> Self {
        let mut net = Net::default();
        let (mut before, mut layer, mut layer_name): (Vec<Id>, Vec<Id>, _) = (Vec::new(), Vec::new(), "in");
        for (n, line) in lines.iter().enumerate() {
            let mut parts = line.as_ref().splitn(3, " | ");
            let head = parts.next().unwrap();
            let numbers: Vec<f32> =
                parts.next().unwrap_or("").split_whitespace().map(|it| it.parse().unwrap()).collect();
            let (word, text) = head.split_once(' ').unwrap();
            let kind = match (word, &numbers[..]) {
                ("in", []) => NeuronKind::Input { code: text.to_owned(), range: Range { min: -1.0, max: 1.0 } },
                ("in", &[min, max]) => NeuronKind::Input { code: text.to_owned(), range: Range { min, max } },
                ("hidden", _) => NeuronKind::Hidden { layer: text.parse().unwrap() },
                ("out", _) => {
                    NeuronKind::Output { name: text.to_owned(), activity: activity(parts.next().unwrap_or("")) }
                }
                _ => panic!("{head} is no neuron"),
            };
            let own_layer = if word == "hidden" { head } else { word };
            if std::mem::replace(&mut layer_name, own_layer) != own_layer {
                before = std::mem::take(&mut layer);
            }
            let mut neuron = Neuron::new(Order::nth(n), kind);
            if let Some((bias, weights)) = numbers.split_first().filter(|_| word != "in") {
                (neuron.bias, neuron.weights) = (*bias, before.iter().copied().zip(weights.iter().copied()).collect());
            }
            layer.push(neuron.id);
            net.neurons.put(neuron);
        }
        self.graph(name, Body::Net(net))
    }
}
