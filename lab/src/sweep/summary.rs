//! One measure over the runs of one combination.

use wits_model::experiment::Unit;

use super::{Results, Sweep};
use crate::stats::{Bins, Estimate, quantile};

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub title: String,
    pub unit: Unit,
    /// The same for every combination, so that their histograms compare.
    pub bins: Bins,
    /// One for each combination. None where no run has a value.
    pub spreads: Vec<Option<Spread>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    pub estimate: Estimate,
    pub least: f64,
    pub median: f64,
    pub most: f64,
    /// The runs in each bin.
    pub histogram: Vec<usize>,
    /// Seeds and values, the furthest out first: those more than 1.5 times the width of the middle half outside it.
    pub outliers: Vec<(u32, f64)>,
}

impl Sweep {
    /// One for each measure.
    pub fn summaries(&self, results: &Results) -> Vec<Summary> {
        let (project, experiment) = (self.project(), &self.experiment);
        let summary = |(position, measure): (usize, &wits_model::experiment::Measure)| {
            let (title, unit) = (measure.title(project, experiment.scene), measure.unit(project));
            let all = results.combinations.iter().flat_map(|it| it.values(position)).map(|(_, value)| value);
            let bins = if unit == Unit::Share { Bins { from: 0.0, width: 1.0, count: 2 } } else { Bins::around(all) };
            let spreads = results.combinations.iter().map(|combination| {
                let values: Vec<(u32, f64)> = combination.values(position).map(|(run, it)| (run.seed, it)).collect();
                Spread::of(values, &unit, bins)
            });
            Summary { title, bins, spreads: spreads.collect(), unit }
        };
        experiment.measures.iter().enumerate().map(summary).collect()
    }
}

impl Spread {
    fn of(runs: Vec<(u32, f64)>, unit: &Unit, bins: Bins) -> Option<Self> {
        let mut values: Vec<f64> = runs.iter().map(|(_, value)| *value).collect();
        let (estimate, mut histogram) = (Estimate::of(&values, unit)?, vec![0; bins.count]);
        values.iter().for_each(|value| histogram[bins.of(*value)] += 1);
        values.sort_by(f64::total_cmp);
        let [least, low, median, high, most] = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| quantile(&values, share));
        let beyond = |value: f64| (low - value).max(value - high) - 1.5 * (high - low);
        let mut outliers = runs;
        outliers.retain(|(_, value)| *unit != Unit::Share && beyond(*value) > 0.0);
        outliers.sort_by(|a, b| beyond(b.1).total_cmp(&beyond(a.1)));
        Some(Self { estimate, least, median, most, histogram, outliers })
    }
}
