//! Following a name that was used as a tag.

use std::sync::Arc;

use crate::base::{Item, Table};
use crate::data::Project;
use crate::data::experiment::Measure;
use crate::data::scene::{Party, Tag};
use crate::data::testing::Sign;
use crate::data::world::Binding;

/// Where a kind, an agent or a zone has a new name, and nothing answers to the old one, what named it follows.
pub(super) fn follow_renames(before: &Project, after: &mut Project) {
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

impl Project {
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
            if let Sign::Count { tag, .. } = sign {
                follow(tag);
            }
        });
        self.experiments.rewrite(|experiment| {
            for measure in experiment.measures_mut() {
                if let Measure::Count { tag, .. } = measure {
                    follow(tag);
                }
            }
        });
        for binding in Arc::make_mut(&mut self.bindings).values_mut() {
            if let Binding::Sandbox { tag, .. } | Binding::Blend { tag, .. } = binding {
                follow(tag);
            }
        }
    }
}
