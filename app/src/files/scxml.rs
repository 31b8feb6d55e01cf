//! SCXML in and out, behaviour trees in, and the report of what did not make the journey.

use std::path::Path;

use egui::{Context, ScrollArea};
use wits_exporters::scxml::Scxml;
use wits_importers::Imported;
use wits_model::{Problem, Project};

use super::kind::{self, Purpose};
use super::{Desk, Files, Next, Prompt};
use crate::theme::size;
use crate::widgets::{self, Reply, form};
use crate::{Session, problems};

pub const EXTENSION: &str = "scxml";
pub(super) const FAILED: &str = "The file could not be imported";
/// More than anybody would read in a dialog.
const LISTED: usize = 100;
const LIST_HEIGHT: f32 = 280.0;

pub struct Report {
    title: &'static str,
    lead: String,
    buttons: &'static [&'static str],
    remarks: Vec<String>,
    problems: Vec<Problem>,
}

impl Files {
    pub(super) fn import_graphs(&mut self, desk: &mut Desk, path: &Path) {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let import = |bytes: Vec<u8>| wits_importers::import_graphs(&bytes, path, |path| wits_project::read(path).ok());
        match wits_project::read(path).map(import) {
            Ok(Ok(Imported { project, remarks })) => {
                self.leave_for(desk, Next::Imported(Box::new(Session::new(project, &stem)), remarks));
            }
            Ok(Err(error)) => {
                self.prompt = Some(Prompt::Failed { title: FAILED, message: format!("{}\n\n{error}", path.display()) });
            }
            Err(error) => self.fail(FAILED, &error),
        }
    }

    /// Says how an import went, as it takes the open project's place.
    pub(super) fn report_import(&mut self, desk: &mut Desk, session: &Session, remarks: Vec<String>) {
        let errors = session.analysis().problems().iter().filter(|problem| problem.is_error()).cloned();
        let problems: Vec<Problem> = errors.chain(session.project().remnant_warnings()).collect();
        let all = format!("Imported all of {}. Save it as a project.", session.stem());
        let (title, lead, buttons): (_, _, &[&str]) = match (problems.is_empty(), remarks.is_empty()) {
            (true, true) => return desk.notices.confirm(all),
            (true, false) => ("How it was read", all, &["OK"]),
            (false, _) => {
                let lead = format!("{} cannot run. Nothing was dropped: each stays on its node.", counted(&problems));
                ("Not all of it was carried over", lead, &["Show problems", "Close"])
            }
        };
        self.prompt = Some(Prompt::Report(Report { title, lead, buttons, remarks, problems }));
    }

    /// Exports the graph that is on the canvas.
    pub(super) fn export_scxml(&mut self, desk: &mut Desk) {
        let Some(session) = desk.session() else { return };
        let Some(graph) = session.focus().graph.and_then(|graph| session.project().graphs.get(graph)) else { return };
        match wits_exporters::scxml::export(session.project(), graph) {
            Ok(scxml) => self.ask_for_path(desk, Purpose::ExportScxml(scxml)),
            Err(errors) => self.prompt = Some(Prompt::CannotExport(errors)),
        }
    }

    pub(super) fn write_scxml(&mut self, desk: &mut Desk, path: &Path, Scxml { text, losses }: Scxml) {
        self.write_with_losses(desk, path, text.as_bytes(), losses, "SCXML cannot hold all of it");
    }

    /// Writes an export of one graph. `title` heads the report of what it lacks.
    pub(super) fn write_with_losses(
        &mut self,
        desk: &mut Desk,
        path: &Path,
        bytes: &[u8],
        losses: Vec<Problem>,
        title: &'static str,
    ) {
        let name = kind::file_name(path);
        match wits_project::write(path, bytes) {
            Ok(()) if losses.is_empty() => desk.notices.confirm(format!("Exported {name}.")),
            Ok(()) => {
                let lead =
                    format!("{name} was written, and differs in {}. Your project is unchanged.", counted(&losses));
                self.prompt = Some(Prompt::Report(Report {
                    title,
                    lead,
                    buttons: &["OK"],
                    remarks: Vec::new(),
                    problems: losses,
                }));
            }
            Err(error) => self.fail("The graph was not exported", &error),
        }
    }
}

fn counted(problems: &[Problem]) -> String {
    widgets::counted(problems.len(), "part")
}

impl Report {
    /// Once it is closed, whether to show the problems panel.
    pub(super) fn show(&self, ctx: &Context, project: &Project) -> Option<bool> {
        let reply = widgets::dialog(ctx, self.title, self.buttons, |ui| {
            ui.label(&self.lead);
            ui.add_space(size::GAP);
            ScrollArea::vertical().max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT).show(ui, |ui| {
                self.remarks.iter().take(LISTED).for_each(|remark| _ = widgets::card(ui, |ui| ui.label(remark)));
                for problem in self.problems.iter().take(LISTED) {
                    widgets::card(ui, |ui| problems::describe(ui, project, problem, None));
                }
                if self.problems.len() > LISTED {
                    form::help(ui, &format!("And {} more.", self.problems.len() - LISTED));
                }
            });
        });
        reply.map(|reply| reply == Reply::Button(0) && self.buttons.len() > 1)
    }
}
