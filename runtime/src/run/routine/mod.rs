//! Ticks that are worked out in advance, for an [optimized](crate::Brain::optimized) brain.
//!
//! An agent's [pose] is all of its block that steers a tick: states, leaves, truths and how far each activity has got.
//! The rest is data: values, times and tickets. Given the pose, a tick comes down to a few sums and tests on the data,
//! and then some stores. That flat code is the pose's *routine*.
//!
//! There is no second interpreter. The full tick is run on a block whose data are symbols, and wherever it would look
//! at one, the [recorder](record) writes down an [`Op`] and chooses an outcome for it. The [explorer](explore) runs it
//! again for the other outcomes, the likeliest first, until its budget is spent. A routine that meets an outcome
//! with no code gives up, with the agent as it was, and a full tick is run in its place.

mod alone;
mod batch;
mod explore;
mod lanes;
mod op;
mod perform;
mod pose;
mod record;
mod said;
mod tick;
mod together;

use alloc::boxed::Box;
use alloc::collections::BTreeMap;

use self::op::Code;
pub(super) use self::pose::Pose;
pub(super) use self::record::{Odds, Tape};
pub(super) use self::tick::Scratch;
use crate::block::Block;
use crate::load::{Plan, shortcut};

pub(crate) struct Routines {
    code: Code,
    poses: BTreeMap<Box<[u32]>, Entry>,
}

#[derive(Clone, Copy)]
struct Entry {
    first_op: u32,
    /// Whether it has code for anything that can happen by itself.
    is_thorough: bool,
}

impl Plan {
    /// Notes the routine that the next tick may take, if the agent's pose has one and it would do better than a table.
    pub(super) fn find_routine(&self, block: &mut Block, pose: &mut alloc::vec::Vec<u32>) {
        let Some(routines) = self.routines.as_ref().filter(|routines| !routines.poses.is_empty()) else { return };
        self.pose(block, pose);
        if let Some(entry) = routines.poses.get(&pose[..]).filter(|it| it.is_thorough || !shortcut::is_at_rest(block)) {
            shortcut::set_routine(block, entry.first_op);
        }
    }
}
