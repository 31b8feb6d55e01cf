//! What can be wrong with how graphs and brains fit together.

use foldhash::HashMap;

use crate::{Analysis, Edit, Id, Problem, Project, Use, flow, limits};

pub(super) fn check(project: &Project, analysis: &Analysis, problems: &mut Vec<Problem>) {
    let nodes = project.node_count();
    if nodes > limits::NODES {
        problems
            .push(Problem::project_error(format!("A project can hold {} nodes, and this has {nodes}.", limits::NODES)));
    }
    for graph in project.graphs.ordered() {
        graph.body.as_kind().check(graph.id, analysis, problems);
        crate::learning::check(graph, problems);
    }
    for brain in project.brains.ordered().into_iter().filter(|brain| !project.graphs.contains(brain.root)) {
        let problem = Problem::error(None, brain.id, "The graph that this brain runs is missing. Pick another.");
        problems.push(problem.with_fix("Delete the brain", vec![Edit::Remove(vec![brain.id])]));
    }
    check_nesting(project, analysis, problems);
}

fn check_nesting(project: &Project, analysis: &Analysis, problems: &mut Vec<Problem>) {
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
