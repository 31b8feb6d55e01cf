//! The genetic operators. A gene is a dial's place in its range, from 0 to 1.

use fastrand::Rng;

pub(super) type Genes = Vec<f64>;

/// How many are drawn, of whom the best becomes a parent.
const TOURNAMENT: usize = 3;
/// How far beyond its parents a child may fall, as a part of the gap between them.
const OVERSHOOT: f64 = 0.25;
/// The furthest that a mutation moves a gene: at first, and at last.
const REACH: (f64, f64) = (0.4, 0.08);
const COOLING: f64 = 0.85;

/// Spread so that each gene has one founder in every part of its range.
pub(super) fn founders(count: usize, genes: usize, random: &mut Rng) -> Vec<Genes> {
    let mut founders = vec![Genes::new(); count];
    for _ in 0..genes {
        // Drawn as `u32`s, since a `usize` draws differently where it has another width.
        let mut parts: Vec<(u32, usize)> = (0..count).map(|part| (random.u32(..), part)).collect();
        parts.sort_unstable();
        founders.iter_mut().zip(parts).for_each(|(it, (_, part))| it.push((part as f64 + random.f64()) / count as f64));
    }
    founders
}

/// `ranked` has the best first.
pub(super) fn parent<'a>(ranked: &[&'a Genes], random: &mut Rng) -> &'a Genes {
    ranked[(0..TOURNAMENT).map(|_| random.u32(..ranked.len() as u32)).min().unwrap_or(0) as usize]
}

pub(super) fn child(ranked: &[&Genes], generation: u32, random: &mut Rng) -> Genes {
    let (mother, father) = (parent(ranked, random), parent(ranked, random));
    let reach = (REACH.0 * libm::pow(COOLING, generation.into())).max(REACH.1);
    let gene = |(a, b): (&f64, &f64)| {
        let crossed = a + (b - a) * (random.f64() * (1.0 + 2.0 * OVERSHOOT) - OVERSHOOT);
        let mutates = random.f64() * (mother.len() as f64) < 1.0;
        (crossed + if mutates { (random.f64() - random.f64()) * reach } else { 0.0 }).clamp(0.0, 1.0)
    };
    mother.iter().zip(father).map(gene).collect()
}
