//! A card, a container or a dot, as it is drawn.

use emath::{Pos2, Rect, vec2};
use wits_model::{Id, Place, Tint};

use super::card::CHIP;
use crate::{Card, Key, Line, Tone, place_at};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Card,
    /// A card with round ends, for a node in which nothing stays.
    Pill,
    /// The dashed card that an arrow of the whole machine comes from.
    Anywhere,
    Container,
    Dot,
    /// A small circle with no words.
    Disc,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub key: Key,
    /// A position in [`Drawing::nodes`](crate::Drawing::nodes).
    pub parent: Option<usize>,
    pub shape: Shape,
    /// A region of a parallel state has a dashed border.
    pub dashed: bool,
    /// Whether links can be drawn out of it.
    pub has_outlet: bool,
    pub card: Card,
    pub rect: Rect,
    pub tint: Option<Tint>,
    /// What heads a column of such nodes.
    pub(crate) column: Option<&'static str>,
    /// The column that it belongs in, where that does not follow from its links.
    pub(crate) lane: Option<usize>,
    /// Whether Tidy leaves it in shown order among the others of its column.
    pub(crate) keeps_order: bool,
}

/// The word over a column of cards.
#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    pub text: &'static str,
    /// Its left end, at the middle of its height.
    pub at: Pos2,
}

impl Node {
    pub(crate) fn new(key: Key, shape: Shape, card: Card) -> Self {
        let rect = Rect::from_min_size(Pos2::ZERO, card.size());
        let (parent, dashed, tint, column, lane, keeps_order) = Default::default();
        Self { key, parent, shape, dashed, has_outlet: true, card, rect, tint, column, lane, keeps_order }
    }

    pub(crate) fn add_line(&mut self, line: Line) {
        self.card.lines.push(line);
        self.rect = Rect::from_min_size(self.rect.min, self.card.size());
    }

    /// The two buttons after the title of a container or a folded card: to fold or unfold it, and to go inside.
    pub fn doors(&self) -> Option<[Rect; 2]> {
        let start = self.title_row().left_center() + vec2(self.card.title_width() + 14.0, 0.0);
        let door = |turn: f32| Rect::from_center_size(start + vec2(turn * CHIP, 0.0), vec2(CHIP, CHIP));
        (self.shape == Shape::Container || self.is_folded()).then(|| [door(0.0), door(1.0)])
    }

    pub fn is_folded(&self) -> bool {
        self.card.lines.iter().any(|line| line.tone == Tone::Folded)
    }

    pub fn radius(&self) -> f32 {
        match self.shape {
            Shape::Container => 12.0,
            Shape::Pill | Shape::Disc => (self.rect.height() / 2.0).min(18.0),
            _ => 8.0,
        }
    }

    /// What nothing else may cover: a whole card, or the words of a container.
    pub fn solid(&self) -> Rect {
        match self.shape {
            Shape::Container => Rect::from_min_size(self.rect.min, self.card.text_size()).shrink(4.0),
            _ => self.rect,
        }
    }

    pub fn title_row(&self) -> Rect {
        let row = self.card.title_row(self.rect, self.shape != Shape::Container && self.card.is_bare());
        match self.shape {
            Shape::Pill => Rect::from_center_size(row.center(), vec2(self.card.title_width(), row.height())),
            _ => row,
        }
    }

    pub fn line_row(&self, line: usize) -> Rect {
        let row = Card::line_row(self.rect, line);
        row.with_max_x(row.right().min(self.solid().right()))
    }

    /// The chip after a line that runs another graph.
    pub fn chip(&self, line: usize) -> Rect {
        let row = self.line_row(line).shrink2(vec2(0.0, 1.0));
        let end = row.left() + self.card.lines.get(line).map_or(CHIP, Line::width);
        row.with_min_x(end - CHIP).with_max_x(end)
    }

    /// The arrows with no target, each with the row where it begins.
    pub fn reactions(&self) -> impl Iterator<Item = (Id, Rect)> {
        let lines = &self.card.lines;
        lines.iter().enumerate().filter_map(move |(position, line)| match line.tone {
            Tone::Reaction(arrow) if position == 0 || lines[position - 1].tone != line.tone => {
                Some((arrow, self.line_row(position)))
            }
            _ => None,
        })
    }
}

pub(crate) fn lineage(nodes: &[Node], node: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(node), |node| nodes[*node].parent)
}

pub(crate) fn places(nodes: &[Node]) -> Vec<(Id, Place)> {
    let movable = nodes.iter().filter(|node| node.shape != Shape::Dot);
    movable.map(|node| (node.key.id(), place_at(node.rect.min))).collect()
}
