//! A sweep for a person to read.

use wits_lab::counted;
use wits_lab::stats::amount;
use wits_lab::sweep::{Results, Spread, Summary, Sweep};
use wits_model::experiment::Unit;

/// Of outliers, and of the runs in which one thing went wrong.
const MOST_SEEDS: usize = 3;
const BARS: [char; 9] = ['·', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn lines(sweep: &Sweep, results: &Results) -> Vec<String> {
    let (experiment, summaries, runs) = (sweep.experiment(), sweep.summaries(results), results.seeds.count());
    let each = if results.combinations.len() > 1 { " for each combination" } else { "" };
    let mut lines = vec![
        format!(
            "{}, in {}: {}{each}, with the seeds {}.",
            experiment.name,
            sweep.project().name_of(experiment.scene),
            counted(runs, "run", "runs"),
            results.seeds
        ),
        "Each mean has its 95% confidence interval in brackets.".to_owned(),
    ];
    let width = summaries.iter().map(|it| it.title.chars().count()).max().unwrap_or(0);
    for (position, combination) in results.combinations.iter().enumerate() {
        let labels: Vec<String> =
            sweep.labels(position).iter().map(|(axis, label)| format!("{axis}: {label}")).collect();
        lines.push(String::new());
        lines.extend((!labels.is_empty()).then(|| labels.join(", ")));
        for summary in &summaries {
            let figures = summary.spreads[position]
                .as_ref()
                .map_or(vec!["in no run".to_owned()], |it| figures(summary, it, runs));
            let titles = [summary.title.as_str()].into_iter().chain(std::iter::repeat(""));
            lines.extend(titles.zip(figures).map(|(title, figure)| format!("  {title:width$}  {figure}")));
        }
        for cases in combination.incidents() {
            let (kind, what) = (if cases[0].1.is_broken_expectation { "BROKEN " } else { "Trouble" }, &cases[0].1.what);
            let first = cases.iter().map(|(run, it)| format!("seed {} at {}", run.seed, wits_debugger::time(it.tick)));
            lines.push(format!("  {kind}  {what}. In {}: {}", counted(cases.len(), "run", "runs"), few(first)));
        }
    }
    lines
}

fn figures(Summary { unit, bins, .. }: &Summary, spread: &Spread, runs: usize) -> Vec<String> {
    let some = (spread.estimate.runs < runs).then(|| format!(", in {} of the runs", spread.estimate.runs));
    let mut lines = vec![spread.estimate.text(unit) + &some.unwrap_or_default()];
    if *unit != Unit::Share && spread.least < spread.most {
        let tallest = spread.histogram.iter().copied().max().unwrap_or(1);
        let bars: String = spread.histogram.iter().map(|runs| BARS[(runs * 8).div_ceil(tallest)]).collect();
        let [from, to, median] = [bins.from, bins.start(bins.count), spread.median].map(|it| amount(it, unit));
        lines.push(format!("{from} {bars} {to}, median {median}"));
    }
    let outliers = spread.outliers.iter().map(|(seed, value)| format!("seed {seed} with {}", amount(*value, unit)));
    lines.extend((outliers.len() > 0).then(|| format!("outliers: {}", few(outliers))));
    lines
}

fn few(all: impl ExactSizeIterator<Item = String>) -> String {
    let more = (all.len() > MOST_SEEDS).then(|| format!("and {} more", all.len() - MOST_SEEDS));
    all.take(MOST_SEEDS).chain(more).collect::<Vec<_>>().join(", ")
}
