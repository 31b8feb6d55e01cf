//! The chained rules, and what their senses do.

use fastrand::Rng;

pub const SENSES: usize = 200;
pub const RULES: usize = 1000;
const LAYERS: usize = 4;
const CHANGES: usize = 5;
/// What every sense starts at.
pub const START: u8 = 50;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Test {
    pub sense: usize,
    pub is_over: bool,
    pub bound: u8,
}

/// It concludes the fact that has its own number.
pub struct Rule {
    pub tests: [Test; 2],
    pub fact: Option<usize>,
}

/// A sense, and its new value.
pub type Changes = [(usize, u8); CHANGES];

impl Test {
    pub fn sign(self) -> char {
        if self.is_over { '>' } else { '<' }
    }
}

/// So many groups of `RULES` rules, each on `SENSES` senses of its own. The first is the same whatever their number.
pub fn rules(groups: usize) -> Vec<Rule> {
    let (mut random, width) = (Rng::with_seed(1), RULES / LAYERS);
    let rule = |position: usize| {
        let tests = [(); 2].map(|()| {
            // Each holds for 50% to 95% of values, so that the last layer is reached often enough.
            let (is_over, margin) = (random.bool(), 5 * random.u8(1..=10));
            let sense = position / RULES * SENSES + random.usize(..SENSES);
            Test { sense, is_over, bound: if is_over { margin - 1 } else { 100 - margin } }
        });
        let layer_before = (position % RULES >= width).then(|| (position / width - 1) * width);
        Rule { tests, fact: layer_before.map(|first| first + random.usize(..width)) }
    };
    (0..groups * RULES).map(rule).collect()
}

/// Only the first group's senses change.
pub fn changes(ticks: usize) -> Vec<Changes> {
    let mut random = Rng::with_seed(2);
    let tick = |_| {
        let senses = random.choose_multiple(0..SENSES, CHANGES);
        std::array::from_fn(|change| (senses[change], random.u8(..100)))
    };
    (0..ticks).map(tick).collect()
}
