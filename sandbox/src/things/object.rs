//! What stands in a scene to be used, carried off or hidden behind.

use std::ops::Deref;
use std::sync::Arc;

use wits_model::scene::{self, Bulk, Latch, Use};

use crate::Thing;
use crate::laws::AMOUNT;

#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    pub(crate) thing: Thing,
    /// As the scene has it, or as it was spawned.
    pub(crate) card: Arc<scene::Object>,
    pub(crate) is_spawned: bool,
    pub(crate) door: Door,
    /// The tick at which it was emptied.
    pub(crate) emptied: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Door {
    Open,
    /// Bodies pass, and it stands ajar while one is near.
    Automatic {
        is_ajar: bool,
    },
    /// It waits for its cell to be clear.
    Closing,
    Shut,
}

impl Door {
    pub fn of(latch: Latch) -> Self {
        match latch {
            Latch::Automatic => Self::Automatic { is_ajar: false },
            Latch::Shut => Self::Shut,
            Latch::Open => Self::Open,
        }
    }
}

impl Object {
    pub fn bulk(&self) -> Bulk {
        self.make.kind.fixture().map_or(Bulk::Nothing, |fixture| fixture.bulk)
    }

    /// One that starts with nothing, such as a store, never is.
    pub fn is_empty(&self) -> bool {
        self.amount() < self.make.gauges[AMOUNT].start.min(1.0)
    }

    pub fn is_open(&self) -> bool {
        self.bulk() == Bulk::Door && !matches!(self.door, Door::Shut | Door::Automatic { is_ajar: false })
    }

    /// Whether it is a door that lets nobody pass.
    pub fn is_locked(&self) -> bool {
        self.bulk() == Bulk::Door && self.door == Door::Shut
    }

    /// What it advertises now.
    pub fn offer(&self) -> Option<&Use> {
        self.make.kind.offer().filter(|_| !self.is_empty())
    }

    /// How far its light reaches now.
    pub fn light(&self) -> f32 {
        if self.is_empty() { 0.0 } else { self.make.light() }
    }
}

impl Deref for Object {
    type Target = Thing;

    fn deref(&self) -> &Thing {
        &self.thing
    }
}
