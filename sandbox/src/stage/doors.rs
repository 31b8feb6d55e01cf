//! Doors, which shut on nobody, living or dead.

use wits_model::Id;
use wits_model::scene::{Bulk, Latch};

use super::{Stage, position};
use crate::CLEARANCE;
use crate::things::object::Door;

/// How near to an automatic door's cell a body comes before it opens. It is more than a stride at any speed.
const NEAR: f32 = 0.9;

impl Stage {
    /// One that began as automatic is so again when it is opened.
    pub(super) fn swing(&mut self, door: Id, opens: bool) {
        let Some(object) = position(&self.objects, door).ok().map(|index| &mut self.objects[index]) else { return };
        object.door = match (opens, object.door) {
            (true, Door::Shut | Door::Closing) if object.card.latch == Latch::Automatic => {
                Door::Automatic { is_ajar: true }
            }
            (true, Door::Shut | Door::Closing) => Door::Open,
            (false, Door::Open | Door::Automatic { .. }) => Door::Closing,
            (_, unchanged) => unchanged,
        };
    }

    pub(super) fn work_doors(&mut self) {
        let mut has_changed = false;
        for object in self.objects.iter_mut().filter(|object| object.bulk() == Bulk::Door) {
            let gap = |at: glam::Vec2| at.distance(at.clamp(object.at - 0.5, object.at + 0.5));
            let door = match object.door {
                Door::Automatic { .. } => {
                    let mut near = self.body_index.near(object.at, NEAR + 1.0);
                    Door::Automatic { is_ajar: near.any(|index| gap(self.bodies[index].at) < NEAR) }
                }
                Door::Closing if self.bodies.iter().all(|body| body.is_director || gap(body.at) >= CLEARANCE) => {
                    Door::Shut
                }
                unchanged => unchanged,
            };
            has_changed |= std::mem::replace(&mut object.door, door) != door;
        }
        if has_changed {
            self.terrain.update(None, self.obstacles());
        }
    }
}
