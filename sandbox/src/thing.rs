//! What bodies, objects and zones have in common; and the last two.

use std::ops::Deref;
use std::sync::Arc;

use glam::Vec2;
use wits_model::Id;
use wits_model::scene::{self, Bulk, Effect, Latch, Tag, Use};

use crate::laws::{AMOUNT, Make};

#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    /// Brains know it by these bits.
    pub id: Id,
    pub at: Vec2,
    pub make: Arc<Make>,
    tags: Arc<[Tag]>,
    /// One for each attribute.
    pub(crate) values: Vec<f32>,
}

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

#[derive(Clone, Debug, PartialEq)]
pub struct Zone {
    pub(crate) thing: Thing,
    /// From its middle to its far corner.
    pub half: Vec2,
    pub name: Arc<str>,
    pub(crate) by: Option<Tag>,
    pub(crate) effects: Arc<[Effect]>,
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

impl Thing {
    pub(crate) fn new<'a>(id: Id, at: Vec2, make: Arc<Make>, own_tags: impl Iterator<Item = &'a str>) -> Self {
        let tags = own_tags.filter_map(Tag::of).chain(make.kind.all_tags().filter_map(Tag::of)).collect();
        Self { id, at, tags, values: make.gauges.iter().map(|gauge| gauge.start).collect(), make }
    }

    /// Takes over the attributes of an earlier version of itself, but for those that still stood at their start.
    pub(crate) fn carry_on(&mut self, earlier: &Self) {
        for (value, gauge) in self.values.iter_mut().zip(&self.make.gauges) {
            let was = earlier.make.slot(gauge.attribute).map(|slot| (earlier.values[slot], earlier.make.gauges[slot]));
            if let Some((was, _)) = was.filter(|(was, old)| *was != old.start) {
                *value = was.clamp(gauge.min, gauge.max);
            }
        }
    }

    /// Everything has the blank tag.
    pub fn has(&self, tag: Option<Tag>) -> bool {
        tag.is_none_or(|tag| self.tags.contains(&tag))
    }

    /// 0 for one that is gone.
    pub fn attribute(&self, attribute: Id) -> f32 {
        self.make.slot(attribute).map_or(0.0, |slot| self.values[slot])
    }

    /// How far up its range an attribute is, from 0 to 1. An object's amount is full at its start.
    pub fn share(&self, attribute: Id) -> f32 {
        self.make.slot(attribute).map_or(0.0, |slot| {
            let gauge = self.make.gauges[slot];
            let max = if slot == AMOUNT { gauge.start.max(1.0) } else { gauge.max };
            if max > gauge.min { ((self.values[slot] - gauge.min) / (max - gauge.min)).min(1.0) } else { 0.0 }
        })
    }

    pub fn amount(&self) -> f32 {
        self.values[AMOUNT]
    }

    pub(crate) fn restore(&mut self) {
        self.values.iter_mut().zip(&self.make.gauges).for_each(|(value, gauge)| *value = gauge.start);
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

impl Zone {
    pub fn contains(&self, point: Vec2) -> bool {
        (point - self.at).abs().cmple(self.half).all()
    }
}

macro_rules! things {
    ($($owner:ty),+) => {$(
        impl Deref for $owner {
            type Target = Thing;

            fn deref(&self) -> &Thing {
                &self.thing
            }
        }
    )+};
}
things!(Object, Zone, crate::Body);
