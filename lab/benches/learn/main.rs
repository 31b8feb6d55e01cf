//! Times the tree learner beside scikit-learn, on the same tables and in CPU time. It needs `python3` with
//! `scikit-learn`.

mod tables;

use std::process::Command;

use cpu_time::ProcessTime;
use wits_importers::table::Grid;
use wits_lab::tree::{Learned, Options, Report};
use wits_lab::{Examples, HoldOut, Reading};

const ROWS: usize = 100_000;
/// Further rows, which neither learner sees.
const FRESH: usize = 20_000;
const ROUNDS: usize = 3;

struct Outcome {
    seconds: f64,
    leaves: f64,
    given: f64,
    fresh: f64,
}

fn main() {
    println!(
        "| Table | Wits | scikit-learn | Ratio | Leaves | Right on the rows given | On fresh rows | Reading | Report |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    let mut version = String::new();
    for recipe in tables::RECIPES {
        let (table, longer) = (recipe.table(ROWS), recipe.table(ROWS + FRESH));
        let (reading, examples) = quickest(|| read(&table));
        let (seconds, tree) = quickest(|| Learned::of(&examples, Options::default()).expect("the tree fits"));
        let (reporting, report) = quickest(|| Report::of(&examples, Options::default(), HoldOut::default()));
        let fresh = tree.score(&read(&longer), &(ROWS as u32..(ROWS + FRESH) as u32).collect::<Vec<_>>());
        let given = report.expect("the tree fits").given.accuracy();
        let ours = Outcome { seconds, leaves: tree.leaves() as f64, given, fresh: fresh.accuracy() };
        let theirs = peer(&longer, &mut version);

        // Both grow their trees in full. They differ only in ties, bounds and how they part a choice.
        assert!((ours.given - theirs.given).abs() < 1e-9, "{}: {} and {}", recipe.name, ours.given, theirs.given);
        assert!((ours.fresh - theirs.fresh).abs() < 0.03, "{}: {} and {}", recipe.name, ours.fresh, theirs.fresh);
        let cells = [
            recipe.name.to_owned(),
            format!("{:.0} ms", ours.seconds * 1e3),
            format!("{:.0} ms", theirs.seconds * 1e3),
            format!("{:.2}×", ours.seconds / theirs.seconds),
            format!("{}; {}", ours.leaves, theirs.leaves),
            format!("{:.1}; {:.1}%", ours.given * 100.0, theirs.given * 100.0),
            format!("{:.1}; {:.1}%", ours.fresh * 100.0, theirs.fresh * 100.0),
            format!("{:.0} ms", reading * 1e3),
            format!("{:.0} ms", reporting * 1e3),
        ];
        println!("| {} |", cells.join(" | "));
    }
    println!("\nscikit-learn {version}. The target is a ratio of 1× at most.");
}

fn read(table: &str) -> Examples {
    let grid = Grid::read(table.as_bytes(), "csv").expect("the table is sound");
    Examples::of(&grid, &Reading { target: grid.headings().len() - 1, ..Reading::default() }).expect("it has examples")
}

fn quickest<T>(work: impl Fn() -> T) -> (f64, T) {
    let timed = |_| {
        let (start, result) = (ProcessTime::now(), work());
        (start.elapsed().as_secs_f64(), result)
    };
    (0..ROUNDS).map(timed).min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are rounds")
}

fn peer(table: &str, version: &mut String) -> Outcome {
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    std::fs::write(&file, table).expect("room for the table");
    let mut python = Command::new("python3");
    python.args(["-c", include_str!("peer.py")]).arg(file.path()).args([ROWS, ROUNDS].map(|it| it.to_string()));
    let output = python.env("OMP_NUM_THREADS", "1").env("OPENBLAS_NUM_THREADS", "1").output().expect("python3 runs");
    assert!(output.status.success(), "Try `pip install scikit-learn`.\n{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8_lossy(&output.stdout);
    let mut words = printed.split_whitespace();
    *version = words.next().unwrap_or_default().to_owned();
    let [seconds, leaves, given, fresh] =
        [(); 4].map(|()| words.next().and_then(|it| it.parse().ok()).expect("a number"));
    Outcome { seconds, leaves, given, fresh }
}
