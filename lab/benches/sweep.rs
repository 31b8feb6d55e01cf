//! How much faster two threads sweep than one.

use std::time::Instant;

use wits_lab::Progress;
use wits_lab::sweep::{Seeds, Sweep};
use wits_model::Analysis;

const ROUNDS: usize = 7;

fn main() {
    println!("| Sample | Runs | One thread | Two threads | Ratio |\n|---|---|---|---|---|");
    for (sample, runs) in [("duel", 3000), ("stealth-guard", 200)] {
        let project = wits_project::Sample::named(sample).expect("it is built in").project();
        let sweep =
            Sweep::new(&project, &Analysis::of(&project), project.experiments.ordered()[0]).expect("it can run");
        let pools =
            [1, 2].map(|count| rayon::ThreadPoolBuilder::new().num_threads(count).build().expect("threads start"));
        let mut quickest = [f64::MAX; 2];
        for _ in 0..ROUNDS {
            let results = [0, 1].map(|pool| {
                let began = Instant::now();
                let results = pools[pool].install(|| sweep.run(Seeds::first(runs), &Progress::default()));
                quickest[pool] = quickest[pool].min(began.elapsed().as_secs_f64());
                results.expect("nothing cancels it")
            });
            assert!(results[0] == results[1]);
        }
        let (all, [one, two]) = (runs as usize * sweep.combinations(), quickest);
        println!("| `{sample}` | {all} | {one:.2} s | {two:.2} s | {:.2}× |", one / two);
    }
}
