//! Exporting a state machine as SCXML.

use std::path::Path;

use wits_exporters::scxml::Scxml;

use super::purpose::Purpose;
use super::{Desk, Files, Prompt};

impl Files {
    /// Exports the graph that is on the canvas.
    pub(super) fn export_scxml(&mut self, desk: &mut Desk) {
        let Some(session) = desk.session() else { return };
        let Some(graph) = session.graph() else { return };
        match wits_exporters::scxml::export(session.project(), graph) {
            Ok(scxml) => self.ask_for_path(desk, Purpose::ExportScxml(scxml)),
            Err(errors) => self.prompt = Some(Prompt::CannotExport(errors)),
        }
    }

    pub(super) fn write_scxml(&mut self, desk: &mut Desk, path: &Path, Scxml { text, losses }: Scxml) {
        self.write_with_losses(desk, path, text.as_bytes(), losses, "SCXML cannot hold all of it");
    }
}
