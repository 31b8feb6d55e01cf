//! The names that code can use, and which of them clash.

use std::collections::BTreeMap;

use foldhash::HashMap;

use crate::base::{Id, Namespace};
use crate::data::Project;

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

    /// The names that code can use, and those of brains.
    pub fn names(&self) -> BTreeMap<Id, String> {
        all(self).into_iter().map(|name| (name.id, name.text.to_owned())).collect()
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
