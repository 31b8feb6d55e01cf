//! A net's weights in one row of numbers, with its sums and their gradients.

use fastrand::Rng;
use wits_model::Id;
use wits_model::net::{Net, Neuron};

/// Which neurons a net has, by layer. Weights fit any net of the same shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape(Vec<Vec<Id>>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dense {
    /// Of each layer, from the inputs to the outputs.
    widths: Vec<usize>,
    /// For each neuron after the inputs, in order: its bias, then a weight for each neuron in the layer before.
    pub weights: Vec<f32>,
}

/// A number for each neuron, by layer.
pub(crate) type Signals = Vec<Vec<f32>>;

impl Shape {
    pub fn of(net: &Net) -> Self {
        Self(net.layers().iter().map(|layer| layer.iter().map(|neuron| neuron.id).collect()).collect())
    }

    pub fn widths(&self) -> Vec<usize> {
        self.0.iter().map(Vec::len).collect()
    }
}

impl Dense {
    pub fn of(net: &Net) -> Self {
        let (layers, mut weights) = (net.layers(), Vec::new());
        for (before, layer) in layers.iter().zip(&layers[1..]) {
            for neuron in layer {
                weights.push(neuron.bias);
                weights.extend(before.iter().map(|from| neuron.weight(from.id)));
            }
        }
        Self { widths: layers.iter().map(Vec::len).collect(), weights }
    }

    /// Small enough that no neuron starts out saturated (Glorot and Bengio, 2010).
    pub fn random(widths: &[usize], random: &mut Rng) -> Self {
        let mut weights = Vec::new();
        for (before, width) in widths.iter().zip(&widths[1..]) {
            let reach = libm::sqrtf(6.0 / (before + width) as f32);
            weights.extend((0..(before + 1) * width).map(|_| (random.f32() * 2.0 - 1.0) * reach));
        }
        Self { widths: widths.to_vec(), weights }
    }

    /// To four decimals, so that a project file stays readable.
    pub fn rounded(weight: f64) -> f32 {
        ((weight * 1e4).round() / 1e4 + 0.0) as f32
    }

    /// `net` with these weights, which must be of its shape.
    pub fn written(net: &Net, weights: &[f32]) -> Net {
        let (layers, mut written, mut weights) = (net.layers(), net.clone(), weights.iter().copied());
        for (before, layer) in layers.iter().zip(&layers[1..]) {
            for neuron in layer {
                let bias = weights.next().unwrap_or(0.0);
                let own = before.iter().map(|from| from.id).zip(&mut weights).filter(|(_, weight)| *weight != 0.0);
                written.neurons.put(Neuron { bias, weights: own.collect(), ..(*neuron).clone() });
            }
        }
        written
    }

    /// Makes every neuron deaf to one input.
    pub fn silence(&mut self, input: usize) {
        let neurons = self.weights.chunks_exact_mut(self.widths[0] + 1).take(self.widths[1]);
        neurons.for_each(|neuron| neuron[input + 1] = 0.0);
    }

    pub fn signals(&self) -> Signals {
        self.widths.iter().map(|width| vec![0.0; *width]).collect()
    }

    /// Fills in the layers after the first, adding up in the runtime's order. Gives the output that wins.
    pub fn forward(&self, signals: &mut Signals) -> usize {
        let (mut at, last) = (0, signals.len() - 1);
        for layer in 1..=last {
            let (before, rest) = signals.split_at_mut(layer);
            let before = &before[layer - 1][..];
            for signal in &mut rest[0] {
                let (mut sum, weights) = (self.weights[at], &self.weights[at + 1..][..before.len()]);
                for (weight, from) in weights.iter().zip(before) {
                    sum += weight * from;
                }
                *signal = if layer == last { sum } else { libm::tanhf(sum) };
                at += before.len() + 1;
            }
        }
        let outputs = &signals[last];
        (1..outputs.len()).fold(0, |best, output| if outputs[output] > outputs[best] { output } else { best })
    }

    /// The cross-entropy of the outputs' softmax, in nats, after [`Self::forward`].
    pub fn loss(signals: &Signals, answer: usize) -> f32 {
        let outputs = &signals[signals.len() - 1];
        log_of_whole(outputs) - outputs[answer]
    }

    /// Adds to `gradient` how the loss changes with each weight. `blames` is room to work in.
    pub fn backward(&self, signals: &Signals, answer: usize, blames: &mut Signals, gradient: &mut [f32]) {
        let (mut at, last) = (self.weights.len(), signals.len() - 1);
        let whole = log_of_whole(&signals[last]);
        for (output, (blame, sum)) in blames[last].iter_mut().zip(&signals[last]).enumerate() {
            *blame = libm::expf(sum - whole) - f32::from(output == answer);
        }
        for layer in (1..=last).rev() {
            let (earlier, own) = blames.split_at_mut(layer);
            let (before, earlier) = (&signals[layer - 1][..], &mut earlier[layer - 1][..]);
            earlier.fill(0.0);
            for blame in own[0].iter().rev() {
                at -= before.len() + 1;
                gradient[at] += blame;
                for (slope, from) in gradient[at + 1..].iter_mut().zip(before) {
                    *slope += blame * from;
                }
                // An input has nothing to change.
                if layer > 1 {
                    for (passed, weight) in earlier.iter_mut().zip(&self.weights[at + 1..]) {
                        *passed += blame * weight;
                    }
                }
            }
            earlier.iter_mut().zip(before).for_each(|(passed, tanh)| *passed *= 1.0 - tanh * tanh);
        }
    }
}

/// The logarithm of the sum of their exponentials, without overflow.
fn log_of_whole(sums: &[f32]) -> f32 {
    let top = sums.iter().copied().fold(f32::MIN, f32::max);
    top + libm::logf(sums.iter().map(|sum| libm::expf(sum - top)).sum())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gradients_match_finite_differences() {
        for seed in 0..40 {
            let mut random = Rng::with_seed(seed);
            let mut widths: Vec<usize> = (0..random.usize(1..5)).map(|_| random.usize(1..6)).collect();
            widths.push(random.usize(2..6));
            let (dense, answer) = (Dense::random(&widths, &mut random), random.usize(..widths[widths.len() - 1]));
            let (mut signals, mut gradient) = (dense.signals(), vec![0.0; dense.weights.len()]);
            signals[0].fill_with(|| random.f32() * 2.0 - 1.0);
            dense.forward(&mut signals);
            dense.backward(&signals, answer, &mut dense.signals(), &mut gradient);
            assert!(gradient.iter().any(|slope| slope.abs() > 0.01), "seed {seed}");
            for (place, slope) in gradient.iter().enumerate() {
                let [above, below] = [0.005, -0.005].map(|step| {
                    let mut moved = dense.clone();
                    moved.weights[place] += step;
                    moved.forward(&mut signals);
                    Dense::loss(&signals, answer)
                });
                let measured = (above - below) / 0.01;
                assert!((measured - slope).abs() < 3e-4, "seed {seed}, weight {place}: {slope}, not {measured}");
            }
        }
    }
}
