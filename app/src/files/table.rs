//! Exporting a rule table, or the lab's runs, as CSV.

use std::path::Path;

use wits_exporters::table::{self, Separator, Written};
use wits_model::rule_table::rules_of;

use super::purpose::{Purpose, file_name};
use super::{Desk, Files, Prompt};

impl Files {
    /// Exports the open graph.
    pub(super) fn export_table(&mut self, desk: &mut Desk) {
        let Some(session) = desk.session() else { return };
        let Some(graph) = session.graph() else { return };
        match rules_of(graph).map(|_| table::rules(session.project(), session.analysis(), graph, Separator::Comma)) {
            Ok(Ok(written)) => self.ask_for_path(desk, Purpose::ExportTable(written)),
            Ok(Err(errors)) => self.prompt = Some(Prompt::CannotExport(errors)),
            Err(why) => desk.notices.warn(why),
        }
    }

    pub(super) fn export_runs(&mut self, desk: &mut Desk) {
        match desk.workspace.as_ref().and_then(|it| it.play.lab.csv(it.session.project())) {
            Some(csv) => self.ask_for_path(desk, Purpose::ExportRuns(csv)),
            None => desk.notices.warn("There are no runs yet. Choose Lab › Sweep.".to_owned()),
        }
    }

    pub(super) fn write_runs(&mut self, desk: &mut Desk, path: &Path, csv: &str) {
        match wits_project::write(path, csv.as_bytes()) {
            Ok(()) => desk.notices.confirm(format!("Exported {}.", file_name(path))),
            Err(error) => self.fail("The runs were not exported", &error),
        }
    }

    pub(super) fn write_table(&mut self, desk: &mut Desk, path: &Path, Written { bytes, losses }: Written) {
        self.write_with_losses(desk, path, &bytes, losses, "A table cannot hold all of it");
    }
}
