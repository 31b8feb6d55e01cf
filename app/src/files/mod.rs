//! Opening, saving and exporting, with the questions that come before and the failures that come after.

mod browser;
mod export;
mod import;
mod keeper;
mod learn;
mod map;
mod on_save;
mod picker;
mod purpose;
pub mod recent;
mod recording;
mod recovery;
mod report;
mod scxml;
mod table;

use std::fmt::Display;
use std::path::{Path, PathBuf};

use egui::{Context, ViewportCommand};
use picker::{Picked, Picker};
use purpose::{Purpose, file_name};
use wits_model::{Edit, GraphKind, Project};
use wits_project::{Backup, FileError, Orphan, Stamp};

use crate::widgets::{self, Reply};
use crate::window::{Notices, Workspace};
use crate::{Command, Session};

#[derive(Default)]
pub struct Files {
    /// Whether to try the system's file dialog before the editor's own.
    pub use_system_dialog: bool,
    /// Where backups and rescue copies are kept.
    home: Option<PathBuf>,
    keeper: keeper::Keeper,
    /// Work that a crash left, still to be offered. The newest is last.
    orphans: Vec<Orphan>,
    prompt: Option<Prompt>,
    quitting: bool,
}

/// The parts of the window that files come into and go out of.
pub struct Desk<'a> {
    pub ctx: &'a Context,
    pub workspace: &'a mut Option<Workspace>,
    pub notices: &'a mut Notices,
}

/// What takes the open project's place.
pub enum Next {
    Project(Box<Session>),
    /// With what the import passed over or guessed.
    Imported(Box<Session>, Vec<String>),
    Recording(Box<(Session, wits_debugger::Opened)>),
    StartScreen,
    Quit,
}

/// The dialog on show.
enum Prompt {
    Unsaved(Next),
    Path(Box<Picker>, Purpose),
    Replace(PathBuf, Purpose),
    Failed {
        title: &'static str,
        message: String,
    },
    CannotExport(Vec<wits_model::Problem>),
    Format(purpose::ExportRequest),
    /// With the files that a project asks to write, and has not been allowed to.
    Consent(Vec<PathBuf>, on_save::Aftermath),
    NotExported(String, Next),
    Report(report::Report),
    Map(Box<map::Preview>),
    /// One that may hold rules or examples.
    Table(PathBuf),
    Learn(Box<crate::learn::Learning>),
    /// With what the file holds now.
    Outside(Box<Project>),
    Orphan(Orphan),
    Backups(Vec<(Backup, Vec<String>)>),
}

impl Next {
    fn was_read_from(&self, path: &Path) -> bool {
        let Self::Project(session) = self else { return false };
        session
            .file()
            .and_then(|file| file.canonicalize().ok())
            .is_some_and(|file| path.canonicalize().is_ok_and(|it| it == file))
    }

    /// A project that has no file yet.
    pub fn project(project: Project, stem: &str) -> Self {
        Self::Project(Box::new(Session::new(project, stem)))
    }

    /// The starter project, with an empty graph of this kind for its agent to run.
    pub fn blank(kind: GraphKind) -> Self {
        let mut project = Project::starter();
        project.graphs.update(|_| true, |graph| graph.body = wits_model::Graph::new("", graph.order, kind).body);
        Self::project(project, "untitled")
    }
}

impl Desk<'_> {
    fn session(&mut self) -> Option<&mut Session> {
        self.workspace.as_mut().map(|workspace| &mut workspace.session)
    }
}

impl Files {
    pub fn settle_in(&mut self, home: PathBuf) {
        self.orphans = Orphan::all(&home).into_iter().rev().collect();
        self.home = Some(home);
    }

    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    /// Carries out a command, if it is about files.
    pub fn carry_out(&mut self, desk: &mut Desk, command: Command) {
        match command {
            Command::New => self.leave_for(desk, Next::blank(GraphKind::Machine)),
            Command::Open => self.ask_for_path(desk, Purpose::Open),
            Command::Save => self.save(desk, None),
            Command::SaveAs => self.ask_for_path(desk, Purpose::Save(None)),
            Command::SaveRun => self.save_recording(desk),
            Command::ExportRuns => self.export_runs(desk),
            Command::RestoreBackup => self.list_backups(desk),
            Command::AddLibrary if desk.workspace.is_some() => self.ask_for_path(desk, Purpose::AddLibrary),
            Command::Export | Command::ExportAs | Command::ExportOnSave => self.export(desk, command),
            Command::ExportSvg | Command::ExportDot => self.export_picture(desk, command),
            Command::ImportScxml => self.ask_for_path(desk, Purpose::ImportScxml),
            Command::ImportBehaviour => self.ask_for_path(desk, Purpose::ImportBehaviour),
            Command::ImportMap if desk.workspace.is_some() => self.ask_for_path(desk, Purpose::ImportMap),
            Command::ExportScxml => self.export_scxml(desk),
            Command::ImportTable => self.ask_for_path(desk, Purpose::ImportTable),
            Command::LearnTree => self.ask_for_path(desk, Purpose::Learn),
            Command::ExportTable => self.export_table(desk),
            Command::Close => self.leave_for(desk, Next::StartScreen),
            Command::Quit => self.leave_for(desk, Next::Quit),
            _ => {}
        }
    }

    /// The open project stays as it is unless the file can be read.
    pub fn open(&mut self, desk: &mut Desk, path: &Path) {
        if [Purpose::ImportScxml, Purpose::ImportBehaviour].iter().any(|purpose| purpose.kind().matches(path)) {
            return self.import_graphs(desk, path);
        } else if Purpose::ImportTable.kind().matches(path) {
            return self.open_table(desk, path);
        } else if Purpose::ImportMap.kind().matches(path) && desk.workspace.is_some() {
            return self.import_map(desk, path);
        } else if path.extension().is_some_and(|it| it.eq_ignore_ascii_case(wits_debugger::EXTENSION)) {
            return self.open_recording(desk, path);
        }
        let stamp = Stamp::of(path);
        match wits_project::open(path) {
            Ok(project) => {
                let mut session = Session::new(project, "");
                session.mark_saved(path, stamp);
                recent::add(desk.ctx, path);
                self.leave_for(desk, Next::Project(Box::new(session)));
            }
            Err(error) => self.fail("The file could not be opened", &error),
        }
    }

    /// Asks first, if work would be lost.
    pub fn leave_for(&mut self, desk: &mut Desk, next: Next) {
        if desk.session().is_some_and(|session| session.is_dirty()) {
            self.prompt = Some(Prompt::Unsaved(next));
        } else {
            self.go(desk, next);
        }
    }

    fn go(&mut self, desk: &mut Desk, next: Next) {
        self.prompt = None;
        self.keeper.release();
        match next {
            Next::Project(session) => *desk.workspace = Some(Workspace::new(desk.ctx, *session)),
            Next::Imported(session, remarks) => {
                self.report_import(desk, &session, remarks);
                *desk.workspace = Some(Workspace::new(desk.ctx, *session));
            }
            Next::Recording(both) => {
                desk.workspace.insert(Workspace::new(desk.ctx, both.0)).play.open_recording(both.1)
            }
            Next::StartScreen => *desk.workspace = None,
            Next::Quit => {
                self.quitting = true;
                desk.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
        desk.ctx.request_repaint();
    }

    fn save(&mut self, desk: &mut Desk, then: Option<Next>) {
        match desk.session().and_then(|session| session.file().map(Path::to_owned)) {
            Some(_) if self.heed_file(desk) => {}
            Some(file) => self.use_path(desk, &file, Purpose::Save(then)),
            None => self.ask_for_path(desk, Purpose::Save(then)),
        }
    }

    fn ask_for_path(&mut self, desk: &mut Desk, purpose: Purpose) {
        let ctx = desk.ctx;
        let (kind, session) = (purpose.kind(), desk.session());
        if kind.writes && session.is_none() {
            return;
        }
        let session = session.as_deref();
        let beside =
            session.and_then(Session::file).map(Path::to_owned).or_else(|| recent::all(ctx).into_iter().next());
        let folder = beside.as_deref().and_then(Path::parent).map(Path::to_owned);
        let folder = folder.or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        let name =
            session.filter(|_| kind.writes).map(|session| format!("{}.{}", purpose.stem(session), kind.extension));
        let suggested = match session.and_then(|session| purpose.last_path(session)) {
            Some(last) => (last.parent().unwrap_or(&folder).to_owned(), file_name(last)),
            None => (folder, name.unwrap_or_default()),
        };
        self.prompt = Some(Prompt::Path(Box::new(Picker::new(kind, suggested, self.use_system_dialog)), purpose));
    }

    fn picked(&mut self, desk: &mut Desk, picked: Picked, purpose: Purpose) {
        let is_its_own = desk.session().is_some_and(|session| purpose.last_path(session) == Some(&picked.path));
        if purpose.kind().writes && picked.path.is_file() && !picked.may_replace && !is_its_own {
            self.prompt = Some(Prompt::Replace(picked.path, purpose));
        } else {
            self.use_path(desk, &picked.path, purpose);
        }
    }

    fn use_path(&mut self, desk: &mut Desk, path: &Path, purpose: Purpose) {
        let (ctx, name) = (desk.ctx, file_name(path));
        match (purpose, desk.session()) {
            (Purpose::Open, _) => self.open(desk, path),
            (Purpose::ImportScxml | Purpose::ImportBehaviour, _) => self.import_graphs(desk, path),
            (Purpose::ImportMap, _) => self.import_map(desk, path),
            (Purpose::ExportScxml(scxml), _) => self.write_scxml(desk, path, scxml),
            (Purpose::Learn, _) => self.learn_from(path),
            (Purpose::ImportTable, _) => self.import_table(desk, path),
            (Purpose::ExportTable(table), _) => self.write_table(desk, path, table),
            (Purpose::SaveRun(file), _) => self.write_recording(desk, path, &file),
            (Purpose::ExportRuns(csv), _) => self.write_runs(desk, path, &csv),
            (Purpose::Export(request), _) => self.write_export(desk, path, request),
            (Purpose::Svg(text) | Purpose::Dot(text), _) => match wits_project::write(path, text.as_bytes()) {
                Ok(()) => desk.notices.confirm(format!("Exported {name}.")),
                Err(error) => self.fail("The picture was not exported", &error),
            },
            (_, None) => {}
            (Purpose::Save(then), Some(_)) => self.write_project(desk, path, then),
            (Purpose::AddLibrary, Some(session)) => {
                match wits_project::with_library(session.project(), session.file(), path) {
                    Ok(project) => {
                        let own = session.project();
                        let ids = own.graphs.iter().map(|it| it.id).chain(own.vocabulary.iter().map(|it| it.id));
                        let renamed: String = (ids.filter_map(|id| own.title(id).zip(project.title(id))))
                            .filter(|(was, is)| was != is)
                            .map(|(was, is)| format!(" It has a {was} too, so yours is now {is}."))
                            .collect();
                        session.cx(ctx, &[]).change("Use a library", [Edit::Become(project.into())]);
                        desk.notices.confirm(format!(
                            "The vocabulary and graphs of {name} are in the list, marked with books.{renamed}"
                        ));
                    }
                    Err(cause) => self.fail_on("It cannot be used as a library", path, cause),
                }
            }
        }
        ctx.request_repaint();
    }

    fn write_project(&mut self, desk: &mut Desk, path: &Path, then: Option<Next>) {
        let Some(session) = desk.session() else { return };
        let (name, trouble) = (file_name(path), self.back_up(path));
        if let Err(error) = wits_project::save(path, session.project()) {
            return self.fail("The project was not saved", &error);
        }
        session.mark_saved(path, Stamp::of(path));
        recent::add(desk.ctx, path);
        let saved = match trouble {
            None => (format!("Saved {name}."), true),
            Some(trouble) => (format!("Saved {name}, with no backup of the version before. {trouble}"), false),
        };
        // A copy of this same file, read before the save, is now out of date.
        self.export_on_save(desk, on_save::Aftermath { saved, then: then.filter(|next| !next.was_read_from(path)) });
    }

    fn fail(&mut self, title: &'static str, error: &FileError) {
        self.fail_on(title, &error.path, &error.cause);
    }

    fn fail_on(&mut self, title: &'static str, path: &Path, cause: impl Display) {
        self.prompt = Some(Prompt::Failed { title, message: format!("{}\n\n{cause}", path.display()) });
    }

    /// Shows the present dialog, if there is one, and acts on its answer.
    pub fn show(&mut self, desk: &mut Desk) -> Option<Command> {
        self.look_after(desk);
        if self.prompt.is_none() && desk.session().is_none_or(|session| !session.is_dirty()) {
            self.prompt = self.orphans.pop().map(Prompt::Orphan);
        }
        let ctx = desk.ctx;
        let say =
            |title: &str, buttons: &[&str], text: &str| widgets::dialog(ctx, title, buttons, |ui| _ = ui.label(text));
        match self.prompt.take()? {
            Prompt::Unsaved(next) => {
                let text = format!("The latest changes to {} are not saved.", desk.session()?.stem());
                match say("Save your changes?", &["Save", "Don't save", "Cancel"], &text) {
                    None => self.prompt = Some(Prompt::Unsaved(next)),
                    Some(Reply::Button(0)) => self.save(desk, Some(next)),
                    Some(Reply::Button(1)) => self.go(desk, next),
                    Some(_) => {}
                }
            }
            Prompt::Path(mut picker, purpose) => match picker.show(ctx) {
                std::task::Poll::Pending => self.prompt = Some(Prompt::Path(picker, purpose)),
                std::task::Poll::Ready(picked) => self.picked(desk, picked?, purpose),
            },
            Prompt::Replace(path, purpose) => {
                match say("Replace this file?", &["Replace", "Cancel"], &format!("{} exists already.", path.display()))
                {
                    None => self.prompt = Some(Prompt::Replace(path, purpose)),
                    Some(Reply::Button(0)) => self.use_path(desk, &path, purpose),
                    Some(_) => self.ask_for_path(desk, purpose),
                }
            }
            Prompt::Failed { title, message } => {
                self.prompt = say(title, &["OK"], &message).is_none().then_some(Prompt::Failed { title, message });
            }
            Prompt::Report(report) => match report.show(ctx, desk.session()?.project()) {
                None => self.prompt = Some(Prompt::Report(report)),
                Some(show_problems) => return show_problems.then_some(Command::ShowProblems),
            },
            Prompt::Map(preview) => self.offer_map(desk, preview),
            Prompt::Table(path) => self.ask_about_table(desk, path),
            Prompt::Learn(learning) => self.offer_tree(desk, learning),
            Prompt::Outside(outside) => self.ask_about_outside(desk, outside),
            Prompt::Orphan(orphan) => self.offer_orphan(desk, orphan),
            Prompt::Backups(backups) => self.offer_backups(desk, backups),
            Prompt::Format(request) => self.ask_for_format(desk, request),
            Prompt::Consent(asked, aftermath) => self.ask_consent(desk, asked, aftermath),
            Prompt::NotExported(news, next) => match say("Saved, but not exported", &["Go on", "Stay"], &news) {
                None => self.prompt = Some(Prompt::NotExported(news, next)),
                Some(Reply::Button(0)) => self.go(desk, next),
                Some(_) => {}
            },
            Prompt::CannotExport(errors) => return self.refuse_export(desk, errors),
        }
        None
    }
}
