//! What is wrong with a project, and the edits that would mend it.

mod example;

pub use example::Example;

use crate::base::{Id, Site, Slot, Span};
use crate::data::{Project, Waiver, WarningKind};
use crate::edit::Edit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// It cannot run, so the project does not export.
    Error,
    Warning,
}

/// Something wrong with a project, in a designer's words.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub severity: Severity,
    /// What a warning about the project is waived by. None for an error.
    pub kind: Option<WarningKind>,
    /// The graph that holds the item, if one does.
    pub graph: Option<Id>,
    /// The node, link, entry, graph, brain or scene to mark. None for the project as a whole.
    pub item: Option<Id>,
    /// The characters at fault, when it is about code.
    pub code: Option<(Slot, Span)>,
    pub message: String,
    /// Inputs at which it shows.
    pub example: Option<Box<Example>>,
    pub fixes: Vec<Fix>,
}

/// An obvious way out of a problem.
#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    pub label: String,
    pub edits: Vec<Edit>,
}

impl Problem {
    pub fn error(graph: Option<Id>, item: Id, message: impl Into<String>) -> Self {
        Self { graph, item: Some(item), ..Self::project_error(message) }
    }

    /// A remark that cannot be waived. For one that can, see [`WarningKind::on`].
    pub fn warning(graph: Option<Id>, item: Id, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(graph, item, message) }
    }

    pub fn project_error(message: impl Into<String>) -> Self {
        let (kind, graph, item, code, example, fixes) = Default::default();
        Self { severity: Severity::Error, kind, graph, item, code, message: message.into(), example, fixes }
    }

    pub fn with_fix(mut self, label: impl Into<String>, edits: Vec<Edit>) -> Self {
        self.fixes.push(Fix { label: label.into(), edits });
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn site(&self) -> Option<Site> {
        Some(Site { graph: self.graph, item: self.item?, slot: self.code.as_ref()?.0 })
    }

    /// Where it is, such as "Guard › Patrol → Chase › condition".
    pub fn place(&self, project: &Project) -> String {
        let graph = self.graph.and_then(|graph| project.graphs.get(graph)).map(|graph| graph.name.clone());
        let item = self.item.filter(|item| Some(*item) != self.graph).and_then(|item| project.title(item));
        let slot = self.code.as_ref().map(|(slot, _)| slot.noun().to_owned());
        let parts: Vec<String> = [graph, item, slot].into_iter().flatten().collect();
        if parts.is_empty() { "Project".to_owned() } else { parts.join(" › ") }
    }

    /// What would silence this. None for an error.
    pub fn waiver(&self) -> Option<Waiver> {
        Some(Waiver { item: self.item?, kind: self.kind? })
    }
}

impl WarningKind {
    /// A warning of this kind, which can be waived on `item`.
    pub fn on(self, graph: Option<Id>, item: Id, message: impl Into<String>) -> Problem {
        Problem { kind: Some(self), ..Problem::warning(graph, item, message) }
    }
}
