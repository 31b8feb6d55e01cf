//! What holds for any table.

use std::collections::HashMap;

use fastrand::Rng;
use wits_lab::tree::{Learned, Options, Report};
use wits_lab::{Examples, HoldOut, SenseKind};

use crate::rig::{examples, learn, learned_perfectly, leaves_run, problems};

/// Unless it is `messy`, no cell is missing and rows that are alike have one answer.
pub fn table(random: &mut Rng, messy: bool) -> String {
    let mut kinds: Vec<u8> = (0..random.usize(1..6)).map(|_| random.u8(..5)).collect();
    if random.u8(..8) == 0 {
        // More flags than are counted together.
        kinds.extend([0; 20]);
    }
    let mut table = (0..kinds.len()).map(|n| format!("c{n},")).collect::<String>() + "out\n";
    let (mut answers, count) = (HashMap::new(), random.u8(1..8));
    for _ in 0..random.usize(1..80) {
        let cell = |kind: &u8| match kind {
            _ if messy && random.u8(..10) == 0 => "?,".to_owned(),
            0 => format!("{},", random.bool()),
            1 => format!("o{},", random.u8(..5)),
            2 => format!("{},", random.i8(-3..4)),
            3 => format!("{:e},", f32::from_bits(1e7_f32.to_bits() + random.u32(..6))),
            _ => format!("{:e},", (random.f32() - 0.5) * 10_f32.powi(random.i32(-9..12))),
        };
        let senses: String = kinds.iter().map(cell).collect();
        let fresh = random.u8(..count);
        let answer = if messy { fresh } else { *answers.entry(senses.clone()).or_insert(fresh) };
        table += &format!("{senses}a{answer}\n");
    }
    table
}

#[test]
fn a_table_without_contradictions_is_learned_perfectly() {
    for seed in 0..150 {
        learned_perfectly(&table(&mut Rng::with_seed(seed), false));
    }
}

#[test]
fn the_exported_tree_answers_as_the_report_says() {
    for seed in 0..150 {
        let mut random = Rng::with_seed(seed);
        let examples = examples(&table(&mut random, true));
        let options = Options { depth: random.bool().then(|| random.usize(..4)), prune: random.bool() };
        let tree = Learned::of(&examples, options).unwrap();
        let project = tree.project(&examples).unwrap();
        let said = (0..examples.rows()).map(|row| &examples.target().values[tree.answer(&examples, row) as usize]);
        assert!(said.eq(&leaves_run(&project, &examples)), "seed {seed}");
        assert_eq!(problems(&project), [""; 0], "seed {seed}");
        assert!(tree.depth() <= options.depth.unwrap_or(usize::MAX), "seed {seed}");
    }
}

#[test]
fn a_full_tree_is_wrong_only_where_rows_are_outvoted() {
    for seed in 0..150 {
        let examples = examples(&table(&mut Rng::with_seed(seed), true));
        let report = Report::of(&examples, Options::default(), HoldOut::default()).unwrap();
        let largest = |sides: &[(String, Vec<u32>)]| sides.iter().map(|(_, rows)| rows.len()).max().unwrap();
        let outvoted: usize = report.contradictions.iter().map(|it| it.rows().len() - largest(&it.sides)).sum();
        assert_eq!(report.given.rows - report.given.right, outvoted, "seed {seed}");
    }
}

/// The entropy that is left when the rows are parted by this key, straight from the definition.
fn left_after(examples: &Examples, key: impl Fn(usize) -> u32) -> f64 {
    let answers = &examples.target().answers;
    let surprise = |row: usize| {
        let part: Vec<usize> = (0..answers.len()).filter(|other| key(*other) == key(row)).collect();
        -(part.iter().filter(|other| answers[**other] == answers[row]).count() as f64 / part.len() as f64).log2()
    };
    (0..answers.len()).map(surprise).sum::<f64>() / answers.len() as f64
}

#[test]
fn gains_are_those_of_the_definition() {
    for seed in 0..40 {
        let examples = examples(&table(&mut Rng::with_seed(seed), true));
        let (tree, entropy) = (learn(&examples), left_after(&examples, |_| 0));
        assert!((tree.entropy - entropy).abs() < 1e-9, "seed {seed}");
        for (sense, gain) in examples.senses().iter().zip(&tree.gains) {
            let at = |bound: &f32| left_after(&examples, |row| u32::from(sense.cells[row] < *bound));
            let left = match sense.kind {
                SenseKind::Number { .. } => sense.cells.iter().map(at).fold(entropy, f64::min),
                _ => left_after(&examples, |row| sense.cells[row] as u32),
            };
            assert!((entropy - left - gain).abs() < 1e-9, "seed {seed}, {}", sense.name);
        }
    }
}
