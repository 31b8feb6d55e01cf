//! Tidying and unfolding, as edits that also look after comments, bends and labels.

use std::sync::Arc;

use emath::{Rect, Vec2, vec2};
use foldhash::HashSet;
use wits_model::{Comment, Edit, Graph, Id, Look, Project};

use super::{arrange, place_at, tidy, tidy_some};
use crate::drawing::{lineage, places};
use crate::{Drawing, Node, Shape, Sticky, kinds};

const GAP: f32 = 24.0;

/// Lays out these nodes, or with none all that is drawn. Their links are straightened, a comment box closes around
/// the cards that it held, and a note that would lie on anything steps aside.
pub fn tidying(project: &Project, graph: &Graph, drawing: &Drawing, chosen: &HashSet<Id>) -> Vec<Edit> {
    let chosen = if chosen.is_empty() { &drawing.entered.into_iter().collect() } else { chosen };
    let mut places =
        if chosen.is_empty() { tidy(project, graph) } else { tidy_some(project, graph, drawing.entered, chosen) };
    places.retain(|(node, _)| Some(*node) != drawing.entered);
    let moved: HashSet<Id> = places.iter().map(|(node, _)| *node).collect();
    let mut edits = vec![Edit::Move { graph: graph.id, places }];
    let links = drawing
        .links
        .iter()
        .filter(|link| [link.from, link.to].iter().any(|end| moved.contains(&drawing.nodes[*end].key.id())));
    for (part, look) in links.filter_map(|link| graph.looks.get_key_value(&link.key.id())) {
        edits.push(Edit::SetLook { graph: graph.id, part: *part, look: look.straightened() });
    }
    if let Some(tidied) = project.edited(edits.clone()).ok().filter(|_| !drawing.comments.is_empty()) {
        let after = tidied.graphs.get(graph.id).map(|graph| Drawing::within(&tidied, graph, drawing.entered));
        edits.extend(after.into_iter().flat_map(|after| comments_following(graph, drawing, &after)));
    }
    edits
}

fn comments_following(graph: &Graph, before: &Drawing, after: &Drawing) -> Vec<Edit> {
    let drawn = after.nodes.iter().map(|node| node.rect).chain(after.links.iter().map(|link| link.bounds()));
    let mut taken: Vec<Rect> = drawn.collect();
    let mut margin = taken.iter().copied().fold(Rect::NOTHING, Rect::union).right_top() + vec2(2.0 * GAP, 0.0);
    let mut edits = Vec::new();
    for (sticky, comment) in before.comments.iter().filter_map(|it| Some((it, graph.comments.get(it.id)?))) {
        let held = before.carried_by(sticky).filter_map(|node| after.position(node.key)).map(|it| after.with_start(it));
        let comment = match held.reduce(Rect::union) {
            Some(cards) => fitted(comment, sticky.around(cards)),
            None if taken.iter().any(|rect| rect.intersects(sticky.rect)) => {
                while let Some(rect) =
                    taken.iter().find(|it| it.intersects(Rect::from_min_size(margin, sticky.rect.size())))
                {
                    margin.y = rect.bottom() + GAP;
                }
                Comment { at: place_at(margin), ..comment.clone() }
            }
            None => comment.clone(),
        };
        taken.push(Sticky::of(&comment).rect);
        edits.push(Edit::PutComment { graph: graph.id, comment });
    }
    edits
}

/// A comment with this outline. A note takes only the corner and the width.
pub fn fitted(comment: &Comment, rect: Rect) -> Comment {
    let height = comment.height.map(|_| rect.height().round() as u32);
    Comment { at: place_at(rect.min), width: rect.width().round() as u32, height, ..comment.clone() }
}

/// Opens a folded container where its card stands. What it would cover moves right or down to make room.
pub fn unfolding(project: &Project, graph: &Graph, drawing: &Drawing, container: Id) -> Vec<Edit> {
    let open_look = Look { folded: false, ..graph.look(container).clone() };
    let mut opened = graph.clone();
    Arc::make_mut(&mut opened.looks).insert(container, open_look.clone());
    let look = Edit::SetLook { graph: graph.id, part: container, look: open_look };
    let mut open = kinds::sketch(project, &opened, drawing.entered);
    let Some((card, top)) = drawing.position(crate::Key::Part(container)).zip(open.position(container)) else {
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
