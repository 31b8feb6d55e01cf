//! Numbers, to as many decimals as a comparison needs.

use wits_sandbox::Words;

/// A value, its bound, and the gap between them, to as many decimals as the bound was typed with. With `is_exact`, to
/// as many more as it takes to tell them apart.
pub fn compared(value: f32, bound: f32, is_exact: bool) -> [String; 3] {
    let to = |digits: usize, number: f32| Words::rounded(number.into(), digits);
    let usual = if value.abs().min(bound.abs()) < 2.0 { 2 } else { 1 };
    let typed = (usual..=3).find(|digits| to(*digits, bound).parse() == Ok(bound)).unwrap_or(usual);
    let is_clear = |digits: &usize| !is_exact || value == bound || to(*digits, value) != to(*digits, bound);
    let digits = (typed..9).find(is_clear).unwrap_or(9);
    // The gap is of the numbers as they are shown, so that the three add up.
    let [value, bound] = [value, bound].map(|number| to(digits, number));
    let gap = value.parse::<f64>().ok().zip(bound.parse::<f64>().ok()).map_or(0.0, |(a, b)| (a - b).abs());
    [value, bound, to(digits, gap as f32)]
}
