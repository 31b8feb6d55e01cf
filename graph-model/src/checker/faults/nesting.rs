//! Graphs that run themselves, or each other too deeply.

use foldhash::HashMap;

use crate::analysis::{Analysis, Use};
use crate::base::{Id, flow, limits};
use crate::data::Project;
use crate::problem::Problem;

pub(super) fn check(project: &Project, analysis: &Analysis, problems: &mut Vec<Problem>) {
    let mut runs: HashMap<Id, Vec<&Use>> = HashMap::default();
    for run in analysis.runs() {
        runs.entry(run.target).or_default().push(run);
    }
    let graphs = || project.graphs.ordered().into_iter().map(|graph| graph.id);
    let runs_of = |graph: Id| runs.get(&graph).into_iter().flatten().filter_map(|run| Some((run.site.graph?, *run)));
    let links = graphs().flat_map(|inner| runs_of(inner).map(move |(outer, _)| (outer, inner)));
    let (sorted, looped) = flow::sorted_with_loops(graphs(), links);
    let mut report = |run: &Use, message: String| {
        let problem = Problem::error(run.site.graph, run.site.item, message);
        problems.push(Problem { code: Some((run.site.slot, run.span.clone())), ..problem });
    };
    for (_, run) in looped.iter().flat_map(|graph| runs_of(*graph)).filter(|(outer, _)| looped.contains(outer)) {
        report(run, "A graph cannot run itself, not even through others.".to_owned());
    }
    let mut depths: HashMap<Id, usize> = HashMap::default();
    for graph in sorted {
        let deepest = runs_of(graph).map(|(outer, run)| (depths.get(&outer).copied().unwrap_or(1), run));
        let deepest = deepest.max_by_key(|(depth, _)| *depth);
        if let Some((limits::NESTING, run)) = deepest {
            report(run, format!("Graphs can run each other at most {} levels deep.", limits::NESTING));
        }
        depths.insert(graph, deepest.map_or(1, |(depth, _)| depth + 1));
    }
}
