//! Parting the warnings that are waived from the rest.

use crate::data::{Project, WarningKind};
use crate::edit::Edit;
use crate::problem::{Fix, Problem};

/// Takes the waived warnings out of `problems`. Each warning is offered the way to the other list.
pub(super) fn set_aside(project: &Project, problems: &mut Vec<Problem>) -> Vec<Problem> {
    let is_waived = |problem: &mut Problem| {
        let Some(waiver) = problem.waiver() else { return false };
        let waived = project.waivers.contains(&waiver);
        let (label, edit) = match waiver.kind {
            _ if waived => ("Bring it back", Edit::Unwaive(waiver)),
            WarningKind::UnsentEvent => ("The game sends it", Edit::Waive(waiver)),
            _ => ("Waive", Edit::Waive(waiver)),
        };
        if waived {
            problem.fixes.clear();
        }
        problem.fixes.push(Fix { label: label.to_owned(), edits: vec![edit] });
        waived
    };
    problems.extract_if(.., is_waived).collect()
}
