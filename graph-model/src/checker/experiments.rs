//! Experiments that cannot run. These are warnings, since experiments are no part of the export.

use crate::data::Project;
use crate::edit::Edit;
use crate::problem::Problem;

pub(super) fn check(project: &Project, problems: &mut Vec<Problem>) {
    for experiment in project.experiments.ordered() {
        let Some(fault) = experiment.fault(project) else { continue };
        let problem = Problem::warning(None, experiment.id, format!("This experiment cannot run. {fault}"));
        problems.push(match experiment.mended(project) {
            _ if !project.scenes.contains(experiment.scene) => {
                problem.with_fix("Delete the experiment", vec![Edit::Remove(vec![experiment.id])])
            }
            mended if mended != *experiment => problem.with_fix("Take that out", vec![Edit::PutExperiment(mended)]),
            _ => problem,
        });
    }
}
