//! What each body did over a whole run.

use std::collections::BTreeMap;

use wits_model::Id;
use wits_runtime::Op;

use crate::{Happening, What, World};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// Of those that the scene began with.
    tallies: BTreeMap<Id, Tally>,
    /// Of all that have arrived since, together.
    pub spawned: Tally,
    pub births: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// The ticks spent in each innermost state, leaf and chosen rule.
    pub ticks_in: BTreeMap<Id, u64>,
    /// How often each action was done or started.
    pub actions: BTreeMap<Id, u64>,
    pub failures: BTreeMap<Id, u64>,
    pub faults: BTreeMap<String, u64>,
    pub deaths: u64,
}

impl Summary {
    /// Counts one tick, given the world after it and what happened in it.
    pub fn count(&mut self, world: &World, happenings: &[Happening]) {
        for body in &world.stage().bodies {
            let tally = if body.is_spawned { &mut self.spawned } else { self.tallies.entry(body.id).or_default() };
            for leaf in world.actor(body.id).map(|actor| actor.leaves()).unwrap_or_default() {
                *tally.ticks_in.entry(leaf).or_default() += 1;
            }
        }
        for Happening { who, what, .. } in happenings {
            let tally = self.tallies.get_mut(who).unwrap_or(&mut self.spawned);
            *match what {
                What::Command { op: Op::Do | Op::Start, action, .. } => tally.actions.entry(*action).or_default(),
                What::Failed { action, .. } => tally.failures.entry(*action).or_default(),
                What::Fault(fault) => tally.faults.entry(fault.clone()).or_default(),
                What::Died => &mut tally.deaths,
                What::Born { .. } => &mut self.births,
                _ => continue,
            } += 1;
        }
    }

    pub fn of(&self, body: Id) -> Tally {
        self.tallies.get(&body).cloned().unwrap_or_default()
    }
}
