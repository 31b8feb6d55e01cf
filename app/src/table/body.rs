//! The scrolling part of the table, which holds the keyboard.

use egui::{EventFilter, Rect, ScrollArea, Sense, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType, vec2};

use super::deeds::Deed;
use super::grid::Grid;
use super::sheet::{HEADER, ROW, Sheet};
use super::{Hands, grid_id, paint};
use crate::Cx;

pub fn show(ui: &mut Ui, rect: Rect, sheet: &Sheet, hands: &mut Hands, cx: &mut Cx) -> Vec<Deed> {
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
    let size = vec2(sheet.edges[sheet.edges.len() - 1] + 16.0, HEADER + (sheet.last().0 + 2) as f32 * ROW);
    let (salt, remembered) = (sheet.table.graph(), ui.id().with(sheet.table.graph()));
    let mut area = ScrollArea::both().id_salt(salt).auto_shrink(false).content_margin(0);
    // Before anything is drawn, so that a field opens where its cell will be.
    if let Some(cursor) = hands.cursor.filter(|_| std::mem::take(&mut hands.seeks)) {
        let grid = Grid { sheet, rect, scrolled: ui.data(|data| data.get_temp(remembered)).unwrap_or_default() };
        let way = grid.way_to(if cursor.whole.is_some() { cursor.cell } else { cursor.far });
        area = area.scroll_offset((grid.scrolled + way).min(size - rect.size()).max(Vec2::ZERO));
    }
    let shown = area.show_viewport(ui, |ui, viewport| {
        ui.set_min_size(size);
        ui.data_mut(|data| data.insert_temp(remembered, viewport.min.to_vec2()));
        let rect = Rect::from_min_size(rect.min, viewport.size()).intersect(rect);
        let grid = &Grid { sheet, rect, scrolled: viewport.min.to_vec2().round() };
        let response = ui.interact(rect, grid_id(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Panel, true, "Rule table"));
        paint::table(ui, grid, hands, cx);
        let mut deeds = Vec::from_iter(hands.follow_entry(ui, grid, cx));
        deeds.extend(hands.follow_pointer(ui, &response, grid, cx));
        let is_free = ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
        if !hands.has_keyboard {
            response.surrender_focus();
        } else if is_free && hands.entry.is_none() {
            response.request_focus();
        }
        let filter = EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(grid_id(), filter));
        deeds
    });
    shown.inner
}
