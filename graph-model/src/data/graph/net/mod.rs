//! Neural nets: layers of weighted sums, from senses to a choice of activity.

mod kind;

use std::collections::BTreeMap;

use super::Activity;
use super::tree::Decides;
use crate::base::{Code, Id, Order, Table};
use crate::data::Range;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Net {
    pub decides: Decides,
    pub neurons: Table<Neuron>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Neuron {
    pub id: Id,
    pub order: Order,
    pub note: String,
    pub kind: NeuronKind,
    /// An input has none.
    pub bias: f32,
    /// By the id of each neuron in the layer before. One that is missing is 0, and any other is ignored.
    pub weights: BTreeMap<Id, f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NeuronKind {
    /// A flag or a number, in [`crate::Slot::Input`]. The ends of the range come to -1 and 1, as no and yes do.
    Input {
        code: Code,
        range: Range,
    },
    /// Layers go in the order of their numbers, which may have gaps.
    Hidden {
        layer: u32,
    },
    Output {
        name: String,
        activity: Activity,
    },
}

crate::base::item!(Neuron);

impl Neuron {
    pub fn new(order: Order, kind: NeuronKind) -> Self {
        Self { id: Id::fresh(), order, note: String::new(), kind, bias: 0.0, weights: BTreeMap::new() }
    }

    pub fn weight(&self, from: Id) -> f32 {
        self.weights.get(&from).copied().unwrap_or(0.0)
    }
}

impl Net {
    pub const MOST_HIDDEN_LAYERS: usize = 4;
    /// Neurons in one layer.
    pub const MOST_WIDTH: usize = 256;

    /// The inputs, each hidden layer, and the outputs; each in shown order. The first and the last may be empty.
    pub fn layers(&self) -> Vec<Vec<&Neuron>> {
        let (mut inputs, mut hidden, mut outputs) = (Vec::new(), BTreeMap::<u32, Vec<_>>::new(), Vec::new());
        for neuron in self.neurons.ordered() {
            match neuron.kind {
                NeuronKind::Input { .. } => inputs.push(neuron),
                NeuronKind::Hidden { layer } => hidden.entry(layer).or_default().push(neuron),
                NeuronKind::Output { .. } => outputs.push(neuron),
            }
        }
        [inputs].into_iter().chain(hidden.into_values()).chain([outputs]).collect()
    }

    /// Whether any input has a way to an output, by weights other than 0.
    pub fn is_trained(&self) -> bool {
        let layers = self.layers();
        let mut reached: Vec<Id> = layers[0].iter().map(|input| input.id).collect();
        for layer in &layers[1..] {
            let listens = |neuron: &&&Neuron| reached.iter().any(|from| neuron.weight(*from) != 0.0);
            reached = layer.iter().filter(listens).map(|neuron| neuron.id).collect();
        }
        !reached.is_empty()
    }
}
