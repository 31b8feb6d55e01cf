//! The names that code can use: keeping them distinct, and following them when they change.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::{HashMap, HashSet};

use crate::language::{respell, spell};
use crate::{Analysis, EditError, Id, Namespace, Project, Site, Use};

pub(crate) struct Named<'a> {
    pub id: Id,
    pub text: &'a str,
    pub among: Among,
    /// The graph that a state or a local value belongs to.
    pub graph: Option<Id>,
    /// The entry, graph or brain that it is, or is part of.
    pub holder: Id,
}

/// What a name must differ from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Among {
    Project(Namespace),
    /// The options, columns or parameters of this entry.
    Entry(Id),
    Brains,
}

pub(crate) fn all(project: &Project) -> Vec<Named<'_>> {
    let mut names = Vec::new();
    for entry in project.vocabulary.ordered() {
        let (among, holder) = (Among::Project(entry.kind.namespace()), entry.id);
        names.push(Named { id: entry.id, text: &entry.name, among, graph: entry.owner, holder });
        let fields = entry.kind.fields().iter().map(|field| (field.id, &field.name));
        let inner = fields.chain(entry.kind.options().iter().map(|option| (option.id, &option.name)));
        names.extend(inner.map(|(id, text)| Named { id, text, among: Among::Entry(entry.id), graph: None, holder }));
    }
    for graph in project.graphs.ordered() {
        let (among, holder) = (Among::Project(Namespace::Graph), graph.id);
        names.push(Named { id: graph.id, text: &graph.name, among, graph: None, holder });
        names.extend(graph.body.as_kind().names().into_iter().map(|(namespace, id, text)| {
            let graph = (namespace == Namespace::State).then_some(graph.id);
            Named { id, text, among: Among::Project(namespace), graph, holder }
        }));
    }
    let brains = project.brains.ordered().into_iter();
    names.extend(brains.map(|brain| Named {
        id: brain.id,
        text: &brain.name,
        among: Among::Brains,
        graph: None,
        holder: brain.id,
    }));
    // Of two names that clash, the one to change is the project's own.
    let lent = project.lent();
    names.sort_by_key(|name| !lent.contains(&name.holder));
    names
}

impl Project {
    /// Every name that code can use by itself, with what it must differ from.
    pub fn taken_names(&self) -> impl Iterator<Item = (Namespace, &str)> {
        all(self).into_iter().filter_map(|name| match name.among {
            Among::Project(namespace) => Some((namespace, name.text)),
            _ => None,
        })
    }
}

/// What is wrong with each name that cannot stay as it is. Of two that clash, the later is at fault. States may
/// share a name, as long as no code has to tell them apart.
pub(crate) fn faults<'a>(names: impl IntoIterator<Item = &'a Named<'a>>) -> Vec<(&'a Named<'a>, String)> {
    let mut owners: HashMap<(Among, &str), Vec<Option<Id>>> = HashMap::default();
    let mut faults = Vec::new();
    for name in names {
        if name.text.trim().is_empty() {
            faults.push((name, "A name cannot be empty.".to_owned()));
        } else if name.text.contains(char::is_control) {
            faults.push((name, "A name must fit on one line.".to_owned()));
        } else if name.among != Among::Project(Namespace::State) {
            let others = owners.entry((name.among, name.text)).or_default();
            if others.iter().any(|owner| owner.is_none() || name.graph.is_none() || *owner == name.graph) {
                faults.push((name, format!("The name {} is already taken.", name.text)));
            }
            others.push(name.graph);
        }
    }
    faults
}

/// Refuses new names that clash, and rewrites the code that used a name which has changed.
pub(crate) fn follow_changes(before: &Project, after: &mut Project) -> Result<(), EditError> {
    let old: HashMap<Id, &str> = all(before).into_iter().map(|name| (name.id, name.text)).collect();
    let edited = after.clone();
    let names = all(&edited);
    let (kept, changed): (Vec<&Named>, Vec<&Named>) = names.iter().partition(|it| old.get(&it.id) == Some(&it.text));
    if changed.is_empty() {
        return Ok(());
    }
    let is_changed = |name: &Named| old.get(&name.id) != Some(&name.text);
    let in_order = kept.into_iter().chain(changed.iter().copied());
    if let Some((_, fault)) = faults(in_order).into_iter().find(|(name, _)| is_changed(name)) {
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
    let exists: HashSet<Id> = all(after).iter().map(|name| name.id).collect();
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
    let existed: HashSet<Id> = all(before).iter().map(|name| name.id).collect();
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

/// The known name that `name` is most likely a slip for.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let lower = name.to_lowercase();
    let allowed = lower.chars().count().div_ceil(3).min(4);
    let comparable =
        known.into_iter().filter(|other| other.len().abs_diff(name.len()) <= 4 * allowed && other.len() < 200);
    let distances = comparable.map(|other| (strsim::osa_distance(&lower, &other.to_lowercase()), other));
    let close = distances.filter(|(distance, _)| *distance <= allowed && *distance < lower.chars().count());
    close.min().map(|(_, other)| other)
}

/// `wanted`, or failing that the first of `wanted_2`, `wanted_3`… that is not taken.
pub fn unused_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let joint = if wanted.starts_with(char::is_uppercase) { ' ' } else { '_' };
    let numbered = (2..).map(|n| format!("{wanted}{joint}{n}"));
    [wanted.to_owned()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}
