//! What the editor's larger edits do to a project, its drawing and its export.

mod clippings;
mod extraction;
mod pictures;
mod tidy;
mod undo;

use wits_model::{Analysis, Project};

fn samples() -> impl Iterator<Item = Project> {
    wits_project::samples().iter().map(|sample| sample.project())
}

fn errors(project: &Project) -> Vec<String> {
    Analysis::of(project)
        .problems()
        .iter()
        .filter(|it| it.is_error())
        .map(|it| format!("{}: {}", it.place(project), it.message))
        .collect()
}
