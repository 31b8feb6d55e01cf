//! Decision trees: questions lead to a leaf, whose activity runs.

mod kind;
mod label;

use foldhash::HashMap;

use super::{Activity, Learning};
use crate::base::{Code, Id, Order, Table, flow};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tree {
    pub decides: Decides,
    pub nodes: Table<TreeNode>,
    pub branches: Table<Branch>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Decides {
    #[default]
    EveryTick,
    /// At this interval, and whenever its leaf has ended.
    Every(Code),
    /// The tree ends as its leaf does.
    Once,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TreeNode {
    pub id: Id,
    pub order: Order,
    pub note: String,
    pub kind: TreeNodeKind,
    /// Only a chance node has any.
    pub learning: Option<Learning>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TreeNodeKind {
    /// The expression's type makes it a yes / no question, a choice, or number ranges.
    Question(Code),
    /// Draws a branch by weight, and keeps the draw until its leaf ends or the path to it changes.
    Chance,
    Leaf {
        name: String,
        activity: Activity,
    },
}

/// Several branches may lead to one node.
#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    pub id: Id,
    /// A question's branches are tried in this order, with [`Answer::Otherwise`] last.
    pub order: Order,
    pub from: Id,
    pub to: Id,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Yes,
    No,
    /// One of these options of a choice.
    Is(Code),
    /// A number below this bound.
    Under(Code),
    Otherwise,
    /// Out of a chance node. Empty is 1.
    Weight(Code),
}

crate::base::item!(TreeNode, Branch);

impl TreeNode {
    pub fn new(order: Order, kind: TreeNodeKind) -> Self {
        Self { id: Id::fresh(), order, note: String::new(), kind, learning: None }
    }

    /// None unless it is a chance node that learns.
    pub fn learns(&self) -> Option<Learning> {
        self.learning.filter(|_| self.kind == TreeNodeKind::Chance)
    }
}

impl Branch {
    pub fn new(order: Order, from: Id, to: Id, answer: Answer) -> Self {
        Self { id: Id::fresh(), order, from, to, answer }
    }
}

impl Tree {
    /// The branches out of each node that has any, in the order that they are tried.
    pub fn forks(&self) -> HashMap<Id, Vec<&Branch>> {
        let mut branches = self.branches.ordered();
        branches.sort_by_key(|branch| branch.answer == Answer::Otherwise);
        let mut forks: HashMap<Id, Vec<&Branch>> = HashMap::default();
        for branch in branches {
            forks.entry(branch.from).or_default().push(branch);
        }
        forks
    }

    /// Where deciding begins: the first node that no branch leads to, and a connected one before a stray one.
    pub fn root(&self) -> Option<Id> {
        let forks = self.forks();
        let reached: foldhash::HashSet<Id> = self.branches.iter().map(|branch| branch.to).collect();
        let tops = self.nodes.ordered().into_iter().map(|node| node.id).filter(|node| !reached.contains(node));
        tops.min_by_key(|node| !forks.contains_key(node))
    }

    /// The nodes that the root leads to, each before all that it leads to. A node on a loop is the error.
    pub fn reachable(&self) -> Result<Vec<Id>, Id> {
        let links = self.branches.ordered().into_iter().map(|branch| (branch.from, branch.to));
        let sorted = flow::sorted(self.nodes.ordered().into_iter().map(|node| node.id), links)?;
        let forks = self.forks();
        let mut reached: foldhash::HashSet<Id> = self.root().into_iter().collect();
        let mut nodes = Vec::new();
        for node in sorted {
            if reached.contains(&node) {
                reached.extend(forks.get(&node).into_iter().flatten().map(|branch| branch.to));
                nodes.push(node);
            }
        }
        Ok(nodes)
    }
}
