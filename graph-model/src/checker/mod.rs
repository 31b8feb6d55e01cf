//! Finds all that is wrong with a project: the `faults` that keep graphs from running, the likely `mistakes` in
//! those that can run, and what does not fit in the rest.

mod bindings;
mod conflicts;
mod experiments;
mod faults;
mod libraries;
mod mistakes;
mod remnants;
mod scenes;
mod testing;
mod variants;
mod vocabulary;
mod waivers;

use crate::analysis::Analysis;
use crate::data::Project;
use crate::problem::Problem;

impl Analysis {
    /// Resolves all the code, and runs every check.
    pub fn of(project: &Project) -> Self {
        let mut analysis = Self::of_code(project);
        let mut problems = analysis.take_problems();
        vocabulary::check(project, &mut problems);
        faults::check(project, &analysis, &mut problems);
        mistakes::check(project, &analysis, &mut problems);
        remnants::check(project, &mut problems);
        variants::check(project, &mut problems);
        scenes::check(project, &mut problems);
        bindings::check(project, &mut problems);
        testing::check(project, &mut problems);
        experiments::check(project, &mut problems);
        conflicts::check(project, &mut problems);
        libraries::check(project, &mut problems);
        let graph_order =
            |problem: &Problem| problem.graph.and_then(|id| project.graphs.get(id)).map(|it| (it.order, it.id));
        let turn = |problem: &Problem| {
            let mut part = project.graphs.get(problem.graph?)?.body.part(problem.item?)?;
            Some((part.ends().is_some(), *part.order_mut()))
        };
        problems.sort_by_cached_key(|problem| (problem.severity, graph_order(problem), turn(problem)));
        let waived = waivers::set_aside(project, &mut problems);
        analysis.with_problems(problems, waived)
    }
}
