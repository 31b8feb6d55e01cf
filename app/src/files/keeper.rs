//! Looks after the open project between saves: keeps a rescue copy, and heeds changes to its files from outside.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::Context;
use wits_model::{Edit, Project};
use wits_project::{Cause, Rescue, Stamp, Watch};

use super::purpose::file_name;
use super::{Desk, Files, Prompt};
use crate::Session;
use crate::widgets::{self, Reply, form};

#[derive(Default)]
pub struct Keeper {
    pub rescue: Option<Rescue>,
    /// The revision, and the half-typed code, that the rescue copy holds.
    kept: Option<(u64, Option<Edit>)>,
    has_warned: bool,
    watched: Vec<(PathBuf, Stamp)>,
    watch: Option<Watch>,
    alarm: Arc<AtomicBool>,
}

impl Keeper {
    /// Drops the rescue copy, for work that has been saved or given up.
    pub fn release(&mut self) {
        std::mem::take(self).rescue.iter().for_each(Rescue::clear);
    }

    fn keep_copy(&mut self, home: &Path, session: &Session) {
        let unsaved = (session.is_dirty() || session.draft.is_some())
            .then(|| (session.document().revision(), session.draft.clone()));
        if unsaved == self.kept {
            return;
        }
        let rescue = self.rescue.get_or_insert_with(|| Rescue::new(home));
        match &unsaved {
            Some((_, draft)) => {
                let project = session.project().edited(draft.clone()).unwrap_or_else(|_| session.project().clone());
                rescue.keep(project, session.stem(), session.file());
            }
            None => rescue.clear(),
        }
        self.kept = unsaved;
    }

    fn keep_watch(&mut self, ctx: &Context, session: &Session) {
        let known = |path: PathBuf| {
            let stamp =
                self.watched.iter().find(|(it, _)| *it == path).map_or_else(|| Stamp::of(&path), |(_, stamp)| *stamp);
            (path, stamp)
        };
        let own = session.file().map(|file| (file.to_owned(), session.stamp));
        let files: Vec<_> =
            own.into_iter().chain(session.project().libraries.iter().map(|it| known(it.path.clone().into()))).collect();
        if files != self.watched {
            let (ctx, alarm) = (ctx.clone(), Arc::clone(&self.alarm));
            self.watched.clone_from(&files);
            self.watch = Some(Watch::new(files, move || {
                alarm.store(true, Ordering::Relaxed);
                ctx.request_repaint();
            }));
        }
    }
}

impl Files {
    /// Called in every frame.
    pub(super) fn look_after(&mut self, desk: &mut Desk) {
        if self.prompt.is_none() && self.keeper.alarm.swap(false, Ordering::Relaxed) {
            self.heed_libraries(desk);
            self.heed_file(desk);
        }
        let ctx = desk.ctx;
        let Some(session) = desk.session().filter(|_| !self.quitting) else { return };
        self.keeper.keep_watch(ctx, session);
        self.home.iter().for_each(|home| self.keeper.keep_copy(home, session));
        if let Some(error) = self.keeper.rescue.as_ref().and_then(Rescue::take_failure)
            && !std::mem::replace(&mut self.keeper.has_warned, true)
        {
            desk.notices.warn(format!("Save often: no rescue copy can be kept. {error}"));
        }
    }

    fn heed_libraries(&mut self, desk: &mut Desk) {
        let Some(session) = desk.session() else { return };
        let libraries = self.keeper.watched.iter_mut().filter(|(path, _)| Some(path.as_path()) != session.file());
        let changed: Vec<String> = libraries
            .filter_map(|(path, stamp)| (std::mem::replace(stamp, Stamp::of(path)) != *stamp).then(|| file_name(path)))
            .collect();
        if !changed.is_empty() && session.reload_libraries() {
            desk.notices.confirm(format!("Took in the changes to {}.", changed.join(", ")));
        }
    }

    /// True if the file has changed in a way that has to be settled before a save replaces it.
    pub(super) fn heed_file(&mut self, desk: &mut Desk) -> bool {
        let Some(session) = desk.session() else { return false };
        let Some(file) = session.file().filter(|file| Stamp::of(file) != session.stamp).map(Path::to_owned) else {
            return false;
        };
        session.stamp = Stamp::of(&file);
        let (name, opened) = (file_name(&file), wits_project::open(&file));
        session.is_in_file = opened.is_ok();
        match opened {
            Ok(outside) if outside == *session.saved() => return false,
            Ok(outside) if session.project() == session.saved() || *session.project() == outside => {
                session.take_from_file("Reload", outside.clone(), outside);
                desk.notices.confirm(format!("{name} was changed from outside, and has been reloaded."));
            }
            Ok(outside) => self.prompt = Some(Prompt::Outside(outside.into())),
            Err(error) if matches!(error.cause, Cause::NotFound) => {
                desk.notices.warn(format!("{name} is no longer there. Save to write it again."));
                return false;
            }
            Err(error) => self.fail("The file was changed, and cannot be read. Your version is still open", &error),
        }
        true
    }

    pub(super) fn ask_about_outside(&mut self, desk: &mut Desk, outside: Box<Project>) {
        let ctx = desk.ctx;
        let Some(session) = desk.session() else { return };
        let title = format!("{} was changed from outside", session.stem());
        let reply = widgets::dialog(ctx, &title, &["Merge both", "Keep mine", "Load the file"], |ui| {
            ui.label("You have unsaved changes here too. Merging keeps both, and lists under Problems any that clash.");
            form::help(
                ui,
                "Undo takes back a merge or a load. With Keep mine, your next save replaces the file and keeps it as a backup.",
            );
        });
        match reply {
            None => self.prompt = Some(Prompt::Outside(outside)),
            Some(Reply::Button(0)) => match wits_project::merge(session.saved(), session.project(), &outside) {
                Ok(merged) => {
                    session.take_from_file(
                        "Merge",
                        wits_project::with_fresh_loans(&merged.project, session.file()),
                        *outside,
                    );
                    match merged.conflicts.len() {
                        0 => desk.notices.confirm(format!("Merged. {}", merged.remarks.join(" "))),
                        count => desk
                            .notices
                            .warn(format!("Merged, with {} under Problems.", widgets::counted(count, "conflict"))),
                    }
                }
                Err(error) => {
                    self.prompt = Some(Prompt::Outside(outside));
                    desk.notices.warn(format!("The two cannot be merged. {error}"));
                }
            },
            Some(Reply::Button(2)) => session.take_from_file("Reload", (*outside).clone(), *outside),
            Some(_) => session.take_from_file("", session.project().clone(), *outside),
        }
    }
}
