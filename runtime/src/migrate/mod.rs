//! Moves an agent onto an edited brain, matching everything by permanent id.

mod graphs;
mod likeness;
mod machine;
mod vocabulary;

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::block::{Block, Words};
use crate::format::Id;
use crate::load::{Header, Plan};
use crate::run::Mark;
use crate::{Agent, Brain, Op, Output};

/// What a move onto an edited brain could not keep.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moved {
    /// The permanent ids of active states, leaves and rules that are gone, and of values and queued events that are
    /// gone or have another type. The old program names them.
    pub lost: Vec<u64>,
    /// The states, leaves and rules whose activity was edited while under way, and starts again.
    pub restarted: Vec<u64>,
}

struct Move<'a> {
    old: &'a Plan,
    from: &'a Block,
    new: &'a Plan,
    to: &'a mut Block,
    moved: Moved,
}

impl Agent {
    /// Carries on in an edited brain, keeping each state, value, timer, event and activity that is still there.
    ///
    /// No steps run. Where an active state is gone, the next tick enters the default of the nearest container left.
    /// `output` gets a cancel for each running action that could not be kept, *with the old program's keys*.
    pub fn move_to(&mut self, brain: &Brain, output: &mut Output) -> Moved {
        output.clear();
        // A brain that made no draws kept no seed, so its clock has to do for one.
        let mut next = brain.agent(self.block.time(Header::CLOCK) as u64);
        let (old, new) = (&*self.brain.0, &*brain.0);
        let mut change = Move { old, from: &self.block, new, to: &mut next.block, moved: Moved::default() };
        change.carry_header();
        if old.frame(0).graph.id == new.frame(0).graph.id {
            change.carry_use(old.frame(0), new.frame(0));
        } else {
            change.moved.lost.extend(old.live(&self.block).take(1).map(|root| u64::from(root.graph.id)));
        }
        change.carry_cooldowns();
        let moved = change.moved;
        Mark::Moved.set(&mut next.block);

        let kept: Vec<_> = next.running().map(|(_, ticket)| ticket).collect();
        for (action, ticket) in self.running().collect::<Vec<_>>().into_iter().rev() {
            if !kept.contains(&ticket) {
                output.command(Op::Cancel, action.0, ticket);
            }
        }
        *self = next;
        moved
    }
}

/// Finds things by id.
fn positions(ids: impl Iterator<Item = Id>) -> BTreeMap<Id, usize> {
    ids.enumerate().map(|(position, id)| (id, position)).collect()
}
