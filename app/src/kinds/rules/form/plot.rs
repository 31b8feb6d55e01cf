//! A figure in the inspector, with points to drag.

use egui::{Align2, CursorIcon, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2};
use wits_layout::Figure;
use wits_model::{Id, Range};

use crate::Cx;
use crate::theme::{self, size};
use crate::widgets::figure;

const HEIGHT: f32 = 150.0;

pub struct Plot {
    /// Its range holds still through a drag, though what is dragged may be what decides it.
    pub figure: Figure,
    pub rect: Rect,
    pub response: Response,
}

impl Plot {
    pub fn show(ui: &mut Ui, cx: &Cx, label: &str, node: Id, mut figure: Figure) -> Self {
        let colors = theme::colors(ui);
        let (frame, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, label));
        let (memory, is_held) = (ui.id().with("range of the plot"), ui.input(|input| input.pointer.any_down()));
        figure.range = ui.data(|data| data.get_temp::<Range>(memory)).filter(|_| is_held).unwrap_or(figure.range);
        ui.data_mut(|data| data.insert_temp(memory, figure.range));

        let rect = Rect::from_min_max(frame.min + vec2(24.0, 22.0), frame.max - vec2(12.0, 24.0));
        let (painter, font) = (ui.painter(), theme::mono(10.0));
        painter.rect_filled(frame, size::RADIUS, colors.canvas);
        for (height, text) in [(0.0, "0"), (0.5, ""), (1.0, "1")] {
            let y = figure.point(rect, [0.0, height]).y;
            painter.hline(rect.x_range(), y, Stroke::new(1.0, colors.card));
            painter.text(pos2(rect.left() - 9.0, y), Align2::RIGHT_CENTER, text, font.clone(), colors.quiet);
        }
        figure::paint(painter, colors, &figure, rect, (node, cx.live), 1.2);
        let ([low, high], under) = (figure.ends(), vec2(0.0, 14.0));
        painter.text(rect.left_bottom() + under, Align2::LEFT_CENTER, low, font.clone(), colors.quiet);
        painter.text(rect.right_bottom() + under, Align2::RIGHT_CENTER, high, font.clone(), colors.quiet);
        if let Some(now) = cx.live.and_then(|live| live.conditions.get(&node)) {
            let text = format!("now {}", now.text);
            painter.text(rect.center_bottom() + under, Align2::CENTER_CENTER, text, font, colors.running);
        }
        Self { figure, rect, response }
    }

    /// The round input and degree at a place on the screen.
    pub fn value_at(&self, at: Pos2) -> [f32; 2] {
        let (along, up) =
            ((at.x - self.rect.left()) / self.rect.width(), (self.rect.bottom() - at.y) / self.rect.height());
        [self.figure.range.round_at(along.clamp(0.0, 1.0)), (up.clamp(0.0, 1.0) * 20.0).round() / 20.0]
    }

    /// A point to take hold of. It says its numbers while it is hovered or dragged.
    pub fn handle(&self, ui: &Ui, (node, label): (Id, &str), point: [f32; 2], says: &str, is_own: bool) -> Response {
        let (colors, centre) = (theme::colors(ui), self.figure.point(self.rect, point));
        let response = ui.interact(
            Rect::from_center_size(centre, Vec2::splat(16.0)),
            ui.id().with((node, label)),
            Sense::click_and_drag(),
        );
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, label));
        let is_lit = response.hovered() || response.dragged();
        let color = if is_lit {
            colors.selected
        } else if is_own {
            colors.rules
        } else {
            colors.wire
        };
        ui.painter().circle(centre, if is_lit || is_own { 4.5 } else { 3.0 }, colors.canvas, Stroke::new(2.0, color));
        if is_lit {
            let text = ui.painter().layout_no_wrap(says.to_owned(), theme::mono(10.0), colors.text);
            let tag = Rect::from_center_size(
                centre + vec2(0.0, if point[1] > 0.8 { 18.0 } else { -18.0 }),
                text.size() + vec2(10.0, 4.0),
            );
            let tag = tag.translate(vec2(
                (self.response.rect.right() - tag.right()).min(0.0) + (self.response.rect.left() - tag.left()).max(0.0),
                0.0,
            ));
            ui.painter().rect_filled(tag, 4.0, colors.card);
            ui.painter().galley(tag.min + vec2(5.0, 2.0), text, colors.text);
        }
        response.on_hover_cursor(CursorIcon::Grab)
    }

    /// Where a handle has been dragged to.
    pub fn dragged_to(&self, handle: &Response) -> Option<[f32; 2]> {
        handle.interact_pointer_pos().filter(|_| handle.dragged()).map(|at| self.value_at(at))
    }
}
