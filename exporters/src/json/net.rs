//! A neural net in words, layer by layer.

use serde_json::{Value, json};
use wits_model::net::{Net, Neuron, NeuronKind};

use super::graphs::{Json, Words, decides, lines};
use super::{named, number};

impl Json for Net {
    fn json(&self, graph: &Words) -> Value {
        let layers = self.layers();
        let words = layers.iter().enumerate().map(|(position, layer)| {
            let before = position.checked_sub(1).map_or(&[][..], |before| &layers[before]);
            Value::from_iter(layer.iter().map(|it| named(it.id, graph.titles.one(it.id), neuron(it, before))))
        });
        json!({"kind": "neural net", "decides": decides(&self.decides), "layers": Value::from_iter(words)})
    }
}

/// Its weights go in the order of the layer before.
fn neuron(this: &Neuron, before: &[&Neuron]) -> Value {
    let (bias, weights) = (number(this.bias), Value::from_iter(before.iter().map(|from| number(this.weight(from.id)))));
    match &this.kind {
        NeuronKind::Input { code, range } => {
            json!({"kind": "input", "of": code.trim(), "range": [number(range.min), number(range.max)]})
        }
        NeuronKind::Hidden { .. } => json!({"kind": "hidden", "bias": bias, "weights": weights}),
        NeuronKind::Output { activity, .. } => json!({
            "kind": "output",
            "bias": bias,
            "weights": weights,
            "activity": lines(&activity.code),
            "committed": activity.committed,
        }),
    }
}
