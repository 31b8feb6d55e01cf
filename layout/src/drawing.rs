//! A graph of any kind, ready to paint.

use std::collections::HashMap;

use emath::{Pos2, Rect, Vec2, vec2};
use wits_model::{Graph, Id, Place, Project};

use crate::card::CHIP;
use crate::door::Door;
use crate::sketch::Sketch;
use crate::{Card, Label, Line, Tone, arrange, kinds, place_at, route};

/// Up to this many links, all are routed afresh on every change.
const FEW_LINKS: usize = 80;
/// And up to this many, in every frame of a drag.
const VERY_FEW_LINKS: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub flow: Flow,
    /// Each container comes before what it holds.
    pub nodes: Vec<Node>,
    pub links: Vec<Link>,
    pub captions: Vec<Caption>,
    /// What holds for the whole graph: how it decides, its parameters and its own memory.
    pub heading: Vec<String>,
    positions: HashMap<Key, usize>,
}

/// How a kind of graph reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// Square arrows between any sides.
    Free,
    /// Square arrows from the bottom of one card to the top of the next.
    Down,
    /// Curved wires from ports on the right to ports on the left.
    Across,
}

/// What a node or a link stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// A node or a link. An arrow of the whole machine also lends its id to the card that it comes from.
    Part(Id),
    /// The start dot or start arrow of this graph, container or history.
    Start(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Card,
    /// A card with round ends, for a node in which nothing stays.
    Pill,
    /// The dashed card that an arrow of the whole machine comes from.
    Anywhere,
    Container,
    Dot,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub key: Key,
    /// A position in [`Drawing::nodes`].
    pub parent: Option<usize>,
    pub shape: Shape,
    /// A region of a parallel state has a dashed border.
    pub dashed: bool,
    /// Whether links can be drawn out of it.
    pub has_outlet: bool,
    pub card: Card,
    pub rect: Rect,
    /// What heads a column of such nodes.
    pub(crate) column: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub key: Key,
    /// Which of an arrow's targets this leads to. Later legs fork from the label of the first.
    pub leg: usize,
    /// Positions in [`Drawing::nodes`].
    pub from: usize,
    pub to: usize,
    pub dashed: bool,
    /// From border to border, to be joined by straight lines.
    pub points: Vec<Pos2>,
    pub label: Option<Label>,
    /// Only matters when one end holds the other.
    pub(crate) door: Door,
}

/// The word over a column of cards.
#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    pub text: &'static str,
    /// Its left end, at the middle of its height.
    pub at: Pos2,
}

impl Key {
    pub fn id(self) -> Id {
        let (Self::Part(id) | Self::Start(id)) = self;
        id
    }
}

impl Node {
    pub(crate) fn new(key: Key, shape: Shape, card: Card) -> Self {
        let rect = Rect::from_min_size(Pos2::ZERO, card.size());
        Self { key, parent: None, shape, dashed: false, has_outlet: true, card, rect, column: None }
    }

    /// What nothing else may cover: a whole card, or the words of a container.
    pub fn solid(&self) -> Rect {
        match self.shape {
            Shape::Container => Rect::from_min_size(self.rect.min, self.card.text_size()).shrink(4.0),
            _ => self.rect,
        }
    }

    pub fn title_row(&self) -> Rect {
        let row = self.card.title_row(self.rect, self.shape != Shape::Container && self.card.lines.is_empty());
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

impl Link {
    pub(crate) fn new(key: Key, from: usize, to: usize, label: Option<Label>) -> Self {
        Self { key, leg: 0, from, to, dashed: false, points: Vec::new(), label, door: Door::default() }
    }

    /// The rectangle around its path and its label.
    pub fn bounds(&self) -> Rect {
        Rect::from_points(&self.points).union(self.label.as_ref().map_or(Rect::NOTHING, |label| label.rect))
    }

    /// Its label, or failing that the middle of its path.
    pub fn spot(&self) -> Rect {
        self.label.as_ref().map_or_else(|| Rect::from_pos(self.nearest(self.bounds().center())), |label| label.rect)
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

impl Drawing {
    /// Nodes with no place are given one, clear of those that have.
    pub fn of(project: &Project, graph: &Graph) -> Self {
        Self::new(project, graph, None)
    }

    /// The drawing after a change. A large graph keeps the routes that the change did not touch.
    pub fn redrawn(&self, project: &Project, graph: &Graph) -> Self {
        Self::new(project, graph, Some((self, FEW_LINKS)))
    }

    /// As [`Self::redrawn`], for one frame of a drag, where speed matters more than the best routes.
    pub fn previewed(&self, project: &Project, graph: &Graph) -> Self {
        Self::new(project, graph, Some((self, VERY_FEW_LINKS)))
    }

    /// Whether routing the sketch would be the same work over again.
    fn has_shape_of(&self, sketch: &Sketch) -> bool {
        let outline = |node: &Node| (node.key, node.parent, node.rect, node.solid());
        let ends = |link: &Link| (link.key, link.from, link.to, link.label.as_ref().map(Label::size));
        self.nodes.iter().map(outline).eq(sketch.nodes.iter().map(outline))
            && self.links.iter().map(ends).eq(sketch.links.iter().map(ends))
    }

    /// `old` comes with the most links that are routed afresh.
    fn new(project: &Project, graph: &Graph, old: Option<(&Self, usize)>) -> Self {
        let mut sketch = kinds::sketch(project, graph);
        arrange::arrange(&mut sketch, &graph.places);
        let old = old.filter(|(old, few)| old.links.len() > *few || old.has_shape_of(&sketch));
        route::route(&mut sketch, old.map(|(old, _)| old));
        Self {
            flow: sketch.flow,
            captions: arrange::captions(&sketch.nodes),
            positions: sketch.nodes.iter().enumerate().map(|(position, node)| (node.key, position)).collect(),
            nodes: sketch.nodes,
            links: sketch.links,
            heading: sketch.heading,
        }
    }

    pub fn position(&self, key: Key) -> Option<usize> {
        self.positions.get(&key).copied()
    }

    pub fn node(&self, id: Id) -> Option<&Node> {
        self.position(Key::Part(id)).map(|position| &self.nodes[position])
    }

    /// The first leg of an arrow, branch or wire.
    pub fn link(&self, id: Id) -> Option<&Link> {
        self.links.iter().find(|link| link.key == Key::Part(id))
    }

    /// A node and the containers around it, nearest first.
    pub fn lineage(&self, node: usize) -> impl Iterator<Item = usize> {
        lineage(&self.nodes, node)
    }

    /// The rectangle around everything. It is negative when there is nothing.
    pub fn bounds(&self) -> Rect {
        let nodes = self.nodes.iter().map(|node| node.rect);
        let captions = self.captions.iter().map(|caption| Rect::from_pos(caption.at).expand(8.0));
        nodes.chain(self.links.iter().map(Link::bounds)).chain(captions).fold(Rect::NOTHING, Rect::union)
    }

    /// Every node, link and reaction, with what stands for it: its card, its label, or its line on a card.
    pub fn spots(&self) -> impl Iterator<Item = (Id, Rect)> {
        let cards = self.nodes.iter().filter(|node| !matches!(node.shape, Shape::Dot | Shape::Anywhere));
        let links = self.links.iter().filter(|link| link.leg == 0 && matches!(link.key, Key::Part(_)));
        (cards.map(|node| (node.key.id(), node.rect)))
            .chain(links.map(|link| (link.key.id(), link.spot())))
            .chain(self.nodes.iter().flat_map(Node::reactions))
    }

    pub fn spot(&self, id: Id) -> Option<Rect> {
        self.spots().find(|(part, _)| *part == id).map(|(_, spot)| spot)
    }

    /// Where every node stands, as an `Edit::Move` takes it.
    pub fn places(&self) -> Vec<(Id, Place)> {
        places(&self.nodes)
    }
}

pub(crate) fn lineage(nodes: &[Node], node: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(node), |node| nodes[*node].parent)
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

pub(crate) fn places(nodes: &[Node]) -> Vec<(Id, Place)> {
    let movable = nodes.iter().filter(|node| node.shape != Shape::Dot);
    movable.map(|node| (node.key.id(), place_at(node.rect.min))).collect()
}
