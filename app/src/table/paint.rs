//! Paints the cells that are on screen, and gives each an accessible label.

use egui::{Align2, Color32, FontId, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType};
use egui::{pos2, vec2};
use wits_model::rule_table::{Column, Kind, Row};
use wits_model::rules::Mode;

use super::Hands;
use super::cursor::{Cell, Cursor};
use super::grid::Grid;
use super::sheet::{HEADER, MARGIN, font, on_one_line};
use crate::theme::{self, Palette, icon, size};
use crate::{Cx, Live, widgets};

const BLANK: &str = "Each row is a rule, and each column is something that it tests.\n\
    Add a column and type into the first row, or paste a table from a spreadsheet.";

struct Picture<'a> {
    ui: &'a Ui,
    grid: &'a Grid<'a>,
    cx: &'a Cx<'a>,
    colors: &'static Palette,
    /// Only while this graph runs.
    live: Option<&'a Live>,
    cursor: Option<Cursor>,
}

pub fn table(ui: &mut Ui, grid: &Grid, hands: &Hands, cx: &Cx) {
    let live = cx.live.filter(|live| live.graphs.contains(&grid.sheet.table.graph()));
    let picture = Picture { ui, grid, cx, colors: theme::colors(ui), live, cursor: hands.cursor };
    let columns = || grid.seen_columns().chain([0]);
    for row in grid.seen_rows() {
        columns().for_each(|column| picture.cell((row, column)));
        picture.number(row);
    }
    picture.selection(hands.has_keyboard);
    columns().for_each(|column| picture.heading(column));
    let corner = Rect::from_min_size(grid.rect.min, vec2(grid.number(0).width(), HEADER));
    picture.tile(&ui.painter_at(grid.rect), corner, picture.colors.panel);
    picture.dividers();
    if grid.sheet.table.rows.is_empty() {
        let rest = egui::UiBuilder::new().max_rect(grid.rect.with_min_y(grid.top(1)));
        widgets::empty_state(&mut ui.new_child(rest), icon::TABLE, BLANK);
    }
}

impl Picture<'_> {
    fn tile(&self, painter: &Painter, rect: Rect, fill: Color32) {
        let line = Stroke::new(1.0, self.colors.canvas.lerp_to_gamma(self.colors.border, 0.75));
        painter.rect_filled(rect, 0.0, fill);
        painter.hline(rect.x_range(), rect.bottom() - 0.5, line);
        painter.vline(rect.right() - 0.5, rect.y_range(), line);
    }

    /// Whether all of it fits.
    fn write(&self, painter: &Painter, rect: Rect, text: &str, font: FontId, color: Color32) -> bool {
        let galley = widgets::one_line(self.ui, text, font, color, rect.width() - 2.0 * MARGIN + 4.0);
        let (at, fits) = (pos2(rect.left() + MARGIN, rect.center().y - galley.size().y / 2.0), !galley.elided);
        painter.galley(at, galley, color);
        fits
    }

    fn label(&self, rect: Rect, salt: (usize, usize), label: impl Fn() -> (String, String)) -> Response {
        let response = self.ui.interact(rect, self.ui.id().with(salt), Sense::hover());
        response.widget_info(|| {
            let (label, value) = label();
            WidgetInfo { current_text_value: Some(value), ..WidgetInfo::labeled(WidgetType::Other, true, label) }
        });
        response
    }

    /// From 1 while a rule has the floor or as it fires, down to 0.
    fn glow(&self, row: &Row) -> f32 {
        let fading = |live: &Live| live.taken.get(&row.rule).map_or(0.0, |ago| (2.0 - 2.0 * ago).clamp(0.0, 1.0));
        match self.live {
            Some(live) if live.chosen.contains(&row.rule) => 1.0,
            Some(live) if self.grid.sheet.table.mode() == Mode::Chain => fading(live),
            _ => 0.0,
        }
    }

    fn cell(&self, cell: Cell) {
        let (sheet, colors, rect) = (self.grid.sheet, self.colors, self.grid.cell(cell));
        let (painter, column) = (&self.ui.painter_at(self.grid.window(cell.1)), &sheet.table.columns[cell.1]);
        let (row, text) = (sheet.table.rows.get(cell.0), sheet.text(cell));
        let nodes = || row.into_iter().flat_map(|row| row.nodes(column));
        let holds =
            self.live.filter(|_| nodes().next().is_some()).map(|it| nodes().all(|node| it.active.contains_key(&node)));
        let is_test = matches!(column, Column::Test(_) | Column::Also);
        let floor =
            if is_test || row.is_none() { colors.canvas } else { colors.canvas.lerp_to_gamma(colors.panel, 0.7) };
        let wash = row.map_or(0.0, |row| 0.16 * self.glow(row)) + if holds == Some(true) { 0.08 } else { 0.0 };
        self.tile(painter, rect, floor.lerp_to_gamma(colors.running, wash));
        if holds == Some(true) {
            let bar = Rect::from_min_size(rect.min + vec2(2.0, 6.0), vec2(2.0, rect.height() - 13.0));
            painter.rect_filled(bar, 1.0, colors.running);
        }
        let (shown, color) = match (row, holds) {
            (None, _) if cell.1 == 0 => (format!("{} New rule", icon::PLUS), colors.quiet),
            (Some(_), _) if text.is_empty() && is_test => {
                ("–".to_owned(), colors.border.lerp_to_gamma(colors.wire, 0.5))
            }
            (_, Some(true)) => (on_one_line(&text), colors.running),
            (_, Some(false)) => (on_one_line(&text), colors.quiet),
            _ => (on_one_line(&text), colors.text),
        };
        let fits = shown.is_empty() || self.write(painter, rect, &shown, font(column), color);
        let mut problems = sheet.problems_on(nodes());
        problems.extend(
            sheet
                .problems_on(row.map(|row| row.rule).into_iter())
                .into_iter()
                .filter(|problem| problem.code.as_ref().is_some_and(|(slot, _)| column.slot() == Some(*slot))),
        );
        if let Some(worst) = problems.first() {
            let corner = [vec2(-9.0, 0.0), vec2(-1.0, 0.0), vec2(-1.0, 8.0)].map(|way| rect.right_top() + way);
            painter.add(egui::Shape::convex_polygon(corner.into(), colors.severity(worst.severity), Stroke::NONE));
        }
        let response = self.label(rect.intersect(painter.clip_rect()), cell, || {
            let state = if holds == Some(true) { ", holds" } else { "" };
            (format!("{}, row {}", sheet.table.title(column), cell.0 + 1), format!("{text}{state}"))
        });
        if response.contains_pointer() && (!fits || !problems.is_empty()) {
            let lines =
                (!fits).then_some(text.as_str()).into_iter().chain(problems.iter().map(|it| it.message.as_str()));
            response.on_hover_text(lines.take(4).collect::<Vec<_>>().join("\n"));
        }
    }

    /// A row's number, with marks for how it runs, its breakpoint and its worst problem.
    fn number(&self, position: usize) {
        let (sheet, colors, rect) = (self.grid.sheet, self.colors, self.grid.number(position));
        let painter = &self.ui.painter_at(self.grid.window(0));
        let is_selected = self.cursor.is_some_and(|cursor| cursor.rows().contains(&position));
        self.tile(painter, rect, if is_selected { colors.selected_fill() } else { colors.panel });
        let Some(row) = sheet.table.rows.get(position) else { return };
        let mark = |x: f32, mark: &str, color| {
            painter.text(
                pos2(rect.left() + x, rect.center().y),
                Align2::CENTER_CENTER,
                mark,
                theme::sans(size::SMALL),
                color,
            );
        };
        let state = match self.live {
            _ if self.glow(row) > 0.0 => {
                Some((icon::PLAY, if sheet.table.mode() == Mode::Chain { "fired" } else { "has the floor" }))
            }
            Some(live) if live.active.contains_key(&row.rule) => Some((icon::CHECK, "matches")),
            _ => None,
        };
        state.into_iter().for_each(|(icon, _)| mark(10.0, icon, colors.running));
        if let Some(is_on) = self.cx.marks.breakpoints.get(&row.rule).filter(|_| state.is_none()) {
            painter.circle_filled(
                pos2(rect.left() + 10.0, rect.center().y),
                4.0,
                if *is_on { colors.error } else { colors.wire },
            );
        }
        let problems = sheet.problems_in(row);
        if let Some(worst) = problems.first() {
            mark(24.0, widgets::severity_icon(worst.severity), colors.severity(worst.severity));
        }
        let (at, color) = (rect.right_center() - vec2(5.0, 0.0), if is_selected { colors.text } else { colors.quiet });
        painter.text(at, Align2::RIGHT_CENTER, position + 1, theme::sans(size::CAPTION), color);
        let firings = self.live.and_then(|live| live.firings.get(&row.rule)).map(|count| format!("fired ×{count}"));
        let said = state.map(|(_, words)| words).into_iter().chain(firings.as_deref());
        let said: Vec<&str> = said.chain(problems.iter().take(4).map(|problem| problem.message.as_str())).collect();
        let response = self.label(rect.intersect(painter.clip_rect()), (position, usize::MAX), || {
            (format!("Row {}", position + 1), said.join(", "))
        });
        if !said.is_empty() {
            response.on_hover_text(said.join("\n"));
        }
    }

    /// A column's title, over its present value or else what sort of thing it is.
    fn heading(&self, position: usize) {
        let (table, colors, rect) = (&self.grid.sheet.table, self.colors, self.grid.heading(position));
        let window = self.grid.window(position).with_min_y(self.grid.rect.top());
        let (painter, column) = (&self.ui.painter_at(window), &table.columns[position]);
        let is_selected = self.cursor.is_some_and(|cursor| cursor.columns().contains(&position));
        self.tile(painter, rect, if is_selected { colors.selected_fill() } else { colors.panel });
        let is_fact = column.subject().is_some_and(|subject| self.cx.project.graph_of(subject.id).is_some());
        let value = self.live.zip(column.subject()).and_then(|(live, subject)| match is_fact {
            true => Some(if live.active.contains_key(&subject.id) { "yes" } else { "no" }),
            false => live.values.get(&subject.id).map(String::as_str),
        });
        let sort = match column {
            _ if is_fact => "fact",
            Column::Test(subject) => match (subject.kind, self.cx.project.vocabulary.get(subject.id)) {
                (Kind::Flag, _) => "yes / no",
                (Kind::Choice(_), _) => "choice",
                (_, entry) => entry.and_then(|entry| entry.kind.variable()).map_or("number", |it| it.ty().noun()),
            },
            Column::Also => "condition",
            Column::Concludes => "facts",
            Column::Action => "what it does",
            _ => "",
        };
        let (above, below) = rect.shrink2(vec2(0.0, 4.0)).split_top_bottom_at_fraction(0.52);
        let color = if matches!(column, Column::Action | Column::Concludes) { colors.rules } else { colors.text };
        self.write(painter, above, table.title(column), theme::bold(size::SMALL), color);
        match value {
            Some(value) => self.write(painter, below, value, theme::mono(size::CODE), colors.running),
            None => self.write(painter, below, sort, theme::sans(size::CAPTION), colors.quiet),
        };
        let label = || (format!("{} column", table.title(column)), value.unwrap_or(sort).to_owned());
        let response = self.label(rect.intersect(window), (usize::MAX, position), label);
        response.on_hover_ui(|ui| _ = ui.label(format!("{}\n{}", table.title(column), column.help())));
    }

    fn selection(&self, has_keyboard: bool) {
        let Some(cursor) = self.cursor else { return };
        let (grid, color) = (self.grid, if has_keyboard { self.colors.selected } else { self.colors.wire });
        let (first, last) = (cursor.corner(), (*cursor.rows().end(), *cursor.columns().end()));
        let parts = [(first.1, 0), (first.1.max(1), last.1)].into_iter().filter(|(from, to)| from <= to);
        for (from, to) in parts.filter(|_| first != last) {
            let range = grid.cell((first.0, from)).union(grid.cell((last.0, to)));
            self.ui.painter_at(grid.window(from)).rect_filled(range, 0.0, color.gamma_multiply(0.16));
        }
        let painter = self.ui.painter_at(grid.window(cursor.cell.1));
        painter.rect_stroke(grid.cell(cursor.cell), 2.0, Stroke::new(2.0, color), StrokeKind::Inside);
    }

    /// Under the header, after the names, and between the tests and what follows from them.
    fn dividers(&self) {
        let (grid, line) = (self.grid, Stroke::new(1.0, self.colors.border.lerp_to_gamma(self.colors.wire, 0.4)));
        let (painter, end) = (self.ui.painter_at(grid.rect), grid.cell(grid.sheet.last()).max);
        painter.hline(grid.rect.left()..=end.x, grid.rect.top() + HEADER - 0.5, line);
        let is_outcome = |it: &Column| !matches!(it, Column::Name | Column::Test(_) | Column::Also);
        let outcomes = grid.sheet.table.columns.iter().position(is_outcome).map(|column| grid.left(column));
        for x in outcomes.filter(|x| *x > grid.frozen()).into_iter().chain([grid.frozen()]) {
            painter.vline(x - 0.5, grid.rect.top()..=end.y, line);
        }
    }
}
