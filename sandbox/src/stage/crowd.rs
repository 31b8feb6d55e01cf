//! Moving all bodies at once, so that none overlaps another and none is stuck for good.
//!
//! A body that walks into another slides round it. One that has got nowhere for a moment insists: it pushes aside those
//! with a weaker claim, who pass the push on. Of two who insist, the one nearer to its goal wins. Winning brings it
//! nearer still, so the right of way does not change hands in a doorway.

use glam::Vec2;
use wits_model::scene::Stat;

use super::{NoiseKind, Stage};
use crate::ground::terrain::cell_of;
use crate::messages::intent::Intent;
use crate::{Body, CLEARANCE, DT, Terrain};

/// Metres between footsteps.
const STRIDE: f32 = 2.0;
/// Impatience at which a body insists, and to which it then jumps, so that it keeps on for a while.
const PATIENCE: u8 = 30;
const INSISTENCE: u8 = 75;
/// The overlap that is let be, in metres.
const SLACK: f32 = 0.004;
const PASSES: usize = 24;
/// The seconds that a flocking body takes to reach full speed, at least. With less it would jitter.
const FLOCK_INERTIA: f32 = 0.35;

/// A body in the course of one tick's moves.
#[derive(Clone, Copy)]
struct Mover {
    at: Vec2,
    radius: f32,
    /// As it means to go.
    step: Vec2,
    is_fixed: bool,
    /// The lowest has the right of way. Infinite for one that does not insist.
    rank: f32,
}

impl Stage {
    pub(super) fn move_bodies(&mut self, intents: &[Intent]) {
        let terrain = &self.terrain;
        let mut movers: Vec<Mover> =
            self.bodies.iter_mut().zip(intents).map(|(body, intent)| set_out(body, intent, terrain)).collect();
        let present = self.bodies.iter().zip(&movers).enumerate().filter(|(_, (body, _))| body.is_present());
        self.body_index.rebuild(present.map(|(index, (_, mover))| (index, mover.at)));
        let mut pairs = Vec::new();
        for (index, mover) in movers.iter().enumerate().filter(|(index, _)| self.bodies[*index].is_solid()) {
            let near = self.body_index.near(mover.at, mover.radius + CLEARANCE + 0.3);
            pairs.extend(
                near.filter(|other| *other > index && self.bodies[*other].is_solid()).map(|other| [index, other]),
            );
        }
        let mut has_parted = false;
        for pass in 0..PASSES {
            let parted = pairs.iter().filter(|pair| part(&mut movers, **pair, pass, terrain)).count();
            has_parted |= parted > 0;
            if parted == 0 {
                break;
            }
        }
        for (index, (mover, intent)) in movers.iter().zip(intents).enumerate() {
            if arrive(&mut self.bodies[index], mover, intent) {
                self.sound(NoiseKind::Footstep, mover.at, Some(index));
            }
        }
        if has_parted {
            self.index_bodies();
        }
    }
}

fn set_out(body: &mut Body, intent: &Intent, terrain: &Terrain) -> Mover {
    let top_speed = body.make.stat(Stat::Speed);
    let is_fixed = top_speed == 0.0 || !body.is_present();
    let (mut wanted, mut inertia) = (intent.velocity, if intent.dashes { 0.0 } else { body.make.stat(Stat::Inertia) });
    if let Some((pull, cruise)) = intent.steering {
        let (way, speed) = wanted.try_normalize().map_or((body.facing, cruise), |way| (way, wanted.length()));
        (wanted, inertia) = ((way + pull).normalize_or(way) * speed, inertia.max(FLOCK_INERTIA));
    }
    body.velocity = match inertia {
        _ if is_fixed || !wanted.is_finite() => Vec2::ZERO,
        0.0 => wanted,
        _ => body.velocity.move_towards(wanted, top_speed / inertia * DT),
    };
    let step = body.velocity * DT / f32::from(terrain.cost(cell_of(body.at)).unwrap_or(1));
    let at = if step == Vec2::ZERO { body.at } else { terrain.slide(body.at, step) };
    let rank = if body.impatience > PATIENCE && step != Vec2::ZERO { intent.remaining } else { f32::INFINITY };
    Mover { at, radius: body.radius(), step, is_fixed, rank }
}

/// True if the two overlapped.
fn part(movers: &mut [Mover], pair: [usize; 2], pass: usize, terrain: &Terrain) -> bool {
    let Ok([a, b]) = movers.get_disjoint_mut(pair) else { return false };
    let depth = |a: &Mover, b: &Mover| a.radius + b.radius - a.at.distance(b.at);
    if depth(a, b) <= SLACK || (a.is_fixed && b.is_fixed) {
        return false;
    }
    let apart = |from: &Mover, to: &Mover| (to.at - from.at).normalize_or(Vec2::X);
    if pass == 0 {
        let normal = apart(a, b);
        step_aside(a, normal, terrain);
        step_aside(b, -normal, terrain);
    }
    let is_still = |mover: &Mover| mover.step == Vec2::ZERO;
    let a_stands = match (a.is_fixed, b.is_fixed) {
        (false, false) if a.rank.min(b.rank).is_finite() => Some(a.rank <= b.rank),
        (false, false) => (is_still(a) != is_still(b) && pass < 2).then_some(is_still(a)),
        (a_is_fixed, _) => Some(a_is_fixed),
    };
    // Late passes share every push, which is what lets a packed crowd come to rest.
    let (stander, yielder, share) = match a_stands.filter(|_| pass < PASSES / 2 || a.is_fixed || b.is_fixed) {
        Some(true) => (a, b, 1.0),
        Some(false) => (b, a, 1.0),
        None => (a, b, 0.5),
    };
    yielder.rank = yielder.rank.min(stander.rank + 0.001);
    let mut push = apart(stander, yielder);
    if pass == 0 && stander.rank.is_finite() {
        // A little to the side, so that one who is pushed head on does not stay in the way.
        push += push.perp() * 0.3_f32.copysign(stander.step.perp_dot(push));
    }
    yielder.at = terrain.slide(yielder.at, push * depth(stander, yielder).max(0.0) * share);
    if !stander.is_fixed && depth(stander, yielder) > SLACK / 2.0 {
        stander.at = terrain.slide(stander.at, apart(yielder, stander) * depth(stander, yielder));
    }
    true
}

/// Turns some of a step that leads into another body to the side that it already leans to, or else to its right.
fn step_aside(mover: &mut Mover, toward: Vec2, terrain: &Terrain) {
    let (into, along) = (mover.step.dot(toward), mover.step.dot(toward.perp()));
    if into > 0.0 {
        let side = if along < -0.05 * into { -1.0 } else { 1.0 };
        mover.at = terrain.slide(mover.at, toward.perp() * side * into * 0.6);
    }
}

/// True if it makes a footstep.
fn arrive(body: &mut Body, mover: &Mover, intent: &Intent) -> bool {
    let gone = mover.at - body.at;
    let is_blocked = gone.dot(mover.step) < 0.3 * mover.step.length_squared();
    body.impatience = match body.impatience {
        calm if !is_blocked => calm.saturating_sub(1) * u8::from(calm != PATIENCE + 1),
        rising if rising < PATIENCE => rising + 1,
        _ => INSISTENCE,
    };
    (body.thing.at, body.telegraph, body.progress) = (mover.at, intent.telegraph, intent.progress.or(body.progress));
    body.guard = intent.guard;
    if let Some(toward) = intent.face.or_else(|| body.velocity.try_normalize()).filter(|_| body.is_alive()) {
        body.turn(toward);
    }
    body.stride += if intent.sneaks { 0.0 } else { gone.length() };
    let is_heard = body.stride >= STRIDE;
    if is_heard {
        body.stride = 0.0;
    }
    is_heard
}
