//! Shots and blows.

use glam::Vec2;
use wits_model::Id;

use super::{NoiseKind, Shot, Stage, position};
use crate::laws::{AMMO, HEALTH, sane};
use crate::{Body, Mark, least};

const SHOT_RANGE: f32 = 30.0;

impl Stage {
    pub(super) fn shoot(&mut self, shooter: usize, direction: Vec2, target: Option<Id>, damage: Option<f32>) {
        let doer = &self.bodies[shooter];
        if doer.ammo() < 1.0 {
            return;
        }
        let (from, by, wall) = (doer.at, doer.id, self.terrain.ray(doer.at, direction, SHOT_RANGE));
        let along = |body: &Body| (body.at - from).dot(direction);
        let in_the_way = self.bodies_near(from + direction * wall / 2.0, wall / 2.0 + 0.5).filter(|body| {
            (body.is_enemy_of(doer) || Some(body.id) == target)
                && (f32::EPSILON..wall).contains(&along(body))
                && (body.at - from).perp_dot(direction).abs() <= body.radius()
        });
        let struck = damage.and(least(in_the_way, |body| along(body)));
        let cover = struck.and_then(|body| self.terrain.shelter(body.at, from));
        let flight = struck.map_or(wall, along) - cover.map_or(0.0, |gap| gap + 0.9);
        if let Some((victim, damage)) = struck.filter(|_| cover.is_none()).map(|body| body.id).zip(damage) {
            self.hurt(victim, damage, from);
        }
        self.bodies[shooter].thing.values[AMMO] -= 1.0;
        self.shots.push(Shot { from, to: from + direction * flight, tick: self.tick, by });
        self.sound(NoiseKind::Shot, from, Some(shooter));
    }

    pub(super) fn strike(&mut self, striker: usize, victim: Id, damage: f32) {
        let (from, by) = (self.bodies[striker].at, self.bodies[striker].id);
        self.shots.extend(self.body(victim).map(|body| Shot { from, to: body.at, tick: self.tick, by }));
        self.hurt(victim, damage, from);
    }

    pub(super) fn glance(&mut self, striker: usize, victim: Id) {
        let mark = Mark { at: self.bodies[striker].at, tick: self.tick };
        position(&self.bodies, victim).into_iter().for_each(|victim| self.bodies[victim].blocked = Some(mark));
    }

    pub(super) fn slam(&mut self, striker: usize, reach: f32, damage: f32) {
        let doer = &self.bodies[striker];
        let near = self.bodies_near(doer.at, reach).filter(|body| body.is_enemy_of(doer));
        let victims: Vec<Id> =
            near.filter(|body| self.terrain.is_in_view(doer.at, body.at)).map(|body| body.id).collect();
        victims.into_iter().for_each(|victim| self.strike(striker, victim, damage));
    }

    /// Nobody dies until the tick's end.
    fn hurt(&mut self, victim: Id, damage: f32, from: Vec2) {
        if let Some(body) =
            position(&self.bodies, victim).ok().map(|it| &mut self.bodies[it]).filter(|it| it.is_present())
        {
            body.thing.values[HEALTH] -= sane(damage);
            body.hit = Some(Mark { at: from, tick: self.tick });
        }
    }
}
