//! Builds an agent from the saved form. The walk follows the brain and only consults the form, so whatever a file
//! holds, the block is one that a tick can run.

mod activity;
mod graphs;
mod machine;
mod vocabulary;

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::form::{self, Life, Stage};
use super::{Moved, lessons};
use crate::block::{Block, FOREVER, Time};
use crate::format::Id;
use crate::load::Plan;
use crate::run::Mark;
use crate::{Agent, Brain, Outcome, Ticket};

pub(super) struct Restore<'a> {
    pub plan: &'a Plan,
    pub block: &'a mut Block,
    pub now: Time,
    /// Those not yet restored.
    uses: Vec<Option<&'a form::Use>>,
    moved: Moved,
}

pub(super) fn agent(saved: &form::Whole, brain: &Brain) -> (Agent, Moved) {
    // A brain that made no draws kept no seed, so its clock has to do for one.
    let mut agent = brain.agent(saved.random.unwrap_or(saved.clock) as u64);
    let (plan, uses, now) = (&*brain.0, saved.uses.iter().map(Some).collect(), saved.clock.clamp(0, FOREVER));
    let mut this = Restore { plan, block: &mut agent.block, now, uses, moved: Moved::default() };
    this.header(saved);
    lessons::restore(&saved.lessons, plan, this.block, now);
    match saved.life {
        Life::New => {}
        Life::Stopped => Mark::Stopped.set(this.block),
        Life::Running => {
            [Mark::Started, Mark::Moved].into_iter().for_each(|mark| mark.set(this.block));
            if let Some(root) = saved.uses.last().filter(|_| !this.graph(saved.uses.len() - 1, plan.frame(0), false)) {
                this.lose(root.graph);
            }
        }
    }
    if saved.has_overflowed {
        Mark::Overflowed.set(this.block);
    }

    let mut moved = this.moved;
    let kept: Vec<Ticket> = agent.running().map(|(_, ticket)| ticket).collect();
    for call in saved.calls() {
        if let Stage::Running { ticket } = call.stage
            && kept.binary_search(&Ticket(ticket)).is_err()
        {
            moved.cancelled.push((call.action.into(), Ticket(ticket)));
        }
    }
    moved.cancelled.sort_unstable_by_key(|(_, ticket)| core::cmp::Reverse(*ticket));
    (agent, moved)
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
