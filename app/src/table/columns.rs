//! The search for a column to add.

use egui::{Key, Popup, PopupCloseBehavior, Response, ScrollArea, TextEdit, Ui};
use wits_model::rule_table::Column;
use wits_model::{Id, Type};

use super::Deed;
use super::sheet::Sheet;
use crate::theme::size;
use crate::{Cx, widgets};

const TALLEST: f32 = 320.0;
const MOST_LISTED: usize = 100;

/// `typed` is None while it is closed.
pub fn show(button: &Response, typed: &mut Option<String>, sheet: &Sheet, cx: &Cx) -> Option<Deed> {
    let (text, mut is_open) = (typed.as_mut()?, true);
    let behaviour =
        if button.clicked() { PopupCloseBehavior::IgnoreClicks } else { PopupCloseBehavior::CloseOnClickOutside };
    let popup = Popup::menu(button).open_bool(&mut is_open).close_behavior(behaviour);
    let chosen = popup.show(|ui| list(ui, text, sheet, cx)).and_then(|shown| shown.inner);
    typed.take_if(|_| !is_open || chosen.is_some());
    chosen
}

fn list(ui: &mut Ui, text: &mut String, sheet: &Sheet, cx: &Cx) -> Option<Deed> {
    ui.set_width(size::MENU + 40.0);
    let takes_first = widgets::take_key(ui, Key::Enter);
    let field = TextEdit::singleline(text).hint_text("Find a value, or name a new sense").margin(widgets::FIELD_MARGIN);
    widgets::named(ui.add(field.desired_width(f32::INFINITY)), "Column name").request_focus();
    let (name, lower) = (text.trim(), text.trim().to_lowercase());
    let mut spare = sheet.table.spare_columns();
    spare.retain(|column| column.title().to_lowercase().contains(&lower));
    spare.sort_by_key(|column| column.title() != name);
    let is_taken = spare.iter().chain(&sheet.table.columns).filter_map(Column::subject).any(|it| it.title == name);
    let known = spare.into_iter().take(MOST_LISTED).map(|column| {
        let noun = |id: Id| cx.project.vocabulary.get(id).map_or("fact", |entry| entry.kind.noun());
        (column.title().to_owned(), column.subject().map_or("of the rule", |it| noun(it.id)), Deed::AddColumn(column))
    });
    let types = [("number", Type::Number), ("yes / no", Type::Flag), ("choice", Type::Choice(Id::from_bits(0)))];
    let new = types.into_iter().filter(|_| !name.is_empty() && !is_taken);
    let new = new.map(|(noun, ty)| (format!("New {noun}: {name}"), "sense", Deed::AddSense(name.to_owned(), ty)));
    let shown = ScrollArea::vertical().max_height(TALLEST).min_scrolled_height(TALLEST).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let is_chosen = |(position, (label, detail, _)): &(usize, (String, &str, Deed))| {
            widgets::menu_item(ui, label, detail).clicked() || (takes_first && *position == 0)
        };
        known.chain(new).enumerate().filter(is_chosen).last()
    });
    shown.inner.map(|(_, (.., deed))| deed)
}
