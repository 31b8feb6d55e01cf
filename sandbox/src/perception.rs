//! What an agent sees and hears.

use glam::Vec2;
use wits_model::world::Event;

use crate::body::Mark;
use crate::terrain::least;
use crate::{Body, BodyId, Noise, NoiseKind, Stage, ticks};

/// How far an agent sees, in metres.
pub const SIGHT_RANGE: f32 = 9.0;
/// The width of its cone of sight, in radians.
pub const SIGHT_ANGLE: f32 = 80_f32.to_radians();
/// The part of its range that a noise keeps through walls.
const MUFFLED: f32 = 0.6;
/// How long a sighting, a noise or a hit is still news.
const FRESH: u64 = ticks(3.0);

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Perception {
    /// The nearest enemy in sight.
    pub seen: Option<BodyId>,
    pub last_seen: Option<Mark>,
    pub last_heard: Option<Mark>,
    /// A hit that the designer has posted, which did no harm.
    pub told_hit: Option<Mark>,
}

/// Something to tell a brain, with where it came from.
pub(crate) type Notice = (Event, Vec2);

impl Stage {
    pub(crate) fn sees(&self, viewer: &Body, point: Vec2) -> bool {
        viewer.is_alive()
            && viewer.at.distance_squared(point) <= SIGHT_RANGE * SIGHT_RANGE
            && viewer.facing.dot(viewer.toward(point)) >= libm::cosf(SIGHT_ANGLE / 2.0)
            && self.terrain.is_in_view(viewer.at, point)
    }

    pub(crate) fn nearest_enemy(&self, body: &Body) -> Option<&Body> {
        least(self.enemies_of(body), |enemy| enemy.at.distance_squared(body.at))
    }

    pub(crate) fn is_fresh(&self, mark: &Mark) -> bool {
        self.tick - mark.tick < FRESH
    }

    fn hears(&self, listener: &Body, noise: &Noise) -> bool {
        let is_friendly = || self.body(noise.by).is_some_and(|maker| !maker.is_enemy_of(listener));
        let reach = noise.at.distance(listener.at) / noise.kind.range();
        reach <= 1.0
            && listener.is_alive()
            && noise.by != listener.id
            && !(noise.kind == NoiseKind::Footstep && is_friendly())
            && (reach <= MUFFLED || self.terrain.is_in_view(noise.at, listener.at))
    }
}

impl Perception {
    /// Looks and listens. Of several noises at once only the nearest is noticed, so that a crowd cannot flood a queue.
    pub(crate) fn update(&mut self, stage: &Stage, me: &Body) -> Vec<Notice> {
        let tick = stage.tick;
        let in_sight = stage.enemies_of(me).filter(|enemy| stage.sees(me, enemy.at));
        let seen = least(in_sight, |enemy| enemy.at.distance_squared(me.at));
        self.seen = seen.map(|enemy| enemy.id);
        self.last_seen = seen.map(|enemy| Mark { at: enemy.at, tick }).or(self.last_seen);
        let audible =
            stage.noises.iter().rev().take_while(|noise| noise.tick == tick).filter(|noise| stage.hears(me, noise));
        let heard = least(audible.map(|noise| noise.at), |at| at.distance_squared(me.at));
        self.last_heard = heard.map(|at| Mark { at, tick }).or(self.last_heard);
        let hit = me.hit.filter(|hit| hit.tick == tick).map(|hit| (Event::Hit, hit.at));
        hit.into_iter().chain(heard.map(|at| (Event::Noise, at))).collect()
    }

    /// Takes an event that was posted by hand for a real one, so that its place lasts.
    pub(crate) fn believe(&mut self, (event, at): Notice, tick: u64) {
        let mark = if event == Event::Noise { &mut self.last_heard } else { &mut self.told_hit };
        *mark = Some(Mark { at, tick });
    }

    /// Where to look for the enemy: where it is seen, or the latest fresh sign of it. With no sign, a body that is told
    /// to go after the enemy is shown the nearest, so that an order always does something.
    pub(crate) fn lead(&self, stage: &Stage, me: &Body) -> Option<Vec2> {
        let signs = [self.last_heard, me.hit, self.last_seen].into_iter().flatten();
        let latest = signs.filter(|sign| stage.is_fresh(sign)).max_by_key(|sign| sign.tick);
        latest.map(|sign| sign.at).or_else(|| stage.nearest_enemy(me).map(|enemy| enemy.at))
    }
}
