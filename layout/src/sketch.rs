//! A drawing in the making: first its nodes and links, then their rectangles, then their routes.

use emath::{Pos2, Rect, Vec2};
use foldhash::HashMap;
use wits_model::Id;

use crate::{Card, Flow, Key, Link, Node, Shape};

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
