//! The warnings by which a merge's conflicts are settled.

use crate::data::{Conflict, OtherSide, Project};
use crate::edit::Edit;
use crate::problem::Problem;

pub(super) fn check(project: &Project, problems: &mut Vec<Problem>) {
    for Conflict { id, item, message, other, .. } in project.conflicts.ordered() {
        let item = item.filter(|item| project.title(*item).is_some());
        let graph = item.and_then(|item| project.graph_at(item)).map(|graph| graph.id);
        let (keep, take) = match other {
            OtherSide::Deletion => ("Keep it", "Delete it"),
            _ => ("Keep ours", "Use theirs"),
        };
        let problem = Problem { item, ..Problem::warning(graph, *id, message) };
        problems
            .push(problem.with_fix(keep, vec![Edit::Remove(vec![*id])]).with_fix(take, vec![Edit::TakeOtherSide(*id)]));
    }
}
