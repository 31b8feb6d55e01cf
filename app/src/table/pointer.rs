//! Clicks, drags and the menu on the table.

use egui::{CursorIcon, Popup, Pos2, Response, Stroke, Ui, Vec2};

use super::cursor::{Cursor, Whole};
use super::entry::Entry;
use super::grid::{Grid, Spot};
use super::sheet::ROW;
use super::{Deed, Hands};
use crate::{Command, Cx, theme, widgets};

#[derive(Clone, Copy, PartialEq)]
pub enum Drag {
    Selecting,
    /// What was selected by its number or heading already is carried to another place.
    Rows,
    Column(usize),
}

const MENU: [&[Command]; 4] = [
    &[Command::Cut, Command::Copy, Command::Paste, Command::Duplicate],
    &[Command::InsertRule, Command::MoveUp, Command::MoveDown, Command::DeleteRules],
    &[Command::AddColumn, Command::MoveLeft, Command::MoveRight, Command::DeleteColumns],
    &[Command::Why, Command::Breakpoint],
];

impl Hands {
    pub(super) fn follow_pointer(
        &mut self,
        ui: &mut Ui,
        response: &Response,
        grid: &Grid,
        cx: &mut Cx,
    ) -> Option<Deed> {
        let (pointer, shift) = ui.input(|input| (input.pointer.clone(), input.modifiers.shift));
        let is_on_it = response.is_pointer_button_down_on() || response.clicked() || response.secondary_clicked();
        let at = pointer.press_origin().or(pointer.interact_pos());
        if pointer.any_pressed() && is_on_it {
            self.has_keyboard = true;
            self.press(at.and_then(|at| grid.spot(at)), grid, shift, pointer.secondary_pressed());
        } else if pointer.any_pressed() && !ui.any_popup_open() && self.entry.is_none() {
            self.has_keyboard = at.is_some_and(|at| ui.max_rect().contains(at) && grid.rect.contains(at));
        }
        if let Some(Spot::Cell(cell)) = at.and_then(|at| grid.spot(at)).filter(|_| response.double_clicked()) {
            self.entry = Some(Entry::of(grid.sheet, cell));
        }
        widgets::popup_menu(Popup::context_menu(response), |ui| menu(ui, cx));
        let drag = self.drag.filter(|_| response.dragged() || response.drag_stopped());
        self.drag = self.drag.filter(|_| pointer.primary_down());
        self.follow_drag(ui, drag?, pointer.interact_pos()?, grid).filter(|_| response.drag_stopped())
    }

    fn press(&mut self, spot: Option<Spot>, grid: &Grid, extends: bool, is_for_menu: bool) {
        let (last, held) = (grid.sheet.last(), self.cursor.filter(|_| extends));
        let is_within = |whole: Option<Whole>| {
            self.cursor.filter(|it| whole.is_none() || it.whole == whole).is_some_and(|cursor| match spot {
                Some(Spot::Cell(cell)) => cursor.holds(cell),
                Some(Spot::Number(row)) => cursor.rows().contains(&row),
                Some(Spot::Heading(column)) => cursor.columns().contains(&column),
                _ => false,
            })
        };
        (self.cursor, self.drag) = match spot {
            _ if is_for_menu && is_within(None) => return,
            Some(Spot::Number(_)) if is_within(Some(Whole::Rows)) && !extends => (self.cursor, Some(Drag::Rows)),
            Some(Spot::Number(row)) => {
                let drag = if extends { Drag::Selecting } else { Drag::Rows };
                (Some(Cursor::of_rows(held.map_or(row, |it| it.cell.0), row, last)), Some(drag))
            }
            Some(Spot::Heading(column)) => {
                let drag = Some(Drag::Column(column)).filter(|_| !extends && grid.sheet.tests().contains(&column));
                (Some(Cursor::of_columns(held.map_or(column, |it| it.cell.1), column, last)), drag)
            }
            Some(Spot::Cell(cell)) => {
                (Some(held.map_or(Cursor::at(cell), |it| it.reaching(cell))), Some(Drag::Selecting))
            }
            Some(Spot::Corner) => (Some(Cursor::all(last)), None),
            None => (None, None),
        };
    }

    /// Gives what letting go would do.
    fn follow_drag(&mut self, ui: &mut Ui, drag: Drag, at: Pos2, grid: &Grid) -> Option<Deed> {
        let (cursor, sheet, line) = (self.cursor?, grid.sheet, Stroke::new(2.0, theme::colors(ui).selected));
        let beyond = at - grid.rect.shrink(8.0).clamp(at);
        if beyond != Vec2::ZERO {
            ui.scroll_with_delta_animation(-beyond / 3.0, egui::style::ScrollAnimation::none());
            ui.request_repaint();
        }
        let (cell, painter) = (grid.nearest(at), ui.painter_at(grid.rect));
        if drag != Drag::Selecting {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        }
        match drag {
            Drag::Selecting if cursor.whole.is_some() => {
                self.cursor = Some(Cursor::of_rows(cursor.cell.0, cell.0, sheet.last()))
            }
            Drag::Selecting => self.cursor = Some(cursor.reaching(cell)),
            Drag::Rows => {
                let before = grid.nearest(at + Vec2::DOWN * ROW / 2.0).0;
                painter.hline(grid.rect.left()..=grid.cell(sheet.last()).right(), grid.top(before), line);
                return Some(Deed::MoveRows(cursor, before));
            }
            Drag::Column(column) => {
                let before = cell.1 + usize::from(at.x > grid.cell(cell).center().x);
                let before = before.clamp(sheet.tests().start, sheet.tests().end);
                painter.vline(grid.left(before), grid.rect.top()..=grid.cell(sheet.last()).bottom(), line);
                return Some(Deed::MoveColumn(column, before));
            }
        }
        None
    }
}

fn menu(ui: &mut Ui, cx: &mut Cx) {
    for (position, group) in MENU.into_iter().enumerate() {
        if position > 0 {
            ui.separator();
        }
        for command in group {
            if widgets::menu_item(ui, command.label(), &command.shortcut_text(ui).unwrap_or_default()).clicked() {
                cx.run(*command);
            }
        }
    }
}
