//! Everything that can be sensed, and how the bodies' intents change it.

mod cast;
mod combat;
mod contacts;
mod crowd;
mod deeds;
mod doors;
mod effects;
mod life;
mod queues;
mod spawning;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use effects::Stroke;
use glam::Vec2;
use wits_model::scene::{Cue, PLAYER, Stat, Tag};
use wits_model::{Id, Table};
use wits_runtime::Value;

use crate::ground::index::Index;
use crate::laws::Laws;
use crate::messages::intent::{Claim, Intent};
use crate::messages::letter::Letter;
use crate::things::body::Team;
use crate::{Body, Happening, Object, Terrain, Thing, Track, What, Zone, ticks};

/// How long noises and shots are kept, to be drawn.
const AFTERGLOW: u64 = ticks(1.5);
/// How far a shot carries, in metres. No other noise that is heeded goes further.
const LOUDEST: f32 = 18.0;
/// The part of its range that a sound keeps through walls.
const MUFFLED: f32 = 0.6;

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    /// The ticks that have passed.
    pub tick: u64,
    /// Whether it only stands for a game, whose agents have no bodies here.
    pub is_mirror: bool,
    pub terrain: Terrain,
    /// These three are in order of id, so that the order in which a scene lists them cannot matter.
    pub bodies: Vec<Body>,
    pub objects: Vec<Object>,
    pub zones: Vec<Zone>,
    pub tracks: BTreeMap<Id, Arc<Track>>,
    /// Oldest first.
    pub noises: Vec<Noise>,
    pub shots: Vec<Shot>,
    pub(crate) seed: u64,
    laws: Arc<Laws>,
    cues: Table<Cue>,
    /// The bodies that are present.
    body_index: Index,
    object_index: Index,
    /// The noises of the last tick.
    noise_index: Index,
    /// How far the brightest object's light reaches.
    brightest: f32,
    /// What each team has shared, by the sense that reads it.
    shared: BTreeMap<(Team, Id), Value>,
    queues: BTreeMap<Claim, queues::Queue>,
    /// Who touched in the last tick, in order.
    contacts: Vec<contacts::Contact>,
    /// Those of the scene's own that have been removed, and that an edit must not bring back.
    gone: BTreeSet<Id>,
    /// How many have been spawned: in all, and of each kind of body.
    spawned: u64,
    serials: BTreeMap<Id, u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Noise {
    pub at: Vec2,
    pub tick: u64,
    pub kind: NoiseKind,
    /// How far it carries in the open, in metres.
    pub range: f32,
    pub(crate) by: Option<(Id, Team)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoiseKind {
    Footstep,
    Stone,
    Shot,
    /// It is only drawn: allies get its event, and nobody else heeds it.
    Shout,
}

/// A bullet's flight, or the reach of a blow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub from: Vec2,
    pub to: Vec2,
    pub tick: u64,
    pub by: Id,
}

/// What a tick has set going, and what it leaves for the brains.
#[derive(Default)]
pub(crate) struct Aftermath {
    strokes: Vec<Stroke>,
    arrivals: Vec<spawning::Arrival>,
    removals: Vec<Id>,
    /// To whom, and after how many ticks.
    pub mail: Vec<(Id, u64, Letter)>,
    /// Each new body, with its parent if it has one.
    pub births: Vec<(Id, Option<Id>)>,
    pub departures: Vec<Id>,
    pub happenings: Vec<Happening>,
}

fn position<T: std::ops::Deref<Target = Thing>>(things: &[T], id: Id) -> Result<usize, usize> {
    things.binary_search_by_key(&id, |thing| thing.id)
}

/// How far away a sound with this range is heard, in the open.
fn earshot(range: f32, listener: &Body) -> f32 {
    if listener.is_director { f32::INFINITY } else { range * listener.make.stat(Stat::Hearing) / 100.0 }
}

impl Stage {
    pub fn body(&self, id: Id) -> Option<&Body> {
        position(&self.bodies, id).ok().map(|index| &self.bodies[index])
    }

    pub fn object(&self, id: Id) -> Option<&Object> {
        position(&self.objects, id).ok().map(|index| &self.objects[index])
    }

    pub fn zone(&self, id: Id) -> Option<&Zone> {
        position(&self.zones, id).ok().map(|index| &self.zones[index])
    }

    pub fn thing(&self, id: Id) -> Option<&Thing> {
        let body = self.body(id).map(|body| &body.thing);
        body.or_else(|| self.object(id).map(|object| &object.thing)).or_else(|| self.zone(id).map(|zone| &zone.thing))
    }

    /// About the bytes that a clone allocates, or keeps alive.
    pub(crate) fn weight(&self) -> usize {
        /// Its place in an index and in a queue, and the card of one that was spawned.
        const EACH: usize = 64;
        const CARD: usize = 320;
        let card = |is_spawned: bool| if is_spawned { CARD } else { 0 };
        let bodies = self.bodies.iter().map(|it| size_of::<Body>() + size_of_val(&it.values[..]) + card(it.is_spawned));
        let objects =
            self.objects.iter().map(|it| size_of::<Object>() + size_of_val(&it.values[..]) + card(it.is_spawned));
        let entries = self.tracks.len() + self.shared.len() + self.queues.len() + self.gone.len() + self.serials.len();
        (bodies.chain(objects).map(|bytes| bytes + EACH).sum::<usize>())
            + size_of_val(&self.zones[..]) * 2
            + size_of_val(&self.noises[..]) * 2
            + size_of_val(&self.shots[..])
            + size_of_val(&self.contacts[..])
            + entries * EACH
            + 4096
    }

    fn thing_mut(&mut self, id: Id) -> Option<&mut Thing> {
        match position(&self.bodies, id) {
            Ok(index) => Some(&mut self.bodies[index]).filter(|body| body.is_alive()).map(|body| &mut body.thing),
            Err(_) => position(&self.objects, id).ok().map(|index| &mut self.objects[index].thing),
        }
    }

    /// The bodies that are present, the objects, and if a tag is given the zones, that have it.
    pub fn things(&self, tag: Option<Tag>) -> impl Iterator<Item = &Thing> {
        let bodies = self.bodies.iter().filter(|body| body.is_present()).map(|body| &body.thing);
        let zones = self.zones.iter().filter(move |_| tag.is_some()).map(|zone| &zone.thing);
        bodies.chain(self.objects.iter().map(|object| &object.thing)).chain(zones).filter(move |it| it.has(tag))
    }

    /// The living bodies with a tag, and the objects with it that are not empty. With no tag, all living bodies.
    pub fn population(&self, tag: Option<Tag>) -> usize {
        let objects = self.objects.iter().filter(|object| tag.is_some() && object.has(tag) && !object.is_empty());
        self.bodies.iter().filter(|body| body.is_present() && body.has(tag)).count() + objects.count()
    }

    /// Those that are present.
    pub(crate) fn bodies_near(&self, at: Vec2, radius: f32) -> impl Iterator<Item = &Body> {
        self.body_index.near(at, radius).map(|index| &self.bodies[index])
    }

    pub(crate) fn objects_near(&self, at: Vec2, radius: f32) -> impl Iterator<Item = &Object> {
        self.object_index.near(at, radius).map(|index| &self.objects[index])
    }

    pub(crate) fn shared(&self, team: Team, sense: Id) -> Option<Value> {
        self.shared.get(&(team, sense)).copied()
    }

    pub(crate) fn is_lit(&self, at: Vec2) -> bool {
        let mut lamps = self.objects_near(at, self.brightest).filter(|object| object.at.distance(at) < object.light());
        lamps.any(|lamp| self.terrain.is_in_view(lamp.at, at))
    }

    /// The last tick's noises that may be within a listener's earshot.
    pub(crate) fn noises_near(&self, listener: &Body) -> impl Iterator<Item = &Noise> {
        self.noise_index.near(listener.at, earshot(LOUDEST, listener)).map(|index| &self.noises[index])
    }

    /// Whether a sound with this range, made at a point, reaches a listener.
    pub(crate) fn carries(&self, from: Vec2, range: f32, listener: &Body) -> bool {
        let (range, distance) = (earshot(range, listener), from.distance(listener.at));
        distance < range && (distance <= range * MUFFLED || self.terrain.is_in_view(from, listener.at))
    }

    /// Carries out one intent for each body, all at once: two who shoot each other in one tick are both hit.
    /// `stone` is where the designer makes a noise.
    pub(crate) fn advance(&mut self, intents: &[Intent], stone: Option<Vec2>, after: &mut Aftermath) {
        self.tick += 1;
        self.noises.drain(..self.noises.partition_point(|noise| self.tick - noise.tick >= AFTERGLOW));
        self.shots.retain(|shot| self.tick - shot.tick < AFTERGLOW);
        stone.filter(|at| at.is_finite()).into_iter().for_each(|at| self.sound(NoiseKind::Stone, at, None));
        self.do_deeds(intents, after);
        self.serve_queues(intents);
        self.move_bodies(intents);
        self.touch(after);
        self.give_cues(after);
        self.settle(after, crate::DT);
    }

    /// Brings about all that has been set going, and lets some time pass for attributes.
    fn settle(&mut self, after: &mut Aftermath, seconds: f32) {
        self.apply_strokes(after);
        let has_changed = self.live(after, seconds) | self.admit(after) | self.dismiss(after);
        if has_changed {
            self.reindex();
        }
        self.work_doors();
        let fresh = self.noises.partition_point(|noise| noise.tick < self.tick)..self.noises.len();
        self.noise_index.rebuild(fresh.map(|index| (index, self.noises[index].at)));
    }

    fn index_bodies(&mut self) {
        let present = self.bodies.iter().enumerate().filter(|(_, body)| body.is_present());
        self.body_index.rebuild(present.map(|(index, body)| (index, body.at)));
    }

    fn reindex(&mut self) {
        self.index_bodies();
        self.object_index.rebuild(self.objects.iter().map(|object| object.at).enumerate());
        self.brightest = self.objects.iter().map(|object| object.make.light()).fold(0.0, f32::max);
    }

    fn sound(&mut self, kind: NoiseKind, at: Vec2, by: Option<usize>) {
        let by = by.map(|index| &self.bodies[index]);
        let range = match kind {
            NoiseKind::Footstep => 4.0,
            NoiseKind::Stone => 10.0,
            NoiseKind::Shot => LOUDEST,
            NoiseKind::Shout => by.map_or(0.0, |body| body.make.stat(Stat::Voice)),
        };
        self.noises.push(Noise { at, tick: self.tick, kind, range, by: by.map(|body| (body.id, body.team)) });
    }

    /// Where levels of detail are measured from.
    pub fn focus(&self) -> Vec2 {
        let ground = self.terrain.ground();
        self.body(PLAYER).map_or(Vec2::new(ground.width() as f32, ground.height() as f32) / 2.0, |player| player.at)
    }
}

impl Noise {
    pub fn is_by(&self, body: Id) -> bool {
        self.by.is_some_and(|(by, _)| by == body)
    }
}

impl Aftermath {
    fn note(&mut self, tick: u64, who: Id, what: What) {
        self.happenings.push(Happening { tick, who, what });
    }
}
