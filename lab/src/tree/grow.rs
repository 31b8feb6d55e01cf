//! Growing a tree from the root down.
//!
//! The rows are sorted once by answer, and once by each number. A node owns the same stretch of every such list, and a
//! question deals that stretch out to its children without upsetting the order. So nothing is sorted again.

use std::cmp::Reverse;
use std::ops::Range;

use super::bits::Bits;
use super::flags::Flags;
use super::split::{Ranked, Split, Splitter};
use super::{Fork, Learned, Node, Question, TooLarge, threshold};
use crate::{Examples, Sense, SenseKind};

/// How many answers a node remembers the counts of.
const COMMONEST: usize = 5;

struct Lists<'a> {
    examples: &'a Examples,
    by_answer: Vec<u32>,
    /// By sense. Empty for a flag or a choice.
    by_number: Vec<Vec<Ranked>>,
    /// By row: which child it goes to, at the question being dealt.
    parts: Vec<u32>,
    spare_rows: Vec<u32>,
    spare_ranked: Vec<Ranked>,
}

/// `rows` is not empty.
pub(super) fn grow(examples: &Examples, rows: Vec<u32>, depth: usize, most: usize) -> Result<Learned, TooLarge> {
    let (senses, target, bits) = (examples.senses(), examples.target(), Bits::up_to(rows.len()));
    let most_options = senses.iter().filter_map(Sense::option_count).max().unwrap_or(0);
    let mut splitter = Splitter::new(&bits, &target.answers, target.values.len(), most_options);
    let flags = Flags::of(examples);
    let mut pending = vec![(0, 0..rows.len(), 0)];
    let mut lists = Lists::new(examples, rows);
    let root = lists.leaf(0..lists.by_answer.len());
    let mut tree = Learned { nodes: vec![root], entropy: 0.0, gains: vec![0.0; senses.len()] };

    while let Some((place, stretch, level)) = pending.pop() {
        let tally = lists.tally(stretch.clone());
        let unknown = bits.of(stretch.len() as u32) - tally.iter().map(|(_, count)| bits.of(*count)).sum::<i64>();
        let gain = |split: Split| Bits::per_row(unknown - split.left, stretch.len());
        let rows = &lists.by_answer[stretch.clone()];
        let splits = senses.iter().zip(&lists.by_number).map(|(sense, ranked)| match sense.kind {
            SenseKind::Number { .. } => splitter.by_number(&ranked[stretch.clone()], &tally),
            SenseKind::Choice { .. } => splitter.by_option(&sense.cells, rows, &tally),
            SenseKind::Flag => None,
        });
        let mut splits: Vec<Option<Split>> = splits.collect();
        flags.split(&bits, rows, &tally, &mut splits);
        if place == 0 {
            tree.entropy = Bits::per_row(unknown, stretch.len());
            tree.gains = splits.iter().map(|split| split.map_or(0.0, gain)).collect();
        }
        // A question that gains nothing is still asked: two together may tell all, as with exclusive or.
        let possible = splits.into_iter().enumerate().filter_map(|(sense, split)| Some((sense, split?)));
        let best = possible.min_by_key(|(_, split)| split.left).filter(|_| tally.len() > 1 && level < depth);
        let Some((sense, split)) = best else { continue };

        let first = tree.nodes.len();
        let (mut fork, sizes) = lists.part(sense, split, stretch.clone(), first);
        let starts: Vec<usize> =
            sizes.iter().scan(stretch.start, |at, size| Some(std::mem::replace(at, *at + size))).collect();
        lists.deal_rows(&starts, stretch.clone());
        let waiting = pending.len();
        for (start, size) in starts.iter().zip(sizes) {
            let child = lists.leaf(*start..start + size);
            if child.wrong() > 0 && level + 1 < depth {
                pending.push((tree.nodes.len(), *start..start + size, level + 1));
            }
            tree.nodes.push(child);
        }
        if pending.len() > waiting {
            lists.deal_numbers(&starts, stretch.clone());
        }
        if let Fork::Options { seen, unseen } = &mut fork
            && Some(seen.len()) < senses[sense].option_count()
        {
            *unseen = Some(leaf_saying(tree.nodes[place].answer, first, &mut tree.nodes));
        }
        tree.nodes[place].question = Some(Question { sense, gain: gain(split), fork });
        if tree.nodes.len() > most {
            return Err(TooLarge);
        }
    }
    Ok(tree)
}

/// One of the children from `first` on that will stay a leaf with this answer, or else a new one.
fn leaf_saying(answer: u32, first: usize, nodes: &mut Vec<Node>) -> usize {
    (first..nodes.len()).find(|child| nodes[*child].answer == answer && nodes[*child].wrong() == 0).unwrap_or_else(
        || {
            nodes.push(Node { rows: 0, answer, commonest: Vec::new(), question: None });
            nodes.len() - 1
        },
    )
}

impl<'a> Lists<'a> {
    fn new(examples: &'a Examples, mut rows: Vec<u32>) -> Self {
        let ranked = |sense: &Sense| {
            let rows = if sense.option_count().is_none() { &rows[..] } else { &[] };
            let mut ranked: Vec<_> = rows.iter().map(|&row| Ranked { value: sense.cells[row as usize], row }).collect();
            ranked.sort_unstable_by(|a, b| a.value.total_cmp(&b.value));
            ranked
        };
        let by_number = examples.senses().iter().map(ranked).collect();
        rows.sort_by_key(|row| examples.target().answers[*row as usize]);
        let (parts, spare_rows, spare_ranked) = (vec![0; examples.rows()], Vec::new(), Vec::new());
        Self { examples, by_answer: rows, by_number, parts, spare_rows, spare_ranked }
    }

    /// The rows of each answer.
    fn runs(&self, stretch: Range<usize>) -> impl Iterator<Item = (u32, &[u32])> {
        let answer = |row: &u32| self.examples.target().answers[*row as usize];
        self.by_answer[stretch].chunk_by(move |a, b| answer(a) == answer(b)).map(move |run| (answer(&run[0]), run))
    }

    fn tally(&self, stretch: Range<usize>) -> Vec<(u32, u32)> {
        self.runs(stretch).map(|(answer, run)| (answer, run.len() as u32)).collect()
    }

    /// Of two answers that are as common, it says the one whose rows had fewer cells missing, or else the earlier.
    fn leaf(&self, stretch: Range<usize>) -> Node {
        let mut runs: Vec<(u32, &[u32])> = self.runs(stretch.clone()).collect();
        let gaps = |run: &[u32]| run.iter().map(|row| self.examples.gaps(*row)).sum::<u32>();
        runs.sort_by_cached_key(|(_, run)| (Reverse(run.len()), gaps(run)));
        let commonest = runs.iter().take(COMMONEST).map(|(answer, run)| (*answer, run.len() as u32)).collect();
        Node { rows: stretch.len() as u32, answer: runs[0].0, commonest, question: None }
    }

    /// Marks each row with its child, and gives the children's sizes. They will be the nodes from `first` on.
    fn part(&mut self, sense: usize, split: Split, stretch: Range<usize>, first: usize) -> (Fork, Vec<usize>) {
        if let Some(ranked) = self.by_number[sense].get(stretch.clone()) {
            ranked.iter().enumerate().for_each(|(n, it)| self.parts[it.row as usize] = u32::from(n >= split.under));
            let bound = threshold::between(ranked[split.under - 1].value, ranked[split.under].value);
            return (
                Fork::Number { bound, under: first, rest: first + 1 },
                vec![split.under, ranked.len() - split.under],
            );
        }
        let Sense { kind, cells, .. } = &self.examples.senses()[sense];
        if *kind == SenseKind::Flag {
            let rows = &self.by_answer[stretch];
            rows.iter().for_each(|row| self.parts[*row as usize] = u32::from(cells[*row as usize] != 0.0));
            let seen = vec![(0, first), (1, first + 1)];
            return (Fork::Options { seen, unseen: None }, vec![split.under, rows.len() - split.under]);
        }
        let mut rows: Vec<(u32, u32)> =
            self.by_answer[stretch].iter().map(|row| (cells[*row as usize] as u32, *row)).collect();
        rows.sort_unstable_by_key(|(option, _)| *option);
        let (mut seen, mut sizes) = (Vec::new(), Vec::new());
        for (part, alike) in rows.chunk_by(|a, b| a.0 == b.0).enumerate() {
            alike.iter().for_each(|(_, row)| self.parts[*row as usize] = part as u32);
            seen.push((alike[0].0, first + part));
            sizes.push(alike.len());
        }
        (Fork::Options { seen, unseen: None }, sizes)
    }

    fn deal_rows(&mut self, starts: &[usize], stretch: Range<usize>) {
        deal(&mut self.by_answer, stretch, starts, &mut self.spare_rows, |row| self.parts[row as usize]);
    }

    fn deal_numbers(&mut self, starts: &[usize], stretch: Range<usize>) {
        for ranked in self.by_number.iter_mut().filter(|ranked| !ranked.is_empty()) {
            deal(ranked, stretch.clone(), starts, &mut self.spare_ranked, |it| self.parts[it.row as usize]);
        }
    }
}

/// Moves each item of the stretch into its part, which begins at one of `starts`, and keeps their order.
fn deal<T: Copy>(list: &mut [T], stretch: Range<usize>, starts: &[usize], spare: &mut Vec<T>, part: impl Fn(T) -> u32) {
    spare.clear();
    spare.extend_from_slice(&list[stretch]);
    if let [mut first, mut second] = *starts {
        // With two parts, which is usual, both places stay in registers and nothing has to be predicted.
        for item in spare {
            let is_second = part(*item) as usize;
            list[std::hint::select_unpredictable(is_second == 1, second, first)] = *item;
            (first, second) = (first + 1 - is_second, second + is_second);
        }
    } else {
        let mut next = starts.to_vec();
        for item in spare {
            let at = &mut next[part(*item) as usize];
            list[*at] = *item;
            *at += 1;
        }
    }
}
