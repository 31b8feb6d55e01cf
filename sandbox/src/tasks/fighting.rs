//! The actions that use a weapon.

use glam::Vec2;

use super::{Progress, Task, Turn};
use crate::body::Deed;
use crate::path::Path;
use crate::ticks;

/// The time from the start of a shot or a blow until it lands, and until it is over.
const WIND_UP: u64 = ticks(0.4);
const RECOVERED: u64 = ticks(0.8);
const RELOAD: u64 = ticks(1.5);
const REACH: f32 = 2.0;
/// How near an attacker comes before it fires.
const FIRING_RANGE: f32 = 7.0;
/// How far a shot may stray to each side, in radians.
const SPREAD: f32 = 0.1;

impl Task {
    pub(super) fn aim(&mut self, turn: &mut Turn) -> Progress {
        if let Some(threat) = self.threat(turn) {
            turn.intent.face = Some(turn.me.toward(threat));
        }
        Progress::Running
    }

    pub(super) fn shoot(&mut self, turn: &mut Turn) -> Progress {
        self.swing(turn, |task, turn| {
            let target = task.target_in_sight(turn).ok_or("no enemy is in sight")?;
            let stray = Vec2::from_angle(turn.either_way() * SPREAD);
            (turn.me.ammo > 0).then(|| Deed::Shoot(stray.rotate(turn.me.toward(target.at)))).ok_or("it has no ammo")
        })
    }

    pub(super) fn melee(&mut self, turn: &mut Turn) -> Progress {
        self.swing(turn, |task, turn| {
            let target = task.target_in_sight(turn).filter(|target| target.at.distance(turn.me.at) <= REACH);
            target.map(|target| Deed::Strike(target.id)).ok_or("no enemy is within reach")
        })
    }

    pub(super) fn reload(&mut self, turn: &mut Turn) -> Progress {
        self.after(RELOAD, Deed::Reload, turn)
    }

    pub(super) fn attack(&mut self, turn: &mut Turn) -> Progress {
        let in_range = self.target_in_sight(turn).is_some_and(|target| target.at.distance(turn.me.at) <= FIRING_RANGE);
        if turn.me.ammo > 0 && !in_range {
            self.next_phase(None);
            return self.chase(turn);
        }
        self.path = Path::default();
        self.aim(turn);
        let progress = if turn.me.ammo == 0 { self.reload(turn) } else { self.shoot(turn) };
        if progress != Progress::Running {
            self.next_phase(None);
        }
        Progress::Running
    }

    /// Turns to the target, does the deed if it can, and recovers.
    fn swing(&mut self, turn: &mut Turn, deed: impl Fn(&Self, &mut Turn) -> Result<Deed, &'static str>) -> Progress {
        self.aim(turn);
        if self.phase_age() == WIND_UP {
            match deed(self, turn) {
                Ok(deed) => turn.intent.deeds.push(deed),
                Err(reason) => return Progress::Failed(reason),
            }
        }
        if self.phase_age() < RECOVERED { Progress::Running } else { Progress::Done }
    }
}
