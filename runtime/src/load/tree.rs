//! Checks a decision tree and lays out its frame.

use alloc::vec;

use super::code::Checker;
use super::graph::{Check, Extent};
use super::{Space, Storage, require};
use crate::LoadError;
use crate::block::TIME_WORDS;
use crate::format::tree::{Answer, Decides, Kind, Tree, TreeLayout};
use crate::format::{Id, Traits};

impl TreeLayout {
    /// Also for a net, whose outputs are leaves with no path to them.
    pub(super) fn new(
        id: Id,
        decides: &mut Decides,
        (path_words, activity_words): (Option<usize>, usize),
        checker: &mut Checker,
        space: &mut Space,
    ) -> Result<Self, LoadError> {
        if let Decides::Every(interval) = decides {
            checker.expression(id, interval)?;
        }
        checker.needs.traits.add(Traits::HAS_ACTIVITIES);
        Ok(Self {
            leaf: space.take(1),
            next_decision: space.take_if(matches!(decides, Decides::Every(_)), TIME_WORDS),
            path: path_words.map(|words| space.take(words)),
            activity: space.take(activity_words),
        })
    }
}

impl Check for Tree {
    fn check(&mut self, id: Id, checker: &mut Checker, space: &mut Space) -> Result<Extent, LoadError> {
        let count = self.nodes.len();
        let (mut depths, mut activity_words) = (vec![0; count], 0);
        let mut keeps_path = checker.storage == Storage::Whole;
        for (position, node) in self.nodes.iter_mut().enumerate() {
            let branches = match &mut node.kind {
                Kind::Leaf(activity) => {
                    checker.activity(node.id, position, activity)?;
                    activity_words = activity.layout.words.max(activity_words);
                    continue;
                }
                Kind::Question(question, branches) => checker.expression(node.id, question).map(|()| branches)?,
                Kind::Chance(branches) => {
                    checker.needs.traits.add(Traits::DRAWS);
                    keeps_path = true;
                    branches
                }
            };
            require(!branches.is_empty(), "a question has no branch")?;
            for branch in branches {
                require((position + 1..count).contains(&branch.to), "a branch does not lead onward")?;
                depths[branch.to] = depths[branch.to].max(depths[position] + 1);
                if let Answer::Under(code) | Answer::Weight(code) = &mut branch.answer {
                    checker.expression(node.id, code)?;
                }
            }
        }
        let path_words = keeps_path.then(|| depths.into_iter().max().unwrap_or(0));
        self.layout = TreeLayout::new(id, &mut self.decides, (path_words, activity_words), checker, space)?;
        Ok(Extent { tallies: 1 + count, levels: 1 })
    }
}
