//! All variants in one table, with a row for each setting that any of them changes.

use egui::{Button, Grid, RichText, ScrollArea, TextWrapMode, Ui, vec2};
use wits_model::{Entry, Id, Variable};

use crate::Cx;
use crate::theme::{self, size};
use crate::widgets::{self, form};

pub fn show(ui: &mut Ui, cx: &mut Cx, open: Id, settings: &[(&Entry, &Variable)]) {
    let (project, colors, variants) = (cx.project, theme::colors(ui), cx.project.variants.ordered());
    let is_changed = |entry: &Entry| variants.iter().any(|variant| variant.values.contains_key(&entry.id));
    let rows: Vec<_> = settings.iter().filter(|(entry, _)| is_changed(entry)).collect();
    if variants.len() < 2 || rows.is_empty() {
        return;
    }
    let mut link = |ui: &mut Ui, item: Id, text: RichText| {
        let label = format!("Open {}", text.text());
        if widgets::named(ui.add(Button::new(text).frame(false)), &label).clicked() {
            cx.reveal(item);
        }
    };
    let cell =
        |ui: &mut Ui, text: String, color| ui.label(RichText::new(text).font(theme::mono(size::CODE)).color(color));
    let table = |ui: &mut Ui| {
        ui.label("");
        ui.label(RichText::new("As set").font(theme::bold(size::SMALL)).color(colors.quiet));
        for variant in &variants {
            let color = if variant.id == open { colors.selected } else { colors.text };
            link(ui, variant.id, RichText::new(&variant.name).font(theme::bold(size::SMALL)).color(color));
        }
        ui.end_row();
        for (entry, variable) in rows {
            link(ui, entry.id, RichText::new(&entry.name).size(size::SMALL).color(colors.quiet));
            cell(ui, variable.starting_value(project), colors.quiet);
            for variant in &variants {
                match variant.values.get(&entry.id) {
                    Some(value) => cell(ui, value.text(entry.id, project), colors.text),
                    None => cell(ui, "same".to_owned(), colors.wire),
                };
            }
            ui.end_row();
        }
    };
    form::section(ui, "Side by side");
    widgets::card(ui, |ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        ui.spacing_mut().interact_size.y = size::ROW - size::GAP;
        let grid = Grid::new("side by side").min_col_width(0.0).spacing(vec2(14.0, 0.0));
        ScrollArea::horizontal().id_salt("side by side").show(ui, |ui| {
            grid.show(ui, table);
            // Room for the scroll bar.
            ui.add_space(size::GAP);
        });
    });
}
