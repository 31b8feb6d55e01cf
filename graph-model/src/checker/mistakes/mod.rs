//! Finds a designer's likely mistakes in what could otherwise run.
//!
//! Wherever a check cannot be sure, or would take too long to be sure, it says nothing. Code with an error in it is
//! taken to mean anything, so that one mistake is not reported twice.

mod activities;
mod behaviour;
mod conditions;
mod coverage;
mod endings;
mod learning;
mod logic;
mod machine;
mod net;
mod planner;
mod rules;
mod tree;
mod usage;

use crate::analysis::Analysis;
use crate::base::Id;
use crate::data::Project;
use crate::data::graph::Body;
use crate::edit::Edit;
use crate::problem::Problem;
use endings::Endings;
use logic::Logic;

/// What is known about the whole project, for the checks of each graph.
struct Checker<'a> {
    project: &'a Project,
    analysis: &'a Analysis,
    logic: Logic<'a>,
    endings: Endings<'a>,
}

pub(crate) fn check(project: &Project, analysis: &Analysis, problems: &mut Vec<Problem>) {
    let usage = usage::Usage::of(project, analysis);
    let logic = Logic::of(project, analysis, usage.set_by_steps());
    let checker = Checker { project, analysis, logic, endings: Endings::of(project, analysis) };
    for graph in project.graphs.ordered() {
        match &graph.body {
            Body::Machine(body) => machine::check(&checker, graph.id, body, problems),
            Body::Tree(body) => tree::check(&checker, graph.id, body, problems),
            Body::Behaviour(body) => behaviour::check(&checker, graph.id, body, problems),
            Body::Planner(body) => planner::check(&checker, graph, body, problems),
            Body::Net(body) => net::check(graph.id, body, problems),
            Body::Rules(body) => {
                rules::check(&checker, graph.id, body, problems);
                coverage::check(&checker, graph.id, body, problems);
            }
        }
    }
    activities::check(&checker, problems);
    conditions::check(&checker, problems);
    learning::check(project, analysis, problems);
    usage.check(problems);
}

fn deletable(problem: Problem) -> Problem {
    let remove = Edit::Remove(problem.item.into_iter().collect());
    problem.with_fix("Delete it", vec![remove])
}

/// The way out for an arrow, branch or rule that one before it hides.
fn try_first(problem: Problem, before: Id) -> Problem {
    let reorder = problem.item.map(|item| Edit::Reorder { item, before: Some(before) });
    problem.with_fix("Try it first", reorder.into_iter().collect())
}

fn is_blank(code: &str) -> bool {
    code.trim().is_empty()
}
