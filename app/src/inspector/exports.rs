//! The list of files that each save writes for the game.

use egui::{Align, Label, Layout, RichText, Ui};
use wits_exporters::Format;
use wits_model::Options;

use crate::session::format_of;
use crate::theme::{self, icon, size};
use crate::widgets::{self, form};
use crate::{Command, Cx};

pub fn show(ui: &mut Ui, cx: &mut Cx, options: &mut Options) {
    form::section_with(ui, "Export on every save", |ui| {
        if widgets::add_button(ui, "Add an export").clicked() {
            cx.run(Command::ExportOnSave);
        }
    });
    if options.exports.is_empty() {
        form::help(ui, "Files that are written whenever you save, so that the game always has your latest work.");
    }
    let (colors, last_save) = (theme::colors(ui), cx.last_save);
    options.exports.retain(|path, target| {
        let row = ui.horizontal(|ui| {
            let is_removed = widgets::icon_button(ui, icon::TRASH, &format!("Stop exporting {path}")).clicked();
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let small = |text, color| RichText::new(text).size(size::SMALL).color(color);
                match format_of(path.as_ref()) {
                    Some(Format::Binary) => {
                        form::switch(ui, &format!("Strip {path}"), &mut target.strip).on_hover_text(STRIPPING);
                        ui.label(small("Strip", colors.quiet))
                    }
                    Some(format) => ui.label(small(format.title(), colors.quiet)),
                    None => ui.label(small("Not a kind of export", colors.error)),
                };
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(path).truncate()));
            });
            is_removed
        });
        let outcome = last_save.get(path).map(|outcome| match outcome {
            Ok(()) => RichText::new("Up to date with the last save.").color(colors.quiet),
            Err(trouble) => RichText::new(format!("The last save did not write it. {trouble}")).color(colors.warning),
        });
        outcome.into_iter().for_each(|text| _ = ui.add(Label::new(text.size(size::SMALL)).wrap()));
        !row.inner
    });
}

pub const STRIPPING: &str = "Leaves out names and the text of conditions. The game then needs bindings or ids.";
