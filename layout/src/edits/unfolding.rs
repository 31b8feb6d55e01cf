//! Unfolding, as edits that make room.

use std::sync::Arc;

use emath::{Vec2, vec2};
use wits_model::{Edit, Graph, Id, Look, Project};

use super::GAP;
use crate::arrange::arrange;
use crate::parts::node::{lineage, places};
use crate::{Drawing, Key, Node, Shape, kinds, place_at};

/// Opens a folded container where its card stands. What it would cover moves right or down to make room.
pub fn unfolding(project: &Project, graph: &Graph, drawing: &Drawing, container: Id) -> Vec<Edit> {
    let open_look = Look { folded: false, ..graph.look(container).clone() };
    let mut opened = graph.clone();
    Arc::make_mut(&mut opened.looks).insert(container, open_look.clone());
    let look = Edit::SetLook { graph: graph.id, part: container, look: open_look };
    let mut open = kinds::sketch(project, &opened, drawing.entered);
    let Some((card, top)) = drawing.position(Key::Part(container)).zip(open.position(container)) else {
        return vec![look];
    };
    arrange(&mut open, &graph.places);
    let (folded, outline) = (drawing.nodes[card].rect, open.nodes[top].rect);
    let inside = (0..open.nodes.len()).filter(|node| lineage(&open.nodes, *node).any(|it| it == top));
    let shifted = |node: &Node| Node { rect: node.rect.translate(folded.min - outline.min), ..node.clone() };
    let mut moves = places(&inside.map(|node| shifted(&open.nodes[node])).collect::<Vec<_>>());

    let more = (outline.size() - folded.size()).max(Vec2::ZERO);
    let around: Vec<usize> = lineage(&drawing.nodes, card).collect();
    let is_neighbour =
        |node: &usize| !around.contains(node) && drawing.nodes[*node].parent.is_none_or(|it| around.contains(&it));
    let neighbours = || {
        (0..drawing.nodes.len()).filter(is_neighbour).map(|it| &drawing.nodes[it]).filter(|it| it.shape != Shape::Dot)
    };
    // Each container around it may grow as much as it does, so a neighbour is measured against the one beside it.
    let growing = |node: &Node| {
        around.iter().map(|it| &drawing.nodes[*it]).find(|it| it.parent == node.parent).map_or(folded, |it| it.rect)
    };
    Arc::make_mut(&mut opened.places).extend(drawing.places().into_iter().chain(moves.iter().copied()));
    arrange(&mut open, &opened.places);
    let grown = |node: &Node| {
        let mut around = lineage(&open.nodes, top).map(|it| &open.nodes[it]);
        let parent = node.parent.map(|parent| drawing.nodes[parent].key);
        around.find(|it| it.parent.map(|parent| open.nodes[parent].key) == parent).map_or(folded, |it| it.rect)
    };
    if neighbours().any(|node| node.rect.intersects(grown(node).expand(GAP / 2.0))) {
        let push = |node: &Node| match growing(node) {
            rect if node.rect.left() >= rect.right() => vec2(more.x, 0.0),
            rect if node.rect.top() >= rect.bottom() => vec2(0.0, more.y),
            _ => Vec2::ZERO,
        };
        for (position, node) in drawing.nodes.iter().enumerate().filter(|(_, node)| node.shape != Shape::Dot) {
            if let Some(top) = lineage(&drawing.nodes, position).find(is_neighbour) {
                moves.push((node.key.id(), place_at(node.rect.min + push(&drawing.nodes[top]))));
            }
        }
    }
    vec![look, Edit::Move { graph: graph.id, places: moves }]
}
