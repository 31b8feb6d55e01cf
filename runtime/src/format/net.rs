//! A neural net in an export.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::tree::{Decides, TreeLayout};
use super::{Activity, Expression, Id};

#[derive(Debug, Serialize, Deserialize)]
pub struct Net {
    pub decides: Decides,
    pub inputs: Vec<Input>,
    pub hidden: Vec<Vec<Neuron>>,
    pub outputs: Vec<(Neuron, Activity)>,
    #[cfg(feature = "net")]
    #[serde(skip)]
    pub layout: NetLayout,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Input {
    pub id: Id,
    pub value: Expression,
    /// The numbers that come to -1 and 1.
    pub range: (f32, f32),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Neuron {
    pub id: Id,
    pub bias: f32,
    /// One for each neuron of the layer before.
    pub weights: Vec<f32>,
}

impl Net {
    /// Of the inputs, each hidden layer and the outputs, in that order.
    pub(crate) fn ids(&self) -> impl Iterator<Item = Id> {
        let neurons = self.hidden.iter().flatten().chain(self.outputs.iter().map(|(neuron, _)| neuron));
        self.inputs.iter().map(|input| input.id).chain(neurons.map(|neuron| neuron.id))
    }

    pub(crate) fn size(&self) -> usize {
        self.ids().count()
    }
}

#[derive(Debug, Default)]
pub struct NetLayout {
    /// What each neuron came to at the last decision. Only a watcher needs it.
    pub(crate) levels: Option<usize>,
    pub(crate) choice: TreeLayout,
}
