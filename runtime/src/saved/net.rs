//! The running state of a neural net, into the saved form and back.

use super::form;
use super::kind::Keep;
use super::restorer::{Restore, positions};
use crate::block::{Block, Words};
use crate::data::number::stored_bits;
use crate::format::Id;
use crate::format::net::Net;
use crate::plan::{Frame, Plan};

impl Net {
    /// What each neuron came to at the last decision, if there was one and the frame keeps that.
    pub(crate) fn levels(&self, block: &Block, frame: Frame) -> impl Iterator<Item = (Id, f32)> {
        let kept = self.layout.levels.filter(|_| block[frame.at + self.layout.choice.leaf] != 0);
        let words = kept.map_or(&[][..], |at| &block[frame.at + at..]);
        self.ids().zip(words.iter().copied().map(f32::from_bits))
    }
}

impl Keep for Net {
    fn capture(&self, _: &Plan, block: &Block, frame: Frame) -> form::Body {
        form::Body::Net(form::Net {
            output: frame.hosts(block, frame.nodes()).next().map(|output| output.scope.item),
            next_decision: self.layout.choice.next_decision.map(|at| block.time(frame.at + at)),
            levels: self.levels(block, frame).collect(),
        })
    }

    fn restore<'a>(&'a self, saved: &form::Body, restore: &mut Restore<'a>, frame: Frame<'a>, _: bool) -> bool {
        let form::Body::Net(saved) = saved else { return false };
        if let Some(output) = saved.output {
            restore.choice(output, saved.next_decision, frame, &self.layout.choice);
        }
        if let Some(at) = self.layout.levels {
            let twins = positions(self.ids());
            for (twin, level) in saved.levels.iter().filter_map(|(id, level)| Some((twins.get(id)?, level))) {
                restore.block[frame.at + at + twin] = stored_bits(*level);
            }
        }
        true
    }

    fn conclude(&self, block: &mut Block, frame: Frame) {
        self.decides.conclude(block, frame);
    }
}
