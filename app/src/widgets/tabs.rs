//! A row of tabs.

use egui::{Align, Color32, Layout, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::one_line;
use crate::theme::{self, size};

pub struct Tab<'a> {
    pub title: &'a str,
    pub open: bool,
}

/// A row of underlined tabs across a panel, which scrolls if they do not fit. Gives the position of the one clicked.
/// Each is labelled "TITLE tab". `trailing` fills the right end, from right to left.
pub fn tab_bar<'a>(
    ui: &mut Ui,
    tabs: impl IntoIterator<Item = Tab<'a>>,
    trailing: impl FnOnce(&mut Ui),
) -> Option<usize> {
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), size::TAB_BAR), Sense::hover());
    ui.add_space(-ui.spacing().item_spacing.y);
    ui.painter().rect_filled(bar, 0.0, theme::colors(ui).panel);
    let inside = egui::UiBuilder::new().max_rect(bar.shrink2(vec2(size::GAP, 0.0)));
    let mut ui = ui.new_child(inside.layout(Layout::right_to_left(Align::Center)));
    trailing(&mut ui);
    let mut clicked = None;
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.style_mut().always_scroll_the_only_direction = true;
        let hidden = egui::scroll_area::ScrollBarVisibility::AlwaysHidden;
        egui::ScrollArea::horizontal().id_salt("tabs").scroll_bar_visibility(hidden).show(ui, |ui| {
            for (position, it) in tabs.into_iter().enumerate() {
                if tab(ui, &it, ui.id().with(position), Sense::click()).clicked() {
                    clicked = Some(position);
                }
            }
        });
    });
    clicked
}

pub fn tab(ui: &mut Ui, tab: &Tab, id: egui::Id, sense: Sense) -> Response {
    const WIDEST: f32 = 200.0;
    let colors = theme::colors(ui);
    let text = |font| one_line(ui, tab.title, font, Color32::PLACEHOLDER, WIDEST);
    // Every tab has room for its bold title, so that none moves when another opens.
    let (bold, plain) = (text(theme::bold(size::TEXT)), text(theme::sans(size::TEXT)));
    let (_, rect) = ui.allocate_space(vec2(bold.size().x + 18.0, size::TAB_BAR));
    let response = ui.interact(rect, id, sense);
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, tab.open, format!("{} tab", tab.title)));
    let color = if tab.open || response.hovered() || response.has_focus() { colors.text } else { colors.quiet };
    let title = if tab.open { bold } else { plain };
    ui.painter().galley(rect.center() - title.size() / 2.0, title, color);
    if tab.open {
        ui.painter().rect_filled(
            Rect::from_min_max(pos2(rect.left(), rect.bottom() - 2.0), rect.max),
            1.0,
            colors.selected,
        );
    }
    response
}
