//! Turning a selection into a graph of its own, which one node runs in its place.

mod behaviour;
mod machine;
mod rules;
mod tree;

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::analysis::{Analysis, Use};
use crate::base::{Id, Namespace, Site, Slot, unused_name};
use crate::data::graph::{Activity, Body, Graph};
use crate::data::{Entry, EntryKind, Project};
use crate::edit::Edit;
use crate::syntax::spell;

pub struct Extraction {
    pub edits: Vec<Edit>,
    pub graph: Id,
    /// The node that runs the new graph.
    pub node: Id,
}

/// A graph in two.
struct Split {
    /// What stays, with `node` in the place of what left.
    outer: Graph,
    inner: Graph,
    node: Id,
    /// Events by which the inner graph says where the outer goes on.
    events: Vec<String>,
}

impl Extraction {
    /// Or why it would change what the brain does.
    pub fn of(project: &Project, analysis: &Analysis, graph: &Graph, selected: &[Id]) -> Result<Self, String> {
        let first = selected.iter().find(|id| graph.body.part(**id).is_some_and(|part| part.ends().is_none()));
        first.ok_or("Select the nodes that are to become a graph first.")?;
        let Split { mut outer, mut inner, node, events } = match &graph.body {
            Body::Machine(body) => machine::split(project, graph, body, selected),
            Body::Tree(body) => tree::split(graph, body, selected),
            Body::Rules(body) => rules::split(graph, body, selected),
            Body::Behaviour(body) => behaviour::split(graph, body, selected),
            whole => Err(format!("A {} weighs all its parts together, so it cannot be split.", whole.kind().noun())),
        }?;
        let name = unused_name(&inner.name, |name| project.graphs.iter().any(|graph| graph.name == name));
        inner =
            Graph { id: Id::fresh(), order: project.graphs.next_order(), name, description: String::new(), ..inner };
        let corner = graph.places.iter().filter(|(id, _)| !outer.body.holds(**id)).map(|(_, place)| *place);
        if let Some(corner) = corner.min_by_key(|place| (place.y, place.x)) {
            Arc::make_mut(&mut outer.places).entry(node).or_insert(corner);
        }
        outer.comments.retain(|comment| !selected.contains(&comment.id));
        inner.comments.retain(|comment| selected.contains(&comment.id));
        [&mut outer, &mut inner].into_iter().for_each(Graph::prune);

        let order = project.vocabulary.next_order();
        let mut entries: Vec<Entry> =
            events.iter().map(|it| Entry::new(it, order, EntryKind::Event { carries: Vec::new() })).collect();
        let arguments = hand_over_locals(project, analysis, [graph, &outer, &inner], &mut entries)?;
        let call = if arguments.is_empty() { String::new() } else { format!("({})", arguments.join(", ")) };
        let code = format!("run {}{call}", spell(Namespace::Graph, &inner.name));
        let (site, graph) = (Site::new(outer.id, node, Slot::Activity), inner.id);
        let edits = [Edit::PutGraph(outer), Edit::PutGraph(inner), Edit::SetCode { site, code }];
        Ok(Self { edits: entries.into_iter().map(Edit::PutEntry).chain(edits).collect(), graph, node })
    }
}

/// Gives the new graph the parameters and local memory that its code names, and returns the arguments to run it with.
fn hand_over_locals(
    project: &Project,
    analysis: &Analysis,
    [whole, outer, inner]: [&Graph; 3],
    entries: &mut Vec<Entry>,
) -> Result<Vec<String>, String> {
    let uses = || analysis.uses().iter().filter(|found| found.site.graph == Some(whole.id));
    let stays =
        |found: &&Use| outer.code(found.site.item, found.site.slot) == whole.code(found.site.item, found.site.slot);
    let used_outside: BTreeSet<Id> = uses().filter(stays).map(|found| found.target).collect();
    let moved_code =
        |found: &&Use| inner.codes().any(|(_, code)| whole.code(found.site.item, found.site.slot) == Some(code));
    let used_inside: BTreeSet<Id> = uses().filter(moved_code).map(|found| found.target).collect();
    let mut arguments = Vec::new();
    for entry in
        project.vocabulary.ordered().into_iter().filter(|it| it.owner == Some(whole.id) && used_inside.contains(&it.id))
    {
        let moved = Entry { owner: Some(inner.id), ..entry.clone() };
        if let EntryKind::Parameter(_) = entry.kind {
            arguments.push(spell(Namespace::Value, &entry.name).into_owned());
            entries.push(Entry { id: Id::fresh(), ..moved });
        } else if used_outside.contains(&entry.id) {
            return Err(format!(
                "{} is local memory that the rest of {} uses too. Select all that uses it.",
                entry.name, whole.name
            ));
        } else {
            entries.push(moved);
        }
    }
    Ok(arguments)
}

/// Stands in until the new graph has its name.
fn running() -> Activity {
    Activity::new("run")
}
