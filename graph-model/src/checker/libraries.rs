//! What is said, and left unsaid, of libraries.

use crate::data::{Loan, Project};
use crate::edit::Edit;
use crate::problem::Problem;

/// Reports libraries that could not be read. A library's warnings are for whoever has it open.
pub(super) fn check(project: &Project, problems: &mut Vec<Problem>) {
    let lent = project.lent();
    problems.retain(|it| it.is_error() || !it.graph.or(it.item).is_some_and(|item| lent.contains(&item)));
    for library in project.libraries.ordered() {
        if let Loan::Failed(cause) = &library.loan {
            let problem = Problem::project_error(format!("The library {} could not be opened. {cause}", library.path));
            problems.insert(0, problem.with_fix("Stop using it", vec![Edit::Remove(vec![library.id])]));
        }
    }
}
