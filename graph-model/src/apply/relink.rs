//! Making all that names an entry by its id name another.

use std::sync::Arc;

use foldhash::HashMap;

use crate::base::Id;
use crate::data::scene::Impact;
use crate::data::world::Binding;
use crate::data::{Project, VariantValue};

impl Project {
    /// Makes entries that refer to others by id refer to their replacements.
    pub fn relink_entries(&mut self, replacements: &HashMap<Id, Id>) {
        let replaced = |id: Id| replacements.get(&id).copied().unwrap_or(id);
        self.vocabulary.update(
            |entry| entry.kind.links().any(|id| replacements.contains_key(&id)),
            |entry| entry.kind.relink(replaced),
        );
        self.relink_world(replaced);
        self.relink_tests(replaced);
        self.relink_variants(replaced);
        self.experiments.rewrite(|experiment| experiment.relink(replaced));
    }

    /// Makes all that names an entry name the one that replaces it. Where both have a binding, the replacement's stays.
    pub(super) fn relink_world(&mut self, replaced: impl Fn(Id) -> Id) {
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

    /// Makes all that names an entry name the one that replaces it.
    pub(super) fn relink_tests(&mut self, replaced: impl Fn(Id) -> Id) {
        self.rewrite_signs(|sign| sign.relink(&replaced));
        self.tests.rewrite(|test| test.take.moves.iter_mut().for_each(|it| it.act.relink(&replaced)));
    }

    /// Makes all that names an entry or an option name the one that replaces it.
    pub(super) fn relink_variants(&mut self, replaced: impl Fn(Id) -> Id) {
        let relinked = |(setting, value): (&Id, &VariantValue)| match *value {
            VariantValue::Option(option) => (replaced(*setting), VariantValue::Option(replaced(option))),
            value => (replaced(*setting), value),
        };
        self.variants.rewrite(|variant| variant.values = variant.values.iter().map(relinked).collect());
    }
}
