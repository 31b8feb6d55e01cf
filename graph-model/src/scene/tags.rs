//! Tags are words. A thing answers to its own, to its kind's, and to the names of itself, its kind and its team.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Kind, Object, Party, Player, Scene, SceneAgent, Zone};
use crate::world::Binding;
use crate::{Id, Item, Project, Table};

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
pub fn tags_in(text: &str) -> impl Iterator<Item = &str> {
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
    fn own_tags(&self) -> impl Iterator<Item = &str> {
        (self.player.iter().flat_map(Player::own_tags))
            .chain(self.zones.iter().flat_map(Zone::own_tags))
            .chain(self.objects.iter().flat_map(Object::own_tags))
            .chain(self.agents.iter().flat_map(SceneAgent::own_tags))
    }
}

impl Project {
    /// Every tag that something answers to, as it is first spelt.
    pub fn tags(&self) -> BTreeMap<Tag, &str> {
        let teams = self.kinds.iter().filter_map(Kind::physique).map(|physique| physique.team.as_str());
        let all = self.kinds.iter().flat_map(Kind::all_tags).chain(teams);
        let mut tags = BTreeMap::new();
        for text in all.chain(self.scenes.iter().flat_map(Scene::own_tags)) {
            Tag::of(text).into_iter().for_each(|tag| _ = tags.entry(tag).or_insert(text.trim()));
        }
        tags
    }

    fn retag(&mut self, old: Tag, new: &str) {
        let follow = |tag: &mut String| {
            if Tag::of(tag) == Some(old) {
                new.clone_into(tag);
            }
        };
        self.rewrite_effects(|effects| {
            for effect in effects {
                if let Party::Tagged(tag) = &mut effect.on {
                    follow(tag);
                }
            }
        });
        self.meetings.rewrite(|meeting| _ = [&mut meeting.first, &mut meeting.second].map(follow));
        self.scenes.rewrite(|scene| {
            scene.zones.rewrite(|zone| follow(&mut zone.by));
            scene.plots.iter_mut().for_each(|plot| follow(&mut plot.tag));
        });
        self.rewrite_signs(|sign| {
            if let crate::testing::Sign::Count { tag, .. } = sign {
                follow(tag);
            }
        });
        for binding in Arc::make_mut(&mut self.bindings).values_mut() {
            if let Binding::Sandbox { tag, .. } | Binding::Blend { tag, .. } = binding {
                follow(tag);
            }
        }
    }
}

/// Where a kind, an agent or a zone has a new name, and nothing answers to the old one, what named it follows.
pub(crate) fn follow_renames(before: &Project, after: &mut Project) {
    fn renames<T: Item>(was: &Table<T>, is: &Table<T>, name: fn(&T) -> &String) -> Vec<(Tag, String)> {
        let renamed = is.iter().filter_map(|item| Some((name(was.get(item.id())?), name(item))));
        renamed.filter(|(old, new)| old != new).filter_map(|(old, new)| Some((Tag::of(old)?, new.clone()))).collect()
    }
    let mut all = renames(&before.kinds, &after.kinds, |kind| &kind.name);
    for (was, is) in after.scenes.iter().filter_map(|scene| Some((before.scenes.get(scene.id)?, scene))) {
        all.extend(renames(&was.agents, &is.agents, |agent| &agent.name));
        all.extend(renames(&was.zones, &is.zones, |zone| &zone.name));
    }
    for (old, new) in all {
        if Tag::of(&new).is_some() && !after.tags().contains_key(&old) {
            after.retag(old, &new);
        }
    }
}
