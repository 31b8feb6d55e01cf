//! The project's tests: keeping a run as one, running them after each edit, and listing them.

mod list;
mod results;

pub use list::{controls, list};
pub use results::Results;
use wits_model::Edit;

use super::run::Run;
use super::run::build::Build;
use crate::{Command, Cx};

pub fn keep(cx: &mut Cx, run: &Run, build: &Build) {
    if !run.debugger.has_begun() {
        return cx.notify("There is no run to keep yet. Press F5 to play.");
    } else if build.error().is_some() {
        cx.notify("A run cannot be kept while there are errors. They are listed under Problems.");
        return cx.run(Command::ShowProblems);
    }
    let Some(test) = run.debugger.keep_as_test(cx.project, cx.focus.selection.only()) else {
        return cx.notify("The watched agent has done nothing that a test could expect.");
    };
    let id = test.id;
    cx.change("Keep the run as a test", [Edit::PutTest(test)]);
    cx.reveal(id);
    cx.run(Command::ShowTests);
}
