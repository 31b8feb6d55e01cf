//! A drawing in the making: first its nodes and links, then their rectangles, then their routes.

pub(crate) mod fold;

use emath::{Pos2, Rect, Vec2};
use foldhash::HashMap;
use wits_model::Id;

use crate::{Card, Key, Link, Node, Shape};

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

pub(crate) struct Sketch {
    pub flow: Flow,
    /// Each container comes before what it holds.
    pub nodes: Vec<Node>,
    pub links: Vec<Link>,
    pub heading: Vec<String>,
    /// The parts inside folded containers, each with the card that stands for it.
    pub hidden: HashMap<Id, Id>,
    positions: HashMap<Key, usize>,
}

impl Sketch {
    pub fn new(flow: Flow) -> Self {
        let (nodes, links, heading, hidden, positions) = Default::default();
        Self { flow, nodes, links, heading, hidden, positions }
    }

    pub fn add(&mut self, node: Node) -> usize {
        self.positions.insert(node.key, self.nodes.len());
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// Adds the start dot of a graph or a container.
    pub fn add_dot(&mut self, owner: Id) -> usize {
        let rect = Rect::from_min_size(Pos2::ZERO, Vec2::splat(10.0));
        let dot = Node::new(Key::Start(owner), Shape::Dot, Card::default());
        self.add(Node { parent: self.position(owner), has_outlet: false, rect, ..dot })
    }

    pub fn position(&self, id: Id) -> Option<usize> {
        self.positions.get(&Key::Part(id)).copied()
    }

    /// The positions of a link's ends, unless one is missing.
    pub fn ends(&self, from: Id, to: Id) -> Option<(usize, usize)> {
        self.position(from).zip(self.position(to))
    }
}
