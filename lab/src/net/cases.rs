//! Examples in a net's terms: a number for each input, and the output that should win.

use std::borrow::Cow;

use wits_model::Range;

use super::dense::Dense;
use crate::tree::Score;

/// That of a flag's cells.
pub(super) const FLAG: Range = Range { min: 0.0, max: 1.0 };

pub(super) struct Cases<'a> {
    pub inputs: Vec<Input<'a>>,
    /// By row, as places among the outputs. A row with none is passed over.
    pub answers: Vec<Option<u32>>,
}

pub(super) struct Input<'a> {
    /// By row.
    pub cells: Cow<'a, [f32]>,
    /// With an option's place, the input is whether the cell is that.
    pub option: Option<u32>,
    /// With none, it is fitted to the rows that are learned from.
    pub range: Option<Range>,
}

/// Weights, with the ranges of the inputs that they are for.
pub(super) struct Fitted {
    pub dense: Dense,
    pub ranges: Vec<Range>,
}

/// As the runtime has it.
pub(super) fn scaled(value: f32, range: Range) -> f32 {
    unbounded(value, range).clamp(-1.0, 1.0)
}

/// -1 at the range's least, and 1 at its most.
pub(super) fn unbounded(value: f32, range: Range) -> f32 {
    Some((value - range.min) / (range.max - range.min) * 2.0 - 1.0).filter(|it| it.is_finite()).unwrap_or(0.0)
}

impl Input<'_> {
    pub fn value(&self, row: u32) -> f32 {
        let cell = self.cells[row as usize];
        self.option.map_or(cell, |option| f32::from(cell == option as f32))
    }

    pub fn is_constant(&self, rows: &[u32]) -> bool {
        rows.iter().all(|row| self.value(*row) == self.value(rows[0]))
    }

    /// Without the outer hundredths, so that one wild number does not squeeze the rest together.
    pub fn range_over(&self, rows: &[u32]) -> Range {
        /// Any two numbers within this have a finite gap.
        const LARGEST: f32 = 1e37;
        self.range.unwrap_or_else(|| {
            let mut values: Vec<f32> = rows.iter().map(|row| self.value(*row).clamp(-LARGEST, LARGEST)).collect();
            values.sort_unstable_by(f32::total_cmp);
            let without = |ends: usize| Range { min: values[ends], max: values[values.len() - 1 - ends] };
            let reach = values[0].abs().max(1.0);
            let roomy = [values.len() / 100, 0].map(without).into_iter().find(|it| it.max - it.min > 1e-30);
            roomy.unwrap_or(Range { min: values[0] - reach, max: values[0] + reach })
        })
    }
}

impl Cases<'_> {
    /// Those of these rows that have an answer.
    pub fn answered(&self, mut rows: Vec<u32>) -> Vec<u32> {
        rows.retain(|row| self.answers[*row as usize].is_some());
        rows
    }

    /// Fills in the inputs of an answered row, and gives its answer.
    pub fn present(&self, row: u32, ranges: &[Range], signals: &mut [f32]) -> usize {
        for (signal, (input, range)) in signals.iter_mut().zip(self.inputs.iter().zip(ranges)) {
            *signal = scaled(input.value(row), *range);
        }
        self.answers[row as usize].unwrap_or(0) as usize
    }

    pub fn score(&self, Fitted { dense, ranges }: &Fitted, rows: &[u32]) -> Score {
        let mut signals = dense.signals();
        let is_right = |row: &&u32| self.present(**row, ranges, &mut signals[0]) == dense.forward(&mut signals);
        Score { right: rows.iter().filter(is_right).count(), rows: rows.len() }
    }
}
