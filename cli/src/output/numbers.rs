//! Numbers in JSON.

use serde_json::{Value, json};
use wits_lab::stats::Estimate;
use wits_model::experiment::Unit;

/// With the fewest digits that give this `f32` back. JSON has no NaN and no infinity, so they are null.
pub fn shortest(number: f32) -> Value {
    decimal(number.to_string().parse().unwrap_or(f64::NAN))
}

/// A whole number has no `.0`.
pub fn decimal(number: f64) -> Value {
    if number.fract() == 0.0 && number.abs() < 1e15 { json!(number as i64) } else { json!(number) }
}

/// To six decimals, and never -0.
pub fn rounded(number: f64) -> f64 {
    (number * 1e6).round() / 1e6 + 0.0
}

pub fn unit(unit: &Unit) -> &str {
    if let Unit::Named(name) = unit { name } else { "share" }
}

pub fn estimate(estimate: Option<Estimate>) -> Value {
    let interval = estimate.and_then(|it| it.interval);
    json!({
        "runs": estimate.map_or(0, |it| it.runs),
        "mean": estimate.map(|it| rounded(it.mean)),
        "low": interval.map(|it| rounded(it.0)),
        "high": interval.map(|it| rounded(it.1)),
    })
}
