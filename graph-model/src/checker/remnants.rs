//! The warnings that keep what an import left over in sight.

use crate::base::shortened;
use crate::data::{Project, Remnant, WarningKind};
use crate::edit::Edit;
use crate::problem::Problem;

/// The most characters of a remnant that its warning quotes.
const QUOTED: usize = 60;

impl Project {
    pub fn remnant_warnings(&self) -> Vec<Problem> {
        let mut warnings = Vec::new();
        check(self, &mut warnings);
        warnings
    }
}

pub(super) fn check(project: &Project, problems: &mut Vec<Problem>) {
    for Remnant { id, item, line, text, reason, .. } in project.remnants.ordered() {
        let graph = project.graph_at(*item).map(|graph| graph.id);
        let quoted = shortened(&text.split_whitespace().collect::<Vec<_>>().join(" "), QUOTED);
        let message = format!("Imported line {line} does not run as written, because {reason}: {quoted}");
        problems.push(
            WarningKind::Remnant.on(graph, *item, message).with_fix("Discard its text", vec![Edit::Remove(vec![*id])]),
        );
    }
}
