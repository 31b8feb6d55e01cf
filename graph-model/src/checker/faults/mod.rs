//! What keeps graphs and brains from running. Each kind of graph has a module.

mod behaviour;
mod learning;
mod machine;
mod nesting;
mod net;
mod planner;
mod rules;
mod tree;

use crate::analysis::Analysis;
use crate::base::limits;
use crate::data::Project;
use crate::data::graph::Body;
use crate::edit::Edit;
use crate::problem::Problem;

/// For an input, of a vote, a fuzzy set or a net, that has no size.
const NOT_GRADED: &str = "This needs a number or a flag. Compare anything else with a value, as in weather == rain.";

pub(super) fn check(project: &Project, analysis: &Analysis, problems: &mut Vec<Problem>) {
    let nodes = project.node_count();
    if nodes > limits::NODES {
        problems
            .push(Problem::project_error(format!("A project can hold {} nodes, and this has {nodes}.", limits::NODES)));
    }
    for graph in project.graphs.ordered() {
        match &graph.body {
            Body::Machine(body) => machine::check(body, graph.id, problems),
            Body::Tree(body) => tree::check(body, graph.id, analysis, problems),
            Body::Rules(body) => rules::check(body, graph.id, analysis, problems),
            Body::Behaviour(body) => behaviour::check(body, graph.id, problems),
            Body::Planner(body) => planner::check(body, graph.id, analysis, problems),
            Body::Net(body) => net::check(body, graph.id, analysis, problems),
        }
        learning::check(graph, problems);
    }
    for brain in project.brains.ordered().into_iter().filter(|brain| !project.graphs.contains(brain.root)) {
        let problem = Problem::error(None, brain.id, "The graph that this brain runs is missing. Pick another.");
        problems.push(problem.with_fix("Delete the brain", vec![Edit::Remove(vec![brain.id])]));
    }
    nesting::check(project, analysis, problems);
}
