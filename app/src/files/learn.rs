//! A table of examples on its way to becoming a tree or a net.

use std::path::{Path, PathBuf};

use egui::RichText;
use wits_importers::table::{Decimal, Grid, Row, cell};

use super::purpose::{Purpose, file_name};
use super::{Desk, Files, Next, Prompt};
use crate::Session;
use crate::learn::{Ending, Learning, Product};
use crate::theme::{self, size};
use crate::widgets::{self, Reply, form};

const FAILED: &str = "The table could not be read";

impl Files {
    /// A table may hold rules or examples, which can look alike. A dialog that is open tells which is meant.
    pub(super) fn open_table(&mut self, desk: &mut Desk, path: &Path) {
        match self.prompt.take() {
            Some(Prompt::Learn(_) | Prompt::Path(_, Purpose::Learn)) => self.learn_from(path),
            Some(Prompt::Path(_, Purpose::ImportTable)) => self.import_table(desk, path),
            _ if holds_tests(path) => self.import_table(desk, path),
            _ => self.prompt = Some(Prompt::Table(path.to_owned())),
        }
    }

    pub(super) fn ask_about_table(&mut self, desk: &mut Desk, path: PathBuf) {
        let title = format!("What does {} hold?", file_name(&path));
        let reply = widgets::dialog(desk.ctx, &title, &["Examples", "Rules", "Cancel"], |ui| {
            let kinds = [
                ("Examples", "Cases with their right answers, to learn a tree or a net from."),
                ("Rules", "Tests with their actions, to import as they are."),
            ];
            for (name, meaning) in kinds {
                widgets::card(ui, |ui| {
                    ui.label(RichText::new(name).font(theme::bold(size::TEXT)));
                    form::help(ui, meaning);
                });
            }
        });
        match reply {
            None => self.prompt = Some(Prompt::Table(path)),
            Some(Reply::Button(0)) => self.learn_from(&path),
            Some(Reply::Button(1)) => self.import_table(desk, &path),
            Some(_) => {}
        }
    }

    pub(super) fn learn_from(&mut self, path: &Path) {
        match wits_project::read(path).map(|bytes| Learning::of(path, bytes)) {
            Ok(Ok(learning)) => self.prompt = Some(Prompt::Learn(learning.into())),
            Ok(Err(error)) => self.fail_on(FAILED, path, error),
            Err(error) => self.fail(FAILED, &error),
        }
    }

    /// Text that a dialog has begun to show, which may be in any script.
    pub fn take_new_text(&mut self) -> Option<String> {
        if let Some(Prompt::Learn(learning)) = &mut self.prompt { learning.take_new_text() } else { None }
    }

    pub(super) fn offer_tree(&mut self, desk: &mut Desk, mut learning: Box<Learning>) {
        let ctx = desk.ctx;
        let open = desk.session().and_then(|session| session.focus().graph);
        let ending = learning.show(ctx, desk.session().as_deref().map(Session::project), open);
        match (ending, desk.session()) {
            (None, _) => self.prompt = Some(Prompt::Learn(learning)),
            (Some(Ending::OtherTable), _) => self.ask_for_path(desk, Purpose::Learn),
            (Some(Ending::Accepted(Product::Project(project))), _) => {
                let stem = learning.path.file_stem().unwrap_or_default().to_string_lossy();
                self.leave_for(desk, Next::project(*project, &stem));
            }
            (Some(Ending::Accepted(Product::Addition(addition))), Some(session)) => {
                session.has_new_text = true;
                let mut cx = session.cx(ctx, &[]);
                cx.change(learning.deed(), addition.edits);
                cx.reveal(addition.graph);
                ctx.request_repaint();
            }
            (Some(_), _) => {}
        }
    }
}

/// Whether its first rows have a cell such as `< 30` or `10..20`, as only rules do.
fn holds_tests(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let grid = wits_project::read(path).ok().and_then(|bytes| Grid::read(&bytes, &extension).ok());
    let is_number = |end: &str| cell::number(end.trim(), Decimal::Point).is_ok();
    let is_test = |text: &str| text.starts_with(['<', '>']) || (text.contains("..") && text.split("..").all(is_number));
    grid.is_some_and(|grid| grid.rows().take(200).flat_map(Row::cells).any(is_test))
}
