//! Making a plan from nothing, beside the `dogoap` crate. Neither is timed while it reads its problem.

mod by_dogoap;
mod by_wits;
mod problems;

use std::time::{Duration, Instant};

use by_dogoap::Dogoap;
use by_wits::Wits;
use problems::Problem;

const ROUNDS: usize = 15;
const RANDOM_PROBLEMS: u64 = 100;
/// Quick plans are repeated for about this long, so that the clock's own time does not count.
const BATCH: Duration = Duration::from_micros(500);

trait Solver {
    fn new(problem: &Problem) -> Self;
    fn plan(&mut self);
    /// Of the plan that it finds.
    fn cost(&mut self) -> Option<usize>;
}

struct Result {
    cost: Option<usize>,
    wits: f64,
    dogoap: f64,
}

/// Microseconds for one plan.
fn time(solver: &mut impl Solver) -> f64 {
    let (began, mut plans) = (Instant::now(), 0.0);
    while plans == 0.0 || began.elapsed() < BATCH {
        solver.plan();
        plans += 1.0;
    }
    began.elapsed().as_secs_f64() * 1e6 / plans
}

/// They take turns, and each counts at its quickest. None if dogoap's plan is not the cheapest, which its estimate allows.
fn race(problem: &Problem) -> Option<Result> {
    let (mut wits, mut dogoap) = (Wits::new(problem), Dogoap::new(problem));
    let (cost, theirs) = (wits.cost(), dogoap.cost());
    assert!(cost.is_some() == theirs.is_some() && cost <= theirs, "Wits found {cost:?}, and dogoap {theirs:?}");
    let quickest = |best: [f64; 2], _| [best[0].min(time(&mut wits)), best[1].min(time(&mut dogoap))];
    let [wits, dogoap] = (0..ROUNDS).fold([f64::INFINITY; 2], quickest);
    (cost == theirs).then_some(Result { cost, wits, dogoap })
}

fn row(name: &str, results: &[Result]) {
    let mean = |of: fn(&Result) -> f64| results.iter().map(of).sum::<f64>() / results.len() as f64;
    let (cost, wits, dogoap) = (mean(|it| it.cost.unwrap_or(0) as f64), mean(|it| it.wits), mean(|it| it.dogoap));
    let least = results.iter().map(|it| it.dogoap / it.wits).fold(f64::INFINITY, f64::min);
    println!("| {name} | {cost:.0} | {wits:.1} | {dogoap:.1} | {:.1}× | {least:.1}× |", dogoap / wits);
}

pub fn report() {
    println!("\n| One plan | Its cost | Wits, µs | dogoap, µs | dogoap over Wits | The least, for one problem |");
    println!("|---|---|---|---|---|---|");
    let named = [
        ("A soldier: 9 operators", problems::soldier()),
        ("A miner: 3 operators on numbers", problems::miner()),
        ("A chain of 20 steps", problems::chain()),
        ("10 errands in any order", problems::errands()),
    ];
    for (name, problem) in named {
        row(name, &[race(&problem).expect("the plans should cost the same")]);
    }
    let results = (0..RANDOM_PROBLEMS).filter_map(|seed| race(&problems::random(seed)));
    let (solved, impossible): (Vec<_>, Vec<_>) = results.partition(|result| result.cost.is_some());
    row(&format!("{} random problems with a plan, on average", solved.len()), &solved);
    row(&format!("{} with none", impossible.len()), &impossible);
    let dearer = RANDOM_PROBLEMS as usize - solved.len() - impossible.len();
    println!("\nLeft out: {dearer} random problems for which dogoap's plan cost more than that of Wits.");
}
