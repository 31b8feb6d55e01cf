//! Checks a neural net and lays out its frame.

use super::code::Checker;
use super::graph::{Check, Extent};
use super::{Space, Storage, require};
use crate::LoadError;
use crate::format::Id;
use crate::format::net::{Net, NetLayout};
use crate::format::tree::TreeLayout;

impl Check for Net {
    fn check(&mut self, id: Id, checker: &mut Checker, space: &mut Space) -> Result<Extent, LoadError> {
        self.inputs.iter_mut().try_for_each(|input| checker.expression(input.id, &mut input.value))?;
        const MISFIT: &str = "a neuron's weights do not fit the layer before";
        let (mut width, mut activity_words) = (self.inputs.len(), 0);
        for layer in &self.hidden {
            require(layer.iter().all(|neuron| neuron.weights.len() == width), MISFIT)?;
            width = layer.len();
        }
        for (position, (neuron, activity)) in self.outputs.iter_mut().enumerate() {
            require(neuron.weights.len() == width, MISFIT)?;
            checker.activity(neuron.id, position, activity)?;
            activity_words = activity.layout.words.max(activity_words);
        }
        self.layout = NetLayout {
            levels: space.take_if(checker.storage == Storage::Whole, self.size()),
            choice: TreeLayout::new(id, &mut self.decides, (None, activity_words), checker, space)?,
        };
        // Only outputs have turns. The rest are counted so that the limit on tallies bounds the sums in a tick.
        let neurons = self.hidden.iter().flatten().chain(self.outputs.iter().map(|(neuron, _)| neuron));
        let weights: usize = neurons.map(|neuron| neuron.weights.len()).sum();
        Ok(Extent { tallies: 1 + self.size() + weights / 64, levels: 1 })
    }
}
