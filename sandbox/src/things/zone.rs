//! An area that acts on the bodies inside it.

use std::ops::Deref;
use std::sync::Arc;

use glam::Vec2;
use wits_model::scene::{Effect, Tag};

use crate::Thing;

#[derive(Clone, Debug, PartialEq)]
pub struct Zone {
    pub(crate) thing: Thing,
    /// From its middle to its far corner.
    pub half: Vec2,
    pub name: Arc<str>,
    pub(crate) by: Option<Tag>,
    pub(crate) effects: Arc<[Effect]>,
}

impl Zone {
    pub fn contains(&self, point: Vec2) -> bool {
        (point - self.at).abs().cmple(self.half).all()
    }
}

impl Deref for Zone {
    type Target = Thing;

    fn deref(&self) -> &Thing {
        &self.thing
    }
}
