//! A sweep as one object. It holds every run, and so is a shard too.

use serde_json::{Value, json};
use wits_lab::sweep::{Combination, Results, Summary, Sweep};

use crate::output::numbers::{estimate, rounded, unit};

pub fn of(sweep: &Sweep, results: &Results) -> Value {
    let summaries = sweep.summaries(results);
    let combination = |(position, Combination { heat, runs }): (usize, &Combination)| {
        let with = sweep.labels(position).into_iter().map(|(axis, value)| json!({ "axis": axis, "value": value }));
        let measures: Vec<Value> = summaries.iter().map(|summary| measure(summary, position)).collect();
        json!({ "with": with.collect::<Vec<_>>(), "measures": measures, "heat": heat, "runs": runs })
    };
    json!({
        "experiment": sweep.experiment().name,
        "scene": sweep.project().name_of(sweep.experiment().scene),
        "fingerprint": results.fingerprint,
        "seeds": results.seeds,
        "combinations": results.combinations.iter().enumerate().map(combination).collect::<Vec<_>>(),
    })
}

fn measure(summary: &Summary, combination: usize) -> Value {
    let (spread, bins) = (summary.spreads[combination].as_ref(), summary.bins);
    let outliers = spread.iter().flat_map(|it| &it.outliers).map(|(seed, _)| *seed);
    let parts = [
        json!({ "title": summary.title, "unit": unit(&summary.unit) }),
        estimate(spread.map(|it| it.estimate)),
        json!({
            "least": spread.map(|it| it.least),
            "median": spread.map(|it| rounded(it.median)),
            "most": spread.map(|it| it.most),
            "histogram": spread.map(|it| json!({ "from": rounded(bins.from), "width": rounded(bins.width), "runs": it.histogram })),
            "outliers": outliers.collect::<Vec<_>>(),
        }),
    ];
    Value::Object(
        parts.iter().filter_map(Value::as_object).flatten().map(|(key, it)| (key.clone(), it.clone())).collect(),
    )
}
