//! Lists inside a form.

use egui::{Align, Layout, Ui};
use wits_model::{Edit, Id};

use crate::Cx;
use crate::theme::{self, icon};
use crate::widgets::{self, ListRow};

const SPARE_LINES: usize = 12;

/// A line that leads to another item.
pub struct Link {
    pub id: Id,
    pub name: String,
    pub detail: String,
}

/// What a click on a line's small buttons asks for.
#[derive(Clone, Copy)]
enum Rearrange {
    Up,
    Down,
    Remove,
}

/// Items in their shown order, to go to or to move up and down.
pub fn ranked(ui: &mut Ui, cx: &mut Cx, links: &[Link]) {
    ranked_by(ui, cx, links, |item, before| vec![Edit::Reorder { item, before }]);
}

/// `reorder` gives the edits that put one item just before another, or last.
pub fn ranked_by(ui: &mut Ui, cx: &mut Cx, links: &[Link], reorder: impl Fn(Id, Option<Id>) -> Vec<Edit>) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        // Of a long list, only the lines near the view are laid out.
        let row_at = |y: f32| ((y - ui.cursor().top()) / theme::size::ROW).max(0.0) as usize;
        let first = row_at(ui.clip_rect().top()).saturating_sub(SPARE_LINES).min(links.len());
        let end = row_at(ui.clip_rect().bottom()).saturating_add(SPARE_LINES).min(links.len());
        ui.add_space(first as f32 * theme::size::ROW);
        for (position, link) in links.iter().enumerate().take(end).skip(first) {
            let asked = line(ui, link.id, &link.name, [position, links.len()], false, |ui| {
                let name = if links.len() > 1 { format!("{}  {}", position + 1, link.name) } else { link.name.clone() };
                let problems = cx.analysis.problems().iter().filter(|problem| problem.item == Some(link.id));
                let is_on =
                    cx.live.is_some_and(|live| live.active.contains_key(&link.id) || live.lit.contains(&link.id));
                let row = ListRow::new(&name)
                    .label(format!("Go to {}", link.name))
                    .detail(&link.detail, is_on.then_some(theme::colors(ui).running))
                    .problem(problems.map(|problem| problem.severity).min())
                    .selected(cx.focus.selection.contains(link.id));
                if row.show(ui).clicked() {
                    cx.reveal(link.id);
                }
            });
            let before = asked.map(|asked| if let Rearrange::Up = asked { position - 1 } else { position + 2 });
            if let Some(before) = before {
                cx.change("Reorder", reorder(link.id, links.get(before).map(|it| it.id)));
            }
        }
        ui.add_space((links.len() - end) as f32 * theme::size::ROW);
    });
}

/// The lines of a list that the form's item holds itself. `identify` gives a line's id and name.
pub fn editable<T>(
    ui: &mut Ui,
    items: &mut Vec<T>,
    identify: impl Fn(&T) -> (Id, String),
    mut content: impl FnMut(&mut Ui, &mut T),
) {
    let (count, mut asked) = (items.len(), None);
    for (position, item) in items.iter_mut().enumerate() {
        let (id, name) = identify(item);
        asked = line(ui, id, &name, [position, count], true, |ui| content(ui, item)).zip(Some(position)).or(asked);
    }
    match asked {
        Some((Rearrange::Up, position)) => items.swap(position, position - 1),
        Some((Rearrange::Down, position)) => items.swap(position, position + 1),
        Some((Rearrange::Remove, position)) => _ = items.remove(position),
        None => {}
    }
}

/// A line with a button that asks for it to be removed. True when that is clicked.
pub fn removable(ui: &mut Ui, id: Id, name: &str, content: impl FnOnce(&mut Ui)) -> bool {
    line(ui, id, name, [0, 1], true, content).is_some()
}

fn line(
    ui: &mut Ui,
    id: Id,
    name: &str,
    [position, count]: [usize; 2],
    removable: bool,
    content: impl FnOnce(&mut Ui),
) -> Option<Rearrange> {
    let buttons = [
        (Rearrange::Remove, icon::X, format!("Remove {name}"), removable, true),
        (Rearrange::Down, icon::CARET_DOWN, format!("Move {name} down"), count > 1, position + 1 < count),
        (Rearrange::Up, icon::CARET_UP, format!("Move {name} up"), count > 1, position > 0),
    ];
    let mut asked = None;
    let row = egui::vec2(ui.available_width(), theme::size::ROW);
    ui.push_id(id, |ui| {
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            let gap = std::mem::take(&mut ui.spacing_mut().item_spacing.x);
            for (meaning, icon, label, _, enabled) in buttons.into_iter().filter(|(.., shown, _)| *shown) {
                if ui.add_enabled_ui(enabled, |ui| widgets::icon_button(ui, icon, &label)).inner.clicked() {
                    asked = Some(meaning);
                }
            }
            ui.add_space(gap / 2.0);
            ui.spacing_mut().item_spacing.x = gap;
            ui.with_layout(Layout::left_to_right(Align::Center), content);
        });
    });
    asked
}
