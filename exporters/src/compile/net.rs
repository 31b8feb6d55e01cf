//! Compiles a neural net.

use wits_model::net::{Net, Neuron, NeuronKind};
use wits_model::{Analysis, Graph, Id, Slot};
use wits_runtime::tools::format::{self, net as flat};

use super::{Compile, Compiler, sites};

impl Compile for Net {
    fn nodes(&self, _: &Graph, _: &Analysis) -> Vec<Id> {
        self.layers().into_iter().flatten().map(|neuron| neuron.id).collect()
    }

    fn compile(&self, compiler: &mut Compiler, graph: &Graph) -> format::Body {
        let (mut inputs, mut hidden, mut outputs) = (Vec::new(), Vec::new(), Vec::new());
        let mut before: Vec<&Neuron> = Vec::new();
        for layer in self.layers() {
            let mut own = Vec::new();
            for neuron in &layer {
                let (id, site) = (compiler.titled(graph, neuron.id), sites(graph, neuron.id));
                let weights = before.iter().map(|from| neuron.weight(from.id)).collect();
                let sum = flat::Neuron { id, bias: neuron.bias, weights };
                match &neuron.kind {
                    NeuronKind::Input { range, .. } => {
                        let value = compiler.probed(site(Slot::Input));
                        inputs.push(flat::Input { id, value, range: (range.min, range.max) });
                    }
                    NeuronKind::Hidden { .. } => own.push(sum),
                    NeuronKind::Output { activity, .. } => {
                        outputs.push((sum, compiler.activity(site(Slot::Activity), activity)));
                    }
                }
            }
            hidden.extend((!own.is_empty()).then_some(own));
            before = layer;
        }
        let decides = compiler.decides(graph, &self.decides);
        format::Body::Net(flat::Net { decides, inputs, hidden, outputs, layout: Default::default() })
    }
}
