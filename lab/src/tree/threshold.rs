//! Bounds that a designer would have picked.

/// The roundest number near the middle that `low` is under and `high` is not.
pub(super) fn between(low: f32, high: f32) -> f32 {
    let (middle, gap) = (f64::from(low).midpoint(high.into()), f64::from(high) - f64::from(low));
    let coarsest = libm::log10(gap).ceil() as i32;
    let rounded = |power: i32| format!("{}e{power}", (middle / libm::exp10(power.into())).round()).parse::<f32>().ok();
    let fits = |bound: &f32| low < *bound && *bound <= high && (f64::from(*bound) - middle).abs() <= gap / 4.0;
    (coarsest - 2..=coarsest).rev().filter_map(rounded).find(fits).unwrap_or(high) + 0.0
}

/// As code, which reads back as the same number.
pub(super) fn written(bound: f32) -> String {
    if bound == 0.0 || (1e-5..1e9).contains(&bound.abs()) { bound.to_string() } else { format!("{bound:e}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bounds_are_round() {
        let cases = [(20.0, 30.0, "25"), (3.0, 4.0, "3.5"), (87.3, 118.9, "100"), (-0.4, 0.3, "0"), (0.1, 0.2, "0.15")];
        for (low, high, bound) in cases {
            assert_eq!(written(between(low, high)), bound);
        }
    }

    #[test]
    fn a_bound_parts_any_two_numbers() {
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..20_000 {
            let a = f32::from_bits(random.u32(..));
            let b = if random.bool() { f32::from_bits(random.u32(..)) } else { a.next_up() };
            if a.is_finite() && b.is_finite() && a != b {
                let bound = written(between(a.min(b), a.max(b))).parse::<f64>().unwrap() as f32;
                assert!(a.min(b) < bound && bound <= a.max(b), "{a:e} {b:e} {bound:e}");
            }
        }
    }
}
