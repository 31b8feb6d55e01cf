//! What saving and restoring ask of a kind of graph. Its locals and activities are seen to already.

use alloc::vec::Vec;

use super::form;
use super::restorer::Restore;
use crate::block::Block;
use crate::format::Id;
use crate::plan::{Frame, Plan};

pub(super) trait Keep {
    fn capture(&self, plan: &Plan, block: &Block, frame: Frame) -> form::Body;

    /// Into a frame that has just been reset. False if what was saved is of another kind.
    fn restore<'a>(&'a self, saved: &form::Body, restore: &mut Restore<'a>, frame: Frame<'a>, is_frozen: bool) -> bool;

    /// Once its activities are restored too.
    fn conclude(&self, _: &mut Block, _: Frame) {}

    /// Each deadline that outlasts a run: whose it is, and where in the frame.
    fn cooldowns(&self) -> Vec<(Id, usize)> {
        Vec::new()
    }
}
