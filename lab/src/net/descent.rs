//! Back-propagation in small batches, with Adam's step sizes (Kingma and Ba, 2015).

use fastrand::Rng;

use super::cases::{Cases, Fitted};
use super::dense::{Dense, Signals};
use crate::{LabError, Progress};

pub const MOST_PASSES: u32 = 100_000;

const BATCH: usize = 32;
/// The first step's size, for a narrow net. It falls to nothing by the last.
const RATE: f32 = 0.03;
/// How much of the past the mean gradient keeps, and how much its mean square does.
const MEMORY: (f32, f32) = (0.9, 0.99);
/// What half the square of a weight costs, beside the loss of all the rows. It keeps a net from growing too sure.
const THRIFT: f32 = 0.01;
/// A wild input counts as no more than this, so that gradients stay finite.
const LOUDEST: f32 = 100.0;
/// The points on a curve, and the rows that each is measured on.
const POINTS: usize = 100;
const MEASURED: usize = 1000;

/// How surprised a net is by the right answers, in bits for each row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loss {
    /// How far training had come.
    pub passes: f32,
    pub learned: f32,
    pub held_out: Option<f32>,
}

pub(super) struct Descent<'a> {
    pub cases: &'a Cases<'a>,
    pub widths: &'a [usize],
    pub passes: u32,
    pub seed: u64,
    pub progress: &'a Progress,
}

/// Enough for about 4,000 steps.
pub(super) fn usual_passes(rows: usize) -> u32 {
    (4000 / rows.div_ceil(BATCH).max(1)).clamp(5, 1000) as u32
}

impl Descent<'_> {
    /// Learns from `rows`, which must be some. `held` are only measured.
    pub fn run(&self, rows: &[u32], held: &[u32], mut watch: impl FnMut(Loss)) -> Result<Fitted, LabError> {
        let (mut random, inputs) = (Rng::with_seed(self.seed), &self.cases.inputs);
        let ranges = inputs.iter().map(|input| input.range_over(rows)).collect();
        let mut fitted = Fitted { dense: Dense::random(self.widths, &mut random), ranges };
        // The rows cannot say what these mean, so they must not sway the net when they do change.
        let idle: Vec<usize> = (0..inputs.len()).filter(|input| inputs[*input].is_constant(rows)).collect();
        let silence = |dense: &mut Dense| idle.iter().for_each(|input| dense.silence(*input));
        silence(&mut fitted.dense);

        let (mut signals, mut blames) = (fitted.dense.signals(), fitted.dense.signals());
        let (mut adam, mut order) = (Adam::new(fitted.dense.weights.len()), rows.to_vec());
        let batches = rows.len().div_ceil(BATCH) as u64;
        let (steps, mut step) = (batches * u64::from(self.passes), 0);
        let rate = RATE * libm::sqrtf(16.0 / self.widths.iter().copied().fold(16, usize::max) as f32);
        let measure = |fitted: &Fitted, step: u64| Loss {
            passes: step as f32 / batches as f32,
            learned: self.loss(fitted, rows),
            held_out: (!held.is_empty()).then(|| self.loss(fitted, held)),
        };
        watch(measure(&fitted, 0));
        for _ in 0..self.passes {
            // Drawn as `u32`s, since a `usize` draws differently where it has another width.
            (1..order.len()).for_each(|place| order.swap(place, random.u32(..=place as u32) as usize));
            for batch in order.chunks(rows.len().div_ceil(batches as usize)) {
                if self.progress.is_cancelled() {
                    return Err(LabError::Cancelled);
                }
                for row in batch {
                    let answer = self.think(&fitted, *row, &mut signals);
                    fitted.dense.backward(&signals, answer, &mut blames, &mut adam.gradient);
                }
                let left = 1.0 - step as f32 / steps as f32;
                adam.step(&mut fitted.dense.weights, batch.len(), THRIFT / rows.len() as f32, rate * left);
                silence(&mut fitted.dense);
                step += 1;
                if step == steps || step.is_multiple_of(steps.div_ceil(POINTS as u64)) {
                    watch(measure(&fitted, step));
                }
            }
        }
        fitted.dense.weights.iter_mut().for_each(|weight| *weight = Dense::rounded((*weight).into()));
        Ok(fitted)
    }

    /// Gives the row's answer.
    fn think(&self, fitted: &Fitted, row: u32, signals: &mut Signals) -> usize {
        let answer = self.cases.present(row, &fitted.ranges, &mut signals[0]);
        signals[0].iter_mut().for_each(|input| *input = input.clamp(-LOUDEST, LOUDEST));
        fitted.dense.forward(signals);
        answer
    }

    /// The mean, in bits, over an even sample of the rows.
    fn loss(&self, fitted: &Fitted, rows: &[u32]) -> f32 {
        let (mut signals, count) = (fitted.dense.signals(), rows.len().min(MEASURED));
        let loss = |nth: usize| {
            let answer = self.think(fitted, rows[nth * rows.len() / count], &mut signals);
            Dense::loss(&signals, answer)
        };
        (0..count).map(loss).sum::<f32>() / count as f32 / std::f32::consts::LN_2
    }
}

struct Adam {
    /// Added up over the present batch.
    gradient: Vec<f32>,
    /// For each weight, the running means of its gradient and of that squared.
    means: Vec<(f32, f32)>,
    /// How much of each mean is still the 0 that it began as.
    bias: (f32, f32),
}

impl Adam {
    fn new(weights: usize) -> Self {
        Self { gradient: vec![0.0; weights], means: vec![(0.0, 0.0); weights], bias: (1.0, 1.0) }
    }

    fn step(&mut self, weights: &mut [f32], batch: usize, thrift: f32, rate: f32) {
        self.bias = (self.bias.0 * MEMORY.0, self.bias.1 * MEMORY.1);
        for ((weight, sum), (mean, square)) in weights.iter_mut().zip(&mut self.gradient).zip(&mut self.means) {
            let slope = std::mem::take(sum) / batch as f32 + thrift * *weight;
            *mean += (slope - *mean) * (1.0 - MEMORY.0);
            *square += (slope * slope - *square) * (1.0 - MEMORY.1);
            *weight -= rate * (*mean / (1.0 - self.bias.0)) / ((*square / (1.0 - self.bias.1)).sqrt() + 1e-8);
        }
    }
}
