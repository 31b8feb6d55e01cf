//! What every part of a restore works with.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::{Moved, form};
use crate::Outcome;
use crate::block::{Block, FOREVER, Time};
use crate::format::Id;
use crate::plan::Plan;

pub(super) struct Restore<'a> {
    pub plan: &'a Plan,
    pub block: &'a mut Block,
    pub now: Time,
    /// Those not yet restored.
    pub uses: Vec<Option<&'a form::Use>>,
    pub moved: Moved,
}

impl Restore<'_> {
    pub fn lose(&mut self, id: Id) {
        self.moved.lost.push(id.into());
    }
}

/// Finds things by id.
pub(super) fn positions(ids: impl Iterator<Item = Id>) -> BTreeMap<Id, usize> {
    ids.enumerate().map(|(position, id)| (id, position)).collect()
}

/// No run leaves a time outside these bounds, and inside them no sum overflows.
pub(super) fn bounded(time: Time) -> Time {
    time.clamp(-2 * FOREVER, 2 * FOREVER)
}

pub(super) fn outcome(failed: bool) -> Outcome {
    if failed { Outcome::Failed } else { Outcome::Done }
}
