//! Getting work back: what a crash left, and what earlier saves replaced.

use std::path::Path;
use std::time::SystemTime;

use wits_model::Edit;
use wits_project::{Backup, Backups, Orphan, Rescue, Stamp};

use super::{Desk, Files, Next, Prompt};
use crate::Session;
use crate::widgets::{self, ListRow, Reply, form};

impl Files {
    pub(super) fn offer_orphan(&mut self, desk: &mut Desk, orphan: Orphan) {
        let reply = widgets::dialog(desk.ctx, "Recover unsaved work?", &["Recover", "Not now", "Discard it"], |ui| {
            ui.label(format!("Wits ended {} with unsaved changes to {}.", ago(orphan.written), orphan.stem));
            orphan
                .file
                .iter()
                .for_each(|file| form::help(ui, &format!("{} is not changed until you save.", file.display())));
        });
        match reply {
            None => self.prompt = Some(Prompt::Orphan(orphan)),
            Some(Reply::Button(0)) => self.recover(desk, orphan),
            Some(Reply::Button(2)) => orphan.discard(),
            Some(_) => {}
        }
    }

    fn recover(&mut self, desk: &mut Desk, orphan: Orphan) {
        let rescued = match orphan.project() {
            Ok(project) => project,
            Err(error) => return self.fail("The work could not be recovered", &error),
        };
        let mut session = Session::new(rescued.clone(), &orphan.stem);
        if let Some(file) = &orphan.file {
            session.mark_saved(file, Stamp::of(file));
        }
        match orphan.file.as_deref().map(wits_project::open) {
            Some(Ok(saved)) => {
                session.show_changes_from(&saved);
                session.take_from_file("", rescued, saved);
            }
            _ => session.is_in_file = false,
        }
        self.go(desk, Next::Project(session.into()));
        desk.notices.confirm("Your work is back. Save to keep it.".to_owned());
        self.keeper.rescue = Some(Rescue::adopting(orphan));
        if desk.session().is_some_and(|session| !session.is_dirty()) {
            self.keeper.release();
        }
        // The others wait for the next start, since opening one would close this.
        self.orphans.clear();
    }

    /// A backup that cannot be kept is no reason not to save.
    pub(super) fn back_up(&self, file: &Path) -> Option<String> {
        Backups::of(self.home.as_deref()?, file).keep(file).err().map(|error| error.to_string())
    }

    pub(super) fn list_backups(&mut self, desk: &mut Desk) {
        let Some(session) = desk.session() else { return };
        let backups = self.home.as_deref().zip(session.file()).map(|(home, file)| Backups::of(home, file).list());
        let now = session.project().without_loans();
        let described = |backup: Backup| {
            let changes = wits_project::open_alone(&backup.path).map(|then| wits_project::diff(&then, &now));
            (backup, changes.unwrap_or_else(|error| vec![error.cause.to_string()]))
        };
        self.prompt = Some(Prompt::Backups(backups.unwrap_or_default().into_iter().map(described).collect()));
    }

    /// Each backup comes with what has changed since.
    pub(super) fn offer_backups(&mut self, desk: &mut Desk, backups: Vec<(Backup, Vec<String>)>) {
        const MOST_CHANGES: usize = 12;
        let mut chosen = None;
        let reply = widgets::dialog(desk.ctx, "Restore a backup", &["Close"], |ui| {
            let advice = match backups.len() {
                0 => "There is none yet. Each save keeps the version that it replaces.",
                _ => "Click one to restore it, or point at it to see what has changed since.",
            };
            form::help(ui, advice);
            ui.spacing_mut().item_spacing.y = 0.0;
            egui::ScrollArea::vertical().max_height(280.0).show(ui, |ui| {
                for (position, (backup, changes)) in backups.iter().enumerate() {
                    let (name, since) = (
                        format!("Saved {}", ago(backup.saved)),
                        format!("{} since", widgets::counted(changes.len(), "change")),
                    );
                    let row =
                        ListRow::new(&name).label(format!("Backup {}", position + 1)).detail(&since, None).show(ui);
                    let told = changes.iter().take(MOST_CHANGES).cloned().collect::<Vec<_>>().join("\n");
                    if row.on_hover_text(if told.is_empty() { "The logic is the same." } else { &told }).clicked() {
                        chosen = Some(backup.path.clone());
                    }
                }
            });
        });
        let ctx = desk.ctx;
        match (chosen.as_deref().map(wits_project::open_alone), desk.session()) {
            (Some(Ok(then)), Some(session)) => {
                let then = wits_project::with_fresh_loans(&then, session.file());
                session.cx(ctx, &[]).change("Restore a backup", [Edit::Become(then.into())]);
                desk.notices.confirm("The backup is restored, and not yet saved. Undo takes it back.".to_owned());
                ctx.request_repaint();
            }
            (Some(Err(error)), _) => self.fail("The backup could not be opened", &error),
            _ => self.prompt = reply.is_none().then_some(Prompt::Backups(backups)),
        }
    }
}

fn ago(time: SystemTime) -> String {
    let seconds = time.elapsed().unwrap_or_default().as_secs() as usize;
    let (length, unit) = [(86_400, "day"), (3600, "hour"), (60, "minute")]
        .into_iter()
        .find(|(length, _)| seconds >= *length)
        .unwrap_or((1, "second"));
    format!("{} ago", widgets::counted(seconds / length, unit))
}
