//! Choosing parents by single runs, and not by their mean (epsilon-lexicase selection: La Cava and others, 2016).
//!
//! A net that alone copes with a rare situation has a poor mean, but is worth breeding from. Without that, a search
//! settles on the first net that copes with the common ones.

use fastrand::Rng;

use super::candidate::{Aim, Candidate};

/// One for each target in each of a generation's runs.
pub(super) struct Heats(Vec<Heat>);

struct Heat {
    /// By candidate. Higher is better.
    merits: Vec<f64>,
    /// A gap that is no more than this is a tie.
    slack: f64,
}

impl Heats {
    pub fn of(candidates: &[Candidate], aims: &[Aim]) -> Self {
        let mut heats = Vec::new();
        for (target, aim) in aims.iter().enumerate() {
            let values = candidates.iter().flat_map(|it| it.latest[target].iter().flatten());
            let way = values.map(|value| aim.value - value).sum::<f64>().signum();
            for run in 0..candidates.first().map_or(0, |it| it.latest[target].len()) {
                let merit = |it: &Candidate| it.latest[target][run].map_or(f64::MIN, |value| value * way);
                let merits: Vec<f64> = candidates.iter().map(merit).collect();
                let middle = median(merits.clone());
                let slack = median(merits.iter().map(|merit| (merit - middle).abs()).collect());
                heats.push(Heat { merits, slack });
            }
        }
        Self(heats)
    }

    /// The place of one who is left when the heats, in a random order, have each kept only their best.
    pub fn winner(&self, random: &mut Rng) -> usize {
        let mut left: Vec<usize> = (0..self.0.first().map_or(1, |heat| heat.merits.len())).collect();
        // Drawn as `u32`s, since a `usize` draws differently where it has another width.
        let mut heats: Vec<(u32, &Heat)> = self.0.iter().map(|heat| (random.u32(..), heat)).collect();
        heats.sort_by_key(|(draw, _)| *draw);
        for (_, Heat { merits, slack }) in heats {
            let best = left.iter().map(|it| merits[*it]).fold(f64::MIN, f64::max);
            let kept: Vec<usize> = left.iter().copied().filter(|it| merits[*it] >= best - slack).collect();
            if !kept.is_empty() {
                left = kept;
            }
        }
        left[random.u32(..left.len() as u32) as usize]
    }
}

/// The lower of the middle two, so that where runs are won or lost, a loss is never a tie.
fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2]
}
