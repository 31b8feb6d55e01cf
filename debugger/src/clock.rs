//! Time in a run.

/// A count of ticks since the start of a run.
pub type Tick = u32;

pub const SECOND: Tick = wits_sandbox::TICKS_PER_SECOND;

pub const LONGEST: Tick = 4 * 3600 * SECOND;

pub fn seconds(tick: Tick) -> f64 {
    f64::from(tick) / f64::from(SECOND)
}

/// The nearest tick within the longest run.
pub fn tick_at(seconds: f64) -> Tick {
    ((seconds * f64::from(SECOND)).round() as Tick).min(LONGEST)
}

/// Such as "12.25 s".
pub fn time(tick: Tick) -> String {
    format!("{:.2} s", seconds(tick))
}
