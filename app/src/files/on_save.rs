//! Exporting on every save. A project may have come from anywhere, so each file that it names needs this person's
//! consent once, and even then only a file that Wits wrote is replaced.

use std::path::{Path, PathBuf};

use egui::Context;
use wits_exporters::{Format, Names};
use wits_model::{ExportTarget, Problem};
use wits_project::FileError;

use super::purpose::file_name;
use super::{Desk, Files, Next, Prompt};
use crate::Session;
use crate::session::{LastSave, format_of};
use crate::widgets::{self, Reply, form};

/// More would not fit in the question, and no game needs them.
const MOST_TARGETS: usize = 12;
const MOST_CONSENTS: usize = 500;

/// What is left to do once the project's own file is safe.
pub struct Aftermath {
    /// What there is to say of the save itself, and whether all was well with it.
    pub saved: (String, bool),
    pub then: Option<Next>,
}

struct Target {
    path: PathBuf,
    format: Format,
    names: Names,
}

/// Each is a project's file, and one that it may write.
fn consents(ctx: &Context) -> Vec<(PathBuf, PathBuf)> {
    ctx.data_mut(|data| data.get_persisted(egui::Id::new("consents to export"))).unwrap_or_default()
}

pub fn consent(ctx: &Context, project: &Path, target: &Path) {
    let (mut all, new) = (consents(ctx), (project.to_owned(), target.to_owned()));
    all.retain(|it| *it != new);
    all.insert(0, new);
    all.truncate(MOST_CONSENTS);
    ctx.data_mut(|data| data.insert_persisted(egui::Id::new("consents to export"), all));
}

pub fn bytes_for(session: &Session, path: &Path, format: Format, names: Names) -> Result<Vec<u8>, Vec<Problem>> {
    wits_exporters::export_as(session.project(), format, names, &path.file_stem().unwrap_or_default().to_string_lossy())
}

/// One for each of the project's exports.
fn targets(session: &Session) -> Vec<Result<Target, String>> {
    let (Some(file), exports) = (session.file(), &session.project().options.exports) else { return Vec::new() };
    if exports.len() > MOST_TARGETS {
        let trouble = format!("The project lists {} exports, and the most is {MOST_TARGETS}.", exports.len());
        return exports.keys().map(|_| Err(trouble.clone())).collect();
    }
    let target = |(name, ExportTarget { strip }): (&String, &ExportTarget)| {
        let endings = || Format::ALL.map(|format| format!(".{}", format.extension())).join(", ");
        let format =
            format_of(name.as_ref()).ok_or_else(|| format!("{name}: An export ends in one of {}.", endings()))?;
        let path = wits_project::locate_target(file, name).map_err(|error| error.to_string())?;
        Ok(Target { path, format, names: if *strip { Names::Strip } else { Names::Keep } })
    };
    exports.iter().map(target).collect()
}

fn unconsented(ctx: &Context, session: &Session) -> Vec<PathBuf> {
    let given = consents(ctx);
    let paths = targets(session).into_iter().flatten().map(|target| target.path);
    paths
        .filter(|path| !given.iter().any(|(project, target)| Some(&**project) == session.file() && target == path))
        .collect()
}

impl Target {
    /// Gives its name, or why not.
    fn write(&self, session: &Session) -> Result<String, String> {
        let name = file_name(&self.path);
        let bytes = bytes_for(session, &self.path, self.format, self.names)
            .map_err(|errors| format!("{name}: {}", errors.first().map_or("", |error| &error.message)))?;
        let explain = |error: FileError| error.to_string();
        wits_project::write_target(&self.path, &bytes, |old| self.format.recognises(old)).map_err(explain)?;
        Ok(name)
    }
}

impl Files {
    pub(super) fn export_on_save(&mut self, desk: &mut Desk, aftermath: Aftermath) {
        let ctx = desk.ctx;
        let session = desk.session().filter(|session| !session.analysis().has_errors());
        match session.map(|session| unconsented(ctx, session)).unwrap_or_default() {
            asked if asked.is_empty() => self.write_targets(desk, aftermath),
            asked => self.prompt = Some(Prompt::Consent(asked, aftermath)),
        }
    }

    pub(super) fn ask_consent(&mut self, desk: &mut Desk, asked: Vec<PathBuf>, aftermath: Aftermath) {
        let ctx = desk.ctx;
        let Some(file) = desk.session().and_then(|session| session.file()) else { return };
        let reply = widgets::dialog(ctx, "Export on every save?", &["Not now", "Allow"], |ui| {
            ui.label("The project is saved. It also asks to write these files each time:");
            widgets::card(ui, |ui| asked.iter().for_each(|path| _ = ui.label(path.to_string_lossy())));
            form::help(
                ui,
                "Allow it if they are your game's. You are then not asked again. The Project tab lists them.",
            );
        });
        if reply == Some(Reply::Button(1)) {
            asked.iter().for_each(|target| consent(ctx, file, target));
        }
        match reply {
            None => self.prompt = Some(Prompt::Consent(asked, aftermath)),
            Some(_) => self.write_targets(desk, aftermath),
        }
    }

    fn write_targets(&mut self, desk: &mut Desk, Aftermath { saved: (mut news, is_well), then }: Aftermath) {
        let ctx = desk.ctx;
        let Some(session) = desk.session() else { return };
        let (targets, declined) = (targets(session), unconsented(ctx, session));
        let (mut written, mut troubles, mut last_save) = (Vec::new(), Vec::new(), LastSave::default());
        for (name, target) in session.project().options.exports.keys().zip(targets) {
            let outcome = match target {
                _ if session.analysis().has_errors() => {
                    Err("The project has errors, so the game's files are as they were.".to_owned())
                }
                Ok(it) if declined.contains(&it.path) => {
                    Err(format!("{}: You have not allowed it.", file_name(&it.path)))
                }
                target => target.and_then(|target| target.write(session)),
            };
            last_save.insert(name.clone(), outcome.clone().map(drop));
            match outcome {
                Ok(name) => written.push(name),
                Err(trouble) => troubles.push(trouble),
            }
        }
        troubles.dedup();
        session.last_save = last_save;
        if !written.is_empty() {
            news += &format!(" Exported {}.", written.join(", "));
        }
        if !troubles.is_empty() {
            news += &format!("\nNot exported. {}", troubles.join("\n"));
        }
        match then {
            // A notice would go unread as the project closes.
            Some(next) if !troubles.is_empty() => self.prompt = Some(Prompt::NotExported(news, next)),
            then => {
                if is_well && troubles.is_empty() {
                    desk.notices.confirm(news)
                } else {
                    desk.notices.warn(news)
                }
                then.into_iter().for_each(|next| self.go(desk, next));
            }
        }
    }
}
