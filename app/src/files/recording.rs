//! Saving a run for a colleague, and opening one.

use std::path::Path;

use wits_debugger::Opened;
use wits_model::testing::RunFile;

use super::purpose::{Purpose, file_name};
use super::{Desk, Files, Next};
use crate::Session;

impl Files {
    pub(super) fn save_recording(&mut self, desk: &mut Desk) {
        let Some(workspace) = desk.workspace.as_ref() else { return };
        match workspace.play.recording_file(workspace.session.project(), workspace.session.focus().selection.only()) {
            Some(file) => self.ask_for_path(desk, Purpose::SaveRun(file.into())),
            None => desk.notices.warn("There is no run to save yet. Press F5 to play.".to_owned()),
        }
    }

    pub(super) fn write_recording(&mut self, desk: &mut Desk, path: &Path, file: &RunFile) {
        match wits_project::save_recording(path, file) {
            Ok(()) => desk.notices.confirm(format!("Saved {}. It holds the project too.", file_name(path))),
            Err(error) => self.fail("The run was not saved", &error),
        }
    }

    /// Its project opens as a new one, with no file.
    pub(super) fn open_recording(&mut self, desk: &mut Desk, path: &Path) {
        const TITLE: &str = "The recording could not be opened";
        match wits_project::open_recording(path).map(Opened::of) {
            Ok(Ok(opened)) => {
                let session =
                    Session::new(opened.project.clone(), &path.file_stem().unwrap_or_default().to_string_lossy());
                super::recent::add(desk.ctx, path);
                self.leave_for(desk, Next::Recording(Box::new((session, opened))));
            }
            Ok(Err(cause)) => self.fail_on(TITLE, path, cause),
            Err(error) => self.fail(TITLE, &error),
        }
    }
}
