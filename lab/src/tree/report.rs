//! A learned tree, with how far it can be trusted.

use std::fmt;

use super::{Learned, Options, TooLarge};
use crate::words::{counted, percent};
use crate::{Contradiction, Examples, HoldOut};

#[derive(Clone, Debug)]
pub struct Report {
    /// Learned from every row.
    pub tree: Learned,
    pub given: Score,
    /// Of a second tree, learned the same way without these rows. None when there are too few to spare.
    pub held_out: Option<Score>,
    pub contradictions: Vec<Contradiction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub right: usize,
    pub rows: usize,
}

impl Report {
    pub fn of(examples: &Examples, options: Options, hold_out: HoldOut) -> Result<Self, TooLarge> {
        let tree = Learned::of(examples, options)?;
        let trial = |(kept, held): (Vec<u32>, Vec<u32>)| {
            Learned::of_rows(examples, kept, options, usize::MAX).map(|tree| tree.score(examples, &held))
        };
        Ok(Self {
            given: tree.score(examples, &examples.all_rows()),
            held_out: hold_out.split(examples).map(trial).transpose()?,
            contradictions: examples.contradictions(),
            tree,
        })
    }
}

impl Learned {
    /// `rows` are places among the examples.
    pub fn score(&self, examples: &Examples, rows: &[u32]) -> Score {
        let is_right = |row: &&u32| self.answer(examples, **row as usize) == examples.target().answers[**row as usize];
        Score { right: rows.iter().filter(is_right).count(), rows: rows.len() }
    }

    /// The senses with their gains at the root, the greatest first.
    pub fn ranked_gains<'a>(&self, examples: &'a Examples) -> Vec<(&'a str, f64)> {
        let names = examples.senses().iter().map(|sense| sense.name.as_str());
        let mut gains: Vec<(&str, f64)> = names.zip(self.gains.iter().copied()).collect();
        gains.sort_by(|a, b| b.1.total_cmp(&a.1));
        gains
    }

    /// Such as "3 questions and 5 leaves, 2 deep".
    pub fn size(&self) -> String {
        let (questions, leaves) = (counted(self.questions(), "question", "questions"), self.leaves());
        format!("{questions} and {}, {} deep", counted(leaves, "leaf", "leaves"), self.depth())
    }
}

impl Score {
    /// From 0 to 1.
    pub fn accuracy(self) -> f64 {
        self.right as f64 / self.rows.max(1) as f64
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} of {}", percent(self.right, self.rows), counted(self.rows, "row", "rows"))
    }
}
