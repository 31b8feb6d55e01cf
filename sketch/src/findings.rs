//! What the checker says of a sketch.

use wits_model::{Analysis, Fix, Problem, WarningKind};

use crate::Sketch;

impl Sketch {
    /// All problems but those about vocabulary that the test has no use for.
    pub fn problems(&self) -> Vec<Problem> {
        let is_spare = |problem: &Problem| problem.kind == Some(WarningKind::Unused) && problem.graph.is_none();
        Analysis::of(&self.project).problems().iter().filter(|problem| !is_spare(problem)).cloned().collect()
    }

    /// Each problem as its kind and its item's title, sorted.
    pub fn findings(&self) -> Vec<String> {
        let line = |problem: &Problem| {
            let title = problem.item.and_then(|item| self.project.title(item)).unwrap_or_default();
            format!("{}: {title}", problem.kind.map_or("error", WarningKind::key))
        };
        let mut lines: Vec<String> = self.problems().iter().map(line).collect();
        lines.sort();
        lines
    }

    #[track_caller]
    pub fn finds(&self, expected: &[&str]) -> &Self {
        let messages: Vec<String> = self.problems().into_iter().map(|problem| problem.message).collect();
        assert_eq!(self.findings(), expected, "{messages:#?}");
        self
    }

    #[track_caller]
    pub fn says(&self, message: &str) -> &Self {
        assert_eq!(self.problems()[0].message, message);
        self
    }

    /// After the first fix with this label.
    #[track_caller]
    pub fn fixed(&self, label: &str) -> Self {
        let fixes: Vec<Fix> = self.problems().into_iter().flat_map(|problem| problem.fixes).collect();
        let labels: Vec<&str> = fixes.iter().map(|fix| fix.label.as_str()).collect();
        let Some(at) = labels.iter().position(|other| *other == label) else { panic!("the fixes are {labels:?}") };
        self.edited(fixes[at].edits.clone())
    }
}
