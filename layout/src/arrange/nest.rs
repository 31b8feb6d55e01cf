//! Works through the levels of nesting from the inside out.

use std::collections::BTreeMap;

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use foldhash::{HashMap, HashSet};
use wits_model::{Id, Place};

use super::level::{Edge, Level};
use super::{columns, layered, outline};
use crate::parts::door::Door;
use crate::parts::link::parting;
use crate::route::loop_room;
use crate::sketch::Sketch;
use crate::{Flow, Label, Link, Node, Shape, point_at};

const PADDING: f32 = 28.0;
const START_LENGTH: f32 = 28.0;

/// A link as one level sees it: between the children that hold its ends. None is the container itself.
struct Crossing<'a> {
    from: Option<usize>,
    to: Option<usize>,
    link: &'a Link,
    position: usize,
}

struct Nest<'a> {
    flow: Flow,
    nodes: &'a mut [Node],
    children: HashMap<Option<usize>, Vec<usize>>,
    crossings: HashMap<Option<usize>, Vec<Crossing<'a>>>,
    loops: HashMap<usize, Vec<Vec2>>,
    /// Whether a node stands where the designer put it, or something inside it does.
    anchored: Vec<bool>,
    /// By the position of the link.
    doors: Vec<(usize, Door)>,
}

pub(crate) fn arrange(sketch: &mut Sketch, places: &BTreeMap<Id, Place>) {
    let mut nest = Nest::new(sketch.flow, &mut sketch.nodes, &sketch.links);
    for node in (0..nest.nodes.len()).rev() {
        if nest.nodes[node].shape == Shape::Container {
            nest.arrange_level(Some(node));
        }
        let Node { key, shape, rect, .. } = nest.nodes[node];
        if let Some(place) = places.get(&key.id()).filter(|_| shape != Shape::Dot && !nest.anchored[node]) {
            nest.shift(node, point_at(*place) - rect.min);
            nest.anchored[node] = true;
        }
    }
    nest.arrange_level(None);
    for (link, door) in nest.doors {
        sketch.links[link].door = door;
    }
}

fn label_size(link: &Link) -> Vec2 {
    link.label.as_ref().map_or(Vec2::ZERO, Label::size)
}

impl<'a> Nest<'a> {
    fn new(flow: Flow, nodes: &'a mut [Node], links: &'a [Link]) -> Self {
        let (mut children, mut crossings, mut loops) =
            <(HashMap<_, Vec<_>>, HashMap<_, Vec<_>>, HashMap<_, Vec<_>>)>::default();
        for (position, node) in nodes.iter().enumerate().filter(|(_, node)| node.shape != Shape::Dot) {
            children.entry(node.parent).or_default().push(position);
        }
        for (position, link) in links.iter().enumerate() {
            if link.from == link.to {
                loops.entry(link.from).or_default().push(label_size(link));
                continue;
            }
            let (container, [from, to]) = parting(nodes, link);
            crossings.entry(container).or_default().push(Crossing { from, to, link, position });
        }
        Self { flow, anchored: vec![false; nodes.len()], nodes, children, crossings, loops, doors: Vec::new() }
    }

    fn arrange_level(&mut self, container: Option<usize>) {
        let children = self.children.get(&container).cloned().unwrap_or_default();
        let crossings = self.crossings.remove(&container).unwrap_or_default();
        let (fixed, loose): (Vec<usize>, Vec<usize>) = children.iter().partition(|child| self.anchored[**child]);
        let is_start = |crossing: &&Crossing| self.nodes[crossing.link.from].shape == Shape::Dot;
        let start = crossings.iter().find(is_start);
        if !loose.is_empty() {
            let corner = if fixed.is_empty() { Pos2::ZERO } else { self.room(&fixed).left_bottom() + vec2(0.0, 72.0) };
            self.lay_out(&loose, &crossings, start, corner);
        }
        if let Some(start) = start {
            self.stand_dot(start, &children);
        }
        if let Some(container) = container {
            self.grow(container, &children, &crossings, start.map(|start| start.link));
            self.anchored[container] = !fixed.is_empty();
        }
    }

    /// The rectangle around these nodes and their self-loops.
    fn room(&self, nodes: &[usize]) -> Rect {
        let room = |node: &usize| loop_room(self.nodes[*node].rect, self.loops.get(node).map_or(&[], Vec::as_slice));
        nodes.iter().map(room).fold(Rect::NOTHING, Rect::union)
    }

    fn lay_out(&mut self, loose: &[usize], crossings: &[Crossing], start: Option<&Crossing>, corner: Pos2) {
        let slot = |node: Option<usize>| loose.binary_search(&node?).ok();
        let shaping = crossings.iter().filter(|it| !it.link.is_shy && it.link.sway.is_none());
        let edge = |it: &Crossing| Some(Edge { from: slot(it.from)?, to: slot(it.to)?, label: label_size(it.link) });
        // Room is kept on both sides of a card, so that centres still line up.
        let size = |node: &usize| {
            let (room, centre) = (self.room(&[*node]), self.nodes[*node].rect.center());
            2.0 * (room.max - centre).max(centre - room.min)
        };
        let mut level =
            Level { sizes: loose.iter().map(size).collect(), edges: shaping.filter_map(edge).collect(), first: 0 };
        level.first = start.and_then(|start| slot(start.to)).unwrap_or(0);
        let centres = match self.flow {
            Flow::Free => layered::centres(&level),
            Flow::Down => outline::centres(&level),
            Flow::Across | Flow::Layers => {
                let nodes: Vec<&Node> = loose.iter().map(|node| &self.nodes[*node]).collect();
                columns::centres(&level, &nodes, self.flow)
            }
        };
        let least = centres.iter().zip(&level.sizes).map(|(centre, size)| *centre - *size / 2.0).reduce(Pos2::min);
        let offset = (corner - least.unwrap_or_default()).round();
        for (node, centre) in loose.iter().zip(centres) {
            self.shift(*node, (centre + offset - self.nodes[*node].rect.center()).round());
        }
    }

    /// Stands a start dot on the first free side of the child that it leads to.
    fn stand_dot(&mut self, start: &Crossing, siblings: &[usize]) {
        let target = self.nodes[start.to.unwrap_or(start.link.to)].rect;
        let aim = self.nodes[start.link.to].rect.center();
        let label = label_size(start.link);
        let reach =
            Vec2::splat(START_LENGTH) + if start.link.label.is_some() { label + Vec2::splat(16.0) } else { label };
        let spots = [
            (pos2(aim.x, target.top()), vec2(0.0, -reach.y)),
            (pos2(target.left(), aim.y), vec2(-reach.x, 0.0)),
            (pos2(target.right(), aim.y), vec2(reach.x, 0.0)),
            (pos2(aim.x, target.bottom()), vec2(0.0, reach.y)),
        ];
        let others = || siblings.iter().filter(|sibling| Some(**sibling) != start.to);
        let is_free = |(foot, out): &(Pos2, Vec2), margin: f32| {
            let stem = Rect::from_two_pos(*foot, *foot + *out * margin).expand(12.0);
            others().all(|sibling| !self.nodes[*sibling].rect.intersects(stem))
        };
        // A side with no neighbour at all is unlikely to be wanted by an arrow.
        let best = [5.0, 1.0].into_iter().find_map(|margin| spots.iter().find(|spot| is_free(spot, margin)));
        let (foot, out) = best.unwrap_or(&spots[0]);
        self.nodes[start.link.from].rect.set_center((*foot + *out).round());
    }

    fn grow(&mut self, container: usize, children: &[usize], crossings: &[Crossing], start: Option<&Link>) {
        let cards = self.room(children);
        let mut content = cards;
        let mut pairs = HashSet::default();
        for crossing in crossings.iter().filter(|crossing| Some(crossing.link) != start) {
            let label = label_size(crossing.link);
            let Some((from, to)) = crossing.from.zip(crossing.to) else {
                let Some(child) = crossing.from.or(crossing.to) else { continue };
                let dot = start.map(|start| &start.from);
                let others = children.iter().chain(dot).filter(|it| **it != child).map(|it| self.nodes[*it].rect);
                let door = Door::facing(self.nodes[child].rect, others);
                content |= door.porch(self.nodes[child].rect, label - Vec2::splat(PADDING));
                self.doors.push((crossing.position, door));
                continue;
            };
            // Labels of arrows that run side by side lean outwards.
            let is_second = !pairs.insert((from.min(to), from.max(to)));
            let spread = if is_second { (2.0 * label.x + 24.0).min(label.x + 96.0) } else { label.x };
            let middle = self.nodes[from].rect.center().lerp(self.nodes[to].rect.center(), 0.5);
            content |= Rect::from_center_size(middle, vec2((spread - PADDING).max(0.0), label.y));
        }
        let words = self.nodes[container].card.size();
        let text = self.nodes[container].card.text_size();
        let mut rect = content.expand(PADDING).with_min_y(content.top() - text.y - 12.0);
        if let Some(start) = start {
            let dot = self.nodes[start.from].rect;
            rect |= dot.expand2(vec2(14.0_f32.max(label_size(start).x / 2.0), 14.0));
            if dot.left() < rect.left() + text.x {
                rect.extend_with_y(dot.top() - text.y);
            }
        }
        rect.extend_with_x(rect.left() + words.x);
        self.nodes[container].rect = Rect::from_min_max(rect.min.floor(), rect.max.ceil());
        if let Some(start) = start {
            self.children.entry(Some(container)).or_default().push(start.from);
        }
    }

    /// Moves a node with all that it holds.
    fn shift(&mut self, node: usize, by: Vec2) {
        let mut pending = vec![node];
        while let Some(node) = pending.pop() {
            self.nodes[node].rect = self.nodes[node].rect.translate(by);
            pending.extend(self.children.get(&Some(node)).into_iter().flatten());
        }
    }
}
