//! Keeping some rows from a learner, to see how it does on rows that it has never seen.

use super::Examples;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HoldOut {
    /// Of all the rows, rounded down.
    pub percent: u8,
    /// Decides which rows.
    pub seed: u64,
}

impl Default for HoldOut {
    fn default() -> Self {
        Self { percent: 20, seed: 0 }
    }
}

impl HoldOut {
    /// The places of the rows to learn from and of those held out, unless either would be none.
    pub fn split(self, examples: &Examples) -> Option<(Vec<u32>, Vec<u32>)> {
        let (held, mut rows) = (self.count(examples)?, examples.all_rows());
        fastrand::Rng::with_seed(self.seed).shuffle(&mut rows);
        let mut kept = rows.split_off(held);
        kept.sort_unstable();
        Some((kept, rows))
    }

    /// Like [`Self::split`], but those held out follow one another. In a run each row is much like the next, so
    /// scattered ones would be no test.
    pub fn stretch(self, examples: &Examples) -> Option<(Vec<u32>, Vec<u32>)> {
        let (held, mut rows) = (self.count(examples)?, examples.all_rows());
        let from = fastrand::Rng::with_seed(self.seed).u32(..=(rows.len() - held) as u32) as usize;
        let held = rows.drain(from..from + held).collect();
        Some((rows, held))
    }

    fn count(self, examples: &Examples) -> Option<usize> {
        Some(examples.rows() * usize::from(self.percent) / 100).filter(|it| (1..examples.rows()).contains(it))
    }
}
