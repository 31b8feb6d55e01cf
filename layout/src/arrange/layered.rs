//! Lays out states with dagre, which leaves room for their arrows' labels.

use std::collections::BTreeMap;

use dagre::graph::{Graph, GraphOptions};
use dagre::layout::types::LabelPos;
use dagre::{EdgeLabel, LayoutOptions, NodeLabel, RankDir};
use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::level::Level;
use super::{folded, grid, outline, shelves};

/// Beyond this many boxes and edges dagre is slow, and it recurses over chains.
const MOST: usize = 160;
/// The width of a canvas for each unit of its height.
const CANVAS_SHAPE: f32 = 1.3;

/// A layout no taller than this can be read whole on a small canvas.
const IN_VIEW: f32 = 560.0;

/// The centres of the boxes, running down, running across or in a grid, whichever fills a canvas better.
pub(super) fn centres(level: &Level) -> Vec<Pos2> {
    let reach = |centres: &[Pos2]| {
        let boxes = centres.iter().zip(&level.sizes).map(|(centre, size)| Rect::from_center_size(*centre, *size));
        let size = boxes.fold(Rect::NOTHING, Rect::union).size();
        size.y.max(size.x / CANVAS_SHAPE)
    };
    if level.edges.is_empty() {
        return shelves::centres(&level.sizes, reach);
    }
    if level.sizes.len() + level.edges.len() > MOST {
        return folded::centres(level, outline::centres(level), CANVAS_SHAPE);
    }
    let (down, across) = (folded::centres(level, run(level, RankDir::TB), CANVAS_SHAPE), run(level, RankDir::LR));
    let ranked = if reach(&across) < 0.9 * reach(&down) { across } else { down };
    if level.sizes.len() > grid::MOST || reach(&ranked) < IN_VIEW {
        return ranked;
    }
    let gridded = (2..=4).map(|columns| grid::centres(level, columns)).min_by(|a, b| reach(a).total_cmp(&reach(b)));
    gridded.filter(|gridded| reach(gridded) < 0.85 * reach(&ranked)).unwrap_or(ranked)
}

fn run(level: &Level, rankdir: RankDir) -> Vec<Pos2> {
    let mut graph = Graph::with_options(GraphOptions { directed: true, multigraph: true, compound: true });
    let sorted = level.sorted();
    let name = |turn: usize| format!("n{turn:04}");
    let mut turns = vec![0; sorted.len()];
    for (turn, node) in sorted.into_iter().enumerate() {
        turns[node] = turn;
        let (width, height) = (level.sizes[node].x.into(), level.sizes[node].y.into());
        graph.set_node(name(turn), Some(NodeLabel { width, height, ..NodeLabel::default() }));
    }
    // All arrows between two boxes count as one that runs forward, with room for all of their labels.
    let mut bundles: BTreeMap<(usize, usize), (i32, Vec2)> = BTreeMap::new();
    for edge in &level.edges {
        let (from, to) = (turns[edge.from], turns[edge.to]);
        let (count, room) = bundles.entry((from.min(to), from.max(to))).or_default();
        *count += 1;
        *room = vec2(room.x.max(edge.label.x), room.y + edge.label.y + 4.0);
    }
    for ((from, to), (weight, room)) in bundles {
        let (width, height, labelpos) = (room.x.into(), room.y.into(), LabelPos::Center);
        graph.set_edge(
            name(from),
            name(to),
            Some(EdgeLabel { weight, width, height, labelpos, ..EdgeLabel::default() }),
            None,
        );
    }
    let options = LayoutOptions { rankdir, nodesep: 56.0, edgesep: 16.0, ranksep: 52.0, ..LayoutOptions::default() };
    dagre::layout(&mut graph, Some(options));
    let centre = |node: &NodeLabel| Some(pos2(node.x? as f32, node.y? as f32));
    turns.into_iter().map(|turn| graph.node(&name(turn)).and_then(centre).unwrap_or_default()).collect()
}
