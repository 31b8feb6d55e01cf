//! Binding entries, and keeping them bound through a rename.

use std::sync::Arc;

use crate::base::Id;
use crate::data::Project;
use crate::data::world::Binding;

impl Project {
    pub(super) fn bind(&mut self, entry: Id, binding: Option<Binding>) {
        let bindings = Arc::make_mut(&mut self.bindings);
        _ = match binding {
            Some(binding) => bindings.insert(entry, binding),
            None => bindings.remove(&entry),
        };
    }
}

/// An entry that went by its name keeps its row when it, or its attribute, is given a name that means nothing.
pub(super) fn keep_through_renames(before: &Project, after: &mut Project) {
    if before.vocabulary == after.vocabulary && before.attributes == after.attributes {
        return;
    }
    let lost = after.vocabulary.iter().filter(|entry| !after.bindings.contains_key(&entry.id)).filter_map(|entry| {
        let was = before.vocabulary.get(entry.id).filter(|was| !before.bindings.contains_key(&was.id))?;
        let may_be_renamed = was.name != entry.name || before.attributes != after.attributes;
        let link = may_be_renamed.then(|| before.link(was))??;
        let is_still_there = link.item.is_none_or(|item| after.attribute(item).is_some());
        (link.row.fits(entry) && is_still_there && after.link(entry).is_none())
            .then(|| (entry.id, Binding::to(link.row, "", link.item)))
    });
    for (entry, binding) in lost.collect::<Vec<_>>() {
        after.bind(entry, Some(binding));
    }
}
