//! Rows that agree in every sense and differ in their answer. Nothing can get them all right.

use std::cmp::Ordering;

use wits_model::capitalised;

use super::Examples;
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contradiction {
    /// Each answer, with the numbers of the rows that give it.
    pub sides: Vec<(String, Vec<u32>)>,
    /// Some of the rows had missing cells, so they may have differed there.
    pub has_gaps: bool,
}

impl Examples {
    /// In the order of their first rows.
    pub fn contradictions(&self) -> Vec<Contradiction> {
        let compare = |a: &u32, b: &u32| {
            let mut by_sense = self.senses.iter().map(|it| it.cells[*a as usize].total_cmp(&it.cells[*b as usize]));
            by_sense.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
        };
        let answer = |row: &u32| self.target.answers[*row as usize];
        let mut rows = self.all_rows();
        rows.sort_unstable_by(|a, b| compare(a, b).then_with(|| (answer(a), a).cmp(&(answer(b), b))));

        let side = |rows: &[u32]| {
            let numbers = rows.iter().map(|row| self.numbers[*row as usize]).collect::<Vec<_>>();
            (self.target.values[answer(&rows[0]) as usize].clone(), numbers)
        };
        let contradiction = |alike: &[u32]| {
            let mut sides: Vec<_> = alike.chunk_by(|a, b| answer(a) == answer(b)).map(side).collect();
            sides.sort_by_key(|(_, numbers)| numbers[0]);
            Contradiction { sides, has_gaps: alike.iter().any(|row| self.gaps(*row) > 0) }
        };
        let groups = rows.chunk_by(|a, b| compare(a, b).is_eq());
        let split = groups.filter(|alike| alike.first().map(answer) != alike.last().map(answer));
        let mut found: Vec<Contradiction> = split.map(contradiction).collect();
        found.sort_by_key(|it| it.sides[0].1[0]);
        found
    }
}

impl Contradiction {
    /// The numbers of all its rows, in order.
    pub fn rows(&self) -> Vec<u32> {
        let mut rows: Vec<u32> = self.sides.iter().flat_map(|(_, rows)| rows).copied().collect();
        rows.sort_unstable();
        rows
    }

    /// Such as "Rows 2 and 9 say flee, but row 5 says attack."
    pub fn sentence(&self) -> String {
        const MOST: usize = 4;
        let says = |(answer, rows): &(String, Vec<u32>)| {
            format!("{} {} {answer}", words::rows(rows), if rows.len() == 1 { "says" } else { "say" })
        };
        let mut sides = self.sides.iter().take(MOST).map(says);
        let first = capitalised(&sides.next().unwrap_or_default());
        let more = if self.sides.len() > MOST { ", and so on" } else { "" };
        let gaps = if self.has_gaps { " They may differ in their missing cells." } else { "" };
        format!("{first}, but {}{more}.{gaps}", sides.collect::<Vec<_>>().join(", and "))
    }
}
