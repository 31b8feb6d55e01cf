//! Ordering things that feed each other, without recursion: a chain may be as long as the node limit.

use petgraph::algo::{has_path_connecting, kosaraju_scc};
use petgraph::graphmap::DiGraphMap;

use super::Id;

type Linked = DiGraphMap<Id, (), foldhash::fast::RandomState>;

/// The nodes, each before all that it links to. A node on a loop is the error. Links to other nodes are ignored.
pub(crate) fn sorted(
    nodes: impl IntoIterator<Item = Id>,
    links: impl IntoIterator<Item = (Id, Id)>,
) -> Result<Vec<Id>, Id> {
    let (order, looped) = sorted_with_loops(nodes, links);
    looped.first().map_or(Ok(order), |node| Err(*node))
}

/// As [`sorted`], but gives the nodes that are on no loop, and those that are.
pub(crate) fn sorted_with_loops(
    nodes: impl IntoIterator<Item = Id>,
    links: impl IntoIterator<Item = (Id, Id)>,
) -> (Vec<Id>, Vec<Id>) {
    let graph = linked(nodes, links);
    let (mut order, mut looped) = (Vec::new(), Vec::new());
    for group in kosaraju_scc(&graph).into_iter().rev() {
        match group[..] {
            [node] if !graph.contains_edge(node, node) => order.push(node),
            _ => looped.extend(group),
        }
    }
    (order, looped)
}

/// As [`sorted`], but the nodes of each loop stand together, in one group. Any other node is a group of its own.
pub(crate) fn groups(nodes: impl IntoIterator<Item = Id>, links: impl IntoIterator<Item = (Id, Id)>) -> Vec<Vec<Id>> {
    kosaraju_scc(&linked(nodes, links)).into_iter().rev().collect()
}

fn linked(nodes: impl IntoIterator<Item = Id>, links: impl IntoIterator<Item = (Id, Id)>) -> Linked {
    let mut graph = Linked::default();
    for node in nodes {
        graph.add_node(node);
    }
    for (from, to) in links {
        if graph.contains_node(from) && graph.contains_node(to) {
            graph.add_edge(from, to, ());
        }
    }
    graph
}

/// Whether one more link would close a loop.
pub(crate) fn closes_loop(links: impl IntoIterator<Item = (Id, Id)>, from: Id, to: Id) -> bool {
    let mut graph = Linked::from_edges(links);
    graph.add_node(from);
    graph.add_node(to);
    has_path_connecting(&graph, to, from, None)
}
