//! Training, with how far its result can be trusted.

use foldhash::HashSet;

use super::Options;
use super::cases::{Cases, Fitted};
use super::descent::Loss;
use super::descent::{Descent, MOST_PASSES, usual_passes};
use crate::tree::Score;
use crate::words::{counted, percent};
use crate::{Contradiction, Examples, LabError, Progress};

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// Of each layer, from the inputs to the outputs.
    pub widths: Vec<usize>,
    pub passes: u32,
    /// Of the net that is kept, which learned from every row.
    pub given: Score,
    /// None when there are too few rows to spare.
    pub held_out: Option<HeldOut>,
    /// Of the second net, where there is one.
    pub curve: Vec<Loss>,
    pub contradictions: Vec<Contradiction>,
}

/// How a second net, trained the same way without some rows, does on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeldOut {
    pub score: Score,
    /// What always giving the commonest answer of the other rows would score.
    pub guessing: Score,
    /// How many have the very inputs of a row that it did learn from.
    pub repeats: usize,
}

impl Report {
    /// At least one row must have an answer.
    pub(super) fn of(
        (examples, cases, widths): (&Examples, &Cases, Vec<usize>),
        options: &Options,
        progress: &Progress,
        mut watch: impl FnMut(Loss) + Send,
    ) -> Result<(Self, Fitted), LabError> {
        let rows = cases.answered(examples.all_rows());
        let passes = options.passes.unwrap_or(usual_passes(rows.len())).clamp(1, MOST_PASSES);
        let (descent, mut curve) = (Descent { cases, widths: &widths, passes, seed: options.seed, progress }, vec![]);
        let watch = |loss| {
            curve.push(loss);
            watch(loss);
        };
        let split = match examples.origin() {
            Some(_) => options.hold_out.stretches(examples),
            None => options.hold_out.split(examples),
        };
        let split = split.map(|(kept, held)| (cases.answered(kept), cases.answered(held)));
        let (fitted, held_out) = match split.filter(|(kept, held)| !kept.is_empty() && !held.is_empty()) {
            Some((kept, held)) => {
                let (second, fitted) =
                    rayon::join(|| descent.run(&kept, &held, watch), || descent.run(&rows, &[], |_| ()));
                (fitted?, Some(HeldOut::of(cases, &second?, &kept, &held)))
            }
            None => (descent.run(&rows, &[], watch)?, None),
        };
        let (given, contradictions) = (cases.score(&fitted, &rows), examples.contradictions());
        Ok((Self { widths, passes, given, held_out, curve, contradictions }, fitted))
    }

    /// Such as "4 inputs, 8 hidden neurons and 5 outputs".
    pub fn size(&self) -> String {
        let [inputs, hidden @ .., outputs] = &self.widths[..] else { return String::new() };
        let hidden = match hidden {
            [] => String::new(),
            [one] => format!(", {}", counted(*one, "hidden neuron", "hidden neurons")),
            layers => format!(", {} hidden neurons", Vec::from_iter(layers.iter().map(usize::to_string)).join(" + ")),
        };
        format!("{}{hidden} and {}", counted(*inputs, "input", "inputs"), counted(*outputs, "output", "outputs"))
    }
}

impl HeldOut {
    /// Fewer rows than this say little.
    pub const ENOUGH: usize = 20;

    /// What to keep in mind when reading the score, beside that on the rows given.
    pub fn caveats(&self, given: Score) -> impl Iterator<Item = String> {
        let guessing = percent(self.guessing.right, self.guessing.rows);
        let repeats = counted(self.repeats, "of them repeats a row", "of them repeat rows");
        let sentences = [
            Some(format!("Always giving the commonest answer would get {guessing}.")),
            (self.repeats > 0).then(|| format!("{repeats} that it learned from.")),
            (self.score.accuracy() > given.accuracy() + 0.1).then(|| "They happen to be easy ones.".to_owned()),
            (self.score.rows < Self::ENOUGH).then(|| "They are so few that luck counts for much.".to_owned()),
        ];
        sentences.into_iter().flatten()
    }
    fn of(cases: &Cases, second: &Fitted, kept: &[u32], held: &[u32]) -> Self {
        let answer = |row: &u32| cases.answers[*row as usize].unwrap_or(0) as usize;
        let mut counts = vec![0; kept.iter().map(answer).max().unwrap_or(0) + 1];
        kept.iter().for_each(|row| counts[answer(row)] += 1);
        let commonest = (0..counts.len()).rev().max_by_key(|answer| counts[*answer]);
        let guessed = held.iter().filter(|row| Some(answer(row)) == commonest).count();

        let likeness = |row: &u32| {
            let bytes = cases.inputs.iter().flat_map(|input| input.value(*row).to_le_bytes());
            wits_model::Id::derived(&bytes.collect::<Vec<u8>>())
        };
        let known: HashSet<_> = kept.iter().map(likeness).collect();
        Self {
            score: cases.score(second, held),
            guessing: Score { right: guessed, rows: held.len() },
            repeats: held.iter().filter(|row| known.contains(&likeness(row))).count(),
        }
    }
}
