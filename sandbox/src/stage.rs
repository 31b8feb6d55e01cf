//! Everything that can be sensed, and how the bodies' intents change it.

use glam::Vec2;
use wits_model::Id;
use wits_model::scene::{PropKind, Scene};
use wits_model::world::{FULL_AMMO, FULL_HEALTH};

use crate::body::{Deed, Intent, Mark};
use crate::terrain::{least, vector};
use crate::{Body, BodyId, DT, Happening, RADIUS, Terrain, What, ticks};

/// How far a lamp's light reaches, in metres.
pub const LAMP_RANGE: f32 = 4.0;
const SHOT_RANGE: f32 = 30.0;
const SHOT_DAMAGE: f32 = 20.0;
const BLOW_DAMAGE: f32 = 25.0;
/// Metres between footsteps.
const STRIDE: f32 = 2.0;
/// How fast overlapping bodies part, in metres a second. It is less than a walk, so that nobody is ever blocked.
const JOSTLE: f32 = 1.2;
const RESTOCK: u64 = ticks(10.0);
/// What a full pile holds, and how long an empty one takes to grow back.
const PILE: u32 = 3;
const REGROWTH: u64 = ticks(40.0);
const SPEECH: u64 = ticks(2.5);
/// How long noises and shots are kept, to be drawn.
const AFTERGLOW: u64 = ticks(1.5);

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    /// The ticks that have passed.
    pub tick: u64,
    pub terrain: Terrain,
    /// In order of id, so that the order in which a scene lists its agents cannot matter.
    pub bodies: Vec<Body>,
    pub noises: Vec<Noise>,
    pub shots: Vec<Shot>,
    pub props: Vec<Prop>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Noise {
    pub at: Vec2,
    pub tick: u64,
    pub kind: NoiseKind,
    pub(crate) by: BodyId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoiseKind {
    Footstep,
    Stone,
    Shot,
}

/// A bullet's flight, or the reach of a blow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub from: Vec2,
    pub to: Vec2,
    pub tick: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prop {
    pub id: Id,
    pub kind: PropKind,
    pub at: Vec2,
    /// How many times more it can be taken from.
    pub amount: u32,
    /// The tick at which it is full again, once it is empty.
    back_at: u64,
}

impl Prop {
    fn full(kind: PropKind) -> u32 {
        if kind == PropKind::Pile { PILE } else { 1 }
    }

    fn take_one(&mut self, tick: u64) {
        self.amount -= 1;
        self.back_at = tick + if self.kind == PropKind::Pile { REGROWTH } else { RESTOCK };
    }
}

impl NoiseKind {
    /// How far it carries in the open, in metres.
    pub fn range(self) -> f32 {
        match self {
            Self::Footstep => 4.0,
            Self::Stone => 10.0,
            Self::Shot => 18.0,
        }
    }
}

impl Stage {
    /// `terrain` is kept if it is the scene's, since a large one takes time to survey.
    pub(crate) fn new(scene: &Scene, terrain: Terrain) -> Self {
        let (bodies, noises, shots, props) = Default::default();
        let mut stage = Self { tick: 0, terrain, bodies, noises, shots, props };
        stage.follow(scene);
        stage
    }

    /// Takes on an edited scene. Whoever is still in it carries on from where they are.
    pub(crate) fn follow(&mut self, scene: &Scene) {
        if *self.terrain.ground() != scene.ground {
            self.terrain = Terrain::new(&scene.ground);
        }
        let player = scene.player.iter().map(|post| (BodyId::Player, None, post));
        let agents = scene.agents.iter().map(|agent| (BodyId::Agent(agent.id), Some(agent.team.trim()), &agent.post));
        let bodies = player.chain(agents).map(|(id, team, post)| {
            let body = Body::new(id, team, post, &self.terrain);
            match self.body(id) {
                Some(earlier) => body.carrying_on(earlier, &self.terrain),
                None => body,
            }
        });
        let mut bodies: Vec<Body> = bodies.collect();
        bodies.sort_by_key(|body| body.id);
        self.bodies = bodies;
        let props = scene.props.iter().filter(|prop| scene.ground.is_open(prop.at)).map(|prop| {
            let earlier = self.props.iter().find(|earlier| (earlier.id, earlier.kind) == (prop.id, prop.kind));
            let (amount, back_at) = earlier.map_or((Prop::full(prop.kind), 0), |it| (it.amount, it.back_at));
            Prop { id: prop.id, kind: prop.kind, at: vector(prop.at), amount, back_at }
        });
        self.props = props.collect();
    }

    pub fn body(&self, id: BodyId) -> Option<&Body> {
        self.bodies.binary_search_by_key(&id, |body| body.id).ok().map(|index| &self.bodies[index])
    }

    /// Where the props of a kind are, but for those that have just been picked up.
    pub(crate) fn props(&self, kind: PropKind) -> impl Iterator<Item = Vec2> {
        self.props.iter().filter(move |prop| prop.kind == kind && prop.amount > 0).map(|prop| prop.at)
    }

    /// Where the body or the prop with this handle is.
    pub(crate) fn locate(&self, entity: u64) -> Option<Vec2> {
        let body = self.bodies.iter().find(|body| body.id.entity() == entity).map(|body| body.at);
        body.or_else(|| self.props.iter().find(|prop| prop.id.to_bits() == entity).map(|prop| prop.at))
    }

    pub(crate) fn enemies_of<'a>(&'a self, body: &Body) -> impl Iterator<Item = &'a Body> {
        self.bodies.iter().filter(|other| other.is_alive() && other.is_enemy_of(body))
    }

    pub(crate) fn is_lit(&self, at: Vec2) -> bool {
        self.props(PropKind::Lamp).any(|lamp| lamp.distance(at) <= LAMP_RANGE && self.terrain.is_in_view(lamp, at))
    }

    /// Carries out one intent for each body, all at once: two who shoot each other in one tick are both hit.
    pub(crate) fn advance(&mut self, intents: &[Intent], happenings: &mut Vec<Happening>) {
        self.tick += 1;
        self.noises.retain(|noise| self.tick - noise.tick < AFTERGLOW);
        self.shots.retain(|shot| self.tick - shot.tick < AFTERGLOW);
        let before = self.bodies.clone();
        for (index, intent) in intents.iter().enumerate().filter(|(index, _)| before[*index].is_alive()) {
            self.walk(index, intent, &before);
        }
        let deeds = || {
            intents.iter().enumerate().flat_map(|(index, intent)| intent.deeds.iter().map(move |deed| (index, deed)))
        };
        for (index, deed) in deeds() {
            self.act(index, deed, &before);
        }
        for (body, _) in self.bodies.iter().zip(&before).filter(|(now, before)| before.is_alive() && !now.is_alive()) {
            happenings.push(Happening { tick: self.tick, who: body.id, what: What::Died });
        }
        for (index, _) in deeds().filter(|(_, deed)| matches!(deed, Deed::Respawn)) {
            self.bodies[index].respawn();
            happenings.push(Happening { tick: self.tick, who: before[index].id, what: What::Respawned });
        }
        self.pick_up();
        for body in &mut self.bodies {
            body.speech.take_if(|(_, until)| *until <= self.tick);
        }
    }

    fn walk(&mut self, index: usize, intent: &Intent, before: &[Body]) {
        let body = &mut self.bodies[index];
        let overlaps =
            |other: &&Body| other.id != body.id && other.at.distance_squared(body.at) < 4.0 * RADIUS * RADIUS;
        let away =
            |other: &Body| (body.at - other.at).normalize_or(if body.id < other.id { Vec2::X } else { -Vec2::X });
        let apart: Vec2 = before.iter().filter(overlaps).filter(|other| other.is_alive()).map(away).sum();
        // The sideways part makes two who meet head on step round each other.
        let jostle = (apart + apart.perp() * 0.5).normalize_or_zero() * JOSTLE;
        if intent.velocity + jostle != Vec2::ZERO && self.terrain.connects(body.at, body.at) {
            body.at = self.terrain.push_out(body.at + (intent.velocity + jostle) * DT);
        }
        if let Some(toward) = intent.face.or(intent.velocity.try_normalize()) {
            body.turn(toward);
        }
        if !intent.sneaks {
            body.stride += body.at.distance(before[index].at);
        }
        if body.stride >= STRIDE {
            body.stride = 0.0;
            self.noises.push(Noise { at: body.at, tick: self.tick, kind: NoiseKind::Footstep, by: body.id });
        }
    }

    fn act(&mut self, index: usize, deed: &Deed, before: &[Body]) {
        let (doer, tick) = (&before[index], self.tick);
        match deed {
            Deed::Shoot(direction) if self.bodies[index].ammo > 0 => {
                self.bodies[index].ammo -= 1;
                let wall = self.terrain.ray(doer.at, *direction, SHOT_RANGE);
                let along = |body: &Body| (body.at - doer.at).dot(*direction);
                let in_the_way = before.iter().filter(|body| {
                    let off_line = (body.at - doer.at).perp_dot(*direction).abs();
                    body.is_alive()
                        && body.is_enemy_of(doer)
                        && (0.0..wall).contains(&along(body))
                        && off_line <= RADIUS
                });
                let victim = least(in_the_way, |body| along(body));
                self.shots.push(Shot { from: doer.at, to: doer.at + *direction * victim.map_or(wall, along), tick });
                self.noises.push(Noise { at: doer.at, tick, kind: NoiseKind::Shot, by: doer.id });
                if let Some(victim) = victim {
                    self.hurt(victim.id, SHOT_DAMAGE, doer.at);
                }
            }
            Deed::Strike(victim) => {
                let struck = before.iter().filter(|body| body.id == *victim);
                self.shots.extend(struck.map(|body| Shot { from: doer.at, to: body.at, tick }));
                self.hurt(*victim, BLOW_DAMAGE, doer.at);
            }
            Deed::Throw(at) => self.noises.push(Noise { at: *at, tick, kind: NoiseKind::Stone, by: doer.id }),
            Deed::Say(text) => self.bodies[index].speech = Some((text.clone(), tick + SPEECH)),
            Deed::Gather(pile) => {
                if let Some(pile) = self.props.iter_mut().find(|prop| prop.id == *pile && prop.amount > 0) {
                    pile.take_one(tick);
                    self.bodies[index].gathered += 1;
                }
            }
            Deed::Reload => self.bodies[index].ammo = FULL_AMMO,
            Deed::Shoot(_) | Deed::Respawn => {}
        }
    }

    fn hurt(&mut self, victim: BodyId, damage: f32, from: Vec2) {
        for body in self.bodies.iter_mut().filter(|body| body.id == victim) {
            body.health = (body.health - damage).max(0.0);
            body.hit = Some(Mark { at: from, tick: self.tick });
        }
    }

    /// Gives each prop to the nearest body that touches it and has a use for it.
    fn pick_up(&mut self) {
        for prop in self.props.iter_mut().filter(|prop| prop.amount == 0 && prop.back_at <= self.tick) {
            prop.amount = Prop::full(prop.kind);
        }
        for prop in self.props.iter_mut().filter(|prop| prop.amount > 0) {
            let wants = |body: &Body| match prop.kind {
                PropKind::Health => body.health < FULL_HEALTH,
                PropKind::Ammo => body.ammo < FULL_AMMO,
                PropKind::Lamp | PropKind::Pile => false,
            };
            let takers = self.bodies.iter_mut().filter(|body| body.is_alive() && wants(body));
            let touching = takers.filter(|body| body.at.distance(prop.at) < 2.0 * RADIUS);
            if let Some(body) = least(touching, |body| body.at.distance(prop.at)) {
                match prop.kind {
                    PropKind::Health => body.health = FULL_HEALTH,
                    _ => body.ammo = FULL_AMMO,
                }
                prop.take_one(self.tick);
            }
        }
    }
}
