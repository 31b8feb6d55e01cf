//! The body that the designer steers.

use glam::Vec2;

use crate::body::{Deed, Intent};
use crate::path::{Heading, Path};
use crate::terrain::least;
use crate::{Body, Stage, ticks};

/// Metres a second.
const RUN: f32 = 4.5;
const SNEAK: f32 = 2.0;
const THROW_RANGE: f32 = 6.0;
const SHOT_PAUSE: u64 = ticks(0.35);
const RELOAD: u64 = ticks(1.5);
const RESPAWN: u64 = ticks(4.0);

/// What the designer does with the player during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// The way to go, of any length. Zero stands still.
    pub walk: Vec2,
    /// Goes slowly, with no footsteps.
    pub sneak: bool,
    /// Fires at the nearest enemy in view, or else straight ahead.
    pub shoot: bool,
    /// Throws a stone ahead, which makes a noise where it lands.
    pub throw: bool,
    /// Makes that noise at a chosen point.
    pub noise_at: Option<Vec2>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Pilot {
    /// Until the designer first steers, the player walks its route.
    pub taken_over: bool,
    next_point: usize,
    path: Path,
    gun_ready_at: u64,
}

impl Pilot {
    pub(crate) fn intend(&mut self, stage: &Stage, me: &Body, input: &Input) -> Intent {
        let mut intent = Intent { sneaks: input.sneak, ..Intent::default() };
        intent.deeds.extend(input.noise_at.filter(|at| at.is_finite()).map(Deed::Throw));
        if !me.is_alive() {
            self.next_point = 0;
            intent.deeds.extend(me.hit.filter(|hit| stage.tick - hit.tick >= RESPAWN).map(|_| Deed::Respawn));
            return intent;
        }
        let way = input.walk.normalize_or_zero();
        self.taken_over |= way != Vec2::ZERO;
        intent.velocity = if self.taken_over {
            way * if input.sneak { SNEAK } else { RUN }
        } else {
            self.along_route(stage, me) * SNEAK
        };
        if input.throw {
            let flight = stage.terrain.ray(me.at, me.facing, THROW_RANGE);
            intent.deeds.push(Deed::Throw(me.at + me.facing * (flight - 0.2).max(0.0)));
        }
        if stage.tick >= self.gun_ready_at {
            self.use_gun(stage, me, input.shoot, &mut intent);
        }
        intent
    }

    fn along_route(&mut self, stage: &Stage, me: &Body) -> Vec2 {
        let Some(point) = me.route.get(self.next_point % me.route.len().max(1)) else { return Vec2::ZERO };
        if let Heading::Toward(way) = self.path.follow(&stage.terrain, me.at, *point) {
            return way;
        }
        self.next_point = (self.next_point + 1) % me.route.len();
        Vec2::ZERO
    }

    fn use_gun(&mut self, stage: &Stage, me: &Body, shoot: bool, intent: &mut Intent) {
        if me.ammo == 0 {
            intent.deeds.push(Deed::Reload);
        } else if shoot {
            let in_view = stage.enemies_of(me).filter(|enemy| stage.terrain.is_in_view(me.at, enemy.at));
            let aim = least(in_view, |enemy| enemy.at.distance(me.at)).map_or(me.facing, |enemy| me.toward(enemy.at));
            intent.face = Some(aim);
            intent.deeds.push(Deed::Shoot(aim));
            self.gun_ready_at = stage.tick + if me.ammo == 1 { RELOAD } else { SHOT_PAUSE };
        }
    }
}
