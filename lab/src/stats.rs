//! Means with their confidence intervals, and histograms.

use wits_model::experiment::Unit;
use wits_sandbox::Words;

/// The standard errors on each side of a mean that hold 95% of a normal distribution.
const Z: f64 = 1.959_964;
/// The same for Student's t, with 1 to 9 degrees of freedom.
const T: [f64; 9] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];

/// A mean, and the interval that holds the true one with 95% confidence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// Those that had a value.
    pub runs: usize,
    pub mean: f64,
    /// None for a single number, which says nothing of its spread.
    pub interval: Option<(f64, f64)>,
}

/// Bars of equal width. Each holds the values from its start up to the next one's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bins {
    pub from: f64,
    pub width: f64,
    pub count: usize,
}

impl Estimate {
    /// None with no values. A share has Wilson's interval, which stays honest at 0% and 100%; the rest have Student's.
    pub fn of(values: &[f64], unit: &Unit) -> Option<Self> {
        let (runs, n) = (values.len(), values.len() as f64);
        let mean = (runs > 0).then(|| values.iter().sum::<f64>() / n)?;
        let interval = if *unit == Unit::Share {
            let (pull, middle) = (1.0 + Z * Z / n, mean + Z * Z / (2.0 * n));
            let reach = Z * (mean * (1.0 - mean) / n + Z * Z / (4.0 * n * n)).sqrt();
            Some((((middle - reach) / pull).clamp(0.0, mean), ((middle + reach) / pull).clamp(mean, 1.0)))
        } else {
            (runs > 1).then(|| {
                let variance = values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / (n - 1.0);
                let reach = student(runs - 1) * (variance / n).sqrt();
                (mean - reach, mean + reach)
            })
        };
        Some(Self { runs, mean, interval })
    }

    /// About the standard error of the mean.
    pub(crate) fn error(&self) -> f64 {
        self.interval.map_or(f64::INFINITY, |(low, high)| (high - low) / (2.0 * Z))
    }

    /// Such as "70.2% (67.3% to 73.0%)".
    pub fn text(&self, unit: &Unit) -> String {
        let interval = self.interval.map(|(low, high)| format!(" ({} to {})", amount(low, unit), amount(high, unit)));
        amount(self.mean, unit) + &interval.unwrap_or_default()
    }
}

/// Beyond the table, the first terms of Fisher's series are right to three decimals.
fn student(freedom: usize) -> f64 {
    let n = freedom as f64;
    T.get(freedom - 1).copied().unwrap_or(Z + 2.372_272 / n + 2.822_499 / (n * n) + 2.555_850 / (n * n * n))
}

/// The value below which this share of sorted values lies. There must be one.
pub(crate) fn quantile(sorted: &[f64], share: f64) -> f64 {
    let place = share * (sorted.len() - 1) as f64;
    let (below, above) = (sorted[place as usize], sorted[place.ceil() as usize]);
    below + (above - below) * place.fract()
}

/// The least of 1, 2 and 5 times a power of ten that is at least this.
pub fn round_step(least: f64) -> f64 {
    let power = libm::pow(10.0, libm::log10(least).floor());
    [1.0, 2.0, 5.0].map(|it| it * power).into_iter().find(|step| *step >= least).unwrap_or(10.0 * power)
}

impl Bins {
    const MOST: f64 = 20.0;

    /// Round ones that hold all of these values. Whole numbers get no bar narrower than 1.
    pub fn around(values: impl Iterator<Item = f64> + Clone) -> Self {
        let least = values.clone().reduce(f64::min).unwrap_or(0.0);
        let most = values.clone().reduce(f64::max).unwrap_or(0.0);
        let are_whole = values.into_iter().all(|value| value.fract() == 0.0);
        let finest = (most.abs() * 1e-6).max(if are_whole { 1.0 } else { 0.001 });
        let width = round_step(((most - least) / Self::MOST).max(finest));
        let from = (least / width).floor() * width;
        let open = Self { from, width, count: usize::MAX };
        Self { count: open.of(most) + 1, ..open }
    }

    pub fn of(&self, value: f64) -> usize {
        // A value on an edge must not fall short of it by rounding.
        (((value - self.from) / self.width + 1e-9) as usize).min(self.count - 1)
    }

    pub fn start(&self, bin: usize) -> f64 {
        self.from + self.width * bin as f64
    }
}

/// As a designer reads it: "70.2%", "12.4 s".
pub fn amount(value: f64, unit: &Unit) -> String {
    let Unit::Named(unit) = unit else { return format!("{}%", Words::rounded(value * 100.0, 1)) };
    let decimals = if value == 0.0 { 0 } else { (2.0 - libm::log10(value.abs()).floor()).clamp(0.0, 6.0) as usize };
    format!("{} {unit}", Words::rounded(value, decimals)).trim_end().to_owned()
}
