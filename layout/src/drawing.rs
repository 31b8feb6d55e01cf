//! A graph of any kind, ready to paint.

use emath::Rect;
use foldhash::HashMap;
use wits_model::{Graph, Id, Place, Project};

use crate::parts::node::{lineage, places};
use crate::route::{self, Earlier};
use crate::sketch::Sketch;
use crate::{Caption, Flow, Key, Label, Link, Node, Shape, Sticky, arrange, kinds};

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

impl Drawing {
    /// Nodes with no place are given one, clear of those that have.
    pub fn of(project: &Project, graph: &Graph) -> Self {
        Self::within(project, graph, None)
    }

    /// With `entered`, that container is drawn alone, and open even if it is folded.
    pub fn within(project: &Project, graph: &Graph, entered: Option<Id>) -> Self {
        Self::new(project, graph, entered, false, None)
    }

    /// The drawing after a change, with or without room for the figures of a run. A large graph keeps the routes that
    /// the change did not touch.
    pub fn for_run(&self, project: &Project, graph: &Graph, is_in_run: bool) -> Self {
        Self::new(project, graph, self.entered, is_in_run, Some((self, FEW_LINKS)))
    }

    /// As [`Self::for_run`], for one frame of a drag, where speed matters more than the best routes.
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
        route::route(
            &mut sketch,
            old.map(|(old, _)| Earlier { nodes: &old.nodes, links: &old.links, positions: &old.positions }),
        );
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
