//! A loop that tests every rule once, in an order in which that is enough. It has no agenda and fires nothing.

use std::time::{Duration, Instant};

use super::Engine;
use super::network::{Changes, Rule, SENSES, START, Test};

pub struct Loop<'a> {
    rules: &'a [Rule],
    values: [f32; SENSES],
    facts: Vec<bool>,
}

impl<'a> Loop<'a> {
    pub fn new(rules: &'a [Rule]) -> Self {
        Self { rules, values: [START.into(); SENSES], facts: vec![false; rules.len()] }
    }
}

impl Engine for Loop<'_> {
    fn run(&mut self, ticks: &[Changes]) -> Duration {
        let began = Instant::now();
        for changes in ticks {
            changes.iter().for_each(|(sense, value)| self.values[*sense] = f32::from(*value));
            let passes = |test: &Test| {
                let (value, bound) = (self.values[test.sense], f32::from(test.bound));
                if test.is_over { value > bound } else { value < bound }
            };
            for (n, rule) in self.rules.iter().enumerate() {
                self.facts[n] = rule.fact.is_none_or(|fact| self.facts[fact]) && rule.tests.iter().all(passes);
            }
            std::hint::black_box(&mut self.facts);
        }
        began.elapsed()
    }

    fn holds(&self, fact: usize) -> bool {
        self.facts[fact]
    }
}
