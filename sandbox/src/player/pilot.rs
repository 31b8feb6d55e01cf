//! The body that the designer steers.

use glam::Vec2;
use wits_model::scene::Stat;
use wits_model::world::Line;

use crate::agent::tasks::{REACH, blow};
use crate::ground::path::{Heading, Path};
use crate::messages::intent::{Deed, Intent};
use crate::{Body, Input, Stage, least, ticks};

/// As a part of its speed.
const SNEAK: f32 = 2.0 / 4.5;
const AIMING_RANGE: f32 = 30.0;
const THROW_RANGE: f32 = 6.0;
const SHOT_PAUSE: u64 = ticks(0.35);
const PUNCH_PAUSE: u64 = ticks(0.7);
const RELOAD: u64 = ticks(1.5);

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

        if !me.is_alive() {
            self.next_point = 0;

            return intent;
        }
        let way = input.walk.normalize_or_zero();
        self.taken_over |= way != Vec2::ZERO || input.block.is_some();
        intent.guard = input.block;
        let (way, gait) = if self.taken_over {
            (way, if input.sneak || input.block.is_some() { SNEAK } else { 1.0 })
        } else {
            (self.along_route(stage, me), SNEAK)
        };
        intent.velocity = way * gait * me.make.stat(Stat::Speed);
        if input.throw {
            let flight = stage.terrain.ray(me.at, me.facing, THROW_RANGE);
            intent.deeds.push(Deed::Throw(me.at + me.facing * (flight - 0.2).max(0.0)));
        }
        let attacks = input.shoot && input.block.is_none();
        if stage.tick >= self.gun_ready_at && me.has_gun() {
            self.use_gun(stage, me, attacks, &mut intent);
        } else if stage.tick >= self.gun_ready_at && attacks {
            self.punch(stage, me, &mut intent);
        }
        intent
    }

    fn along_route(&mut self, stage: &Stage, me: &Body) -> Vec2 {
        let Some(track) = &me.route else { return Vec2::ZERO };
        if let Heading::Toward(corner, _) = self.path.follow(&stage.terrain, me.at, track.stop(self.next_point)) {
            return me.toward(corner);
        }
        self.next_point += 1;
        Vec2::ZERO
    }

    fn punch(&mut self, stage: &Stage, me: &Body, intent: &mut Intent) {
        let near = stage.bodies_near(me.at, REACH);
        let near = near.filter(|it| it.is_enemy_of(me) && stage.terrain.is_in_view(me.at, it.at));
        let Some(enemy) = least(near, |enemy| enemy.at.distance(me.at)) else { return };
        intent.face = Some(me.toward(enemy.at));
        intent.deeds.push(blow(Some(enemy), enemy.id, Line::Middle, me.make.stat(Stat::Blow)));
        self.gun_ready_at = stage.tick + PUNCH_PAUSE;
    }

    fn use_gun(&mut self, stage: &Stage, me: &Body, shoot: bool, intent: &mut Intent) {
        if me.ammo() < 1.0 {
            intent.deeds.push(Deed::Reload);
        } else if shoot {
            let in_view = stage
                .bodies_near(me.at, AIMING_RANGE)
                .filter(|it| it.is_enemy_of(me) && stage.terrain.is_in_view(me.at, it.at));
            let aim = least(in_view, |enemy| enemy.at.distance(me.at)).map_or(me.facing, |enemy| me.toward(enemy.at));
            intent.face = Some(aim);
            intent.deeds.push(Deed::Shoot { direction: aim, target: None, damage: Some(me.make.stat(Stat::Shot)) });
            self.gun_ready_at = stage.tick + if me.ammo() < 2.0 { RELOAD } else { SHOT_PAUSE };
        }
    }
}
