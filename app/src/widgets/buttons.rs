//! Buttons, chips and the lines of menus.

use egui::{Align2, Button, Popup, Response, RichText, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::{caption, named};
use crate::theme::{self, icon, size};

/// The one button of a panel or dialog that most people want.
pub fn primary_button(ui: &mut Ui, text: &str) -> Response {
    let colors = theme::colors(ui);
    let text = RichText::new(text).font(theme::bold(size::TEXT)).color(colors.on_bright);
    ui.scope(|ui| {
        ui.spacing_mut().button_padding.x = 18.0;
        let widgets = &mut ui.visuals_mut().widgets;
        for (state, lift) in [(&mut widgets.inactive, 0.0), (&mut widgets.hovered, 0.2), (&mut widgets.active, 0.35)] {
            state.weak_bg_fill = colors.selected.lerp_to_gamma(colors.text, lift);
            state.bg_stroke = Stroke::new(1.0, state.weak_bg_fill);
        }
        ui.add(Button::new(text))
    })
    .inner
}

/// A bare icon. `label` is its tooltip too.
pub fn icon_button(ui: &mut Ui, icon: &str, label: &str) -> Response {
    let colors = theme::colors(ui);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(size::ROW - 4.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), label));
    let lit = response.hovered() || response.has_focus();
    if lit {
        ui.painter().rect_filled(rect, size::RADIUS, colors.border);
    }
    let color = if lit { colors.text } else { colors.quiet };
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, icon, theme::sans(size::ICON - 1.0), color);
    response.on_hover_text(label)
}

/// A small button, for an offer beside some text.
pub fn chip(ui: &mut Ui, text: &str) -> Response {
    let colors = theme::colors(ui);
    let text = RichText::new(text).size(size::SMALL).color(colors.selected);
    ui.add(Button::new(text).small().min_size(vec2(0.0, size::ROW - 4.0)).truncate())
}

/// A chip with a plus sign.
pub fn add_button(ui: &mut Ui, text: &str) -> Response {
    named(chip(ui, &format!("{} {text}", icon::PLUS)), text)
}

/// The menu that a click on `button` opens. It scrolls when it is long.
pub fn menu(button: &Response, content: impl FnOnce(&mut Ui)) {
    popup_menu(Popup::menu(button), content);
}

/// Any popup, dressed as a menu.
pub fn popup_menu(popup: Popup, content: impl FnOnce(&mut Ui)) {
    popup.show(|ui| {
        ui.set_min_width(size::MENU);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding.x = 8.0;
        let tallest = ui.content_rect().height() - 2.0 * size::TOP_BAR;
        egui::ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest).show(ui, content);
    });
}

/// A line of a menu, with a quiet `detail` at its right.
pub fn menu_item(ui: &mut Ui, label: &str, detail: &str) -> Response {
    let detail = RichText::new(detail).size(size::SMALL).color(theme::colors(ui).quiet);
    named(ui.add(Button::new(label).right_text(detail).gap(24.0).wrap_mode(egui::TextWrapMode::Extend)), label)
}

/// The head of a group of lines in a menu.
pub fn menu_caption(ui: &mut Ui, text: &str) {
    egui::Frame::new().inner_margin(egui::Margin::symmetric(8, 6)).show(ui, |ui| ui.label(caption(ui, text)));
}
