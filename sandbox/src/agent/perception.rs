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
    /// The nearest enemies in view, and of whatever else its vocabulary asks about. Nearest first.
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
}

/// Something to tell a brain, with where it came from.
pub(crate) type Notice = (Event, Vec2);

/// Something that agents look out for, and how many of the nearest they keep track of.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Interest {
    pub subject: Subject,
    pub most: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Subject {
    Enemies,
    Tagged(Option<Tag>),
}

impl Interest {
    /// More than the nearest, so that it need not react afresh when another becomes so.
    pub const FEW: usize = 8;
    pub const ENEMIES: Self = Self { subject: Subject::Enemies, most: Self::FEW };
}

/// A shut door would hide its own middle, so it is seen by its edge.
fn near_side(object: &Object, viewer: &Body) -> Vec2 {
    let reach = if object.bulk() == Bulk::Door { 0.51 } else { 0.0 };
    viewer.at.clamp(object.at - reach, object.at + reach)
}

/// In ticks.
fn reaction(body: &Body) -> u64 {
    if body.is_director { 0 } else { ticks(body.make.stat(Stat::Reaction)) }
}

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
    /// `since_last` is the ticks since it last did.
    pub(crate) fn watch(&mut self, stage: &Stage, me: &Body, interests: &[Interest], since_last: u64) {
        self.look(stage, me, interests, since_last);
        let seen = self.noticed().find(|sighting| sighting.is_enemy).copied();
        self.seen = seen.map(|enemy| enemy.id);
        self.last_seen = seen.map(|enemy| Mark { at: enemy.at, tick: stage.tick }).or(self.last_seen);
    }

    pub(crate) fn listen(&mut self, stage: &Stage, me: &Body) -> Vec<Notice> {
        let (tick, reaction) = (stage.tick, reaction(me));
        // Of several noises at once only the nearest is noticed, so that a crowd cannot flood a queue.
        let audible = stage.noises_near(me).filter(|noise| me.is_alive() && stage.hears(me, noise));
        let heard = least(audible.map(|noise| noise.at), |at| at.distance_squared(me.at));
        let hit = me.hit.filter(|hit| hit.tick == tick).map(|hit| (Event::Hit, hit.at));
        let blocked = me.blocked.filter(|blow| blow.tick == tick).map(|blow| (Event::Blocked, blow.at));
        let news = hit.into_iter().chain(blocked).chain(heard.map(|at| (Event::Noise, at)));
        self.pending.extend(news.map(|it| (tick + reaction, it)));
        let notices: Vec<Notice> = self.pending.extract_if(.., |(due, _)| *due <= tick).map(|(_, it)| it).collect();
        notices.iter().for_each(|notice| self.believe(*notice, tick));
        notices
    }

    /// Rays are cast only at the nearest of each interest, so a far view over a crowd costs little more than a near one.
    fn look(&mut self, stage: &Stage, me: &Body, interests: &[Interest], since_last: u64) {
        let reaction = reaction(me);
        let range = if me.is_director { f32::INFINITY } else { me.make.stat(Stat::Sight) };
        let matches = |interest: &Interest, thing: &Thing, is_enemy| match interest.subject {
            Subject::Enemies => is_enemy,
            Subject::Tagged(tag) => thing.has(tag),
        };
        // Each with its distance, whether it is an enemy, and the point by which it is seen.
        let mut candidates: Vec<(f32, &Thing, bool, Vec2)> = Vec::new();
        let mut consider = |thing, is_enemy, point| {
            if interests.iter().any(|interest| matches(interest, thing, is_enemy)) {
                candidates.push((thing.at.distance(me.at), thing, is_enemy, point));
            }
        };
        stage
            .bodies_near(me.at, range)
            .filter(|it| it.id != me.id)
            .for_each(|it| consider(it, it.is_enemy_of(me), it.at));
        if interests.iter().any(|interest| interest.subject != Subject::Enemies) {
            stage
                .objects_near(me.at, range)
                .filter(|it| !it.is_empty())
                .for_each(|it| consider(it, false, near_side(it, me)));
        }
        let before = if reaction > 0 { self.in_view.clone() } else { Vec::new() };
        self.in_view.clear();
        if candidates.is_empty() {
            return;
        }
        candidates.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.id.cmp(&b.1.id)));
        let mut room: Vec<usize> = interests.iter().map(|interest| interest.most).collect();
        for (_, thing, is_enemy, point) in candidates {
            let mut open = room
                .iter_mut()
                .zip(interests)
                .filter(|(room, it)| **room > 0 && matches(it, thing, is_enemy))
                .peekable();
            if open.peek().is_some() && stage.sees(me, point) {
                open.for_each(|(room, _)| *room -= 1);
                let earlier = before.iter().find(|earlier| earlier.id == thing.id);
                let unnoticed_for =
                    earlier.map_or(reaction, |earlier| earlier.unnoticed_for.saturating_sub(since_last));
                self.in_view.push(Sighting { id: thing.id, at: thing.at, is_enemy, unnoticed_for });
            }
        }
    }

    pub fn noticed(&self) -> impl Iterator<Item = &Sighting> {
        self.in_view.iter().filter(|sighting| sighting.unnoticed_for == 0)
    }

    /// Keeps the place of a noise or a hit, be it real or posted by hand.
    pub(crate) fn believe(&mut self, (event, at): Notice, tick: u64) {
        match event {
            Event::Noise => self.last_heard = Some(Mark { at, tick }),
            Event::Hit => self.last_hit = Some(Mark { at, tick }),
            Event::Blocked | Event::EnteredZone | Event::LeftZone => {}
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
