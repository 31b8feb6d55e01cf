//! Drift, death, coming back and going away.

use glam::Vec2;
use wits_model::scene::{Bulk, Death, End, PLAYER};

use super::{Aftermath, Stage};
use crate::laws::{AMOUNT, HEALTH};
use crate::{Thing, What, ticks};

/// The seconds after which a player comes back whose kind would leave it lying.
const PLAYER_RESPAWN: f32 = 4.0;

/// Lets attributes drift, and brings them within their ranges. True if one is at its fatal end.
fn drift(thing: &mut Thing, seconds: f32, is_object: bool) -> bool {
    let mut is_fatal = false;
    for (slot, (value, gauge)) in thing.values.iter_mut().zip(&thing.make.gauges).enumerate() {
        // An object grows back to what it began with, and no further.
        let max = if is_object && slot == AMOUNT { gauge.start.max(*value).min(gauge.max) } else { gauge.max };
        *value = (*value + gauge.drift * seconds).max(gauge.min).min(max);
        is_fatal |= gauge.fatal.is_some_and(|end| *value == if end == End::Lowest { gauge.min } else { gauge.max });
    }
    is_fatal
}

impl Stage {
    /// True if a body has died or come back.
    pub(super) fn live(&mut self, after: &mut Aftermath, seconds: f32) -> bool {
        let (tick, mut has_changed) = (self.tick, false);
        for index in 0..self.bodies.len() {
            let body = &mut self.bodies[index];
            body.speech.take_if(|(_, until)| *until <= tick);
            if body.is_alive() && drift(&mut body.thing, seconds, false) && !body.is_director {
                (body.died, body.thing.values[HEALTH], body.velocity) = (Some(tick), 0.0, Vec2::ZERO);
                after.note(tick, body.id, What::Died);
                has_changed = true;
            }
            let Some(died) = body.died else { continue };
            let wait = match body.make.kind.physique().map(|physique| physique.death) {
                Some(Death::ComesBack { seconds }) => seconds,
                _ if body.id == PLAYER => PLAYER_RESPAWN,
                // Its brain has one tick in which to hear of it.
                Some(Death::Vanishes) if tick > died => {
                    after.removals.push(body.id);
                    continue;
                }
                _ => continue,
            };
            if tick - died >= ticks(wait).max(1) {
                self.respawn(index, after);
                has_changed = true;
            }
        }
        for object in &mut self.objects {
            drift(&mut object.thing, seconds, true);
            object.emptied = object.emptied.or(Some(tick)).filter(|_| object.is_empty());
            match (object.emptied, object.make.kind.fixture().and_then(|fixture| fixture.refills)) {
                (Some(emptied), Some(wait)) if tick - emptied >= ticks(wait) => object.thing.restore(),
                (Some(_), None) if object.is_spawned && object.make.gauges[AMOUNT].drift <= 0.0 => {
                    after.removals.push(object.id)
                }
                _ => {}
            }
        }
        has_changed
    }

    pub(super) fn respawn(&mut self, index: usize, after: &mut Aftermath) {
        let home = self.bodies[index].home;
        let at = self.free_spot(home, Some(self.bodies[index].id)).unwrap_or_else(|| self.terrain.place(home));
        let body = &mut self.bodies[index];
        body.thing.restore();
        (body.thing.at, body.facing, body.died, body.progress) = (at, body.home_facing, None, None);
        after.note(self.tick, body.id, What::Respawned);
    }

    /// Takes out all that has been removed. True if there was any.
    pub(super) fn dismiss(&mut self, after: &mut Aftermath) -> bool {
        let mut removals = std::mem::take(&mut after.removals);
        if removals.is_empty() {
            return false;
        }
        removals.sort_unstable();
        let is_removed = |thing: &Thing| removals.binary_search(&thing.id).is_ok();
        for body in self.bodies.extract_if(.., |body| is_removed(body)) {
            self.gone.extend((!body.is_spawned).then_some(body.id));
            after.departures.push(body.id);
            after.note(self.tick, body.id, What::Removed);
        }
        let objects: Vec<_> = self.objects.extract_if(.., |object| is_removed(object)).collect();
        self.gone.extend(objects.iter().filter(|object| !object.is_spawned).map(|object| object.id));
        if objects.iter().any(|object| object.bulk() != Bulk::Nothing) {
            self.terrain.update(None, self.obstacles());
        }
        true
    }
}
