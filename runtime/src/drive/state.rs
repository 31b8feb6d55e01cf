//! What the game can read of an agent.

use alloc::vec::Vec;
use core::borrow::Borrow;

use crate::block::Words;
use crate::format::{Field, Place};
use crate::plan::Status;
use crate::run::Mark;
use crate::{ActionKey, Agent, Home, ListKey, Outcome, Ticket, Value, ValueKey};

impl<H: Home> Agent<H> {
    /// Whether it has been started and not stopped.
    pub fn is_running(&self) -> bool {
        Mark::Started.is_on(&self.block)
    }

    /// How its root graph ended, if it has: a machine in a top-level final state, or a tree that decides once.
    pub fn outcome(&self) -> Option<Outcome> {
        if let Status::Ended(outcome) = self.brain.borrow().0.frame(0).status(&self.block) {
            Some(outcome)
        } else {
            None
        }
    }

    /// Seconds until the passing of time alone may next make it do something: a wait, an `after`, a `for`, a cooldown,
    /// a timer, a delayed send or a tree's interval ends, or a clock that a condition compares reaches its bound.
    /// Ticking it sooner is never wrong. Arithmetic on a clock is not foreseen.
    pub fn next_deadline(&self) -> Option<f64> {
        self.brain.borrow().0.next_deadline(&self.block).map(|time| time as f64 / 1e6)
    }

    /// The present value of a sense, memory, setting or fact. One that the brain never [uses](crate::Brain::uses) keeps
    /// its starting value.
    pub fn get(&self, key: ValueKey) -> Value {
        let plan = &self.brain.borrow().0;
        if key.0 < plan.logic().values.len() {
            return plan.read(&self.block, plan.frame(0), Place::Shared(key.0));
        }
        Value::Flag(plan.program.0.fact(key).is_some_and(|fact| plan.holds_fact(&self.block, fact.graph, fact.node)))
    }

    /// A list's cells, as [`Self::set_list`] takes them. One that the brain never uses stays empty.
    pub fn list(&self, key: ListKey) -> impl Iterator<Item = Value> {
        let plan = &self.brain.borrow().0;
        let list = plan.logic().lists.get(key.0).and_then(|list| Some((list, plan.header.lists[key.0]?)));
        list.into_iter().flat_map(move |(list, at)| {
            let columns = list.columns.iter().cycle().take(self.block[at] as usize * list.columns.len());
            columns.scan(at + 1, |next, Field { ty, .. }| {
                Some(self.block.value(core::mem::replace(next, *next + ty.words()), *ty))
            })
        })
    }

    /// The lasting actions that await a report, oldest first.
    pub fn running(&self) -> impl ExactSizeIterator<Item = (ActionKey, Ticket)> + use<H> {
        let running = self.brain.borrow().0.running(&self.block).map(|(action, ticket, _)| (ActionKey(action), ticket));
        let mut running: Vec<_> = running.collect();
        running.sort_unstable_by_key(|(_, ticket)| *ticket);
        running.into_iter()
    }

    /// The permanent id of each arrow or branch out of a chance node that learns, with the factor that rewards have put
    /// on its set weight. That starts at 1.
    pub fn learned(&self) -> impl Iterator<Item = (u64, f32)> {
        self.brain.borrow().0.header.lessons.iter().flat_map(|lesson| {
            lesson.links.iter().enumerate().map(|(link, id)| (u64::from(*id), lesson.factor(&self.block, link)))
        })
    }
}
