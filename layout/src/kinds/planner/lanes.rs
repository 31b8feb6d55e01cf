//! Which column each operator and goal stands in. Goals are the nodes that keep their order.

use crate::Node;
use crate::sketch::Sketch;

/// Goals stand last, and an operator before all that it serves. Where operators serve each other, the link that is
/// furthest from a goal is the one that runs backwards. It is for few links.
pub(super) fn toward_goals(sketch: &mut Sketch) {
    let mut waiting: Vec<(usize, usize)> = sketch.links.iter().map(|link| (link.from, link.to)).collect();
    let mut forward: Vec<(usize, usize)> = Vec::new();
    while !waiting.is_empty() {
        // Breadth first: to a goal, then to whatever was reached earliest.
        let nearness = |(_, to): &(usize, usize)| match sketch.nodes[*to].keeps_order {
            true => 0,
            false => forward.iter().position(|(from, _)| from == to).map_or(usize::MAX, |turn| turn + 1),
        };
        let next = (0..waiting.len()).min_by_key(|link| nearness(&waiting[*link])).unwrap_or(0);
        let (from, to) = waiting.remove(next);
        if !leads(&forward, to, from) {
            forward.push((from, to));
        }
    }
    let mut depths: Vec<usize> = sketch.nodes.iter().map(|node| usize::from(!node.keeps_order)).collect();
    for _ in &forward {
        forward.iter().for_each(|(from, to)| depths[*from] = depths[*from].max(depths[*to] + 1));
    }
    let deepest = depths.iter().copied().max().unwrap_or(0);
    sketch.nodes.iter_mut().zip(depths).for_each(|(node, depth)| node.lane = Some(deepest - depth));
}

fn leads(links: &[(usize, usize)], start: usize, end: usize) -> bool {
    let (mut reached, mut next) = (vec![start], 0);
    while let Some(node) = reached.get(next).copied() {
        for (_, to) in links.iter().filter(|(from, _)| *from == node) {
            if !reached.contains(to) {
                reached.push(*to);
            }
        }
        next += 1;
    }
    reached.contains(&end)
}

/// A block of columns for each sort of node, in shown order.
pub(super) fn by_sort(nodes: &mut [Node]) {
    let tallest = (nodes.len() as f32).sqrt().ceil().max(3.0) as usize;
    let sort = |node: &Node| (node.keeps_order, node.card.mark.is_none());
    let mut nodes: Vec<&mut Node> = nodes.iter_mut().collect();
    nodes.sort_by_key(|node| sort(node));
    let columns = nodes.chunk_by_mut(|a, b| sort(a) == sort(b)).flat_map(|block| {
        let rows = block.len().div_ceil(block.len().div_ceil(tallest));
        block.chunks_mut(rows)
    });
    for (lane, column) in columns.enumerate() {
        column.iter_mut().for_each(|node| node.lane = Some(lane));
    }
}
