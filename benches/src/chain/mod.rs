//! 1,000 chained rules, with 5 of their 200 senses changing in each tick.

mod by_clips;
mod by_hand;
mod by_wits;
mod network;

use std::time::Duration;

use by_wits::{Incremental, Nudged};
use network::{Changes, RULES, SENSES, START};

use crate::ratio;

const TICKS: usize = 4000;
/// The ticks between two looks at the facts, which are not timed.
const BATCH: usize = 200;
const ROUNDS: usize = 5;

trait Engine {
    fn run(&mut self, ticks: &[Changes]) -> Duration;
    fn holds(&self, fact: usize) -> bool;
}

struct Result {
    time: Duration,
    checksum: usize,
}

fn race(mut engine: impl Engine, ticks: &[Changes]) -> Option<Result> {
    let mut result = Result { time: Duration::ZERO, checksum: 0 };
    for batch in ticks.chunks(BATCH) {
        result.time += engine.run(batch);
        result.checksum += (0..RULES).filter(|fact| engine.holds(*fact)).map(|fact| fact + 1).sum::<usize>();
    }
    Some(result)
}

pub fn report() {
    let (rules, ticks) = (network::rules(1), network::changes(TICKS));
    let (small, large) = (Incremental::new(&rules, false), Incremental::new(&network::rules(10), false));
    let unindexed = Incremental::new(&rules, true);
    let runners: [(&str, &dyn Fn() -> Option<Result>); 5] = [
        ("Wits", &|| race(small.clone(), &ticks)),
        ("Wits, with 9,000 more rules on 1,800 other senses", &|| race(large.clone(), &ticks)),
        ("Wits, testing every condition", &|| {
            race(Nudged { inner: unindexed.clone(), values: [START; SENSES] }, &ticks)
        }),
        ("A hand-written loop over every rule", &|| race(by_hand::Loop::new(&rules), &ticks)),
        ("CLIPS", &|| by_clips::run(&rules, &ticks)),
    ];
    let (mut best, mut checksum) = ([f64::NAN; 5], None);
    for (position, (name, run)) in (0..ROUNDS).flat_map(|_| runners.iter().enumerate()) {
        let Some(result) = run() else { continue };
        assert_eq!(*checksum.get_or_insert(result.checksum), result.checksum, "{name} holds other facts");
        best[position] = best[position].min(result.time.as_secs_f64() * 1e6 / TICKS as f64);
    }
    println!("\n| 1,000 chained rules | Microseconds for a tick |\n|---|---|");
    runners.iter().zip(best).for_each(|((name, _), time)| println!("| {name} | {time:.2} |"));
    let [wits, more, every, by_hand, clips] = best;
    if clips.is_nan() {
        println!("\nCLIPS was not measured, since there is no `clips` to run.");
    }
    println!("\n| Work | Measured | Target |\n|---|---|---|");
    ratio("Testing every condition, over Wits", every / wits, "10× at least");
    ratio("A hand-written loop over every rule, over Wits", by_hand / wits, "");
    ratio("CLIPS, over Wits", clips / wits, "10× at least");
    ratio("10 times the rules, over 1,000", more / wits, "1.5× at most");
}
