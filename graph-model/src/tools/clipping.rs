//! Copy and paste. A clipping is a small project: the copied parts, with the vocabulary and graphs that they need. As
//! text it is an ordinary project file, so it travels between windows.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::selection::selection_of;
use crate::analysis::Analysis;
use crate::apply::EditError;
use crate::base::{Id, Namespace, Order, unused_name};
use crate::data::graph::{Body, Comment, Graph, Part, Place};
use crate::data::{Entry, Project};
use crate::edit::Edit;
use crate::lookup::names::{self, Among};
use crate::saved;

/// The id, in a clipping, of the graph that holds copied parts; and of a graph that was copied whole.
const PARTS: Id = Id::from_bits(0);
const WHOLE: Id = Id::from_bits(1);

pub struct Clipping(Project);

/// Where parts are pasted.
#[derive(Clone, Copy)]
pub struct Landing {
    pub graph: Id,
    /// The container that takes pasted states.
    pub parent: Option<Id>,
    /// How far they are moved.
    pub by: Place,
}

impl Clipping {
    /// Of parts of one graph, or of a whole graph, or of vocabulary entries. None if nothing selected can be copied.
    pub fn of(project: &Project, analysis: &Analysis, selected: &[Id]) -> Option<Self> {
        let source = selected.iter().find_map(|id| project.graph_at(*id));
        let copied = source.map(|graph| match selected.contains(&graph.id) {
            true => Graph { id: WHOLE, ..graph.clone() },
            false => Graph { id: PARTS, ..selection_of(graph, selected) },
        });
        let mut codes: HashMap<Id, Vec<Id>> = HashMap::default();
        for found in analysis.uses() {
            // The graph's own code goes along too, for an empty graph to take on.
            let is_own = Some(found.site.item) == found.site.graph;
            let is_copied = copied.as_ref().is_some_and(|it| it.id == WHOLE || is_own || it.holds(found.site.item));
            match found.site.graph {
                Some(graph) if source.is_some_and(|source| source.id == graph) => {
                    codes.entry(PARTS).or_default().extend(is_copied.then_some(found.target));
                }
                graph => codes.entry(graph.unwrap_or(found.site.item)).or_default().push(found.target),
            }
        }
        let holders: HashMap<Id, Id> = names::all(project).into_iter().map(|name| (name.id, name.holder)).collect();
        let locals = |graph: Id| project.vocabulary.iter().filter(move |it| it.owner == Some(graph)).map(|it| it.id);
        let mut wanted: Vec<Id> = selected.iter().chain(codes.get(&PARTS).into_iter().flatten()).copied().collect();
        wanted.extend(source.filter(|it| selected.contains(&it.id)).into_iter().flat_map(|it| locals(it.id)));

        let (mut clip, mut seen) = (Project::default(), HashSet::<Id>::from_iter(source.map(|graph| graph.id)));
        while let Some(item) = wanted.pop() {
            let Some(item) = holders.get(&item).copied().filter(|item| seen.insert(*item)) else { continue };
            wanted.extend(codes.get(&item).into_iter().flatten());
            if let Some(entry) = project.vocabulary.get(item) {
                wanted.extend(entry.kind.links().chain(entry.owner));
                let is_moved = entry.owner.is_some() && entry.owner == source.map(|graph| graph.id);
                let owner = if is_moved { copied.as_ref().map(|copied| copied.id) } else { entry.owner };
                clip.vocabulary.put(Entry { owner, ..entry.clone() });
            } else if let Some(graph) = project.graphs.get(item) {
                wanted.extend(locals(item));
                clip.graphs.put(graph.clone());
            }
        }
        let has_parts = |graph: &Graph| graph.id == WHOLE || !graph.body.ids().is_empty() || !graph.comments.is_empty();
        copied.filter(has_parts).into_iter().for_each(|graph| clip.graphs.put(graph));
        (clip != Project::default()).then_some(Self(clip))
    }

    pub fn text(&self) -> String {
        saved::write(&self.0)
    }

    pub fn from_text(text: &str) -> Option<Self> {
        saved::read(text).ok().map(Self)
    }

    /// The graph that holds the copied parts, with the project to draw it by.
    pub fn parts(&self) -> Option<(&Project, &Graph)> {
        Some((&self.0, self.0.graphs.get(PARTS)?))
    }

    /// The edits that add it to a project, and what to select afterwards. A name that the project knows already is
    /// taken to mean the project's own entry or graph.
    pub fn pasted(&self, project: &Project, landing: Option<Landing>) -> Result<(Vec<Edit>, Vec<Id>), EditError> {
        let mut clip = self.named_for(project)?;
        let copied = clip.graphs.get(PARTS).or(clip.graphs.get(WHOLE)).cloned();
        let home = match (&copied, landing.and_then(|it| project.graphs.get(it.graph))) {
            (None, _) => None,
            (Some(copied), _) if copied.id == WHOLE => {
                Some(Graph::new(&copied.name, project.graphs.next_order(), copied.body.kind()))
            }
            (Some(copied), Some(home)) if home.body.kind() == copied.body.kind() || copied.body.ids().is_empty() => {
                Some(home.clone())
            }
            (Some(copied), _) => {
                let noun = copied.body.kind().noun();
                return Err(EditError::Refused(format!(
                    "These are parts of a {noun}. Open a {noun} to paste them into."
                )));
            }
        };
        let twins = clip.twins_in(project, |_| true);
        clip.relink_entries(&twins);
        let is_missing = |graph: &&Graph| graph.id > WHOLE && project.graphs.iter().all(|it| it.name != graph.name);
        let graphs: Vec<&Graph> = clip.graphs.ordered().into_iter().filter(is_missing).collect();

        let (mut edits, mut selected) = (Vec::new(), Vec::new());
        let mut order = Orders(project.vocabulary.next_order());
        for entry in clip.vocabulary.ordered() {
            let is_moved = entry.owner.is_some_and(|owner| owner <= WHOLE);
            let owner = if is_moved { home.as_ref().map(|home| home.id) } else { entry.owner };
            let is_known = project.vocabulary.iter().any(|it| {
                (it.kind.namespace(), &it.name) == (entry.kind.namespace(), &entry.name)
                    && (it.owner.is_none() || it.owner == owner)
            });
            if !is_known && (is_moved || entry.owner.is_none_or(|owner| graphs.iter().any(|graph| graph.id == owner))) {
                let id = if project.vocabulary.contains(entry.id) { Id::fresh() } else { entry.id };
                edits.push(Edit::PutEntry(Entry { id, owner, order: order.next(), ..entry.clone() }));
                selected = vec![id];
            }
        }
        let mut order = Orders(project.graphs.next_order());
        edits.extend(graphs.into_iter().map(|graph| Edit::PutGraph(Graph { order: order.next(), ..graph.clone() })));
        if let Some((copied, mut home)) = copied.zip(home) {
            let is_whole = copied.id == WHOLE;
            selected = add_parts(&mut home, &copied, landing.filter(|_| !is_whole));
            if is_whole {
                (home.description, home.order, selected) = (copied.description, order.next(), vec![home.id]);
            }
            edits.push(Edit::PutGraph(home));
        }
        Ok((edits, selected))
    }

    /// Renamed to follow renames since it was copied, and so that the copied states, facts and graph have new names.
    fn named_for(&self, project: &Project) -> Result<Project, EditError> {
        let (known, own) = (project.names(), names::all(&self.0));
        let mut taken: HashSet<String> = known.values().cloned().collect();
        let mut renames = Vec::new();
        for name in own.iter().filter(|name| name.id != PARTS) {
            let is_copy =
                name.holder <= WHOLE || name.among == Among::Project(Namespace::State) && name.graph <= Some(WHOLE);
            let is_scoped = name.holder == WHOLE && name.among == Among::Project(Namespace::State);
            let text = match known.get(&name.id) {
                _ if is_copy && !is_scoped && taken.contains(name.text) => {
                    unused_name(name.text, |text| taken.contains(text) || own.iter().any(|it| it.text == text))
                }
                Some(now) if !is_copy => now.clone(),
                _ => continue,
            };
            taken.insert(text.clone());
            renames.push(Edit::Rename { item: name.id, name: text });
        }
        self.0.edited(renames)
    }
}

/// Hands out sort keys, each after the last.
struct Orders(Order);

impl Orders {
    fn next(&mut self) -> Order {
        let next = Order::between(Some(self.0), None).unwrap_or(self.0);
        std::mem::replace(&mut self.0, next)
    }
}

/// Adds copies of all that a graph holds, under new ids, and gives the nodes and comments among them.
fn add_parts(home: &mut Graph, copied: &Graph, landing: Option<Landing>) -> Vec<Id> {
    let fresh: HashMap<Id, Id> = copied.body.ids().into_iter().map(|id| (id, Id::fresh())).collect();
    let renewed = |id: Id| fresh.get(&id).copied().unwrap_or(id);
    let by = landing.map(|landing| landing.by).unwrap_or_default();
    let moved = |place: Place| Place { x: place.x.saturating_add(by.x), y: place.y.saturating_add(by.y) };
    let mut own = home.body.parts();
    if own.is_empty() && home.body.kind() == copied.body.kind() {
        // An empty graph takes on how the copied one starts and decides.
        let start = if let Body::Machine(machine) = &copied.body { machine.start.targets.clone() } else { Vec::new() };
        home.body = copied.body.clone();
        home.body.as_kind_mut().remove(&fresh.keys().copied().collect());
        if let Body::Machine(machine) = &mut home.body {
            machine.start.targets = start.into_iter().map(renewed).collect();
        }
    }
    let mut order =
        Orders(Order::between(own.iter_mut().map(|part| *part.order_mut()).max(), None).unwrap_or_default());
    let mut added = Vec::new();
    for mut part in copied.body.parts() {
        part.relink(renewed);
        *part.order_mut() = order.next();
        if let Part::State(state) = &mut part {
            state.parent = state.parent.or(landing.and_then(|landing| landing.parent));
        }
        added.extend(part.ends().is_none().then(|| part.id()));
        home.body.insert(part);
    }
    Arc::make_mut(&mut home.places).extend(copied.places.iter().map(|(node, place)| (renewed(*node), moved(*place))));
    Arc::make_mut(&mut home.looks).extend(copied.looks.iter().map(|(part, look)| (renewed(*part), look.clone())));
    for comment in copied.comments.ordered() {
        let comment =
            Comment { id: Id::fresh(), order: home.comments.next_order(), at: moved(comment.at), ..comment.clone() };
        added.push(comment.id);
        home.comments.put(comment);
    }
    added
}
