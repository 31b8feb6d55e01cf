//! For a tool that is sent an agent before each of its ticks, and runs those ticks again.

use super::SavedAgent;
use super::form::{Body, Stage};
use super::restorer::outcome;
use crate::Outcome;

impl SavedAgent {
    /// Seconds on its clock.
    #[doc(hidden)]
    pub fn time(&self) -> f64 {
        self.0.clock as f64 / 1e6
    }

    /// The permanent ids of the events that the game has posted since its last tick.
    #[doc(hidden)]
    pub fn posted(&self) -> impl Iterator<Item = u64> {
        self.0.posted.iter().filter_map(|queued| queued.event).map(u64::from)
    }

    /// The permanent ids of the actions that the game has reported on, and whose ends it has yet to act on.
    #[doc(hidden)]
    pub fn reported(&self) -> impl Iterator<Item = (u64, Outcome)> {
        self.0.calls().filter_map(|call| match call.stage {
            Stage::Reported { failed } => Some((call.action.into(), outcome(failed))),
            _ => None,
        })
    }

    /// Fills in the ages of states, the paths through trees, how tasks ended and what neurons came to, which only
    /// [`load_whole`](crate::Program::load_whole) keeps in full, from the watcher's copy of the agent as its last tick left it.
    #[doc(hidden)]
    pub fn carry_over(&mut self, earlier: &Self) {
        let mut unmatched: alloc::vec::Vec<_> =
            earlier.0.uses.iter().filter(|_| earlier.0.clock <= self.0.clock).collect();
        for now in &mut self.0.uses {
            let Some(twin) = unmatched.iter().position(|then| then.graph == now.graph) else { continue };
            match (&mut now.body, &unmatched.remove(twin).body) {
                (Body::Machine(now), Body::Machine(then)) => {
                    for stay in now.stays.iter_mut().filter(|stay| stay.entered.is_none()) {
                        let twin =
                            then.stays.iter().find(|it| (it.state, it.is_suspended) == (stay.state, stay.is_suspended));
                        stay.entered = twin.and_then(|twin| twin.entered);
                    }
                }
                (Body::Tree(now), Body::Tree(then)) if now.path.is_empty() && now.leaf == then.leaf => {
                    now.path.clone_from(&then.path);
                }
                (Body::Behaviour(now), Body::Behaviour(then)) if now.results.is_empty() => {
                    now.results.clone_from(&then.results);
                }
                (Body::Net(now), Body::Net(then)) if now.levels.is_empty() => now.levels.clone_from(&then.levels),
                _ => {}
            }
        }
    }
}
