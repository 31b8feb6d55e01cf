//! Places for the nodes that were added to a rule graph while it was not drawn.

use emath::{Pos2, Rect};
use foldhash::HashMap;
use wits_model::{Graph, Id, Place, Project};

use crate::arrange::arrange;
use crate::arrange::columns::GAP;
use crate::place_at;
use crate::{Node, kinds};

/// Each goes to the foot of the column of its own sort, and nothing else moves. A graph in which no node has a place
/// goes on laying itself out.
pub fn newcomers(project: &Project, graph: &Graph) -> Vec<(Id, Place)> {
    if graph.places.is_empty() {
        return Vec::new();
    }
    let mut sketch = kinds::sketch(project, graph, None);
    arrange(&mut sketch, &graph.places);
    let (placed, new): (Vec<&Node>, Vec<&Node>) =
        sketch.nodes.iter().partition(|it| graph.place(it.key.id()).is_some());
    let mut taken: Vec<Rect> = placed.iter().map(|node| node.rect).collect();
    let mut lefts = HashMap::default();
    let place = |node: &Node| {
        let lowest = || placed.iter().filter(|it| it.column == node.column).max_by_key(|it| it.rect.bottom() as i32);
        let left = *lefts.entry(node.column).or_insert_with(|| lowest().map_or(node.rect.left(), |it| it.rect.left()));
        let lane = Rect::from_min_size(Pos2::new(left, 0.0), node.rect.size()).x_range();
        let above = taken.iter().filter(|rect| rect.x_range().intersects(lane)).map(Rect::bottom).reduce(f32::max);
        let corner = Pos2::new(left, above.map_or(node.rect.top(), |bottom| bottom + GAP));
        // The new card is the lowest in its lane, so it speaks for those that it stands wholly under.
        taken.retain(|rect| rect.left() < lane.min || rect.right() > lane.max);
        taken.push(Rect::from_min_size(corner, node.rect.size()));
        (node.key.id(), place_at(corner))
    };
    new.into_iter().map(place).collect()
}
