//! Tags are words. A thing answers to its own, to its kind's, and to the names of itself, its kind and its team.

use super::{Kind, Object, Player, Scene, SceneAgent, Zone};
use crate::base::Id;

pub const PLAYER_TAG: &str = "player";

/// A tag, whatever its capitals and the spaces around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tag(Id);

impl Tag {
    /// None for a blank.
    pub fn of(text: &str) -> Option<Self> {
        let text = text.trim();
        (!text.is_empty()).then(|| Self(Id::derived(text.to_lowercase().as_bytes())))
    }
}

/// The tags in a text that has commas between them.
fn tags_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').map(str::trim).filter(|tag| !tag.is_empty())
}

impl Kind {
    /// All that one of this kind answers to.
    pub fn all_tags(&self) -> impl Iterator<Item = &str> {
        [self.name.as_str()].into_iter().chain(tags_in(&self.tags))
    }
}

impl SceneAgent {
    /// What it answers to, besides its kind's tags.
    pub fn own_tags(&self) -> impl Iterator<Item = &str> {
        tags_in(&self.tags).chain([self.team.as_str(), &self.name])
    }
}

impl Player {
    pub fn own_tags(&self) -> impl Iterator<Item = &str> {
        [PLAYER_TAG, &self.team].into_iter()
    }
}

impl Object {
    pub fn own_tags(&self) -> impl Iterator<Item = &str> {
        tags_in(&self.tags)
    }
}

impl Zone {
    pub fn own_tags(&self) -> impl Iterator<Item = &str> {
        [self.name.as_str()].into_iter().chain(tags_in(&self.tags))
    }
}

impl Scene {
    pub(crate) fn own_tags(&self) -> impl Iterator<Item = &str> {
        (self.player.iter().flat_map(Player::own_tags))
            .chain(self.zones.iter().flat_map(Zone::own_tags))
            .chain(self.objects.iter().flat_map(Object::own_tags))
            .chain(self.agents.iter().flat_map(SceneAgent::own_tags))
    }
}
