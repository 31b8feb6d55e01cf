//! The actions that take a body somewhere of its own.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use wits_model::Id;
use wits_model::scene::Tag;

use super::{HURRY, Progress, RUN, Task, Turn, WALK};
use crate::{CLEARANCE, Thing, least, ticks};

const WANDER_RANGE: f32 = 5.0;
const WANDER_PAUSE: u64 = ticks(0.7);
/// After this long it gives up a stroll's goal, which somebody may be standing on.
const WANDER_LEG: u64 = ticks(8.0);
const LOOK_AROUND: u64 = ticks(4.0);
/// How far to each side it looks, in radians.
const GLANCE: f32 = 1.4;
/// How near to a thing counts as beside it, in metres.
const BESIDE: f32 = 1.16;

impl Turn<'_> {
    /// Beside a thing with no wall between, or well inside it if it is a zone.
    pub(super) fn is_at(&self, thing: &Thing) -> bool {
        let (me, distance) = (self.me, self.me.at.distance(thing.at));
        match self.stage.zone(thing.id) {
            Some(zone) => (me.at - zone.at).abs().cmple(zone.half * 0.7).all(),
            None => {
                distance <= BESIDE && self.stage.terrain.ray(me.at, me.toward(thing.at), distance) >= distance - 0.71
            }
        }
    }
}

impl Task {
    pub(super) fn patrol(&mut self, turn: &mut Turn, one_leg: bool) -> Progress {
        let me = turn.me;
        let Some(track) = &me.route else {
            let progress = self.go(turn, me.home, WALK);
            turn.intent.face = (progress == Progress::Done).then_some(me.home_facing).or(turn.intent.face);
            return if one_leg { progress } else { progress.or_go_on() };
        };
        // Twice, so that it does not stand still for a tick at each point.
        for _ in 0..2 {
            let is_own_point = turn.patrolled.is_multiple_of(track.pieces);
            let beyond = if one_leg && is_own_point { 0.0 } else { 1.0 };
            let progress = self.go_at(turn, track.stop(*turn.patrolled), self.speed(turn, WALK), beyond);
            // A point that cannot be reached is passed over, so that the next patrol does not fail on it again.
            *turn.patrolled += usize::from(progress != Progress::Running);
            if progress != Progress::Done || (one_leg && is_own_point) {
                return progress;
            }
        }
        Progress::Running
    }

    pub(super) fn follow_route(&mut self, turn: &mut Turn) -> Progress {
        let me = turn.me;
        let Some(track) = &me.route else { return Progress::Failed("it has no route") };
        let (along, speed) = (track.progress(me.at, me.progress), self.speed(turn, RUN));
        turn.intent.progress = Some(along);
        let ahead = along + 1.0 + speed * 0.2;
        let (point, way) = track.at(ahead);
        let (terrain, offset) = (&turn.stage.terrain, self.arguments.number("offset").unwrap_or(0.0));
        let aside = way.perp() * offset.signum();
        let goal = point
            + aside * offset.abs().min((terrain.room(point, aside, offset.abs() + CLEARANCE) - CLEARANCE).max(0.0));
        let beyond = if track.looped { f32::INFINITY } else { (track.length() - ahead).max(0.0) };
        if beyond > 0.0 && terrain.walk(me.at, goal).is_some() {
            // It keeps to the line, whatever the ground there costs.
            self.path.clear();
            (turn.intent.velocity, turn.intent.remaining) = (me.toward(goal) * speed, -along);
            return Progress::Running;
        }
        let progress = self.go_at(turn, goal, speed, beyond);
        if beyond > 0.0 { progress.or_go_on() } else { progress }
    }

    pub(super) fn go_to(&mut self, turn: &mut Turn, target: Option<Id>) -> Progress {
        match target.and_then(|target| turn.stage.thing(target)) {
            None => Progress::Failed("there is nothing to go to"),
            Some(thing) if turn.is_at(thing) => Progress::Done,
            Some(thing) => self.go(turn, thing.at, HURRY),
        }
    }

    pub(super) fn visit(&mut self, turn: &mut Turn, tag: Option<Tag>) -> Progress {
        let (me, stage) = (turn.me, turn.stage);
        if self.mark.is_none() {
            let others = stage.things(tag).filter(|thing| thing.id != me.id);
            let nearest = least(others, |it| {
                it.at.distance(me.at) + if stage.terrain.approach(me.at, it.at).is_some() { 0.0 } else { 1e6 }
            });
            self.mark = nearest.map(|thing| (thing.id, thing.at));
        }
        self.go_to(turn, self.mark.map(|(id, _)| id))
    }

    pub(super) fn wander(&mut self, turn: &mut Turn) -> Progress {
        match self.chosen {
            Some(goal) => {
                let is_over = self.go(turn, goal, WALK) != Progress::Running || self.phase_age() > WANDER_LEG;
                if is_over {
                    self.path.clear();
                    self.next_phase(None);
                }
            }
            None if self.phase_began == 0 || self.phase_age() >= WANDER_PAUSE => {
                let terrain = &turn.stage.terrain;
                let middle = self.arguments.point.and_then(|near| terrain.approach(turn.me.at, near));
                let middle = middle.unwrap_or(turn.me.at);
                let way = Vec2::from_angle(turn.either_way() * PI);
                let room = terrain.room(middle, way, WANDER_RANGE) - CLEARANCE;
                if room > 0.5 {
                    self.next_phase(Some(middle + way * room * (0.75 + 0.25 * turn.either_way())));
                }
            }
            None => {}
        }
        Progress::Running
    }

    pub(super) fn look_around(&mut self, turn: &mut Turn) -> Progress {
        let ahead = *self.chosen.get_or_insert(turn.me.facing);
        let angle = GLANCE * libm::sinf(TAU * self.age as f32 / LOOK_AROUND as f32);
        turn.intent.face = Some(Vec2::from_angle(angle).rotate(ahead));
        if self.age < LOOK_AROUND { Progress::Running } else { Progress::Done }
    }
}
