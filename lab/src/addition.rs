//! What every learned graph has in common as it joins a project.

use wits_model::{Brain, Edit, Graph, GraphKind, Id, Project, capitalised, unused_name};

use crate::Examples;
use crate::words::counted;

/// What puts a laid-out graph in a project, with the vocabulary that it lacks.
pub struct Addition {
    pub edits: Vec<Edit>,
    pub graph: Id,
    /// Where the project's vocabulary was changed or could not be used, in sentences for the user.
    pub remarks: Vec<String>,
}

/// An empty graph that is named after the examples, and a brain that runs it.
pub(crate) fn blank(project: &Project, examples: &Examples, kind: GraphKind) -> (Graph, Brain) {
    let is_taken =
        |name: &str| project.graphs.iter().any(|it| it.name == name) || project.brains.iter().any(|it| it.name == name);
    let title = match examples.origin() {
        Some(origin) => format!("Taught {}", origin.agent),
        None => capitalised(examples.target().name.replace('_', " ").trim()),
    };
    let name = unused_name(&if title.is_empty() { capitalised(kind.tag()) } else { title }, is_taken);
    let mut graph = Graph::new(&name, project.graphs.next_order(), kind);
    let rows = counted(examples.rows(), "row", "rows");
    graph.description = match examples.origin() {
        Some(origin) => format!("Does as {} did in a run. Learned from {rows}.", origin.agent),
        None => format!("Decides {}. Learned from {rows}.", examples.target().name),
    };
    let brain = Brain::new(name, project.brains.next_order(), graph.id);
    (graph, brain)
}

/// Makes the ids that `make` draws depend only on the columns and these answers. Bindings name entries by id, so they
/// outlive learning again for as long as the vocabulary is the same.
pub(crate) fn repeatably<T>(examples: &Examples, answers: &[String], make: impl FnOnce() -> T) -> T {
    let shape: Vec<_> = examples.senses().iter().map(|sense| (&sense.name, &sense.kind)).collect();
    let afterwards = Id::fresh();
    Id::seed(Id::derived(format!("{shape:?}{answers:?}").as_bytes()).to_bits());
    let made = make();
    Id::seed(afterwards.to_bits());
    made
}
