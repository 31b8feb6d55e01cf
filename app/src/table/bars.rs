//! What stands around the cells: the switch to the graph, the buttons above, and the problems below.

use egui::{Align, Button, Frame, Label, Layout, Margin, Rect, RichText, Ui, UiBuilder, WidgetInfo, WidgetType, vec2};
use wits_model::rule_table::rules_of;
use wits_model::rules::Mode;
use wits_model::{Body, Problem};

use super::cursor::Cursor;
use super::sheet::Sheet;
use super::{Deed, Hands, columns};
use crate::items::problems;
use crate::theme::{self, icon, size};
use crate::{Command, Cx, widgets};

const TOP: f32 = 36.0;

/// The two buttons in the bar of tabs, which is laid out from right to left.
pub fn switch(ui: &mut Ui, cx: &mut Cx) {
    let Some(graph) = cx.graph().filter(|it| matches!(it.body, Body::Rules(_)) && !cx.focus.shows_scene) else {
        return;
    };
    let (colors, shows_table, refusal) = (theme::colors(ui), cx.focus.shows_table(cx.project), rules_of(graph).err());
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 1.0);
    for (title, is_table) in [("Table", true), ("Graph", false)] {
        let is_on = is_table == shows_table;
        let text = RichText::new(title).size(size::SMALL).color(if is_on { colors.text } else { colors.quiet });
        let button = Button::new(text).small().min_size(vec2(0.0, size::ROW - 4.0)).stroke(egui::Stroke::NONE);
        let button = button.fill(if is_on { colors.panel.lerp_to_gamma(colors.selected, 0.28) } else { colors.card });
        let response = ui.add_enabled(!is_table || refusal.is_none(), button);
        response
            .widget_info(|| WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), is_on, format!("{title} view")));
        let response = response.on_disabled_hover_text(refusal.as_deref().unwrap_or_default());
        if response.on_hover_text(Command::SwitchTable.tooltip(ui)).clicked() && !is_on {
            cx.run(Command::SwitchTable);
        }
    }
    ui.spacing_mut().item_spacing.x = gap;
    ui.add_space(gap);
}

/// Shows the open graph in the other way, with the selection in sight.
pub fn turn_over(cx: &mut Cx) {
    match cx.graph().map(|graph| rules_of(graph).map(|_| graph.id)) {
        Some(Ok(graph)) => {
            cx.focus.tables.insert(graph, !cx.focus.shows_table(cx.project));
            cx.focus.shows_scene = false;
            let part = cx.focus.selection.only().filter(|item| cx.project.graph_of(*item).is_some());
            part.into_iter().for_each(|part| cx.reveal(part));
        }
        Some(Err(why)) => cx.notify(why),
        None => {}
    }
}

pub fn top(ui: &mut Ui, sheet: &Sheet, hands: &mut Hands, cx: &mut Cx) -> Option<Deed> {
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), TOP), egui::Sense::hover());
    ui.add_space(-ui.spacing().item_spacing.y);
    let ui = &mut ui
        .new_child(UiBuilder::new().max_rect(bar.shrink2(vec2(8.0, 0.0))).layout(Layout::left_to_right(Align::Center)));
    let rule = widgets::add_button(ui, "Rule").on_hover_text("Add a rule at the end");
    let column = widgets::add_button(ui, "Column").on_hover_text(Command::AddColumn.tooltip(ui));
    if column.clicked() {
        hands.adding = hands.adding.is_none().then(String::new);
    }
    let filters = cx.graph().and_then(|graph| rules_of(graph).ok()).map_or(&[][..], |rules| rules.active_filters());
    let by: Vec<&str> = filters.iter().map(|filter| filter.noun()).collect();
    let how = match sheet.table.mode() {
        Mode::Chain => "Every row fires as it comes to match".to_owned(),
        _ if by.is_empty() => "The first row that matches runs".to_owned(),
        _ => format!("One matching row runs: {}", by.join(", then ")),
    };
    let how = format!("{} · {how}", widgets::counted(sheet.table.rows.len(), "rule"));
    ui.add_space(size::GAP);
    ui.add(Label::new(RichText::new(how).size(size::SMALL).color(theme::colors(ui).quiet)).truncate());
    let added = columns::show(&column, &mut hands.adding, sheet, cx);
    hands.has_keyboard |= added.is_some();
    added.or(rule.clicked().then_some(Deed::Insert(sheet.table.rows.len())))
}

/// One problem at a time: first those of the cursor's row, and then the rest. Gives the room that is left above.
pub fn foot(ui: &mut Ui, sheet: &Sheet, hands: &mut Hands, cx: &mut Cx) -> Rect {
    let room = ui.available_rect_before_wrap();
    let row = hands.cursor.and_then(|cursor| sheet.table.rows.get(cursor.cell.0));
    let own = row.map(|row| sheet.problems_in(row)).unwrap_or_default();
    let position_of = |own: &&Problem| sheet.problems.iter().position(|problem| std::ptr::eq(problem, *own));
    let position = hands.problem.or(own.first().and_then(position_of)).unwrap_or(0) % sheet.problems.len().max(1);
    let Some(problem) = sheet.problems.get(position) else { return room };
    let (colors, height_id) = (theme::colors(ui), ui.id().with("foot"));
    let height: f32 = ui.data(|data| data.get_temp(height_id)).unwrap_or(60.0);
    let (above, strip) = room.split_top_bottom_at_y((room.bottom() - height).max(room.center().y));
    let color = colors.severity(problem.severity);
    let frame = Frame::new().fill(colors.panel.lerp_to_gamma(color, 0.1)).inner_margin(Margin::symmetric(10, 6));
    let shown = frame.show(&mut ui.new_child(UiBuilder::new().id_salt("foot").max_rect(strip)), |ui| {
        ui.set_width(ui.available_width());
        let cell = problem.item.and_then(|item| sheet.table.find(item));
        let place = cell.map(|(row, _)| format!("Row {}: ", row + 1)).unwrap_or_default();
        let mut words = egui::text::LayoutJob::default();
        let format = |color| egui::TextFormat::simple(theme::sans(size::SMALL), color);
        words.append(widgets::severity_icon(problem.severity), 0.0, format(color));
        words.append(&format!("{place}{}", problem.message), 6.0, format(colors.text));
        words.wrap = egui::text::TextWrapping { max_width: ui.available_width(), max_rows: 2, ..Default::default() };
        ui.label(ui.fonts_mut(|fonts| fonts.layout_job(words)));
        ui.horizontal(|ui| {
            problems::offers(ui, cx, problem);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| pager(ui, sheet, hands, position));
        });
    });
    if shown.response.rect.height() != height {
        ui.data_mut(|data| data.insert_temp(height_id, shown.response.rect.height()));
        ui.request_repaint();
    }
    above
}

fn pager(ui: &mut Ui, sheet: &Sheet, hands: &mut Hands, position: usize) {
    let count = sheet.problems.len();
    if count == 1 {
        return;
    }
    let next = widgets::icon_button(ui, icon::CARET_RIGHT, "Next problem").clicked().then_some(1);
    ui.label(RichText::new(format!("{} of {count}", position + 1)).size(size::SMALL).color(theme::colors(ui).quiet));
    let step = widgets::icon_button(ui, icon::CARET_LEFT, "Last problem").clicked().then_some(count - 1).or(next);
    if let Some(position) = step.map(|step| (position + step) % count) {
        let cell = sheet.problems[position].item.and_then(|item| sheet.table.find(item));
        (hands.problem, hands.cursor, hands.seeks) = (Some(position), cell.map(Cursor::at).or(hands.cursor), true);
        ui.request_repaint();
    }
}
