//! What a second thread gains.

use std::time::{Duration, Instant};

use wits_runtime::{Brain, Output};

use crate::by_wits::Together;
use crate::race::Contestant;
use crate::senses::{self, MIXED, Senses};

const AGENTS: usize = 1_000_000;
const TICKS: usize = 120;
/// The guards all begin alike, and take this long to spread over their states.
const WARMING: usize = 80;

pub fn gain(brain: &Brain) -> f64 {
    let (mut crowds, mut best) = ([(); 2].map(|()| Together::new(brain, AGENTS)), [Duration::MAX; 2]);
    let (mut senses, mut rng) = (vec![Senses::default(); AGENTS], fastrand::Rng::with_seed(1));
    for tick in 0..TICKS {
        senses::drift(&mut senses, MIXED, &mut rng);
        for (threads, (guards, best)) in (1..).zip(crowds.iter_mut().zip(&mut best)) {
            guards.write(&senses);
            let began = Instant::now();
            std::thread::scope(|scope| {
                let mut parts = guards.crowd.parts(threads);
                let own = parts.next();
                parts.for_each(|mut part| _ = scope.spawn(move || part.tick(1.0, &mut Output::new(), |_, _| {})));
                own.into_iter().for_each(|mut part| part.tick(1.0, &mut Output::new(), |_, _| {}));
            });
            if tick >= WARMING {
                *best = began.elapsed().min(*best);
            }
        }
    }
    assert!(crowds[0].scores() == crowds[1].scores(), "threads changed the result");
    best[0].as_secs_f64() / best[1].as_secs_f64()
}
