//! What each neuron last came to.

use alloc::vec::Vec;

use crate::format::net::Net;
use crate::inspect::Look;
use crate::plan::Frame;

impl Look<'_> {
    pub(in crate::inspect) fn net(&mut self, net: &Net, frame: Frame) {
        let mut levels: Vec<(u64, f32)> = net.levels(self.block, frame).map(|(id, level)| (id.into(), level)).collect();
        let first_output = levels.len().saturating_sub(net.outputs.len());
        share_out(&mut levels[first_output..]);
        self.view.degrees.extend(levels);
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
