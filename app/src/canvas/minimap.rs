//! The whole of a large graph in a corner, while some of it is out of view. A click or a drag on it goes there.

use egui::emath::RectTransform;
use egui::{Mesh, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use wits_layout::Shape;

use super::camera::Camera;
use super::sheet::Sheet;
use crate::Cx;
use crate::theme::{self, size};

const LARGEST: Vec2 = vec2(170.0, 120.0);
/// A graph with fewer nodes is not one to get lost in.
const FEWEST_NODES: usize = 12;

pub fn show(ui: &Ui, cx: &Cx, sheet: &Sheet, camera: &mut Camera) {
    let (bounds, screen) = (sheet.bounds.expand(20.0), camera.viewport());
    if sheet.drawing.nodes.len() < FEWEST_NODES
        || camera.seen().contains_rect(sheet.bounds)
        || screen.height() < 2.0 * LARGEST.y
    {
        return;
    }
    let size = bounds.size() * (LARGEST / bounds.size()).min_elem();
    let frame = egui::Align2::RIGHT_BOTTOM.anchor_size(screen.max - vec2(10.0, 36.0), size.max(Vec2::splat(44.0)));
    let small = RectTransform::from_to(bounds, Rect::from_center_size(frame.center(), size));
    let response = ui.interact(frame, ui.id().with("minimap"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, "Minimap"));
    if let Some(pointer) = response.interact_pointer_pos() {
        camera.look_at(small.inverse() * frame.clamp(pointer));
        ui.request_repaint();
    }

    let (colors, painter) = (theme::colors(ui), ui.painter_at(frame));
    painter.rect(frame, size::RADIUS, colors.panel, Stroke::new(1.0, colors.border), StrokeKind::Inside);
    let mut mesh = Mesh::default();
    for node in sheet.drawing.nodes.iter().filter(|node| node.shape != Shape::Dot) {
        let color = match node.shape {
            Shape::Container => colors.wire.gamma_multiply(0.18),
            _ if cx.live.is_some_and(|live| live.active.contains_key(&node.key.id())) => colors.running,
            _ => colors.washed(colors.wire, node.tint, 1.0),
        };
        let rect = small.transform_rect(node.rect);
        mesh.add_colored_rect(Rect::from_min_size(rect.min, rect.size().max(Vec2::splat(1.0))), color);
    }
    painter.add(mesh);
    let seen = small.transform_rect(camera.seen()).intersect(frame.shrink(1.0));
    painter.rect(seen, 2.0, colors.selected.gamma_multiply(0.1), Stroke::new(1.0, colors.selected), StrokeKind::Middle);
}
