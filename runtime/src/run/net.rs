//! Running a neural net.

use super::Tick;
use super::deadline::Search;
use super::kind::{Busy, Run};
use super::pose::Pose;
use crate::Value;
use crate::account::Verdict;
use crate::block::{Time, Words};
use crate::data::number::stored_bits;
use crate::format::net::{Net, Neuron};
use crate::format::{Activity, Id};
use crate::plan::Frame;

impl Run for Net {
    fn nodes(&self) -> usize {
        self.outputs.len()
    }

    fn host(&self, output: usize) -> Option<(Id, &Activity, usize)> {
        let (neuron, activity) = &self.outputs[output];
        Some((neuron.id, activity, self.layout.choice.activity))
    }

    fn busy(&self) -> Busy {
        Busy::One(self.layout.choice.leaf)
    }

    #[inline(never)]
    fn advance<'a>(&'a self, tick: &mut Tick<'a>, frame: Frame<'a>) {
        tick.keep_choosing(frame, &self.decides, &self.layout.choice, |tick, _| tick.strongest_output(frame, self));
    }

    fn shift<'a>(&'a self, tick: &mut Tick<'a>, frame: Frame<'a>, by: Time) {
        self.layout.choice.next_decision.into_iter().for_each(|at| tick.block.shift_time(frame.at + at, by));
    }

    fn deadlines<'a>(&'a self, search: &mut Search<'a>, frame: Frame<'a>) {
        match self.layout.choice.next_decision {
            Some(at) => search.note(search.block.time(frame.at + at)),
            None => self.inputs.iter().for_each(|input| search.condition(&frame.scope(0, input.id), &input.value)),
        }
    }

    fn pose(&self, pose: &mut Pose, frame: Frame) {
        pose.keep_from(frame, self.layout.choice.leaf);
        self.layout.choice.next_decision.into_iter().for_each(|at| pose.forget_time(frame.at + at));
    }
}

impl<'a> Tick<'a> {
    /// The first of equals wins, and a sum that is no number loses to any other.
    fn strongest_output(&mut self, frame: Frame<'a>, net: &'a Net) -> usize {
        if let Some(tape) = &mut self.tape {
            return tape.any_of(0..net.outputs.len()).unwrap_or(0);
        }
        let mut levels = core::mem::take(&mut self.out.scratch.levels);
        levels.clear();
        for input in &net.inputs {
            let scope = frame.scope(0, input.id);
            let seen = self.foresee(&scope, &input.value);
            let level = scaled(self.value(&scope, &input.value), input.range);
            self.judge(frame, input.id, Verdict::Degree(level), seen);
            levels.push(level);
        }
        let mut before = 0..levels.len();
        for layer in &net.hidden {
            for neuron in layer {
                let level = libm::tanhf(sum(neuron, &levels[before.clone()]));
                self.judge(frame, neuron.id, Verdict::Degree(level), None);
                levels.push(level);
            }
            before = before.end..levels.len();
        }
        let mut best = (0, f32::NAN);
        for (position, (neuron, _)) in net.outputs.iter().enumerate() {
            let level = sum(neuron, &levels[before.clone()]);
            self.judge(frame, neuron.id, Verdict::Degree(level), None);
            levels.push(level);
            if level > best.1 || best.1.is_nan() && !level.is_nan() {
                best = (position, level);
            }
        }
        if let Some(at) = net.layout.levels {
            let words = self.block[frame.at + at..].iter_mut();
            words.zip(&levels).for_each(|(word, level)| *word = stored_bits(*level));
        }
        self.out.scratch.levels = levels;
        best.0
    }
}

fn scaled(value: Value, (least, most): (f32, f32)) -> f32 {
    let level = match value {
        Value::Flag(flag) => f32::from(flag) * 2.0 - 1.0,
        other => (other.number() - least) / (most - least) * 2.0 - 1.0,
    };
    // Past the range that it learned in, one input would drown all the others.
    if level.is_finite() { level.clamp(-1.0, 1.0) } else { 0.0 }
}

/// Term by term, so that every machine rounds alike.
fn sum(neuron: &Neuron, before: &[f32]) -> f32 {
    neuron.weights.iter().zip(before).fold(neuron.bias, |sum, (weight, level)| sum + weight * level)
}
