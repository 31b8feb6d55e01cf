//! An arrow, a branch or a wire, as it is drawn.

use emath::{Pos2, Rect, Vec2};
use wits_model::Tint;

use super::door::Door;
use super::node::lineage;
use crate::{Key, Label, Node};

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub key: Key,
    /// Which of an arrow's targets this leads to. Later legs fork from the label of the first.
    pub leg: usize,
    /// Positions in [`Drawing::nodes`](crate::Drawing::nodes).
    pub from: usize,
    pub to: usize,
    pub dashed: bool,
    /// It is one of too many, and is shown only when it is of interest. It takes no trouble to miss cards.
    pub is_shy: bool,
    /// A net's weight, from -1 to 1, beside the strongest between the same two layers.
    pub sway: Option<f32>,
    /// The line of its target's card at which it ends.
    pub port: Option<usize>,
    /// From border to border, to be joined by straight lines.
    pub points: Vec<Pos2>,
    pub label: Option<Label>,
    pub tint: Option<Tint>,
    /// Midway between its two cards. The designer's bends and label are measured from here.
    pub origin: Pos2,
    pub bends: Vec<Vec2>,
    pub(crate) label_offset: Option<Vec2>,
    /// Only matters when one end holds the other.
    pub(crate) door: Door,
}

impl Link {
    pub(crate) fn new(key: Key, from: usize, to: usize, label: Option<Label>) -> Self {
        let (points, tint, origin, bends, label_offset, door) = Default::default();
        let (leg, dashed, is_shy, sway, port) = Default::default();
        Self { key, leg, from, to, dashed, is_shy, sway, port, points, label, tint, origin, bends, label_offset, door }
    }

    pub fn bend_points(&self) -> impl Iterator<Item = Pos2> {
        self.bends.iter().map(|bend| self.origin + *bend)
    }

    /// How many of its bends come before the point of its path that is nearest to `point`.
    pub fn bends_before(&self, point: Pos2) -> usize {
        let progress = |point: Pos2| {
            let on_path = self.nearest(point);
            let piece = self.points.windows(2).position(|piece| Rect::from_points(piece).expand(0.5).contains(on_path));
            piece.map(|piece| (piece, self.points[piece].distance(on_path)))
        };
        self.bend_points().filter(|bend| progress(*bend) < progress(point)).count()
    }

    /// The rectangle around its path and its label.
    pub fn bounds(&self) -> Rect {
        Rect::from_points(&self.points).union(self.label.as_ref().map_or(Rect::NOTHING, |label| label.rect))
    }

    /// Its label, or failing that the middle of its path.
    pub fn spot(&self) -> Rect {
        self.label.as_ref().map_or_else(|| Rect::from_pos(self.middle()), |label| label.rect)
    }

    /// The middle one of its points, or halfway between the middle two.
    fn middle(&self) -> Pos2 {
        let point = |position: usize| self.points.get(position).copied().unwrap_or_default();
        point(self.points.len().saturating_sub(1) / 2).lerp(point(self.points.len() / 2), 0.5)
    }

    /// Where its tail and its head are taken hold of: clear of the cards' borders, which are for drawing new links.
    pub fn grips(&self) -> [Pos2; 2] {
        fn along(mut points: impl Iterator<Item = Pos2>) -> Pos2 {
            const INSET: f32 = 13.0;
            let end = points.next().unwrap_or_default();
            end + points.find(|it| it.distance(end) >= INSET).map_or(Vec2::ZERO, |it| (it - end).normalized() * INSET)
        }
        [along(self.points.iter().copied()), along(self.points.iter().rev().copied())]
    }

    /// The point of its path that is nearest to `point`.
    pub fn nearest(&self, point: Pos2) -> Pos2 {
        let on_piece = |piece: &[Pos2]| {
            let along = piece[1] - piece[0];
            piece[0] + along * ((point - piece[0]).dot(along) / along.length_sq().max(1e-6)).clamp(0.0, 1.0)
        };
        let nearest = self.points.windows(2).map(on_piece);
        nearest.min_by(|a, b| a.distance_sq(point).total_cmp(&b.distance_sq(point))).unwrap_or(point)
    }
}

/// The innermost container of a link, and the children of it that hold its two ends. An end that is the container
/// itself is None.
pub(crate) fn parting(nodes: &[Node], link: &Link) -> (Option<usize>, [Option<usize>; 2]) {
    let [mut from, mut to] = [link.from, link.to].map(|end| lineage(nodes, end).collect::<Vec<_>>());
    let mut container = None;
    while !from.is_empty() && from.last() == to.last() {
        container = from.pop().and(to.pop());
    }
    (container, [from.pop(), to.pop()])
}
