//! Parting some rows by every flag at once. A row's flags lie side by side, so one pass counts them all.

use super::bits::Bits;
use super::split::Split;
use crate::{Examples, SenseKind};

/// Flags that are added up together, as one vector instruction can.
const LANES: usize = 16;

pub(super) struct Flags {
    /// Which senses are flags.
    senses: Vec<usize>,
    /// For each group of flags, by row: 1 for yes.
    groups: Vec<Vec<[u8; LANES]>>,
}

impl Flags {
    pub fn of(examples: &Examples) -> Self {
        let all = examples.senses();
        let senses: Vec<usize> = (0..all.len()).filter(|sense| all[*sense].kind == SenseKind::Flag).collect();
        let group = |senses: &[usize]| {
            let mut rows = vec![[0; LANES]; examples.rows()];
            for (lane, sense) in senses.iter().enumerate() {
                rows.iter_mut().zip(&all[*sense].cells).for_each(|(row, cell)| row[lane] = u8::from(*cell != 0.0));
            }
            rows
        };
        Self { groups: senses.chunks(LANES).map(group).collect(), senses }
    }

    /// Fills in the flags' places in `splits`, which is by sense. `rows` stand in runs of one answer, whose lengths
    /// are in `tally`.
    pub fn split(&self, bits: &Bits, rows: &[u32], tally: &[(u32, u32)], splits: &mut [Option<Split>]) {
        for (senses, cells) in self.senses.chunks(LANES).zip(&self.groups) {
            let (mut totals, mut known, mut rest) = ([0; LANES], [0; LANES], rows);
            for (_, length) in tally {
                let mut counts = [0_u32; LANES];
                for row in rest.split_off(..*length as usize).unwrap_or_default() {
                    counts.iter_mut().zip(cells[*row as usize]).for_each(|(count, on)| *count += u32::from(on));
                }
                for lane in 0..senses.len() {
                    totals[lane] += counts[lane];
                    known[lane] += bits.of(counts[lane]) + bits.of(length - counts[lane]);
                }
            }
            for (lane, sense) in senses.iter().enumerate() {
                let (yes, no) = (totals[lane], rows.len() as u32 - totals[lane]);
                let left = bits.of(yes) + bits.of(no) - known[lane];
                splits[*sense] = (yes > 0 && no > 0).then_some(Split { left, under: no as usize });
            }
        }
    }
}
