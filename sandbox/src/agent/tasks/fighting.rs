//! The actions that do harm.

use glam::Vec2;
use wits_model::scene::Stat;

use super::{Progress, Task, Turn};
use crate::messages::intent::Deed;
use crate::{CLEARANCE, DT, Telegraph, ticks};

/// The time from the start of a shot or a blow until it lands, and until it is over.
const WIND_UP: u64 = ticks(0.4);
const RECOVERED: u64 = ticks(0.8);
const RELOAD: u64 = ticks(1.5);
/// How long a slam or a charge shows before it comes.
const WARNING: u64 = ticks(1.0);
pub(crate) const REACH: f32 = 2.0;
const SLAM_REACH: f32 = 3.0;
/// The part of its sight within which an attacker fires.
const FIRING_RANGE: f32 = 7.0 / 9.0;
/// How far beside its target a shot passes that is meant to miss.
const WIDE: f32 = 1.0;
/// A charge's speed as a gait, and how far past its target it runs.
const DASH: f32 = 3.0;
const OVERRUN: f32 = 4.0;

impl Task {
    pub(super) fn aim(&mut self, turn: &mut Turn) -> Progress {
        self.threat(turn).into_iter().for_each(|threat| turn.face(threat));
        Progress::Running
    }

    pub(super) fn damage(&self, turn: &Turn, usual: Stat) -> f32 {
        self.arguments.number("damage").unwrap_or(turn.me.make.stat(usual))
    }

    pub(super) fn shoot(&mut self, turn: &mut Turn, to_hit: bool) -> Progress {
        self.swing(turn, |task, turn| {
            let (me, target) = (turn.me, task.target_in_sight(turn).ok_or("no target is in sight")?);
            let direction = if to_hit {
                let stray = turn.either_way() * me.make.stat(Stat::Spread).to_radians() / 2.0;
                Vec2::from_angle(stray).rotate(me.toward(target.at))
            } else {
                me.toward(target.at + me.toward(target.at).perp() * WIDE.copysign(turn.either_way()))
            };
            let (target, damage) = (Some(target.id), to_hit.then(|| task.damage(turn, Stat::Shot)));
            (me.ammo() >= 1.0).then_some(Deed::Shoot { direction, target, damage }).ok_or("it has no ammo")
        })
    }

    pub(super) fn melee(&mut self, turn: &mut Turn) -> Progress {
        self.swing(turn, |task, turn| {
            let reach = task.arguments.number("reach").unwrap_or(REACH);
            let target = task.target_in_sight(turn).filter(|target| target.at.distance(turn.me.at) <= reach);
            target
                .map(|it| Deed::Strike { victim: it.id, damage: task.damage(turn, Stat::Blow) })
                .ok_or("no target is within reach")
        })
    }

    pub(super) fn slam(&mut self, turn: &mut Turn) -> Progress {
        let reach = self.arguments.number("reach").unwrap_or(SLAM_REACH).clamp(0.0, 100.0);
        if self.age == WARNING {
            turn.intent.deeds.push(Deed::Slam { reach, damage: self.damage(turn, Stat::Blow) });
        }
        turn.intent.telegraph =
            Some(Telegraph::Ring { radius: reach, share: (self.age as f32 / WARNING as f32).min(1.0) });
        if self.age < WARNING + WIND_UP / 2 { Progress::Running } else { Progress::Done }
    }

    pub(super) fn charge(&mut self, turn: &mut Turn) -> Progress {
        let (me, stage) = (turn.me, turn.stage);
        // The line is fixed for the second half of the warning, which is the time to step out of it.
        if self.age <= WARNING / 2 {
            self.chosen = self.threat(turn).map(|threat| threat + me.toward(threat) * OVERRUN);
        }
        let Some(end) = self.chosen else { return Progress::Failed("it knows of no enemy") };
        let (way, left, speed) =
            (me.toward(end), me.at.distance(end), self.speed(turn, DASH).min(*Stat::Speed.range().end()));
        let room = stage.terrain.room(me.at, way, left + CLEARANCE);
        turn.face(end);
        turn.intent.telegraph =
            Some(Telegraph::Line { to: me.at + way * room, share: (self.age as f32 / WARNING as f32).min(1.0) });
        if self.age < WARNING {
            return Progress::Running;
        }
        let met = stage.bodies_near(me.at + way * 0.3, me.radius() + CLEARANCE).filter(|body| body.is_enemy_of(me));
        let struck = met.map(|body| Deed::Strike { victim: body.id, damage: self.damage(turn, Stat::Blow) });
        let before = turn.intent.deeds.len();
        turn.intent.deeds.extend(struck.collect::<Vec<_>>());
        if room < left && room <= CLEARANCE * 1.5 + speed * DT {
            return Progress::Failed("it ran into a wall");
        }
        if turn.intent.deeds.len() > before || left <= speed * DT || self.age > 4 * WARNING {
            turn.intent.dashes = true;
            return Progress::Done;
        }
        (turn.intent.velocity, turn.intent.dashes) = (way * speed, true);
        Progress::Running
    }

    pub(super) fn reload(&mut self, turn: &mut Turn) -> Progress {
        self.after(RELOAD, Deed::Reload, turn)
    }

    pub(super) fn attack(&mut self, turn: &mut Turn) -> Progress {
        let (me, is_loaded) = (turn.me, turn.me.ammo() >= 1.0);
        let range = me.make.stat(Stat::Sight) * FIRING_RANGE;
        if is_loaded && self.target_in_sight(turn).is_none_or(|target| target.at.distance(me.at) > range) {
            self.next_phase(None);
            self.chase(turn);
            return Progress::Running;
        }
        self.path.clear();
        self.aim(turn);
        if if is_loaded { self.shoot(turn, true) } else { self.reload(turn) } != Progress::Running {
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
