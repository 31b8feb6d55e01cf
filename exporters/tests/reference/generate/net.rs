//! Random neural nets.

use wits_model::Range;
use wits_model::net::{Net, Neuron, NeuronKind};

use super::Generator;

impl Generator {
    pub fn net(&mut self) -> Net {
        let (mut net, mut before) = (Net { decides: self.decides(), ..Net::default() }, Vec::new());
        let last = self.rng.u32(1..=3);
        for layer in 0..=last {
            let neurons: Vec<Neuron> = (0..self.rng.u8(2..=3)).map(|_| self.neuron(layer, last, &before)).collect();
            before = neurons.iter().map(|neuron| neuron.id).collect();
            neurons.into_iter().for_each(|neuron| net.neurons.put(neuron));
        }
        net
    }

    fn neuron(&mut self, layer: u32, last: u32, before: &[wits_model::Id]) -> Neuron {
        let kind = if layer == 0 {
            let code = if self.one_in(2) { self.condition() } else { self.number() };
            NeuronKind::Input { code, range: Range { min: self.pick(&[-1.0, 0.0]), max: self.pick(&[0.3, 4.0]) } }
        } else if layer == last {
            NeuronKind::Output { name: self.name("O"), activity: self.activity() }
        } else {
            NeuronKind::Hidden { layer: layer * 2 }
        };
        let mut neuron = Neuron { bias: self.pick(&[0.0, 0.0, 0.1]), ..Neuron::new(self.order(), kind) };
        for from in before {
            neuron.weights.extend(self.pick(&[None, Some(1.0), Some(-1.0), Some(0.7)]).map(|weight| (*from, weight)));
        }
        neuron
    }
}
