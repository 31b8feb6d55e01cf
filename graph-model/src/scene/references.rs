//! What scenes, kinds, meetings and bindings name, for checking it and for deleting it.

use std::sync::Arc;

use super::{Effect, Impact, Nature, Party};
use crate::world::Binding;
use crate::{Id, Project};

/// One item's mention of an entry, a brain, a variant, an attribute or a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reference {
    /// A scene, a kind, a meeting, or the entry whose binding it is.
    pub holder: Id,
    pub target: Id,
}

impl Project {
    /// Each with the scene, kind or meeting that holds it.
    pub fn effects(&self) -> impl Iterator<Item = (Id, &Effect)> {
        let uses = self.kinds.iter().filter_map(|kind| Some((kind.id, &kind.offer()?.effects)));
        let meetings = self.meetings.iter().map(|meeting| (meeting.id, &meeting.effects));
        let scenes = self.scenes.iter().flat_map(|scene| {
            let lists = scene.zones.iter().map(|zone| &zone.effects).chain(scene.cues.iter().map(|cue| &cue.effects));
            lists.map(|effects| (scene.id, effects))
        });
        uses.chain(meetings).chain(scenes).flat_map(|(holder, effects)| effects.iter().map(move |it| (holder, it)))
    }

    /// Those that an effect or an action can bring into a scene.
    pub fn spawned_kinds(&self) -> Vec<&super::Kind> {
        let effects = self.effects().filter(|(_, it)| matches!(it.impact, Impact::Spawn { .. } | Impact::Fill { .. }));
        let by_actions = self.vocabulary.iter().filter_map(|entry| self.link(entry)?.item);
        let spawned: Vec<Id> = effects.filter_map(|(_, effect)| effect.impact.subject()).chain(by_actions).collect();
        self.kinds.iter().filter(|kind| spawned.contains(&kind.id)).collect()
    }

    pub(super) fn rewrite_effects(&mut self, change: impl Fn(&mut Vec<Effect>)) {
        self.kinds.rewrite(|kind| {
            if let Nature::Object(fixture) = &mut kind.nature {
                fixture.offer.iter_mut().for_each(|offer| change(&mut offer.effects));
            }
        });
        self.meetings.rewrite(|meeting| change(&mut meeting.effects));
        self.scenes.rewrite(|scene| {
            scene.zones.rewrite(|zone| change(&mut zone.effects));
            scene.cues.rewrite(|cue| change(&mut cue.effects));
        });
    }

    /// In order, and none twice. An agent's brain is left out, since an agent may have none.
    pub fn references(&self) -> Vec<Reference> {
        let mut all = Vec::new();
        let mut add = |holder, target| all.push(Reference { holder, target });
        for (holder, effect) in self.effects() {
            effect.impact.subject().into_iter().for_each(|target| add(holder, target));
        }
        for kind in self.kinds.iter() {
            let brain = kind.physique().into_iter().flat_map(|physique| [physique.brain, physique.variant]).flatten();
            let named = kind.levels.iter().map(|level| level.attribute).chain(kind.glow).chain(brain);
            named.for_each(|target| add(kind.id, target));
        }
        for scene in self.scenes.iter() {
            let kinds = scene.posts().filter_map(|(_, post)| post.kind).chain(scene.objects.iter().map(|it| it.kind));
            let values = scene.agents.iter().flat_map(|agent| agent.values.keys().copied());
            let variants = scene.agents.iter().map(|it| it.variant).chain(scene.player.iter().map(|it| it.variant));
            variants.flatten().for_each(|variant| add(scene.id, variant));
            kinds.chain(values).chain(scene.plots.iter().filter_map(|it| it.of)).for_each(|it| add(scene.id, it));
        }
        for entry in self.vocabulary.iter() {
            let named = self.link(entry).into_iter().flat_map(|link| [link.item, link.variants[0], link.variants[1]]);
            named.flatten().for_each(|item| add(entry.id, item));
        }
        all.sort_unstable();
        all.dedup();
        all
    }

    /// Each tag that something asks for, with the item that asks. Some are blank.
    pub(super) fn tag_mentions(&self) -> Vec<(Id, &str)> {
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
                if let crate::testing::Sign::Count { tag, .. } = sign {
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

    /// Makes all that names an entry name the one that replaces it. Where both have a binding, the replacement's stays.
    pub(crate) fn relink_world(&mut self, replaced: impl Fn(Id) -> Id) {
        self.rewrite_effects(|effects| {
            for effect in effects {
                if let Impact::Tell { event: entry } | Impact::Put { entry, .. } = &mut effect.impact {
                    *entry = replaced(*entry);
                }
            }
        });
        self.scenes.rewrite(|scene| {
            scene.plots.iter_mut().for_each(|plot| plot.of = plot.of.map(&replaced));
            scene.agents.rewrite(|agent| {
                agent.values = agent.values.iter().map(|(id, value)| (replaced(*id), *value)).collect()
            });
        });
        let bindings = Arc::make_mut(&mut self.bindings);
        for (entry, mut binding) in std::mem::take(bindings) {
            if let Binding::Sandbox { item, .. } = &mut binding {
                *item = item.map(&replaced);
            }
            if replaced(entry) == entry || !bindings.contains_key(&replaced(entry)) {
                bindings.insert(replaced(entry), binding);
            }
        }
    }

    /// Removes attributes, kinds, meetings and the parts of scenes, and every mention of anything that is gone.
    pub(crate) fn remove_from_world(&mut self, gone: impl Fn(Id) -> bool) {
        self.attributes.retain(|attribute| !gone(attribute.id));
        self.kinds.retain(|kind| !gone(kind.id));
        self.meetings.retain(|meeting| !gone(meeting.id));
        self.scenes.rewrite(|scene| scene.remove(&gone));
        self.rewrite_effects(|effects| effects.retain(|effect| !effect.impact.subject().is_some_and(&gone)));
        self.kinds.rewrite(|kind| {
            kind.levels.retain(|level| !gone(level.attribute));
            kind.glow.take_if(|glow| gone(*glow));
            if let Nature::Body(physique) = &mut kind.nature {
                physique.brain.take_if(|brain| gone(*brain));
                physique.variant.take_if(|variant| gone(*variant));
            }
        });
        Arc::make_mut(&mut self.bindings).retain(|entry, binding| {
            match binding {
                Binding::Sandbox { item, .. } => _ = item.take_if(|item| gone(*item)),
                Binding::Blend { from, to, .. } => _ = [from, to].map(|end| end.take_if(|variant| gone(*variant))),
                Binding::StandIn(_) => {}
            }
            !gone(*entry)
        });
    }
}
