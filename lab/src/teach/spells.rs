//! What a brain is doing, read from its commands.

use wits_debugger::Tick;
use wits_model::Id;
use wits_runtime::Op;
use wits_sandbox::{Actor, What};

use super::Spell;
use super::arguments::Starts;

/// Between an action's end and the next start, a brain takes up to this many ticks.
pub(super) const LAG: Tick = 3;

/// An action that has ended still stands as the brain's choice, until the brain moves on.
#[derive(Default)]
pub(super) struct Follower {
    /// Oldest first.
    standing: Vec<Standing>,
    leaves: Vec<Id>,
    /// Each is of some starts, which run side by side. With none it waits.
    spells: Vec<Spell<Vec<usize>>>,
}

struct Standing {
    action: Id,
    start: usize,
    has_ended: bool,
}

impl Follower {
    /// Takes in a tick in which the brain was in charge.
    pub fn follow(&mut self, tick: Tick, whats: &[&What], actor: &Actor, starts: &mut Starts) {
        let mut is_new = self.spells.is_empty();
        // One that was taken over after this tick already shows the designer's choice as its leaf.
        if !whats.is_empty() && !actor.is_by_hand() {
            let leaves = actor.leaves();
            let is_back = whats.iter().any(|what| matches!(what, What::Entered(state) if leaves.contains(state)));
            if !leaves.is_empty() && (is_back || leaves != self.leaves) {
                is_new |= self.drop_ended() || (is_back && self.standing.is_empty());
                self.leaves = leaves;
            }
        }
        for what in whats {
            match what {
                What::Command { op: Op::Start, action, arguments } => {
                    self.drop_ended();
                    let start = starts.add(*action, arguments, actor);
                    self.standing.push(Standing { action: *action, start, has_ended: false });
                    is_new = true;
                }
                What::Command { op: Op::Cancel, action, .. } => {
                    self.running(*action).into_iter().for_each(|place| _ = self.standing.remove(place));
                    self.drop_ended();
                    is_new = true;
                }
                _ => {}
            }
        }
        if is_new {
            let doing = self.standing.iter().map(|it| it.start).collect();
            self.spells.push(Spell { doing, from: tick, until: tick, ended: None });
        }
        for what in whats {
            if let What::Done { action, .. } | What::Failed { action, .. } = what
                && let Some(place) = self.running(*action)
            {
                self.standing[place].has_ended = true;
                self.spells.last_mut().into_iter().for_each(|spell| spell.ended = Some(tick));
            }
        }
        self.spells.last_mut().into_iter().for_each(|spell| spell.until = tick + 1);
    }

    /// Those since this was last called. What stands carries on into the next.
    pub fn take_spells(&mut self) -> Vec<Spell<Vec<usize>>> {
        let mut spells = std::mem::take(&mut self.spells);
        spells.retain(|spell| !spell.doing.is_empty() || spell.until - spell.from >= LAG);
        spells
    }

    fn running(&self, action: Id) -> Option<usize> {
        self.standing.iter().position(|it| it.action == action && !it.has_ended)
    }

    /// True if there were any.
    fn drop_ended(&mut self) -> bool {
        self.standing.extract_if(.., |it| it.has_ended).count() > 0
    }
}
