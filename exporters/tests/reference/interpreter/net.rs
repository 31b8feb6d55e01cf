//! Neural nets.

use std::collections::BTreeMap;

use wits_model::net::{Net, NeuronKind};
use wits_model::{Id, Slot};

use super::Interpreter;
use super::uses::Node;
use crate::feature::Feature;
use crate::observation::Value;

impl Interpreter<'_> {
    pub fn advance_net(&mut self, user: usize, net: &Net) {
        self.advance_chooser(user, &net.decides, |this| this.think(user, net));
    }

    fn think(&mut self, user: usize, net: &Net) -> (Id, bool) {
        let (mut levels, mut outputs, mut before) = (BTreeMap::new(), Vec::new(), Vec::new());
        for layer in net.layers() {
            for neuron in &layer {
                let mut sum = neuron.bias;
                before.iter().for_each(|from| sum += neuron.weight(*from) * levels[from]);
                match &neuron.kind {
                    NeuronKind::Input { range, .. } => {
                        let level = match self.slot(self.place(Node::new(user, None), neuron.id), Slot::Input).unwrap()
                        {
                            Value::Flag(true) => 1.0,
                            Value::Flag(false) => -1.0,
                            number => 2.0 * ((number.number() - range.min) / (range.max - range.min)) - 1.0,
                        };
                        self.saw_if(!level.is_finite(), Feature::InputNotFinite);
                        levels.insert(neuron.id, if level.is_finite() { level.clamp(-1.0, 1.0) } else { 0.0 });
                    }
                    NeuronKind::Hidden { .. } => {
                        self.saw(Feature::HiddenLayer);
                        levels.insert(neuron.id, libm::tanhf(sum));
                    }
                    NeuronKind::Output { activity, .. } => outputs.push((sum, (neuron.id, activity.committed))),
                }
            }
            before = layer.iter().map(|neuron| neuron.id).collect();
        }
        let highest = outputs.iter().map(|(sum, _)| *sum).fold(f32::NAN, f32::max);
        let best: Vec<_> = outputs.iter().filter(|(sum, _)| *sum == highest).collect();
        self.saw_if(best.len() > 1, Feature::OutputsTied);
        best.first().map_or(outputs[0].1, |(_, output)| *output)
    }
}
