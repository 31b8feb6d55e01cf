//! Neural nets.

use super::by_id::ById;
use super::mirror::{Items, Mirror, SavedActivity, SavedRange, mirror};
use super::scalars::Number;
use super::tree::SavedDecides;
use crate::base::Id;
use crate::data::graph::net::{Net, Neuron, NeuronKind};

mirror! {
    struct SavedNet "Net" "a neural net" of Net {} optional { decides: SavedDecides, neurons: Items<SavedNeuron> }
}

mirror! {
    item SavedNeuron "Neuron" "a neuron" of Neuron { kind: SavedKind }
    optional { bias: Number, weights: ById<Number>, note: String }
}

mirror! {
    enum SavedKind "NeuronKind" of NeuronKind {
        Input { code: String, range: SavedRange },
        Hidden { layer: u32 },
        Output { name: String, activity: SavedActivity },
    }
}
