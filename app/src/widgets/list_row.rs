//! A line of a list.

use egui::{Align2, Color32, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, vec2};
use wits_model::Severity;

use super::{one_line, severity_icon};
use crate::theme::{self, size};

/// A line of a list, to click: a name, with a quiet detail at its right.
pub struct ListRow<'a> {
    name: &'a str,
    label: Option<String>,
    detail: Option<(&'a str, Option<Color32>)>,
    stripe: Option<Color32>,
    selected: bool,
    problem: Option<Severity>,
    sense: Sense,
}

impl<'a> ListRow<'a> {
    pub fn new(name: &'a str) -> Self {
        Self { name, label: None, detail: None, stripe: None, selected: false, problem: None, sense: Sense::click() }
    }

    /// Its accessible label, if not its name.
    pub fn label(self, label: String) -> Self {
        Self { label: Some(label), ..self }
    }

    /// With no colour it is quiet.
    pub fn detail(self, detail: &'a str, color: Option<Color32>) -> Self {
        Self { detail: Some((detail, color)), ..self }
    }

    pub fn stripe(self, stripe: Option<Color32>) -> Self {
        Self { stripe, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    /// Marks it with the worst of its problems.
    pub fn problem(self, problem: Option<Severity>) -> Self {
        Self { problem, ..self }
    }

    pub fn draggable(self) -> Self {
        Self { sense: Sense::click_and_drag(), ..self }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), size::ROW), self.sense);
        let label = self.label.as_deref().unwrap_or(self.name);
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, self.selected, label));
        if !ui.is_rect_visible(rect) {
            return response;
        }
        let (colors, painter) = (theme::colors(ui), ui.painter());
        if self.selected || response.hovered() || response.has_focus() {
            let fill = if self.selected { colors.selected_fill() } else { colors.border.gamma_multiply(0.5) };
            painter.rect_filled(rect.shrink2(vec2(0.0, 0.5)), size::RADIUS, fill);
        }
        let mut inside = rect.shrink2(vec2(10.0, 0.0));
        if let Some(stripe) = self.stripe {
            painter.rect_filled(
                Rect::from_center_size(inside.left_center() + vec2(2.0, 0.0), vec2(4.0, 12.0)),
                2,
                stripe,
            );
            inside.min.x += 12.0;
        }
        if let Some(severity) = self.problem {
            let (mark, font) = (severity_icon(severity), theme::sans(size::TEXT));
            inside.max.x =
                painter.text(inside.right_center(), Align2::RIGHT_CENTER, mark, font, colors.severity(severity)).left()
                    - 4.0;
        }
        let put = |galley: std::sync::Arc<egui::Galley>, align: Align2| {
            painter.galley(align.align_size_within_rect(galley.size(), inside).min, galley, colors.text);
        };
        let name_width = one_line(ui, self.name, theme::sans(size::TEXT), colors.text, inside.width()).size().x;
        let mut room = inside.width();
        if let Some((detail, color)) = self.detail.filter(|(detail, _)| !detail.is_empty()) {
            let widest = (room - name_width - size::GAP).max(room * 0.4);
            let detail = one_line(ui, detail, theme::mono(size::CAPTION + 0.5), color.unwrap_or(colors.quiet), widest);
            room -= detail.size().x + size::GAP / 2.0;
            put(detail, Align2::RIGHT_CENTER);
        }
        put(one_line(ui, self.name, theme::sans(size::TEXT), colors.text, room), Align2::LEFT_CENTER);
        response
    }
}
