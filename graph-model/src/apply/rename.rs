//! Giving any named thing another name, which the code that used it follows.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::{HashMap, HashSet};

use super::EditError;
use crate::analysis::{Analysis, Use};
use crate::base::{Id, Namespace, Site};
use crate::data::{Entry, EntryKind, Project};
use crate::lookup::names::{self, Among, Named};
use crate::syntax::{respell, spell};

impl Project {
    pub(super) fn name_mut(&mut self, item: Id) -> Option<&mut String> {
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

/// Refuses new names that clash, and rewrites the code that used a name which has changed.
pub(super) fn follow_changes(before: &Project, after: &mut Project) -> Result<(), EditError> {
    let old: HashMap<Id, &str> = names::all(before).into_iter().map(|name| (name.id, name.text)).collect();
    let edited = after.clone();
    let names = names::all(&edited);
    let (kept, changed): (Vec<&Named>, Vec<&Named>) = names.iter().partition(|it| old.get(&it.id) == Some(&it.text));
    if changed.is_empty() {
        return Ok(());
    }
    let is_changed = |name: &Named| old.get(&name.id) != Some(&name.text);
    let in_order = kept.into_iter().chain(changed.iter().copied());
    if let Some((_, fault)) = names::faults(in_order).into_iter().find(|(name, _)| is_changed(name)) {
        return Err(EditError::Refused(fault));
    }
    let renamed: HashMap<Id, &Named> =
        changed.iter().filter(|it| old.contains_key(&it.id)).map(|it| (it.id, *it)).collect();
    // A new column or option may hide a value of the same name.
    let values: HashSet<&str> =
        names.iter().filter(|it| it.among == Among::Project(Namespace::Value)).map(|it| it.text).collect();
    let may_hide = changed.iter().any(|it| matches!(it.among, Among::Entry(_)) && values.contains(it.text));
    if renamed.is_empty() && !may_hide { Ok(()) } else { rewrite(before, after, &renamed) }
}

fn rewrite(before: &Project, after: &mut Project, renamed: &HashMap<Id, &Named>) -> Result<(), EditError> {
    let analysis = Analysis::of_code(before);
    let mut sites = uses_by_site(&analysis);
    let retyped = before.codes().filter(|(site, code)| after.code(*site) != Some(code));
    let retyped: HashSet<Site> = retyped.map(|(site, _)| site).collect();
    sites.retain(|site, _| !retyped.contains(site));
    for (site, uses) in &sites {
        for (found, name) in uses.iter().rev().filter_map(|found| Some((found, renamed.get(&found.target)?))) {
            let namespace = if let Among::Project(namespace) = name.among { namespace } else { Namespace::Value };
            if let Some(code) = after.code_mut(*site) {
                respell(code, found.span.clone(), &spell(namespace, name.text));
            }
        }
    }

    // A new name may hide another, as a column hides a sense. Then sound code would change its meaning.
    let again = Analysis::of_code(after);
    let sites_after = uses_by_site(&again);
    let exists: HashSet<Id> = names::all(after).iter().map(|name| name.id).collect();
    let keeps_meaning = |site: &Site, uses: &[&Use]| {
        let mut now = sites_after.get(site).into_iter().flatten();
        uses.iter().any(|old| !exists.contains(&old.target))
            || uses.iter().all(|old| now.any(|new| new.target == old.target))
    };
    let refusal = |site: &Site, harm: &str| {
        let place = after.title(site.item).unwrap_or_default();
        Err(EditError::Refused(format!("That name would {harm} {place}. Pick a different one.")))
    };
    if let Some((site, _)) = sites.iter().find(|(site, uses)| analysis.is_sound(**site) && !keeps_meaning(site, uses)) {
        return refusal(site, "be taken for another in");
    }

    // `hit` also matches `hit.hard`, so an event's name decides who hears it.
    let existed: HashSet<Id> = names::all(before).iter().map(|name| name.id).collect();
    let matches = |of: &Analysis| -> BTreeSet<(Site, Id)> {
        let counts = |(site, id): &(Site, Id)| analysis.is_sound(*site) && existed.contains(id) && exists.contains(id);
        of.matches().iter().copied().filter(counts).collect()
    };
    match matches(&analysis).symmetric_difference(&matches(&again)).find(|(site, _)| !retyped.contains(site)) {
        Some((site, _)) => refusal(site, "change which events are waited for in"),
        None => Ok(()),
    }
}

/// The uses in each piece of code, in written order.
fn uses_by_site(analysis: &Analysis) -> BTreeMap<Site, Vec<&Use>> {
    let mut sites: BTreeMap<Site, Vec<&Use>> = BTreeMap::new();
    for found in analysis.uses() {
        sites.entry(found.site).or_default().push(found);
    }
    for uses in sites.values_mut() {
        uses.sort_by_key(|found| found.span.start);
        uses.dedup_by(|later, earlier| later.span.start < earlier.span.end);
    }
    sites
}
