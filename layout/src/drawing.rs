//! A graph of any kind, ready to paint.

use emath::{Pos2, Rect, vec2};
use foldhash::HashMap;
use wits_model::{Graph, Id, Place, Project, Tint};

use crate::card::CHIP;
use crate::sketch::Sketch;
use crate::{Card, Label, Line, Link, Sticky, Tone, arrange, kinds, place_at, route};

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
    /// Boxes first, the largest at the back.
    pub comments: Vec<Sticky>,
    /// The container that is shown alone.
    pub entered: Option<Id>,
    /// The parts inside folded containers, each with the card that stands for it.
    pub hidden: HashMap<Id, Id>,
    /// What holds for the whole graph: how it decides, its parameters and its own memory.
    pub heading: Vec<String>,
    /// Whether the labels of chance nodes' ways have room for their figures.
    pub is_in_run: bool,
    positions: HashMap<Key, usize>,
    /// The bounds of each link.
    reaches: Vec<Rect>,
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
    /// Straight lines from each column to the next.
    Layers,
}

impl Flow {
    /// Whether it reads from left to right, with no arrowheads.
    pub fn is_sideways(self) -> bool {
        matches!(self, Self::Across | Self::Layers)
    }
}

/// What a node or a link stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// A node or a link. An arrow of the whole machine also lends its id to the card that it comes from.
    Part(Id),
    /// The start dot or start arrow of this graph, container or history.
    Start(Id),
    /// A link that follows from its two nodes, and is no part of the graph. It cannot be selected or moved.
    Implied(Id),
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
    /// A small circle with no words.
    Disc,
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

impl Key {
    pub fn id(self) -> Id {
        let (Self::Part(id) | Self::Start(id) | Self::Implied(id)) = self;
        id
    }

    /// `turn` tells apart several links between the same two nodes.
    pub(crate) fn implied(from: Id, to: Id, turn: usize) -> Self {
        Self::Implied(Id::derived([from.to_bits(), to.to_bits(), turn as u64].map(u64::to_le_bytes).as_flattened()))
    }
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

impl Drawing {
    /// Nodes with no place are given one, clear of those that have.
    pub fn of(project: &Project, graph: &Graph) -> Self {
        Self::within(project, graph, None)
    }

    /// With `entered`, that container is drawn alone, and open even if it is folded.
    pub fn within(project: &Project, graph: &Graph, entered: Option<Id>) -> Self {
        Self::new(project, graph, entered, false, None)
    }

    /// The same cards in the same places, with or without room for the figures of a run.
    pub fn for_run(&self, project: &Project, graph: &Graph, is_in_run: bool) -> Self {
        Self::new(project, graph, self.entered, is_in_run, Some((self, FEW_LINKS)))
    }

    /// The drawing after a change. A large graph keeps the routes that the change did not touch.
    pub fn redrawn(&self, project: &Project, graph: &Graph) -> Self {
        self.for_run(project, graph, self.is_in_run)
    }

    /// As [`Self::redrawn`], for one frame of a drag, where speed matters more than the best routes.
    pub fn previewed(&self, project: &Project, graph: &Graph) -> Self {
        Self::new(project, graph, self.entered, self.is_in_run, Some((self, VERY_FEW_LINKS)))
    }

    /// Whether routing the sketch would be the same work over again.
    fn has_shape_of(&self, sketch: &Sketch) -> bool {
        let outline = |node: &Node| (node.key, node.parent, node.rect, node.solid());
        let ends = |link: &Link| (link.key, link.from, link.to, link.label.as_ref().map(Label::size));
        self.nodes.iter().map(outline).eq(sketch.nodes.iter().map(outline))
            && self.links.iter().map(ends).eq(sketch.links.iter().map(ends))
    }

    /// `old` comes with the most links that are routed afresh.
    fn new(
        project: &Project,
        graph: &Graph,
        entered: Option<Id>,
        is_in_run: bool,
        old: Option<(&Self, usize)>,
    ) -> Self {
        let mut sketch = kinds::sketch(project, graph, entered);
        let entered = entered.filter(|id| sketch.position(*id).is_some());
        arrange::arrange(&mut sketch, &graph.places);
        // Cards are always placed with that room in mind, so that none moves when a run begins.
        let labels = sketch.links.iter_mut().filter_map(|link| link.label.as_mut());
        labels.filter(|_| !is_in_run).for_each(|label| label.make_room_for(&[]));
        let old = old.filter(|(old, few)| old.links.len() > *few || old.has_shape_of(&sketch));
        route::route(&mut sketch, old.map(|(old, _)| old));
        let mut comments: Vec<Sticky> = graph.comments.ordered().into_iter().map(Sticky::of).collect();
        comments.retain(|sticky| entered.is_none() || sketch.nodes[0].rect.contains(sticky.rect.center()));
        comments.sort_by_key(|sticky| if sticky.is_box { -sticky.rect.area() as i64 } else { 0 });
        Self {
            comments,
            entered,
            is_in_run,
            hidden: sketch.hidden,
            flow: sketch.flow,
            captions: arrange::captions(&sketch.nodes),
            positions: sketch.nodes.iter().enumerate().map(|(position, node)| (node.key, position)).collect(),
            reaches: sketch.links.iter().map(Link::bounds).collect(),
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

    pub fn comment(&self, id: Id) -> Option<&Sticky> {
        self.comments.iter().find(|sticky| sticky.id == id)
    }

    /// The nodes that lie wholly on a comment box.
    pub fn carried_by(&self, sticky: &Sticky) -> impl Iterator<Item = &Node> {
        self.nodes
            .iter()
            .filter(|node| sticky.is_box && node.shape != Shape::Dot && sticky.rect.contains_rect(node.rect))
    }

    /// The rectangle around a node and the start dot that leads to it.
    pub fn with_start(&self, node: usize) -> Rect {
        let sources = self.links.iter().filter(|link| link.to == node).map(|link| &self.nodes[link.from]);
        let dots = sources.filter(|source| source.shape == Shape::Dot && source.parent == self.nodes[node].parent);
        dots.map(|dot| dot.rect).fold(self.nodes[node].rect, Rect::union)
    }

    /// How many containers are around a node.
    pub fn depth(&self, node: &Node) -> usize {
        node.parent.map_or(0, |parent| self.lineage(parent).count())
    }

    /// The links that may cross an area.
    pub fn links_in(&self, area: Rect) -> impl Iterator<Item = &Link> {
        self.links.iter().zip(&self.reaches).filter(move |(_, reach)| reach.intersects(area)).map(|(link, _)| link)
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
        let nodes = self.nodes.iter().map(|node| node.rect).chain(self.comments.iter().map(|sticky| sticky.rect));
        let captions = self.captions.iter().map(|caption| Rect::from_pos(caption.at).expand(8.0));
        nodes.chain(self.reaches.iter().copied()).chain(captions).fold(Rect::NOTHING, Rect::union)
    }

    /// Every node, link, reaction and comment, with what stands for it: its card, its label, or its line on a card.
    pub fn spots(&self) -> impl Iterator<Item = (Id, Rect)> {
        let cards = self.nodes.iter().filter(|node| !matches!(node.shape, Shape::Dot | Shape::Anywhere));
        let links = self.links.iter().filter(|link| link.leg == 0 && matches!(link.key, Key::Part(_)));
        (cards.map(|node| (node.key.id(), node.rect)))
            .chain(links.map(|link| (link.key.id(), link.spot())))
            .chain(self.nodes.iter().flat_map(Node::reactions))
            .chain(self.comments.iter().map(|sticky| (sticky.id, sticky.head())))
    }

    pub fn spot(&self, id: Id) -> Option<Rect> {
        self.spots().find(|(part, _)| *part == id).map(|(_, spot)| spot)
    }

    /// Where every node stands, as an `Edit::Move` takes it. An entered container keeps the place of its folded card.
    pub fn places(&self) -> Vec<(Id, Place)> {
        places(&self.nodes[usize::from(self.entered.is_some())..])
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
