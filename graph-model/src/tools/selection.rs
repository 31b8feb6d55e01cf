//! The part of a graph that is selected.

use std::collections::BTreeSet;

use crate::base::Id;
use crate::data::graph::machine::Hierarchy;
use crate::data::graph::{Body, Graph, Part};

/// The graph with only these nodes, all that they hold, and the links among them.
pub(crate) fn selection_of(graph: &Graph, selected: &[Id]) -> Graph {
    let mut kept: BTreeSet<Id> = selected.iter().copied().collect();
    let mut copy = graph.clone();
    if let (Body::Machine(whole), Body::Machine(machine)) = (&graph.body, &mut copy.body) {
        let hierarchy = Hierarchy::of(whole);
        kept.extend(selected.iter().flat_map(|id| hierarchy.descendants(Some(*id))).map(|state| state.id));
        machine.states.update(
            |state| kept.contains(&state.id) && state.parent.is_some_and(|parent| !kept.contains(&parent)),
            |state| state.parent = None,
        );
    }
    let is_kept = |part: &Part| match part.ends() {
        Some(ends) => ends.iter().all(|end| kept.contains(end)) && (!ends.is_empty() || kept.contains(&part.id())),
        None => kept.contains(&part.id()),
    };
    let is_unasked =
        |part: &Part| matches!(part, Part::Arrow(arrow) if arrow.source.is_none() && !kept.contains(&arrow.id));
    let gone = copy.body.parts().into_iter().filter(|part| !is_kept(part) || is_unasked(part));
    let gone = gone.map(|part| part.id()).collect();
    copy.body.as_kind_mut().remove(&gone);
    copy.comments.retain(|comment| kept.contains(&comment.id));
    copy.prune();
    copy
}
