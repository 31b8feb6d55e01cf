//! Runs contestants through the same ticks.

use std::time::{Duration, Instant};

use crate::senses::{self, Senses};

pub const AGENTS: usize = 10_000;
const TICKS: usize = 1000;
const ROUNDS: usize = 5;

pub trait Contestant {
    /// This is not timed.
    fn write(&mut self, senses: &[Senses]);
    /// One second, for every agent.
    fn tick(&mut self);
    fn scores(&self) -> Vec<f32>;
}

/// Nanoseconds for one agent's tick. They take turns, so that a noisy spell slows all alike, and each tick counts at its
/// quickest of several rounds.
pub fn race<const N: usize>(sharing: usize, field: impl Fn() -> [Box<dyn Contestant>; N]) -> [f64; N] {
    let mut best = vec![[Duration::MAX; N]; TICKS];
    for _ in 0..ROUNDS {
        let (mut field, mut rng) = (field(), fastrand::Rng::with_seed(1));
        let mut senses = vec![Senses::default(); AGENTS];
        for best in &mut best {
            senses::drift(&mut senses, sharing, &mut rng);
            for (contestant, best) in field.iter_mut().zip(best) {
                contestant.write(&senses);
                let began = Instant::now();
                contestant.tick();
                *best = began.elapsed().min(*best);
            }
        }
        let scores = field[0].scores();
        assert!(scores.iter().filter(|score| **score > 0.0).count() > AGENTS / 2, "most agents did nothing");
        for (position, contestant) in field.iter().enumerate() {
            assert!(contestant.scores() == scores, "contestant {position} does not agree with the first");
        }
    }
    let total = |position: usize| best.iter().map(|tick| tick[position]).sum::<Duration>();
    std::array::from_fn(|position| total(position).as_secs_f64() * 1e9 / (AGENTS * TICKS) as f64)
}
