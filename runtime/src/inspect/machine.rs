//! Looking into a state machine.

use super::{ActiveState, Look, Show};
use crate::block::Words;
use crate::format::machine::Machine;
use crate::load::Header;
use crate::plan::Frame;

impl Show for Machine {
    fn show<'a>(&'a self, look: &mut Look<'a>, frame: Frame<'a>) {
        let (block, now) = (look.block, look.block.time(Header::CLOCK));
        for position in block.ones(frame.bits(self.layout.active), self.inside(0)) {
            let state = &self.states[position];
            let (states_before, leaves_before) = (look.view.states.len(), look.view.leaves.len());
            let age = frame.entered(state).map(|at| crate::block::seconds(now - block.time(at)));
            look.view.states.push(ActiveState { id: state.id.into(), age });
            frame.host(position).into_iter().for_each(|host| look.inside(host));
            // A machine that it runs counts as its children.
            if self.inside(position).is_empty() && look.view.states.len() == states_before + 1 {
                look.view.leaves.insert(leaves_before, state.id.into());
            }
        }
    }
}
