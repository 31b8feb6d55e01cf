//! Making a project from another tool's state machine, behaviour tree or table of rules.

use std::fmt::Display;
use std::path::Path;

use wits_importers::table::Grid;
use wits_importers::{Imported, rules};

use super::{Desk, Files, Next};
use crate::Session;

const FAILED: &str = "The file could not be imported";

impl Files {
    pub(super) fn import_graphs(&mut self, desk: &mut Desk, path: &Path) {
        self.import(desk, path, |bytes, _| {
            wits_importers::import_graphs(bytes, path, |path| wits_project::read(path).ok())
        });
    }

    pub(super) fn import_table(&mut self, desk: &mut Desk, path: &Path) {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        self.import(desk, path, |bytes, stem| rules::import(&Grid::read(bytes, &extension)?, stem));
    }

    /// `convert` is given the file's bytes, and the name of the project to be.
    fn import<E: Display>(
        &mut self,
        desk: &mut Desk,
        path: &Path,
        convert: impl FnOnce(&[u8], &str) -> Result<Imported, E>,
    ) {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        match wits_project::read(path).map(|bytes| convert(&bytes, &stem)) {
            Ok(Ok(Imported { project, remarks })) => {
                self.leave_for(desk, Next::Imported(Box::new(Session::new(project, &stem)), remarks));
            }
            Ok(Err(error)) => self.fail_on(FAILED, path, error),
            Err(error) => self.fail(FAILED, &error),
        }
    }
}
