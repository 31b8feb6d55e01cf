//! What BehaviorTree.CPP's XML becomes. How it then runs is tested through the `wits` command.

mod blackboard;
mod files;
mod nodes;

use std::path::Path;

use wits_importers::{ImportError, Imported};
use wits_model::behaviour::{Shape, TaskKind};
use wits_model::{Analysis, Body, Project};

fn read(text: &str) -> Result<Imported, ImportError> {
    wits_importers::import_graphs(text.as_bytes(), Path::new("Test.xml"), |_| None)
}

/// Whatever is imported must be able to run.
fn import_all(inside: &str) -> Project {
    let project = read(&format!("<root BTCPP_format=\"4\">\n{inside}\n</root>")).unwrap().project;
    let analysis = Analysis::of(&project);
    assert!(!analysis.has_errors(), "{:#?}", analysis.problems());
    project
}

fn import(nodes: &str) -> Project {
    import_all(&format!("<BehaviorTree ID=\"Main\">{nodes}</BehaviorTree>"))
}

/// A graph's tasks, with children in square brackets.
fn outline(project: &Project, name: &str) -> String {
    fn task(shape: &Shape, of: &wits_model::behaviour::Task) -> String {
        let children: Vec<String> = shape.children(of.id).into_iter().map(|child| task(shape, child)).collect();
        let label = match &of.kind {
            TaskKind::Action(activity) => activity.code.replace('\n', "; "),
            TaskKind::Parallel { needs } => format!("Parallel {}", needs.words()),
            kind => kind.label(),
        };
        if children.is_empty() { label } else { format!("{label}[{}]", children.join(", ")) }
    }
    let graph = project.graphs.iter().find(|graph| graph.name == name).unwrap();
    let Body::Behaviour(tree) = &graph.body else { panic!("{name} is no behaviour tree") };
    let shape = Shape::of(tree);
    task(&shape, tree.tasks.get(shape.root().unwrap()).unwrap())
}

/// Each entry, as its sort, its name and its types.
fn vocabulary(project: &Project) -> Vec<String> {
    let line = |entry: &wits_model::Entry| {
        let fields = entry.kind.fields().iter().map(|field| format!(" {}:{}", field.name, field.ty.noun()));
        let options = entry.kind.options().iter().map(|option| format!(" {}", option.name));
        let reports = entry.kind.landings().iter().map(|memory| format!(" >{}", project.name_of(*memory)));
        let ty = entry.kind.variable().map(|variable| format!(": {}", variable.ty().noun()));
        format!(
            "{} {}{}",
            entry.kind.noun(),
            entry.name,
            ty.into_iter().chain(fields).chain(options).chain(reports).collect::<String>()
        )
    };
    project.vocabulary.ordered().into_iter().map(line).collect()
}

fn losses(project: &Project) -> Vec<String> {
    project.remnants.ordered().into_iter().map(|it| format!("{}: {}", it.text, it.reason)).collect()
}
