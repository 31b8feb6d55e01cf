//! The parts of a form. Each changes the value that it is given. So a form clones its item, shows its parts, and asks
//! for one change if the clone then differs.

use egui::emath::Numeric;
use egui::{Align, DragValue, Label, Layout, Response, RichText, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::{TextField, caption, named};
use crate::theme::{self, icon, size};

/// Starts a group of rows.
pub fn section(ui: &mut Ui, title: &str) {
    section_with(ui, title, |_| ());
}

/// Starts a group of rows, with buttons at the right of its title.
pub fn section_with(ui: &mut Ui, title: &str, buttons: impl FnOnce(&mut Ui)) {
    ui.add_space(size::GAP);
    ui.horizontal(|ui| {
        ui.label(caption(ui, title));
        ui.with_layout(Layout::right_to_left(Align::Center), buttons);
    });
    ui.add_space(-size::GAP / 2.0);
}

/// A line of plain help.
pub fn help(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).size(size::SMALL).color(theme::colors(ui).quiet)).wrap());
}

/// A label at the left, and a column of anything at the right.
pub fn row<R>(ui: &mut Ui, label: &str, content: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(size::LABEL, size::ROW), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(vec2(size::LABEL, size::ROW));
            ui.add(Label::new(RichText::new(label).color(theme::colors(ui).quiet)).truncate());
        });
        ui.vertical(content).inner
    });
    shown.inner
}

/// A row of text that wraps.
pub fn text(ui: &mut Ui, label: &str, value: &mut String, hint: &str) {
    if let Some(text) = row(ui, label, |ui| TextField::new(label, value).hint(hint).wrapping().show(ui).committed) {
        *value = text;
    }
}

/// A number to drag or type, with no row around it. It is always finite, and an edit keeps it in `range`.
pub fn number<N: Numeric>(ui: &mut Ui, label: &str, value: &mut N, range: std::ops::RangeInclusive<N>, unit: &str) {
    let speed = if N::INTEGRAL { 0.1 } else { (value.to_f64().abs() / 100.0).clamp(0.01, 10.0) };
    let before = *value;
    let drag =
        DragValue::new(value).range(range).clamp_existing_to_range(false).speed(speed).update_while_editing(false);
    let drag = drag.suffix(if unit.is_empty() { String::new() } else { format!(" {unit}") });
    let drag =
        drag.custom_formatter(|value, _| if N::INTEGRAL { value.to_string() } else { (value as f32).to_string() });
    let drag = drag.custom_parser(|text| parse_number(text, unit));
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.x = 64.0;
        ui.visuals_mut().widgets.inactive.weak_bg_fill = theme::colors(ui).canvas;
        named(ui.add(drag), label);
    });
    if !value.to_f64().is_finite() {
        *value = before;
    }
}

/// With or without the field's unit, as it shows or as code has it.
fn parse_number(text: &str, unit: &str) -> Option<f64> {
    let text: String = text.split_whitespace().collect::<String>().replace('−', "-");
    let mut endings = [("", 1.0), (unit, 1.0)].into_iter().chain((unit == "s").then_some(("ms", 1e-3)));
    endings.find_map(|(ending, scale)| Some(text.strip_suffix(&ending.replace(' ', ""))?.parse::<f64>().ok()? * scale))
}

/// Fills the rest of its line, if there is a range to slide in.
pub fn slider(ui: &mut Ui, label: &str, value: &mut f32, range: Option<wits_model::Range>) {
    if let Some(range) = range.filter(|it| it.min < it.max && (it.max - it.min).is_finite()) {
        ui.spacing_mut().slider_width = (ui.available_width() - size::GAP).max(20.0);
        let slider = egui::Slider::new(value, range.min..=range.max).clamping(egui::SliderClamping::Edits);
        named(ui.add(slider.show_value(false).trailing_fill(true)), label);
    }
}

/// A row with a number, and a few words on what it does.
pub fn measure<N: Numeric>(
    ui: &mut Ui,
    label: &str,
    value: &mut N,
    range: std::ops::RangeInclusive<N>,
    unit: &str,
    meaning: &str,
) {
    row(ui, label, |ui| beside(ui, meaning, |ui| number(ui, label, value, range, unit)));
}

/// A row with a switch that gives or takes away a number of seconds.
pub fn optional_seconds(ui: &mut Ui, label: &str, value: &mut Option<f32>, usual: f32, meanings: [&str; 2]) {
    row(ui, label, |ui| {
        beside(ui, meanings[usize::from(value.is_some())], |ui| {
            let mut is_on = value.is_some();
            switch(ui, label, &mut is_on);
            *value = is_on.then(|| value.unwrap_or(usual));
            value.iter_mut().for_each(|seconds| number(ui, &format!("{label}: seconds"), seconds, 0.0..=86_400.0, "s"));
        });
    });
}

/// Controls with a line of help at their right.
pub fn beside(ui: &mut Ui, meaning: &str, controls: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        controls(ui);
        ui.vertical(|ui| {
            ui.add_space(5.0);
            help(ui, meaning);
        });
    });
}

/// A button as wide as its place, which looks like a drop-down and opens a menu.
pub fn chooser(ui: &mut Ui, label: &str, shown: &str, menu: impl FnOnce(&mut Ui)) {
    let button = egui::Button::new(shown).right_text(icon::CARET_DOWN).truncate();
    super::menu(&named(ui.add(button.min_size(vec2(ui.available_width(), size::ROW))), label), menu);
}

/// A switch with no row around it.
pub fn switch(ui: &mut Ui, label: &str, on: &mut bool) -> Response {
    let colors = theme::colors(ui);
    let (rect, mut response) = ui.allocate_exact_size(vec2(30.0, size::ROW), Sense::click());
    if response.clicked() {
        *on = !*on;
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, ui.is_enabled(), *on, label));
    let track = rect.shrink2(vec2(0.0, 5.0));
    let radius = track.height() / 2.0;
    let (fill, knob, x) = match *on {
        true => (colors.selected, colors.on_bright, track.right() - radius),
        false => (colors.border, colors.quiet, track.left() + radius),
    };
    let lit = response.hovered() || response.has_focus();
    ui.painter().rect_filled(track, radius, fill.lerp_to_gamma(colors.text, if lit { 0.15 } else { 0.0 }));
    ui.painter().circle_filled(pos2(x, track.center().y), radius - 2.5, knob);
    response
}

/// A row with a switch, and what turning it on does.
pub fn toggle(ui: &mut Ui, label: &str, on: &mut bool, meaning: &str) {
    row(ui, label, |ui| beside(ui, meaning, |ui| _ = switch(ui, label, on)));
}

/// A drop-down as wide as its place, with no row around it. True if another option was picked.
pub fn dropdown<T: PartialEq, S: AsRef<str>>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, S)>,
) -> bool {
    // There may be thousands, so while it is closed they are read only as far as the present one.
    let (mut rest, mut read) = (options.into_iter(), Vec::new());
    let present = rest.by_ref().find_map(|option| {
        let found = (option.0 == *value).then_some(read.len());
        read.push(option);
        found
    });
    let shown = present.map_or("Choose…", |position| read[position].1.as_ref()).to_owned();
    let mut changed = false;
    chooser(ui, label, &shown, |ui| {
        for (option, name) in read.into_iter().chain(rest) {
            let chosen = option == *value;
            if super::menu_item(ui, name.as_ref(), if chosen { icon::CHECK } else { "" }).clicked() && !chosen {
                (*value, changed) = (option, true);
            }
        }
    });
    changed
}

/// A row with a drop-down. True if another option was picked.
pub fn pick<T: PartialEq, S: AsRef<str>>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, S)>,
) -> bool {
    row(ui, label, |ui| dropdown(ui, label, value, options))
}
