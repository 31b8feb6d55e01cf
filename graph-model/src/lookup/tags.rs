//! The tags that things answer to, and those that are asked for.

use std::collections::BTreeMap;

use crate::base::Id;
use crate::data::Project;
use crate::data::scene::{Kind, Party, Scene, Tag};
use crate::data::testing::Sign;
use crate::data::world::Binding;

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

    /// Each tag that something asks for, with the item that asks. Some are blank.
    pub(crate) fn tag_mentions(&self) -> Vec<(Id, &str)> {
        let mut all = Vec::new();
        for (holder, effect) in self.effects() {
            if let Party::Tagged(tag) = &effect.on {
                all.push((holder, tag.as_str()));
            }
        }
        all.extend(self.meetings.iter().flat_map(|it| [(it.id, it.first.as_str()), (it.id, &it.second)]));
        for scene in self.scenes.iter() {
            let tags = scene.zones.iter().map(|zone| &zone.by).chain(scene.plots.iter().map(|plot| &plot.tag));
            all.extend(tags.map(|tag| (scene.id, tag.as_str())));
        }
        for test in self.tests.iter() {
            for sign in test.expectations.iter().flat_map(|expectation| expectation.demand.signs()) {
                if let Sign::Count { tag, .. } = sign {
                    all.push((test.id, tag));
                }
            }
        }
        for (entry, binding) in self.bindings.iter().filter(|(entry, _)| self.vocabulary.contains(**entry)) {
            if let Binding::Sandbox { tag, .. } | Binding::Blend { tag, .. } = binding {
                all.push((*entry, tag));
            }
        }
        all
    }
}
