//! Ticks that are worked out in advance, for an [optimized](crate::Brain::optimized) brain.
//!
//! An agent's [pose](super::pose) is all of its block that steers a tick: states, leaves, truths and how far each
//! activity has got. The rest is data: values, times and tickets. Given the pose, a tick comes down to a few sums and
//! tests on the data, and then some stores. That flat code is the pose's *routine*.
//!
//! There is no second interpreter. The full tick is run on a block whose data are symbols, and wherever it would look
//! at one, the [recorder](super::record) writes down an op and chooses an outcome for it. The [explorer](explore)
//! runs it again for the other outcomes, the likeliest first, until its budget is spent. A routine that meets an
//! outcome with no code gives up, with the agent as it was, and a full tick is run in its place.

mod alone;
mod batch;
mod explore;
mod lanes;
mod perform;
mod posing;
mod said;
mod tick;
mod together;

pub(super) use self::tick::Scratch;
use crate::block::Block;
use crate::plan::{Plan, shortcut};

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
