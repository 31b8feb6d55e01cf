//! Tidy, as edits that also look after comments, bends and labels.

use emath::{Rect, vec2};
use foldhash::HashSet;
use wits_model::{Comment, Edit, Graph, Id, Project};

use super::GAP;
use super::tidy::{tidy, tidy_some};
use crate::{Drawing, Sticky, fitted, place_at};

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
