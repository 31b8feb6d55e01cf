//! The report of what an import or an export did not carry over.

use std::path::Path;

use egui::{Context, ScrollArea};
use wits_model::{Problem, Project};

use super::purpose::file_name;
use super::{Desk, Files, Prompt};
use crate::Session;
use crate::items::problems;
use crate::theme::size;
use crate::widgets::{self, Reply, form};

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
    /// Says how an import went, as it takes the open project's place.
    pub(super) fn report_import(&mut self, desk: &mut Desk, session: &Session, remarks: Vec<String>) {
        let errors = session.analysis().problems().iter().filter(|problem| problem.is_error()).cloned();
        let problems: Vec<Problem> = errors.chain(session.project().remnant_warnings()).collect();
        let all = format!("Imported all of {}. Save it as a project.", session.stem());
        let (title, lead, buttons): (_, _, &[&str]) = match (problems.is_empty(), remarks.is_empty()) {
            (true, true) => return desk.notices.confirm(all),
            (true, false) => ("How it was read", all, &["OK"]),
            (false, _) => {
                let lead =
                    format!("{} cannot run as written. The text of each is kept on its node.", counted(&problems));
                ("Not all of it was carried over", lead, &["Show problems", "Close"])
            }
        };
        self.prompt = Some(Prompt::Report(Report { title, lead, buttons, remarks, problems }));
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
        let name = file_name(path);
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
