//! What has been drawn so far, and what it costs to draw one more piece of line among it.

use std::collections::BTreeMap;

use emath::{Pos2, Rect};

use super::index::Index;
use crate::parts::node::lineage;
use crate::{Link, Node, Shape};

/// Lines nearer than this to each other read as one.
pub(super) const APART: f32 = 11.0;
/// Lines nearer than this to a card look cramped.
const CLEARANCE: f32 = 13.0;
const CROSSING: f32 = 50.0;

pub(super) struct Board<'a> {
    pub nodes: &'a [Node],
    pub bounds: Rect,
    /// Each node's outline, with its position.
    pub cards: Index<usize>,
    /// The level and upright pieces of routes, each with the position of its link.
    pub lines: Index<usize>,
    pub labels: Index<()>,
    /// What is left of the steps that all searches together may take. It bounds the time that a huge tangle takes.
    pub effort: usize,
    solids: Vec<Rect>,
}

impl<'a> Board<'a> {
    pub fn new(nodes: &'a [Node]) -> Self {
        let bounds = nodes.iter().map(|node| node.rect).reduce(Rect::union).unwrap_or(Rect::ZERO).expand(128.0);
        let mut cards = Index::new(bounds);
        nodes.iter().enumerate().for_each(|(position, node)| cards.insert(node.rect, position));
        let solids = nodes.iter().map(Node::solid).collect();
        Self { nodes, bounds, cards, lines: Index::new(bounds), labels: Index::new(bounds), effort: 1_500_000, solids }
    }

    pub fn rect(&self, node: usize) -> Rect {
        self.nodes[node].rect
    }

    pub fn solid(&self, node: usize) -> Rect {
        self.solids[node]
    }

    /// The outlines that a link joins. A container meets what is inside it with its door alone.
    pub fn ends(&self, link: &Link) -> (Rect, Rect) {
        let outline = |own: usize, other: usize| match self.rect(own) {
            rect if own != other && self.holds(own, other) => link.door.sill(rect, self.solids[own].bottom()),
            rect => rect,
        };
        (outline(link.from, link.to), outline(link.to, link.from))
    }

    fn holds(&self, container: usize, node: usize) -> bool {
        self.nodes[container].shape == Shape::Container && lineage(self.nodes, node).skip(1).any(|it| it == container)
    }

    /// Whether a link has to go inside this container to reach one of its ends.
    pub fn enters(&self, link: &Link, container: usize) -> bool {
        self.holds(container, link.from) || self.holds(container, link.to)
    }

    /// Whether this place is on a card or container that the link may not pass through.
    pub fn is_shut_in(&self, link: &Link, place: Rect) -> bool {
        self.cards.any(place, |_, node| !self.enters(link, node) && node != link.from && node != link.to)
    }

    /// What a level or upright piece of this link costs beyond its length. None if it runs through a card.
    pub fn toll(&self, link: &Link, a: Pos2, b: Pos2) -> Option<f32> {
        let piece = Rect::from_two_pos(a, b);
        let (along, across) = if a.y == b.y { (0, 1) } else { (1, 0) };
        let shared =
            |rect: Rect| (rect.max[along].min(piece.max[along]) - rect.min[along].max(piece.min[along])).max(0.0);
        let through = |rect: Rect| rect.min[across] < a[across] && a[across] < rect.max[across] && shared(rect) > 0.0;
        let (mut toll, mut blocked) = (0.0, false);
        self.cards.each(piece.expand(CLEARANCE), |rect, node| {
            let is_open = self.enters(link, node);
            let is_end = node == link.from || node == link.to;
            let body = if is_open { self.solids[node] } else { rect };
            blocked |= through(if is_end { body } else { body.expand(2.0) });
            if [rect.min[across], rect.max[across]].iter().any(|border| (border - a[across]).abs() < CLEARANCE) {
                toll += 2.0 * shared(rect);
            }
        });
        let common = lineage(self.nodes, link.from).skip(1).find(|container| self.holds(*container, link.to));
        if common.is_some_and(|common| !self.rect(common).contains_rect(piece)) {
            toll += 2.0 * piece.size()[along];
        }
        self.lines.each(piece.expand(APART), |line, _| {
            if line.size()[across] == 0.0 {
                let is_near = (line.min[across] - a[across]).abs() < APART;
                toll += if is_near { 12.0 * shared(line) } else { 0.0 };
            } else if line.intersects(piece) && line.min[along] != a[along] {
                toll += CROSSING;
            }
        });
        self.labels.each(piece.expand(4.0), |label, ()| toll += 10.0 * shared(label.expand(4.0)));
        (!blocked).then_some(toll)
    }

    /// Whether a path meets no card, and at most crosses other lines.
    pub fn is_clear(&self, link: &Link, points: &[Pos2]) -> bool {
        points.windows(2).all(|piece| self.toll(link, piece[0], piece[1]).is_some_and(|toll| toll <= 2.0 * CROSSING))
    }

    pub fn lay(&mut self, link: &mut Link, position: usize, points: Vec<Pos2>) {
        for piece in points.windows(2).filter(|piece| (piece[0].x == piece[1].x) != (piece[0].y == piece[1].y)) {
            self.lines.insert(Rect::from_points(piece), position);
        }
        link.points = points;
    }
}

/// The positions of the links that have no route yet, gathered by a key.
pub(super) fn unrouted_by<K: Ord>(links: &[Link], key: impl Fn(&Link) -> Option<K>) -> BTreeMap<K, Vec<usize>> {
    let mut groups: BTreeMap<K, Vec<usize>> = BTreeMap::new();
    for (position, link) in links.iter().enumerate().filter(|(_, link)| link.points.is_empty()) {
        if let Some(key) = key(link) {
            groups.entry(key).or_default().push(position);
        }
    }
    groups
}

/// The offset from the middle of the `turn`th of `count` things that stand `step` apart.
pub(super) fn spread(turn: usize, count: usize, step: f32) -> f32 {
    ((turn as f32 - (count - 1) as f32 / 2.0) * step).round()
}
