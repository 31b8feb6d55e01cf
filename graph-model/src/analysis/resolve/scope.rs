//! Every name in a project, indexed for look-up.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use crate::analysis::DEGREE;
use crate::base::{Form, Id, Namespace, Order, Site, Slot};
use crate::data::graph::machine::{Hierarchy, StateKind};
use crate::data::graph::{Body, Part};
use crate::data::{Entry, Project, Type};
use crate::lookup::names;
use crate::syntax::lexer;

pub(crate) struct Scope<'a> {
    pub project: &'a Project,
    named: HashMap<Namespace, BTreeMap<&'a str, Holders>>,
    /// `done.state.NAME` for every container whose children can finish.
    finishes: BTreeMap<String, Vec<Id>>,
    /// What `send … as` steps call their sends.
    tags: HashSet<String>,
    /// Filled in as formulas are resolved. One with an error has none.
    pub formula_types: HashMap<Id, Type>,
    /// Where a newly made entry goes.
    pub next_order: Order,
}

/// The things that have one name, each with the graph, if any, that it belongs to.
type Holders = Vec<(Id, Option<Id>)>;

pub(super) enum Unfound {
    Unknown,
    Ambiguous,
}

impl<'a> Scope<'a> {
    pub fn of(project: &'a Project) -> Self {
        let mut named: HashMap<_, BTreeMap<_, Vec<_>>> = HashMap::default();
        for name in names::all(project) {
            if let names::Among::Project(namespace) = name.among {
                named.entry(namespace).or_default().entry(name.text).or_default().push((name.id, name.graph));
            }
        }
        let (finishes, tags, next_order) = (finishes(project), tags(project), project.vocabulary.next_order());
        Self { project, named, finishes, tags, formula_types: HashMap::default(), next_order }
    }

    pub fn entry(&self, id: Id) -> Option<&'a Entry> {
        self.project.vocabulary.get(id)
    }

    /// What a name means in a graph. That graph's own things come first; other graphs' locals are out of sight.
    pub(super) fn find(&self, namespace: Namespace, name: &str, graph: Option<Id>) -> Result<Id, Unfound> {
        let holders = self.named.get(&namespace).and_then(|names| names.get(name)).map_or(&[][..], Vec::as_slice);
        let with_owner = |wanted: &dyn Fn(Option<Id>) -> bool| -> Vec<Id> {
            holders.iter().filter(|(_, owner)| wanted(*owner)).map(|(id, _)| *id).take(2).collect()
        };
        let mut found = with_owner(&|owner| owner == graph);
        if found.is_empty() {
            found = with_owner(&|owner| owner.is_none() || namespace == Namespace::State);
        }
        match found[..] {
            [] => Err(Unfound::Unknown),
            [id] => Ok(id),
            _ => Err(Unfound::Ambiguous),
        }
    }

    /// The chance node of this name, or else the graph. Another state does not hide a graph, since a state is often
    /// called after the graph that it runs.
    pub fn learner(&self, name: &str, graph: Option<Id>) -> Option<Id> {
        let is_chance =
            |id: &Id| matches!(self.project.part(*id), Some(Part::State(it)) if it.kind == StateKind::Chance);
        let node = self.find(Namespace::State, name, graph).ok().filter(is_chance);
        node.or_else(|| self.find(Namespace::Graph, name, graph).ok())
    }

    /// Whether `degree` means the degree of a rule here.
    pub fn gives_degree(&self, site: Site) -> bool {
        let body = site.graph.and_then(|graph| self.project.graphs.get(graph)).map(|graph| &graph.body);
        site.slot == Slot::Activity
            && matches!(body, Some(Body::Rules(rules)) if rules.gives_degree(site.item))
            && matches!(self.find(Namespace::Value, DEGREE, site.graph), Err(Unfound::Unknown))
    }

    /// The names that can be used in a graph.
    pub fn visible(&self, namespace: Namespace, graph: Option<Id>) -> impl Iterator<Item = (&'a str, Id)> {
        let names = self.named.get(&namespace).into_iter().flat_map(BTreeMap::keys);
        names.filter_map(move |name| Some((*name, self.find(namespace, name, graph).ok()?)))
    }

    /// The events, and finishing states, whose names are `pattern` or begin with it and a dot.
    pub(super) fn matching(&self, pattern: &str) -> Vec<Id> {
        let fits = |name: &str| name.len() == pattern.len() || name[pattern.len()..].starts_with('.');
        let events = self.named.get(&Namespace::Event).into_iter().flat_map(|events| events.range(pattern..));
        let events = events.take_while(|(name, _)| name.starts_with(pattern)).filter(|(name, _)| fits(name));
        let states = self.finishes.range(pattern.to_owned()..);
        let states = states.take_while(|(name, _)| name.starts_with(pattern)).filter(|(name, _)| fits(name));
        let events = events.flat_map(|(_, holders)| holders).map(|(id, _)| *id);
        events.chain(states.flat_map(|(_, ids)| ids).copied()).collect()
    }

    pub(super) fn is_tag(&self, name: &str) -> bool {
        self.tags.contains(name)
    }
}

fn finishes(project: &Project) -> BTreeMap<String, Vec<Id>> {
    let mut found: BTreeMap<String, Vec<Id>> = BTreeMap::new();
    for graph in project.graphs.ordered() {
        let Body::Machine(machine) = &graph.body else { continue };
        if machine.states.iter().any(|state| matches!(state.kind, StateKind::Final { .. })) {
            for state in Hierarchy::of(machine).finishing() {
                found.entry(format!("done.state.{}", state.name)).or_default().push(state.id);
            }
        }
    }
    found
}

fn tags(project: &Project) -> HashSet<String> {
    let mut tags = HashSet::default();
    let scripts = project.codes().filter(|(site, _)| matches!(site.slot.form(), Form::Steps | Form::Activity));
    for (_, code) in scripts.filter(|(_, code)| code.contains("send")) {
        let tokens = lexer::tokens(code, 0..code.len());
        let named = tokens.windows(2).filter(|pair| pair[0].is("as")).filter_map(|pair| pair[1].name());
        tags.extend(named.map(str::to_owned));
    }
    tags
}
