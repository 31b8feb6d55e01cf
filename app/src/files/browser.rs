//! The editor's own file dialog: a folder to click through, and a name or a whole path to type.

use std::path::{Path, PathBuf};
use std::task::Poll;

use egui::{Context, Label, RichText, ScrollArea, TextEdit, Ui};

use super::purpose::{Kind, file_name};
use crate::theme::{self, icon, size};
use crate::widgets::{self, FIELD_MARGIN, ListRow, Reply, form};

const ROWS_SHOWN: f32 = 8.0;

pub struct Browser {
    kind: Kind,
    folder: PathBuf,
    /// Folders, then the files of this kind; or why the folder cannot be listed.
    listing: Result<Vec<Listed>, String>,
    typed: String,
    wants_keyboard: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Listed {
    is_file: bool,
    path: PathBuf,
}

impl Browser {
    pub fn new(kind: Kind, folder: PathBuf, typed: String) -> Self {
        Self { kind, listing: list(&folder, kind), folder, typed, wants_keyboard: true }
    }

    /// Ready with None when it is cancelled.
    pub fn show(&mut self, ctx: &Context) -> Poll<Option<PathBuf>> {
        let mut chosen = None;
        let reply = widgets::dialog(ctx, self.kind.title, &[self.kind.button, "Cancel"], |ui| {
            chosen = self.folder_view(ui);
            self.name_field(ui);
        });
        match reply {
            Some(Reply::Button(0)) if self.typed.trim().is_empty() => self.wants_keyboard = true,
            Some(Reply::Button(0)) if self.typed_path().is_dir() => {
                *self = Self::new(self.kind, self.typed_path(), String::new());
            }
            Some(Reply::Button(0)) => chosen = Some(self.typed_path()),
            Some(_) => return Poll::Ready(None),
            None => {}
        }
        chosen.map_or(Poll::Pending, |path| Poll::Ready(Some(path)))
    }

    fn typed_path(&self) -> PathBuf {
        let typed = Path::new(self.typed.trim().trim_matches('"'));
        match typed.strip_prefix("~").ok().zip(std::env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => self.folder.join(typed),
        }
    }

    /// Gives a file that was double-clicked.
    fn folder_view(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let (mut entered, mut chosen) = (None, None);
        ui.horizontal(|ui| {
            if widgets::icon_button(ui, icon::ARROW_UP, "Up one folder").clicked() {
                entered = self.folder.parent().map(Path::to_owned);
            }
            ui.add(Label::new(RichText::new(self.folder.to_string_lossy()).color(theme::colors(ui).quiet)).truncate());
        });
        egui::Frame::new().fill(theme::colors(ui).canvas).corner_radius(size::RADIUS).inner_margin(4).show(ui, |ui| {
            ui.set_height(size::ROW * ROWS_SHOWN);
            ui.spacing_mut().item_spacing.y = 0.0;
            let listing = match &self.listing {
                Ok(listing) if !listing.is_empty() => listing,
                Ok(_) => return widgets::empty_state(ui, icon::FOLDER, &format!("No {} is here.", self.kind.noun)),
                Err(cause) => return widgets::empty_state(ui, icon::WARNING, cause),
            };
            let area = ScrollArea::vertical().id_salt(&self.folder).auto_shrink(false);
            area.show_rows(ui, size::ROW, listing.len(), |ui, rows| {
                for Listed { is_file, path } in &listing[rows] {
                    let name = file_name(path);
                    let text = format!("{}  {name}", if *is_file { icon::FILE } else { icon::FOLDER });
                    let row = ListRow::new(&text).label(name.clone()).selected(name == self.typed).show(ui);
                    if row.clicked() && *is_file {
                        chosen = row.double_clicked().then(|| path.clone()).filter(|_| self.typed == name);
                        (self.typed, self.wants_keyboard) = (name, true);
                    } else if row.clicked() && !row.double_clicked() {
                        entered = Some(path.clone());
                    }
                }
            });
        });
        if let Some(folder) = entered {
            *self = Self::new(self.kind, folder, std::mem::take(&mut self.typed));
        }
        chosen
    }

    fn name_field(&mut self, ui: &mut Ui) {
        let id = egui::Id::new("file name");
        // In its first frames a dialog is not yet on top, and egui takes the keyboard away from it again.
        self.wants_keyboard &= !ui.memory(|memory| memory.has_focus(id));
        if self.wants_keyboard {
            ui.request_repaint();
            widgets::focus_with(ui, id, 0..self.typed.chars().count());
        }
        form::row(ui, "File", |ui| {
            let field = TextEdit::singleline(&mut self.typed).id(id).hint_text("A name, or a whole path");
            widgets::named(ui.add(field.margin(FIELD_MARGIN).desired_width(f32::INFINITY)), "File name");
        });
    }
}

fn list(folder: &Path, kind: Kind) -> Result<Vec<Listed>, String> {
    let entries = folder.read_dir().map_err(|error| format!("This folder cannot be listed: {error}."))?;
    let paths = entries.flatten().map(|entry| entry.path()).filter(|path| !file_name(path).starts_with('.'));
    let listed = paths.map(|path| Listed { is_file: !path.is_dir(), path });
    let mut listed: Vec<Listed> = listed.filter(|it| !it.is_file || kind.matches(&it.path)).collect();
    listed.sort();
    Ok(listed)
}
