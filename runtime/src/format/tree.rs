//! A decision tree in an export.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Activity, Expression, Id};

#[derive(Debug, Serialize, Deserialize)]
pub struct Tree {
    pub decides: Decides,
    /// Each before all that it leads to. The first is the root.
    pub nodes: Vec<Node>,
    #[serde(skip)]
    pub layout: TreeLayout,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Decides {
    EveryTick,
    Every(Expression),
    Once,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Node {
    pub id: Id,
    pub kind: Kind,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Kind {
    /// The first branch that fits is taken, or else the last.
    Question(Expression, Vec<Branch>),
    Chance(Vec<Branch>),
    Leaf(Activity),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Branch {
    pub id: Id,
    pub to: usize,
    pub answer: Answer,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Answer {
    Flag(bool),
    OneOf(Vec<u32>),
    Under(Expression),
    Otherwise,
    Weight(Expression),
}

impl Node {
    pub(crate) fn branches(&self) -> &[Branch] {
        if let Kind::Question(_, branches) | Kind::Chance(branches) = &self.kind { branches } else { &[] }
    }
}

#[derive(Debug, Default)]
pub struct TreeLayout {
    /// The chosen leaf's position plus one, or 0 before the first decision.
    pub(crate) leaf: usize,
    pub(crate) next_decision: Option<usize>,
    /// For each step down, the position of the branch taken plus one. Kept where draws or a watcher need it.
    pub(crate) path: Option<usize>,
    /// One frame serves every leaf in turn.
    pub(crate) activity: usize,
}
