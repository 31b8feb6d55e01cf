//! Tests that name something since deleted.

use crate::data::Project;
use crate::edit::Edit;
use crate::problem::Problem;

/// Warnings only, since tests are no part of the export.
pub(super) fn check(project: &Project, problems: &mut Vec<Problem>) {
    for test in project.tests.ordered() {
        let (venue, mut mended) = (test.take.venue, test.clone());
        mended.expectations.retain(|expectation| !expectation.is_dangling(project, venue));
        if project.title(venue.id()).is_none() {
            let problem = Problem::warning(None, test.id, "What this test ran in has been deleted, so it fails.");
            problems.push(problem.with_fix("Delete the test", vec![Edit::Remove(vec![test.id])]));
        } else if mended != *test {
            let problem =
                Problem::warning(None, test.id, "This test expects something that has been deleted, so it fails.");
            problems.push(problem.with_fix("Take that out", vec![Edit::PutTest(mended)]));
        }
    }
}
