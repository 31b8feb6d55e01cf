//! Giving any named thing another name.

use std::collections::BTreeMap;

use foldhash::HashMap;

use crate::{Edit, Entry, EntryKind, Id, Namespace, Project, names, unused_name};

impl Project {
    /// The names that code can use, and those of brains.
    pub fn names(&self) -> BTreeMap<Id, String> {
        names::all(self).into_iter().map(|name| (name.id, name.text.to_owned())).collect()
    }

    /// The renames that would let this project's names stand beside another's. `may_rename` is given the two items
    /// that clash, this project's first.
    pub fn renames_to_avoid(&self, other: &Self, may_rename: impl Fn(Id, Id) -> bool) -> Vec<Edit> {
        let (own, others) = (names::all(self), names::all(other));
        let mut namesakes: HashMap<_, Vec<&names::Named>> = HashMap::default();
        others.iter().for_each(|name| namesakes.entry((name.among, name.text)).or_default().push(name));
        let clashes = |name: &&names::Named| {
            let mut namesakes = namesakes.get(&(name.among, name.text)).into_iter().flatten();
            name.among != names::Among::Project(Namespace::State)
                && namesakes.any(|it| {
                    let share_a_scope = it.graph.is_none() || name.graph.is_none() || it.graph == name.graph;
                    it.id != name.id && share_a_scope && may_rename(name.id, it.id)
                })
        };
        let is_taken = |text: &str| own.iter().chain(&others).any(|name| name.text == text);
        own.iter()
            .filter(clashes)
            .map(|name| Edit::Rename { item: name.id, name: unused_name(name.text, is_taken) })
            .collect()
    }

    pub(crate) fn name_mut(&mut self, item: Id) -> Option<&mut String> {
        let has_inside = |entry: &&Entry| {
            entry.kind.fields().iter().any(|it| it.id == item) || entry.kind.options().iter().any(|it| it.id == item)
        };
        let holder = self.vocabulary.iter().find(has_inside).map(|entry| entry.id);
        if let Some(entry) = holder {
            return inner_name(&mut self.vocabulary.get_mut(entry)?.kind, item);
        }
        if let Some(graph) = self.graph_of(item).map(|graph| graph.id) {
            return self.graphs.get_mut(graph)?.body.name_mut(item);
        }
        (self.vocabulary.get_mut(item).map(|entry| &mut entry.name))
            .or(self.graphs.get_mut(item).map(|graph| &mut graph.name))
            .or(self.brains.get_mut(item).map(|brain| &mut brain.name))
            .or(self.scenes.get_mut(item).map(|scene| &mut scene.name))
            .or(self.attributes.get_mut(item).map(|attribute| &mut attribute.name))
            .or(self.kinds.get_mut(item).map(|kind| &mut kind.name))
            .or(self.tests.get_mut(item).map(|test| &mut test.name))
            .or(self.variants.get_mut(item).map(|variant| &mut variant.name))
            .or(self.experiments.get_mut(item).map(|experiment| &mut experiment.name))
    }
}

fn inner_name(kind: &mut EntryKind, item: Id) -> Option<&mut String> {
    match kind {
        EntryKind::Choice(options) => options.iter_mut().find(|it| it.id == item).map(|it| &mut it.name),
        _ => kind.fields_mut().iter_mut().find(|it| it.id == item).map(|it| &mut it.name),
    }
}
