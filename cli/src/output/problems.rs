//! A project's problems as text and as JSON.

use std::path::Path;

use serde_json::{Value, json};
use wits_model::testing::Datum;
use wits_model::{Analysis, Example, Id, Problem, Project, WarningKind};

use super::numbers::shortest;
use super::print;
use crate::failure::Failure;

/// The line of code that a problem points into.
struct Excerpt<'a> {
    /// Counted from 1, within its piece of code.
    number: usize,
    before: &'a str,
    marked: &'a str,
    after: &'a str,
}

impl<'a> Excerpt<'a> {
    fn of(project: &'a Project, problem: &Problem) -> Option<Self> {
        let (code, (_, span)) = project.code(problem.site()?).zip(problem.code.as_ref())?;
        let (before, rest) = code.split_at_checked(span.start)?;
        let rest = rest.split('\n').next()?;
        let (marked, after) = rest.split_at_checked(span.len().min(rest.len()))?;
        Some(Self { number: before.split('\n').count(), before: before.rsplit('\n').next()?, marked, after })
    }
}

fn severity(problem: &Problem) -> &'static str {
    if problem.is_error() { "error" } else { "warning" }
}

/// As `wits run` takes them.
fn inputs(project: &Project, example: &Example) -> Value {
    let value = |datum: &Datum| match *datum {
        Datum::Flag(flag) => json!(flag),
        Datum::Number(number) => shortest(number),
        Datum::Option(option) => json!(project.option_name(option)),
        Datum::Point { x, y, z } => [x, y, z].into_iter().map(shortest).collect(),
        Datum::Entity(entity) => json!(entity.map(Id::to_bits)),
    };
    example.values.iter().map(|(entry, datum)| (project.name_of(*entry), value(datum))).collect()
}

pub fn text(file: &Path, project: &Project, problem: &Problem) -> String {
    let mut text =
        format!("{}: {}: {}: {}", severity(problem), file.display(), problem.place(project), problem.message);
    if let Some(Excerpt { before, marked, after, .. }) = Excerpt::of(project, problem) {
        let before = before.trim_start();
        let (indent, carets) = (" ".repeat(before.chars().count()), "^".repeat(marked.chars().count().max(1)));
        text += &format!("\n    {before}{marked}{after}\n    {indent}{carets}");
    }
    if let Some(example) = problem.example.as_ref().filter(|example| !example.values.is_empty()) {
        text += &format!("\n    For example: {}", json!({"set": inputs(project, example)}));
    }
    if !problem.fixes.is_empty() {
        let fixes: Vec<&str> = problem.fixes.iter().map(|fix| fix.label.as_str()).collect();
        text += &format!("\n    The editor offers: {}.", fixes.join("; "));
    }
    text
}

pub fn json(project: &Project, problem: &Problem) -> Value {
    let code = Excerpt::of(project, problem).map(|Excerpt { number, before, marked, after }| {
        let (column, length) = (before.chars().count() + 1, marked.chars().count());
        json!({"text": format!("{before}{marked}{after}"), "line": number, "column": column, "length": length})
    });
    json!({
        "severity": severity(problem),
        "kind": problem.kind.map(WarningKind::key),
        "place": problem.place(project),
        "message": problem.message,
        "graph": problem.graph.and_then(|graph| project.title(graph)),
        "id": problem.item.map(|item| item.to_string()),
        "code": code,
        "example": problem.example.as_ref().map(|example| inputs(project, example)),
        "fixes": problem.fixes.iter().map(|fix| &fix.label).collect::<Vec<_>>(),
    })
}

/// Lists problems as messages, for a command whose result is something else.
pub fn mention(file: &Path, project: &Project, problems: &[Problem]) {
    problems.iter().for_each(|problem| print::message(text(file, project, problem)));
}

/// Lists the errors that stop a command. `deed` completes "It cannot be".
pub fn refuse(file: &Path, project: &Project, errors: &[Problem], deed: &str) -> Failure {
    mention(file, project, errors);
    let errors = print::counted(errors.len(), "error");
    Failure::in_file(file, format!("It cannot be {deed}, because of {errors}. Open it in wits-editor to mend it."))
}

/// Errors first.
pub fn all(project: &Project) -> Vec<Problem> {
    Analysis::of(project).problems().to_vec()
}
