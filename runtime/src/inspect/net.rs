//! Looking into a neural net.

use alloc::vec::Vec;

use super::{Look, Show};
use crate::block::Block;
use crate::format::net::Net;
use crate::format::{Expression, Id};
use crate::run::Frame;

impl Show for Net {
    fn show<'a>(&'a self, look: &mut Look<'a>, frame: Frame<'a>) {
        let mut levels: Vec<(u64, f32)> =
            self.levels(look.block, frame).map(|(id, level)| (id.into(), level)).collect();
        let first_output = levels.len().saturating_sub(self.outputs.len());
        share_out(&mut levels[first_output..]);
        look.view.degrees.extend(levels);
        look.leaves(frame);
    }

    fn code_of(&self, _: &Block, _: Frame, id: Id) -> Option<(usize, &Expression)> {
        Some((0, &self.inputs.iter().find(|input| input.id == id)?.value))
    }
}

/// Softmax. A sum that is no number has no share.
fn share_out(sums: &mut [(u64, f32)]) {
    let highest = sums.iter().map(|(_, sum)| *sum).fold(f32::NEG_INFINITY, f32::max);
    for (_, sum) in sums.iter_mut() {
        *sum = if *sum == highest { 1.0 } else { libm::expf(*sum - highest).max(0.0) };
    }
    let total: f32 = sums.iter().map(|(_, weight)| weight).sum();
    sums.iter_mut().for_each(|(_, weight)| *weight /= total.max(1.0));
}
