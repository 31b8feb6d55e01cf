//! Exporting the brains for a game, and saying why when that cannot be done.

use std::path::Path;

use wits_exporters::{Names, picture};
use wits_model::Problem;

use super::kind::{self, Purpose};
use super::{Desk, Files, Prompt};
use crate::widgets::{self, Reply};
use crate::{Command, problems, theme};

pub const EXTENSION: &str = "witsb";

impl Files {
    pub(super) fn export(&mut self, desk: &mut Desk) {
        let Some(session) = desk.session() else { return };
        match wits_exporters::export_analysed(session.project(), session.analysis(), Names::Keep) {
            Ok(bytes) => self.ask_for_path(desk, Purpose::Export(bytes)),
            Err(errors) => self.prompt = Some(Prompt::CannotExport(errors)),
        }
    }

    /// The open graph, as SVG in the present theme or as DOT.
    pub(super) fn export_picture(&mut self, desk: &mut Desk, command: Command) {
        let colors = theme::colors(desk.ctx);
        let Some(session) = desk.session() else { return };
        let Some(graph) = session.focus().graph.and_then(|graph| session.project().graphs.get(graph)) else { return };
        let purpose = match command {
            Command::ExportDot => Purpose::Dot(picture::dot(session.project(), graph)),
            _ => Purpose::Svg(picture::svg(session.project(), graph, colors)),
        };
        self.ask_for_path(desk, purpose);
    }

    pub(super) fn write_export(&mut self, desk: &mut Desk, path: &Path, bytes: &[u8]) {
        if let Err(error) = wits_project::write(path, bytes) {
            return self.fail("The project was not exported", &error);
        }
        desk.notices.confirm(format!("Exported {}, {}.", kind::file_name(path), widgets::counted(bytes.len(), "byte")));
        if let Some(session) = desk.session() {
            session.exported = Some(path.to_owned());
        }
    }

    /// The dialog that lists the errors, with their fixes.
    pub(super) fn refuse_export(&mut self, desk: &mut Desk, errors: Vec<Problem>) -> Option<Command> {
        let (ctx, session) = (desk.ctx, desk.workspace.as_mut().map(|workspace| &mut workspace.session)?);
        // What only the compiler finds, such as having no brain, is not in the problems panel.
        let are_listed = session.analysis().has_errors();
        let buttons: &[&str] = if are_listed { &["Show problems", "Cancel"] } else { &["Close"] };
        let mut fix = None;
        let reply = widgets::dialog(ctx, "Mend the errors first", buttons, |ui| {
            fix = problems::preview(ui, session.project(), &errors).cloned();
        });
        if let Some(fix) = fix {
            session.cx(ctx, &[]).change(&fix.label, fix.edits);
            ctx.request_repaint();
        } else if reply.is_none() {
            self.prompt = Some(Prompt::CannotExport(errors));
        }
        (are_listed && reply == Some(Reply::Button(0))).then_some(Command::ShowProblems)
    }
}
