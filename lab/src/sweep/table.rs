//! A sweep as CSV: a row for each run.

use wits_model::experiment::Unit;
use wits_model::spreadsheet::escape;

use super::{Results, Sweep};

impl Sweep {
    pub fn csv(&self, results: &Results) -> String {
        let (project, experiment) = (self.project(), &self.experiment);
        let measures =
            experiment.measures.iter().map(|it| match (it.title(project, experiment.scene), it.unit(project)) {
                (title, Unit::Named(unit)) if !unit.is_empty() => format!("{title} ({unit})"),
                (title, _) => title,
            });
        let axes = self.labels(0).into_iter().map(|(axis, _)| axis);
        let header =
            axes.chain(["seed".into()]).chain(measures).chain(["broken expectations".into(), "trouble".into()]);
        let mut writer = csv::Writer::from_writer(Vec::new());
        let mut write = |cells: Vec<String>| {
            writer.write_record(cells.iter().map(|cell| escape(cell).into_owned())).expect("rows are of one length")
        };
        write(header.collect());
        for (position, combination) in results.combinations.iter().enumerate() {
            let labels: Vec<String> = self.labels(position).into_iter().map(|(_, label)| label).collect();
            for run in &combination.runs {
                let values = run.values.iter().map(|value| value.map(|it| it.to_string()).unwrap_or_default());
                let incidents = [true, false].map(|broken| {
                    let these = run.incidents.iter().filter(|it| it.is_broken_expectation == broken);
                    these.map(|it| it.what.as_str()).collect::<Vec<_>>().join("; ")
                });
                write(labels.iter().cloned().chain([run.seed.to_string()]).chain(values).chain(incidents).collect());
            }
        }
        String::from_utf8_lossy(&writer.into_inner().expect("memory takes any bytes")).into_owned()
    }
}
