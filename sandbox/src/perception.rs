//! What an agent sees, hears and remembers. It knows nothing else of its enemies.

use glam::Vec2;
use wits_model::Id;
use wits_model::scene::{Bulk, Stat, Tag};
use wits_model::world::Event;

use crate::{Body, Mark, Noise, NoiseKind, Object, Stage, Thing, least, ticks};

/// How long a noise is still news.
const FRESH: u64 = ticks(3.0);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Perception {
    /// The enemies in view, and whatever else its vocabulary asks about. Nearest first.
    pub in_view: Vec<Sighting>,
    /// The nearest enemy that it has noticed.
    pub seen: Option<Id>,
    pub last_seen: Option<Mark>,
    pub last_heard: Option<Mark>,
    pub last_hit: Option<Mark>,
    /// Noises and hits that it has yet to react to, each with the tick at which it will.
    pending: Vec<(u64, Notice)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub id: Id,
    pub at: Vec2,
    pub is_enemy: bool,
    /// The ticks for which it must stay in view before the agent knows of it.
    pub unnoticed_for: u64,
    pub(crate) distance: f32,
}

/// Something to tell a brain, with where it came from.
pub(crate) type Notice = (Event, Vec2);

impl Stage {
    /// A director sees everything.
    pub(crate) fn sees(&self, viewer: &Body, point: Vec2) -> bool {
        let range = viewer.make.stat(Stat::Sight);
        viewer.is_director
            || (viewer.is_alive()
                && viewer.at.distance_squared(point) <= range * range
                && viewer.facing.dot(viewer.toward(point)) >= viewer.make.view_cosine
                && self.terrain.is_in_view(viewer.at, point))
    }

    /// A shut door would hide its own middle, so it is seen by its near side.
    fn sees_object(&self, viewer: &Body, object: &Object) -> bool {
        let reach = if object.bulk() == Bulk::Door { 0.51 } else { 0.0 };
        !object.is_empty() && self.sees(viewer, viewer.at.clamp(object.at - reach, object.at + reach))
    }

    fn hears(&self, listener: &Body, noise: &Noise) -> bool {
        let is_heeded = match (noise.kind, noise.by) {
            (NoiseKind::Shout, _) => false,
            (NoiseKind::Footstep, Some((_, team))) => team != listener.team && !listener.is_director,
            (_, by) => by.is_none_or(|(by, _)| by != listener.id),
        };
        is_heeded && self.carries(noise.at, noise.range, listener)
    }
}

impl Perception {
    /// Looks and listens. `interests` are the tags that it looks out for besides enemies, and `noises` this tick's.
    pub(crate) fn update(
        &mut self,
        stage: &Stage,
        me: &Body,
        interests: &[Option<Tag>],
        noises: &[Noise],
    ) -> Vec<Notice> {
        let (tick, reaction) = (stage.tick, if me.is_director { 0 } else { ticks(me.make.stat(Stat::Reaction)) });
        self.look(stage, me, interests, reaction);
        let seen = self.noticed().find(|sighting| sighting.is_enemy).copied();
        self.seen = seen.map(|enemy| enemy.id);
        self.last_seen = seen.map(|enemy| Mark { at: enemy.at, tick }).or(self.last_seen);

        // Of several noises at once only the nearest is noticed, so that a crowd cannot flood a queue.
        let audible = noises.iter().filter(|noise| me.is_alive() && stage.hears(me, noise));
        let heard = least(audible.map(|noise| noise.at), |at| at.distance_squared(me.at));
        let hit = me.hit.filter(|hit| hit.tick == tick).map(|hit| (Event::Hit, hit.at));
        self.pending.extend(hit.into_iter().chain(heard.map(|at| (Event::Noise, at))).map(|it| (tick + reaction, it)));
        let notices: Vec<Notice> = self.pending.extract_if(.., |(due, _)| *due <= tick).map(|(_, it)| it).collect();
        notices.iter().for_each(|notice| self.believe(*notice, tick));
        notices
    }

    fn look(&mut self, stage: &Stage, me: &Body, interests: &[Option<Tag>], reaction: u64) {
        let before = if reaction > 0 { self.in_view.clone() } else { Vec::new() };
        let sighting = |thing: &Thing, is_enemy| {
            let earlier = before.iter().find(|earlier| earlier.id == thing.id);
            let unnoticed_for = earlier.map_or(reaction, |earlier| earlier.unnoticed_for.saturating_sub(1));
            Sighting { id: thing.id, at: thing.at, is_enemy, unnoticed_for, distance: thing.at.distance(me.at) }
        };
        let range = if me.is_director { f32::INFINITY } else { me.make.stat(Stat::Sight) };
        let is_wanted = |thing: &Thing| interests.iter().any(|tag| thing.has(*tag));
        self.in_view.clear();
        stage.bodies_near(me.at, range).for_each(|body| {
            if (body.is_enemy_of(me) || is_wanted(body)) && body.id != me.id && stage.sees(me, body.at) {
                self.in_view.push(sighting(body, body.is_enemy_of(me)));
            }
        });
        if !interests.is_empty() {
            let objects = stage.objects_near(me.at, range).filter(|it| is_wanted(it) && stage.sees_object(me, it));
            self.in_view.extend(objects.map(|object| sighting(object, false)));
        }
        self.in_view.sort_unstable_by(|a, b| a.distance.total_cmp(&b.distance).then(a.id.cmp(&b.id)));
    }

    pub fn noticed(&self) -> impl Iterator<Item = &Sighting> {
        self.in_view.iter().filter(|sighting| sighting.unnoticed_for == 0)
    }

    /// Keeps the place of a noise or a hit, be it real or posted by hand.
    pub(crate) fn believe(&mut self, (event, at): Notice, tick: u64) {
        match event {
            Event::Noise => self.last_heard = Some(Mark { at, tick }),
            Event::Hit => self.last_hit = Some(Mark { at, tick }),
            Event::EnteredZone | Event::LeftZone => {}
        }
    }

    pub(crate) fn has_just_heard(&self, tick: u64) -> bool {
        self.last_heard.is_some_and(|noise| tick - noise.tick < FRESH)
    }

    /// Where it believes the enemy to be: at the latest sign of one.
    pub(crate) fn lead(&self) -> Option<Vec2> {
        let signs = [self.last_heard, self.last_hit, self.last_seen].into_iter().flatten();
        signs.max_by_key(|sign| sign.tick).map(|sign| sign.at)
    }
}
