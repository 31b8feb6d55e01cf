//! Builds an agent from the saved form. The walk follows the brain and only consults the form, so whatever a file
//! holds, the block is one that a tick can run.

mod activity;
mod graphs;
mod vocabulary;

use alloc::vec::Vec;

use super::form::{self, Life, Stage};
use super::restorer::Restore;
use super::{Moved, lessons};
use crate::block::FOREVER;
use crate::run::Mark;
use crate::{Agent, Brain, Ticket};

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
