//! What an SCXML file becomes. How it then runs is tested through the `wits` command.

mod bad_files;
mod content;
mod positions;

use wits_model::machine::{Machine, State};
use wits_model::{Analysis, Body, Graph, Project};

fn document(inside: &str) -> String {
    format!("<scxml xmlns=\"http://www.w3.org/2005/07/scxml\" version=\"1.0\">\n{inside}\n</scxml>")
}

/// Whatever is imported must be able to run.
fn import(inside: &str) -> Project {
    let project = wits_importers::scxml::import(document(inside).as_bytes(), "Test").unwrap();
    let analysis = Analysis::of(&project);
    assert!(!analysis.has_errors(), "{:#?}", analysis.problems());
    project
}

fn graph(project: &Project) -> &Graph {
    project.graphs.ordered()[0]
}

fn machine(project: &Project) -> &Machine {
    let Body::Machine(machine) = &graph(project).body else { panic!("an import is a machine") };
    machine
}

fn state<'a>(project: &'a Project, name: &str) -> &'a State {
    machine(project).states.iter().find(|state| state.name == name).unwrap()
}
