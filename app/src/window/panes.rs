//! Cuts the window into panes with borders that drag. Shares of the window are kept, so it can be resized freely.

use egui::{Color32, CursorIcon, Id, Rect, Sense, Stroke, Ui, UiBuilder};

use crate::theme::{self, size};

#[derive(Clone, Copy)]
pub struct Panes {
    pub top_bar: Rect,
    pub sidebar: Rect,
    pub canvas: Rect,
    pub log: Rect,
    pub sandbox: Rect,
    pub inspector: Rect,
    borders: [Border; 4],
}

/// A line that cuts `area` in two along `axis`.
#[derive(Clone, Copy)]
struct Border {
    id: Id,
    area: Rect,
    axis: usize,
    at: f32,
}

const X: usize = 0;
const Y: usize = 1;

impl Border {
    /// `least` is the smallest size of each side.
    fn new(ui: &Ui, name: &str, area: Rect, axis: usize, share: f32, least: [f32; 2]) -> Self {
        let id = Id::new(("border", name));
        let share = ui.data_mut(|data| data.get_persisted(id)).filter(|share: &f32| share.is_finite()).unwrap_or(share);
        let length = area.size()[axis];
        let first = (length * share).min(length - least[1]).max(least[0]).min(length);
        Self { id, area, axis, at: (area.min[axis] + first).round() }
    }

    fn sides(self) -> (Rect, Rect) {
        let (mut first, mut second) = (self.area, self.area);
        (first.max[self.axis], second.min[self.axis]) = (self.at, self.at);
        (first, second)
    }

    fn show(self, ui: &Ui) {
        let (mut line, mut grip) = (self.area, self.area);
        (line.min[self.axis], line.max[self.axis]) = (self.at, self.at);
        (grip.min[self.axis], grip.max[self.axis]) = (self.at - 1.0, self.at + 3.0);
        let cursor = if self.axis == X { CursorIcon::ResizeHorizontal } else { CursorIcon::ResizeVertical };
        let response = ui.interact(grip, self.id, Sense::DRAG).on_hover_and_drag_cursor(cursor);
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.dragged()) {
            let share = (pointer[self.axis] - self.area.min[self.axis]) / self.area.size()[self.axis];
            ui.data_mut(|data| data.insert_persisted(self.id, share));
        }
        let colors = theme::colors(ui);
        let color = if response.hovered() || response.dragged() { colors.selected } else { colors.card };
        ui.painter().line_segment([line.min, line.max], Stroke::new(1.0, color));
    }
}

impl Panes {
    pub fn of(ui: &Ui) -> Self {
        let window = ui.max_rect();
        let (top_bar, body) = window.split_top_bottom_at_y(window.top() + size::TOP_BAR);
        let left = Border::new(ui, "sidebar", body, X, 0.145, [size::SIDEBAR, 620.0]);
        let (sidebar, rest) = left.sides();
        let right = Border::new(ui, "right", rest, X, 0.635, [300.0, 350.0]);
        let (middle, column) = right.sides();
        let under = Border::new(ui, "log", middle, Y, 0.83, [160.0, size::TAB_BAR]);
        let between = Border::new(ui, "inspector", column, Y, 0.46, [size::TAB_BAR, size::TAB_BAR]);
        let ((canvas, log), (sandbox, inspector)) = (under.sides(), between.sides());
        Self { top_bar, sidebar, canvas, log, sandbox, inspector, borders: [left, right, under, between] }
    }

    /// Draws the borders. It comes after the panes, so that they can be grabbed.
    pub fn show_borders(&self, ui: &Ui) {
        ui.painter().hline(self.top_bar.x_range(), self.top_bar.bottom(), Stroke::new(1.0, theme::colors(ui).card));
        for border in self.borders {
            border.show(ui);
        }
    }
}

/// A `Ui` that fills a pane and cannot draw outside it.
pub fn pane(ui: &mut Ui, name: &str, rect: Rect, fill: Color32) -> Ui {
    let mut pane = ui.new_child(UiBuilder::new().id(Id::new(("pane", name))).max_rect(rect));
    pane.shrink_clip_rect(rect);
    pane.painter().rect_filled(rect, 0.0, fill);
    pane
}
