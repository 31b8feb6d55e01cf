//! Tidy: arranging with every place forgotten.

use std::collections::BTreeMap;
use std::sync::Arc;

use emath::{Rect, Vec2};
use foldhash::HashSet;
use wits_model::{Graph, Id, Place, Project};

use crate::arrange::arrange;
use crate::parts::node::{lineage, places};
use crate::sketch::Sketch;
use crate::{Link, Node, Shape, kinds};

/// New places for all of a graph's nodes, as an `Edit::Move` takes them.
pub fn tidy(project: &Project, graph: &Graph) -> Vec<(Id, Place)> {
    let mut sketch = kinds::sketch(project, graph, None);
    arrange(&mut sketch, &BTreeMap::new());
    places(&sketch.nodes)
}

/// The project with every graph tidied.
pub fn tidied(project: &Project) -> Project {
    let tidied =
        |graph: &Graph| Graph { places: Arc::new(tidy(project, graph).into_iter().collect()), ..graph.clone() };
    Project { graphs: project.graphs.iter().map(tidied).collect(), ..project.clone() }
}

/// New places for these nodes and all inside them, which keep the top left corner of where they stood.
pub fn tidy_some(project: &Project, graph: &Graph, entered: Option<Id>, chosen: &HashSet<Id>) -> Vec<(Id, Place)> {
    let mut sketch = kinds::sketch(project, graph, entered);
    arrange(&mut sketch, &graph.places);
    let nodes = &sketch.nodes;
    let is_chosen =
        |node| lineage(nodes, node).any(|it| nodes[it].shape != Shape::Dot && chosen.contains(&nodes[it].key.id()));
    let kept: Vec<usize> = (0..nodes.len()).filter(|node| is_chosen(*node)).collect();
    let renumbered = |node: usize| kept.binary_search(&node).ok();

    let mut part = Sketch::new(sketch.flow);
    for node in kept.iter().map(|node| &nodes[*node]) {
        part.add(Node { parent: node.parent.and_then(renumbered), ..node.clone() });
    }
    for link in &sketch.links {
        let ends = renumbered(link.from).zip(renumbered(link.to));
        part.links.extend(ends.map(|(from, to)| Link { from, to, ..link.clone() }));
    }
    let corner = |nodes: &[Node]| nodes.iter().map(|node| node.rect).fold(Rect::NOTHING, Rect::union).min;
    let before = corner(&part.nodes);
    arrange(&mut part, &BTreeMap::new());
    let shift: Vec2 = before - corner(&part.nodes);
    part.nodes.iter_mut().for_each(|node| node.rect = node.rect.translate(shift));
    places(&part.nodes)
}
