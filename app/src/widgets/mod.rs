//! The editor's own widgets. Each has an accessible label, which screen readers speak and tests find it by.

mod buttons;
mod code_field;
mod dialog;
pub mod figure;
pub mod form;
mod glyphs;
mod list_row;
pub mod plot;
mod problem;
pub mod sign;
mod tabs;
mod text_field;
mod tints;

pub use buttons::{add_button, chip, icon_button, menu, menu_caption, menu_item, popup_menu, primary_button};
pub use code_field::{CodeField, highlighted};
pub use dialog::{Reply, dialog, sized_dialog};
use egui::{Color32, FontId, Frame, Galley, Margin, Response, RichText, Ui};
pub use glyphs::{SQUARE, glyph, glyph_picker};
pub use list_row::ListRow;
pub use problem::{fix_buttons, problem_line, severity_icon};
pub use tabs::{Tab, tab, tab_bar};
pub use text_field::{FIELD_MARGIN, TextField, Typed, focus_with, take_key};
pub use tints::swatches;

use crate::theme::{self, size};

/// Gives a widget the label that it is found by, where its own text would not do.
pub fn named(response: Response, label: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(label));
    response
}

/// Whether no field, dialog or menu has the keyboard. A menu still has it in the frame in which a key shuts it.
pub fn keys_are_free(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none()) && !ui.any_popup_open()
}

/// Small, quiet capitals, for the head of a section.
pub fn caption(ui: &Ui, text: &str) -> RichText {
    RichText::new(text.to_uppercase()).font(theme::bold(size::CAPTION)).color(theme::colors(ui).quiet)
}

/// A raised, rounded box as wide as its place.
pub fn card<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(theme::colors(ui).card).corner_radius(size::CARD_RADIUS);
    let shown = frame.inner_margin(Margin::symmetric(12, 9)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        content(ui)
    });
    shown.inner
}

/// Fills a panel with content that scrolls, inside the usual padding.
pub fn scrolling<R>(ui: &mut Ui, id: impl egui::AsIdSalt, content: impl FnOnce(&mut Ui) -> R) -> R {
    let area = egui::ScrollArea::vertical().id_salt(id).auto_shrink(false);
    area.show(ui, |ui| Frame::new().inner_margin(size::PADDING).show(ui, content).inner).inner
}

/// What an empty panel shows: a picture, and what to do next.
pub fn empty_state(ui: &mut Ui, icon: &str, advice: &str) {
    let colors = theme::colors(ui);
    ui.vertical_centered(|ui| {
        ui.add_space((ui.available_height() / 2.0 - 50.0).clamp(0.0, 240.0));
        ui.label(RichText::new(icon).size(28.0).color(colors.wire));
        ui.label(RichText::new(advice).color(colors.quiet));
    });
}

/// One line of text, cut short with an ellipsis if it is wider than `width`.
pub fn one_line(ui: &Ui, text: &str, font: FontId, color: Color32, width: f32) -> std::sync::Arc<Galley> {
    let mut job = egui::text::LayoutJob::simple_singleline(text.replace('\n', " "), font, color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width.max(0.0));
    ui.fonts_mut(|fonts| fonts.layout_job(job))
}

/// Such as "1 error" or "2 errors".
pub fn counted(count: usize, noun: &str) -> String {
    wits_lab::counted(count, noun, &format!("{noun}s"))
}
