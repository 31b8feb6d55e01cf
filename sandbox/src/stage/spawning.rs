//! Bodies and objects that arrive during a run.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::Vec2;
use wits_model::scene::{self, Bulk, MOST_PER_SCENE, PLAYER, Position, Post, SceneAgent, Stat};
use wits_model::{Id, Order};

use super::{Aftermath, Stage, position};
use crate::ground::terrain::{cell_of, middle_of};
use crate::{CLEARANCE, Make, What, stream};

/// The places that are tried for one newcomer.
const TRIES: u32 = 40;

pub(super) enum Arrival {
    Born {
        parent: Id,
    },
    At {
        kind: Id,
        point: Vec2,
    },
    /// With no host or zone, the place is the whole scene.
    Near {
        kind: Id,
        host: Option<Id>,
        count: u32,
    },
    Filling {
        kind: Id,
        zone: Option<Id>,
    },
}

impl Stage {
    /// True if anything was asked for.
    pub(super) fn admit(&mut self, after: &mut Aftermath) -> bool {
        let arrivals = std::mem::take(&mut after.arrivals);
        for arrival in &arrivals {
            // Each stops at the first that finds no room, or that is one too many.
            match *arrival {
                Arrival::Born { parent } => _ = self.bear(parent, after),
                Arrival::At { kind, point } => {
                    _ = self.spawn(kind, self.spot_for(kind, self.terrain.place(point)), after)
                }
                Arrival::Near { kind, host, count } => {
                    _ = (0..count).try_for_each(|_| self.spawn(kind, self.spot_by(kind, host), after));
                }
                Arrival::Filling { kind, zone } => {
                    _ = self.cells_of(zone).into_iter().try_for_each(|at| self.spawn(kind, Some(at), after));
                }
            }
        }
        !arrivals.is_empty()
    }

    /// The middle of a zone or of the whole scene, and the way from there to its far corner.
    fn area(&self, zone: Option<Id>) -> Option<(Vec2, Vec2)> {
        let half = Vec2::new(self.terrain.ground().width() as f32, self.terrain.ground().height() as f32) / 2.0;
        zone.map_or(Some((half, half)), |zone| self.zone(zone).map(|zone| (zone.at, zone.half)))
    }

    fn cells_of(&self, zone: Option<Id>) -> Vec<Vec2> {
        let Some((middle, half)) = self.area(zone) else { return Vec::new() };
        let (least, greatest) = (cell_of(middle - half), cell_of(middle + half));
        let cells = (least.y..=greatest.y).flat_map(|y| (least.x..=greatest.x).map(move |x| glam::IVec2::new(x, y)));
        let open = cells.filter(|cell| self.terrain.cost(*cell).is_some()).map(middle_of);
        open.filter(|at| (*at - middle).abs().cmple(half).all()).take(MOST_PER_SCENE).collect()
    }

    fn is_free(&self, at: Vec2, but_for: Option<Id>) -> bool {
        let mut others = self.bodies.iter().filter(|body| body.at.distance_squared(at) < 4.0 * CLEARANCE * CLEARANCE);
        !others.any(|body| body.is_solid() && Some(body.id) != but_for)
    }

    /// The nearest place to a point, and in view of it, at which no body stands.
    pub(super) fn free_spot(&self, near: Vec2, but_for: Option<Id>) -> Option<Vec2> {
        let first = stream(self.seed, &[self.tick, self.spawned]).f32() * TAU;
        let spiral =
            (0..TRIES).map(|turn| near + Vec2::from_angle(first + turn as f32 * 2.4) * libm::sqrtf(turn as f32) * 0.5);
        let in_reach = spiral.filter(|at| self.terrain.connects(near, *at) && self.terrain.is_in_view(near, *at));
        in_reach.map(|at| self.terrain.place(at)).find(|at| self.is_free(*at, but_for))
    }

    /// An object needs no room, unless it fills a cell.
    fn spot_for(&self, kind: Id, near: Vec2) -> Option<Vec2> {
        let is_small = self.laws.make(kind)?.kind.fixture().is_some_and(|fixture| fixture.bulk == Bulk::Nothing);
        if is_small { Some(near) } else { self.free_spot(near, None) }
    }

    fn spot_by(&self, kind: Id, host: Option<Id>) -> Option<Vec2> {
        let Some((middle, half)) = self.area(host) else {
            return self.spot_for(kind, self.terrain.place(self.thing(host?)?.at));
        };
        let mut random = stream(self.seed, &[self.tick, self.spawned, host.map_or(0, Id::to_bits)]);
        let inside = (0..TRIES).map(|_| middle + half * (Vec2::new(random.f32(), random.f32()) * 2.0 - 1.0));
        let open = inside.filter(|at| self.terrain.connects(*at, *at));
        open.map(|at| self.terrain.place(at)).find(|at| self.is_free(*at, None))
    }

    fn fresh_id(&mut self) -> Id {
        self.spawned += 1;
        let mut random = stream(self.seed, &[u64::MAX, self.spawned]);
        let mut ids = std::iter::repeat_with(|| Id::from_bits(random.u64(..)));
        ids.find(|id| *id != PLAYER && self.thing(*id).is_none()).unwrap_or(PLAYER)
    }

    fn spawn(&mut self, kind: Id, at: Option<Vec2>, after: &mut Aftermath) -> Option<()> {
        let (make, at) = (self.laws.make(kind)?.clone(), at?);
        let Some(physique) = make.kind.physique() else { return self.add_object(kind, at) };
        let facing = stream(self.seed, &[self.spawned]).f32() * 360.0;
        let post = Post { kind: Some(kind), facing, ..Post::default() };
        let card = SceneAgent {
            team: physique.team.clone(),
            variant: physique.variant,
            ..SceneAgent::new("", Order::default(), physique.brain, Some(post))
        };
        self.add_body(card, &make, at, None, after)
    }

    fn bear(&mut self, parent: Id, after: &mut Aftermath) -> Option<()> {
        let body = self.body(parent).filter(|body| body.is_present())?;
        let (card, make, at) = ((*body.card).clone(), body.make.clone(), self.free_spot(body.at, None)?);
        self.add_body(card, &make, at, Some(parent), after)
    }

    fn add_body(
        &mut self,
        mut card: SceneAgent,
        make: &Make,
        at: Vec2,
        parent: Option<Id>,
        after: &mut Aftermath,
    ) -> Option<()> {
        let alike = self.bodies.iter().filter(|body| body.is_present() && body.make.kind.id == make.kind.id).count();
        if alike as f32 >= make.stat(Stat::Most) || self.bodies.len() >= MOST_PER_SCENE {
            return None;
        }
        card.id = self.fresh_id();
        let serial = self.serials.entry(make.kind.id).and_modify(|serial| *serial += 1).or_insert(1);
        card.name = format!("{} #{serial}", if make.kind.name.is_empty() { "Agent" } else { &make.kind.name });
        card.post.as_mut()?.at = Position::new(at.x, at.y);
        let body = self.body_of(Arc::new(card), true);
        after.births.push((body.id, parent));
        after.note(self.tick, body.id, What::Born { parent });
        self.bodies.insert(position(&self.bodies, body.id).err()?, body);
        Some(())
    }

    fn add_object(&mut self, kind: Id, at: Vec2) -> Option<()> {
        if self.objects.len() >= MOST_PER_SCENE {
            return None;
        }
        let card = scene::Object {
            id: self.fresh_id(),
            ..scene::Object::new(Order::default(), kind, Position::new(at.x, at.y))
        };
        let object = self.object_of(Arc::new(card), true)?;
        let is_bulky = object.bulk() != Bulk::Nothing;
        self.objects.insert(position(&self.objects, object.id).err()?, object);
        if is_bulky {
            self.terrain.update(None, self.obstacles());
            for body in self.bodies.iter_mut().filter(|body| !body.is_director) {
                body.thing.at = self.terrain.place(body.at);
            }
        }
        Some(())
    }
}
