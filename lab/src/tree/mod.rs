//! Learning a decision tree by information gain: Quinlan's ID3, with thresholds for numbers.

mod bits;
mod flags;
mod graph;
mod grow;
mod outline;
mod prune;
mod report;
mod split;
mod threshold;

pub use report::{Report, Score};
use wits_model::limits::NODES;

use crate::Examples;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The most questions on the way to a leaf.
    pub depth: Option<usize>,
    /// Whether to drop the questions that seem to fit only chance.
    pub prune: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "The tree needs more than 50,000 nodes, which is the limit for a project. Limit its depth, prune it, or leave out \
     a column that differs in every row."
)]
pub struct TooLarge;

/// A tree, in terms of the examples that it was learned from.
#[derive(Clone, Debug)]
pub struct Learned {
    /// The root is first, and every node is before those below it.
    nodes: Vec<Node>,
    /// Of the answers, in bits.
    pub entropy: f64,
    /// By sense, in bits: what asking it first would tell.
    pub gains: Vec<f64>,
}

#[derive(Clone, Debug)]
struct Node {
    /// How many rows come this way.
    rows: u32,
    /// What it says as a leaf.
    answer: u32,
    /// The commonest few answers among its rows, with their counts.
    commonest: Vec<(u32, u32)>,
    question: Option<Question>,
}

#[derive(Clone, Debug)]
struct Question {
    sense: usize,
    gain: f64,
    fork: Fork,
}

/// Where each value leads, by place among the nodes.
#[derive(Clone, Debug)]
enum Fork {
    Number {
        bound: f32,
        under: usize,
        rest: usize,
    },
    /// Of a flag or a choice.
    Options {
        /// In the order of the options.
        seen: Vec<(u32, usize)>,
        /// For the options that no row had here.
        unseen: Option<usize>,
    },
}

impl Learned {
    pub fn of(examples: &Examples, options: Options) -> Result<Self, TooLarge> {
        // Where a tree is cut back afterwards, only what is left has to fit.
        let most = if options == Options::default() { NODES } else { usize::MAX };
        let learned = Self::of_rows(examples, examples.all_rows(), options, most)?;
        if learned.nodes.len() > NODES { Err(TooLarge) } else { Ok(learned) }
    }

    fn of_rows(examples: &Examples, rows: Vec<u32>, options: Options, most: usize) -> Result<Self, TooLarge> {
        let mut learned = grow::grow(examples, rows, options.depth.unwrap_or(usize::MAX), most)?;
        if options.prune {
            prune::drop_doubtful(&mut learned.nodes);
        }
        if options != Options::default() {
            prune::drop_pointless(&mut learned.nodes);
        }
        Ok(learned)
    }

    /// Drops the questions that put no more than `worth` rows right, and then the least useful until `most` are left.
    pub(crate) fn cut_back(&mut self, mut worth: f64, most: usize) {
        prune::drop_slight(&mut self.nodes, worth);
        while self.questions() > most {
            worth = worth * 1.05 + 0.1;
            prune::drop_slight(&mut self.nodes, worth);
        }
    }

    /// Its answer for a row, as a place among the target's values.
    pub fn answer(&self, examples: &Examples, row: usize) -> u32 {
        let mut node = &self.nodes[0];
        while let Some(next) =
            node.question.as_ref().and_then(|it| it.fork.follow(examples.senses()[it.sense].cells[row]))
        {
            node = &self.nodes[next];
        }
        node.answer
    }

    /// The sense that it asks first. None when it is one leaf.
    pub fn root(&self) -> Option<usize> {
        self.nodes[0].question.as_ref().map(|question| question.sense)
    }

    pub fn questions(&self) -> usize {
        self.nodes.iter().filter(|node| node.question.is_some()).count()
    }

    pub fn leaves(&self) -> usize {
        self.nodes.len() - self.questions()
    }

    /// The most questions on the way to a leaf.
    pub fn depth(&self) -> usize {
        let mut depths = vec![0; self.nodes.len()];
        for (place, node) in self.nodes.iter().enumerate() {
            node.children().into_iter().for_each(|child| depths[child] = depths[place] + 1);
        }
        depths.into_iter().max().unwrap_or(0)
    }
}

impl Node {
    /// Each of them once.
    fn children(&self) -> Vec<usize> {
        match self.question.as_ref().map(|question| &question.fork) {
            None => Vec::new(),
            Some(Fork::Number { under, rest, .. }) => vec![*under, *rest],
            Some(Fork::Options { seen, unseen }) => {
                let own = unseen.filter(|unseen| seen.iter().all(|(_, child)| child != unseen));
                seen.iter().map(|(_, child)| *child).chain(own).collect()
            }
        }
    }

    /// How many of its rows it gets wrong as a leaf.
    fn wrong(&self) -> u32 {
        self.rows - self.commonest.first().map_or(0, |(_, count)| *count)
    }
}

impl Fork {
    fn follow(&self, value: f32) -> Option<usize> {
        match self {
            Self::Number { bound, under, rest } => Some(if value < *bound { *under } else { *rest }),
            Self::Options { seen, unseen } => {
                seen.binary_search_by_key(&(value as u32), |(option, _)| *option).map_or(*unseen, |at| Some(seen[at].1))
            }
        }
    }
}
