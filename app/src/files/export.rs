//! Exporting the brains for a game, and saying why when that cannot be done.

use std::path::Path;

use wits_exporters::{Format, Names, picture};
use wits_model::{Edit, ExportTarget, Problem};

use super::purpose::{ExportRequest, Purpose, file_name};
use super::{Desk, Files, Prompt, on_save};
use crate::items::problems;
use crate::widgets::{self, ListRow, Reply, form};
use crate::{Command, theme};

impl Files {
    pub(super) fn export(&mut self, desk: &mut Desk, command: Command) {
        let request = ExportRequest { format: Format::Binary, strip: false, on_save: command == Command::ExportOnSave };
        let Some(session) = desk.session() else { return };
        match wits_exporters::export_analysed(session.project(), session.analysis(), Names::Keep) {
            Ok(_) if command == Command::Export => self.ask_for_path(desk, Purpose::Export(request)),
            Ok(_) => self.prompt = Some(Prompt::Format(request)),
            Err(errors) => self.prompt = Some(Prompt::CannotExport(errors)),
        }
    }

    /// The open graph, as SVG in the present theme or as DOT.
    pub(super) fn export_picture(&mut self, desk: &mut Desk, command: Command) {
        let colors = theme::colors(desk.ctx);
        let Some(session) = desk.session() else { return };
        let Some(graph) = session.graph() else { return };
        let purpose = match command {
            Command::ExportDot => Purpose::Dot(picture::dot(session.project(), graph)),
            _ => Purpose::Svg(picture::svg(session.project(), graph, colors)),
        };
        self.ask_for_path(desk, purpose);
    }

    pub(super) fn ask_for_format(&mut self, desk: &mut Desk, mut request: ExportRequest) {
        let has_file = desk.session().is_some_and(|session| session.file().is_some());
        let reply = widgets::dialog(
            desk.ctx,
            if request.on_save { "Export on every save" } else { "Export as" },
            &["Choose the file…", "Cancel"],
            |ui| {
                ui.scope(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    for format in Format::ALL {
                        let ending = format!(".{}", format.extension());
                        let row = ListRow::new(format.title()).detail(&ending, None).selected(format == request.format);
                        request.format = if row.show(ui).clicked() { format } else { request.format };
                    }
                });
                ui.separator();
                request.strip &= request.format == Format::Binary;
                ui.add_enabled_ui(request.format == Format::Binary, |ui| {
                    form::toggle(ui, "Strip", &mut request.strip, crate::inspector::STRIPPING)
                });
                request.on_save &= has_file;
                let meaning = match has_file {
                    true => "Writes it again whenever you save. The Project tab lists these.",
                    false => "Save the project first, since the path is kept from its folder.",
                };
                ui.add_enabled_ui(has_file, |ui| form::toggle(ui, "On every save", &mut request.on_save, meaning));
            },
        );
        match reply {
            None => self.prompt = Some(Prompt::Format(request)),
            Some(Reply::Button(0)) => self.ask_for_path(desk, Purpose::Export(request)),
            Some(_) => {}
        }
    }

    pub(super) fn write_export(
        &mut self,
        desk: &mut Desk,
        path: &Path,
        ExportRequest { format, strip, on_save }: ExportRequest,
    ) {
        let ctx = desk.ctx;
        let Some(session) = desk.session() else { return };
        let bytes = match on_save::bytes_for(session, path, format, if strip { Names::Strip } else { Names::Keep }) {
            Ok(bytes) => bytes,
            Err(errors) => return self.prompt = Some(Prompt::CannotExport(errors)),
        };
        if let Err(error) = wits_project::write(path, &bytes) {
            return self.fail("The project was not exported", &error);
        }
        // A plain Export keeps names, so it must not land unasked on a file that was stripped.
        session.exported = Some(path.to_owned()).filter(|_| !strip);
        let news = format!("Exported {}, {}.", file_name(path), widgets::counted(bytes.len(), "byte"));
        let named = session.file().and_then(|file| Some((file, wits_project::name_target(file, path)?)));
        match named {
            _ if !on_save => desk.notices.confirm(news),
            Some((file, name)) => {
                wits_project::locate_target(file, &name).iter().for_each(|target| on_save::consent(ctx, file, target));
                let mut options = session.project().options.clone();
                options.exports.insert(name, ExportTarget { strip });
                session.cx(ctx, &[]).change("Export on every save", [Edit::SetOptions(options)]);
                desk.notices.confirm(format!("{news} Each save writes it again."));
            }
            None => desk
                .notices
                .warn(format!("{news} Saves cannot write it: no path leads there from the project's folder.")),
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
