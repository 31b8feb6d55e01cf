//! Takes over another editor's arrangement. Its boxes are often smaller than our cards, so the children of each
//! container move apart, all in proportion, until cards and labels have room.

use std::collections::{BTreeMap, HashMap};

use emath::{Pos2, Vec2, vec2};
use wits_model::{Graph, Id, Place, Project};

use super::tidy::tidy;
use crate::arrange::arrange;
use crate::parts::link::parting;
use crate::parts::node::{lineage, places};
use crate::sketch::Sketch;
use crate::{Shape, kinds, place_at};

const GAP: Vec2 = vec2(24.0, 20.0);
/// An arrangement that needs more than this has cards on top of each other, and is not worth keeping.
const MOST_STRETCH: f32 = 8.0;
/// Every pair of siblings is compared, so a larger family stays as it is.
const MOST_SIBLINGS: usize = 2000;

/// Places that keep nodes around these centres in the same arrangement. A node with no centre is laid out beside them.
pub fn spread(project: &Project, graph: &Graph, centres: &HashMap<Id, [f32; 2]>) -> Vec<(Id, Place)> {
    let blank = || kinds::sketch(project, graph, None);
    let arranged = |corners: &BTreeMap<Id, Place>| {
        let mut sketch = blank();
        arrange(&mut sketch, corners);
        sketch
    };
    let nodes = blank().nodes;
    let cards = nodes.iter().filter(|node| !matches!(node.shape, Shape::Container | Shape::Dot));
    let corner = |id: Id, size: Vec2| Some((id, place_at(Pos2::from(*centres.get(&id)?) - size / 2.0)));
    let mut corners: BTreeMap<Id, Place> = cards.filter_map(|node| corner(node.key.id(), node.rect.size())).collect();
    if corners.is_empty() {
        return tidy(project, graph);
    }
    let depths: Vec<usize> = (0..nodes.len()).map(|node| lineage(&nodes, node).count()).collect();
    for depth in (1..=depths.iter().copied().max().unwrap_or(0)).rev() {
        let sketch = arranged(&corners);
        let mut families: BTreeMap<Option<usize>, Vec<usize>> = BTreeMap::new();
        for (position, node) in nodes.iter().enumerate().filter(|(position, _)| depths[*position] == depth) {
            if node.shape != Shape::Dot && centres.contains_key(&node.key.id()) {
                families.entry(node.parent).or_default().push(position);
            }
        }
        let labels = label_room(&sketch);
        let mut shifts: HashMap<usize, Vec2> = HashMap::default();
        for family in families.values().filter(|family| family.len() <= MOST_SIBLINGS) {
            let stretch = stretch(&sketch, family, &labels);
            if stretch.max_elem() > MOST_STRETCH {
                return tidy(project, graph);
            }
            let centre = |node: &usize| sketch.nodes[*node].rect.center().to_vec2();
            let middle = family.iter().map(centre).fold(Vec2::ZERO, |sum, centre| sum + centre) / family.len() as f32;
            shifts.extend(family.iter().map(|node| (*node, (centre(node) - middle) * (stretch - Vec2::ONE))));
        }
        for (position, node) in sketch.nodes.iter().enumerate().filter(|(_, node)| node.shape != Shape::Dot) {
            let shift = lineage(&nodes, position).find_map(|holder| shifts.get(&holder));
            if let Some((corner, shift)) = corners.get_mut(&node.key.id()).zip(shift) {
                *corner = place_at(node.rect.min + *shift);
            }
        }
    }
    places(&arranged(&corners).nodes)
}

/// The room that the labels between each two siblings take, one above another. The earlier sibling is first.
fn label_room(sketch: &Sketch) -> HashMap<(usize, usize), Vec2> {
    /// More than this many can go around.
    const MOST_STACKED: f32 = 72.0;
    let mut room: HashMap<_, Vec2> = HashMap::default();
    for (link, label) in sketch.links.iter().filter_map(|link| Some((link, link.label.as_ref()?.size()))) {
        if let (_, [Some(from), Some(to)]) = parting(&sketch.nodes, link) {
            let size = room.entry((from.min(to), from.max(to))).or_insert(Vec2::splat(8.0));
            *size = vec2(size.x, (size.y + label.y + 4.0).min(MOST_STACKED)).max(label + Vec2::splat(12.0));
        }
    }
    room
}

/// How much further apart these siblings must stand, across and down. Each pair parts the way that takes least.
fn stretch(sketch: &Sketch, family: &[usize], labels: &HashMap<(usize, usize), Vec2>) -> Vec2 {
    let mut stretch = Vec2::ONE;
    for (position, later) in family.iter().enumerate() {
        for earlier in &family[..position] {
            let [a, b] = [earlier, later].map(|node| sketch.nodes[*node].rect);
            let room = (a.size() + b.size()) / 2.0 + GAP + labels.get(&(*earlier, *later)).copied().unwrap_or_default();
            let needed = room / (a.center() - b.center()).abs();
            if needed.x > stretch.x && needed.y > stretch.y {
                let axis = usize::from(needed.y < needed.x);
                stretch[axis] = needed[axis];
            }
        }
    }
    stretch
}
