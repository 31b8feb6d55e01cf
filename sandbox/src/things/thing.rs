//! What bodies, objects and zones have in common.

use std::sync::Arc;

use glam::Vec2;
use wits_model::Id;
use wits_model::scene::Tag;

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
