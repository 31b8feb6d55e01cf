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

    /// Like [`Self::split`], but those held out are a few unbroken stretches, spread over the run. There each row is
    /// much like the next, so scattered ones would be no test; and a single stretch may hold just one situation.
    pub fn stretches(self, examples: &Examples) -> Option<(Vec<u32>, Vec<u32>)> {
        const STRETCHES: usize = 5;
        let (count, mut random) = (self.count(examples)?, fastrand::Rng::with_seed(self.seed));
        let (mut kept, mut held, mut rows) = (Vec::new(), Vec::new(), 0..examples.rows() as u32);
        for part in 0..STRETCHES {
            let share = |all: usize| all * (part + 1) / STRETCHES - all * part / STRETCHES;
            let others = share(examples.rows() - count);
            let before = random.u32(..=others as u32) as usize;
            kept.extend(rows.by_ref().take(before));
            held.extend(rows.by_ref().take(share(count)));
            kept.extend(rows.by_ref().take(others - before));
        }
        Some((kept, held))
    }

    fn count(self, examples: &Examples) -> Option<usize> {
        Some(examples.rows() * usize::from(self.percent) / 100).filter(|it| (1..examples.rows()).contains(it))
    }
}
