//! Removing items, with whatever cannot stand without them.

use std::collections::BTreeSet;
use std::sync::Arc;

use foldhash::HashSet;

use crate::base::Id;
use crate::data::scene::Nature;
use crate::data::world::Binding;
use crate::data::{EntryKind, Project};

impl Project {
    pub(super) fn remove(&mut self, ids: &BTreeSet<Id>) {
        let gone = |id: &Id| ids.contains(id);
        self.libraries.retain(|library| !gone(&library.id));
        self.conflicts.retain(|conflict| !gone(&conflict.id) && !conflict.item.as_ref().is_some_and(gone));
        self.scenes.retain(|scene| !gone(&scene.id));
        self.tests.retain(|test| !gone(&test.id));
        self.experiments.retain(|experiment| !gone(&experiment.id));
        self.remove_from_variants(|id| gone(&id));
        let rootless: Vec<Id> = self.brains.iter().filter(|brain| gone(&brain.root)).map(|brain| brain.id).collect();
        self.remove_from_world(|id| gone(&id) || rootless.contains(&id));
        self.brains.retain(|brain| !gone(&brain.id) && !gone(&brain.root));
        self.vocabulary.retain(|entry| !gone(&entry.id) && !entry.owner.as_ref().is_some_and(gone));
        self.vocabulary.update(
            |entry| entry.kind.landings().iter().any(gone),
            |entry| match &mut entry.kind {
                EntryKind::Event { carries } => carries.retain(|sense| !gone(sense)),
                EntryKind::Action(action) => action.reports.retain(|memory| !gone(memory)),
                _ => {}
            },
        );
        self.graphs.retain(|graph| !gone(&graph.id));
        self.graphs.update(
            |graph| ids.iter().any(|id| graph.holds(*id)),
            |graph| {
                graph.body.as_kind_mut().remove(ids);
                graph.comments.retain(|comment| !gone(&comment.id));
                graph.prune();
            },
        );
        self.remove_remnants(gone);
        self.remove_stray_waivers();
    }

    /// Removes variants, and what the others say of settings that are gone.
    pub(super) fn remove_from_variants(&mut self, gone: impl Fn(Id) -> bool) {
        self.variants.retain(|variant| !gone(variant.id));
        self.variants.rewrite(|variant| variant.values.retain(|setting, _| !gone(*setting)));
    }

    /// Removes attributes, kinds, meetings and the parts of scenes, and every mention of anything that is gone.
    pub(super) fn remove_from_world(&mut self, gone: impl Fn(Id) -> bool) {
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

    /// Removes these remnants, and any whose node is gone.
    pub(super) fn remove_remnants(&mut self, gone: impl Fn(&Id) -> bool) {
        if !self.remnants.is_empty() {
            let items = self.graphs.iter().flat_map(|graph| graph.body.ids().into_iter().chain([graph.id]));
            let items: HashSet<Id> = items.collect();
            self.remnants.retain(|remnant| !gone(&remnant.id) && items.contains(&remnant.item));
        }
    }

    /// Removes the waivers whose item is gone.
    pub(super) fn remove_stray_waivers(&mut self) {
        if !self.waivers.is_empty() {
            let items: HashSet<Id> =
                self.graphs.iter().flat_map(|graph| graph.body.ids()).chain(self.listed()).collect();
            Arc::make_mut(&mut self.waivers).retain(|waiver| items.contains(&waiver.item));
        }
    }
}
