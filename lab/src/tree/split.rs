//! Finding the best way to part some rows by one sense.

use super::bits::Bits;

/// A row in the order of one number sense.
#[derive(Clone, Copy)]
pub(super) struct Ranked {
    pub value: f32,
    pub row: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Split {
    /// The bits still needed to tell the rows' answers, once it is known which part each is in.
    pub left: i64,
    /// How many of the rows are under a number's bound, or say no to a flag.
    pub under: usize,
}

/// Its counts are all zero between uses. Only those that were touched are cleared, since a column may have as many
/// options as the table has rows.
pub(super) struct Splitter<'a> {
    bits: &'a Bits,
    answers: &'a [u32],
    /// By answer: how many rows are under the bound, and how many are not.
    sides: Vec<[u32; 2]>,
    /// By option: how many rows have it, of all and of one answer.
    totals: Vec<u32>,
    counts: Vec<u32>,
    seen: Vec<u32>,
    touched: Vec<u32>,
}

impl<'a> Splitter<'a> {
    pub fn new(bits: &'a Bits, answers: &'a [u32], answer_count: usize, most_options: usize) -> Self {
        let (sides, totals, counts) = (vec![[0; 2]; answer_count], vec![0; most_options], vec![0; most_options]);
        Self { bits, answers, sides, totals, counts, seen: Vec::new(), touched: Vec::new() }
    }

    /// Moves the bound past one row at a time. `tally` has each answer among the rows with its count. Of two bounds
    /// that tell as much, the one nearer the middle wins. None when the rows all have one value.
    pub fn by_number(&mut self, ranked: &[Ranked], tally: &[(u32, u32)]) -> Option<Split> {
        let (bits, rows) = (self.bits, ranked.len() as u32);
        if ranked.first()?.value == ranked.last()?.value {
            return None;
        }
        tally.iter().for_each(|(answer, count)| self.sides[*answer as usize] = [0, *count]);
        let mut known: i64 = tally.iter().map(|(_, count)| bits.of(*count)).sum();
        let (mut least, mut best) = (i64::MAX, 0);
        for (pair, under) in ranked.windows(2).zip(1..) {
            let [low, high] = &mut self.sides[self.answers[pair[0].row as usize] as usize];
            known += bits.of(*low + 1) - bits.of(*low) + bits.of(*high - 1) - bits.of(*high);
            (*low, *high) = (*low + 1, *high - 1);
            let left = bits.of(under) + bits.of(rows - under) - known;
            let is_better = || left < least || rows.abs_diff(2 * under) < rows.abs_diff(2 * best);
            if (left <= least) & (pair[0].value < pair[1].value) && is_better() {
                (least, best) = (left, under);
            }
        }
        Some(Split { left: least, under: best as usize })
    }

    /// One part for each option. `rows` stand in runs of one answer, whose lengths are in `tally`.
    pub fn by_option(&mut self, cells: &[f32], mut rows: &[u32], tally: &[(u32, u32)]) -> Option<Split> {
        let mut left = 0;
        for (_, length) in tally {
            for row in rows.split_off(..*length as usize)? {
                let option = cells[*row as usize] as u32;
                if self.counts[option as usize] == 0 {
                    self.touched.push(option);
                }
                self.counts[option as usize] += 1;
            }
            for option in self.touched.drain(..) {
                let count = std::mem::take(&mut self.counts[option as usize]);
                if self.totals[option as usize] == 0 {
                    self.seen.push(option);
                }
                self.totals[option as usize] += count;
                left -= self.bits.of(count);
            }
        }
        let parts = self.seen.len();
        for option in self.seen.drain(..) {
            left += self.bits.of(std::mem::take(&mut self.totals[option as usize]));
        }
        (parts > 1).then_some(Split { left, under: 0 })
    }
}
