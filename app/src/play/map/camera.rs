//! From metres to points. The whole scene shows until the wheel zooms in.

use egui::{Pos2, Rect, Response, Ui, vec2};
use wits_model::Id;
use wits_model::scene::Scene;
use wits_sandbox::Vec2;

/// The wall that shows around the scene, in points.
const BORDER: f32 = 12.0;
/// The most points that a metre takes.
const CLOSEST: f32 = 64.0;

#[derive(Default)]
pub struct Camera {
    /// Points to a metre, if more than fits; and the place in the middle.
    zoomed: Option<(f32, Vec2)>,
    scene: Option<Id>,
}

#[derive(Clone, Copy)]
pub struct View {
    pub rect: Rect,
    /// Points to a metre.
    pub scale: f32,
    middle: Vec2,
}

impl Camera {
    /// The wheel zooms at the pointer. A drag with the right or the middle button pans, and one with the left if
    /// `left_pans`.
    pub fn steer(&mut self, ui: &Ui, floor: &Response, scene: &Scene, left_pans: bool) -> View {
        if self.scene.replace(scene.id) != Some(scene.id) {
            self.zoomed = None;
        }
        let (rect, size) = (floor.rect, Vec2::new(scene.ground.width() as f32, scene.ground.height() as f32));
        let room = (Vec2::new(rect.width(), rect.height()) - 2.0 * BORDER).max(Vec2::ONE);
        let fit = (room / size).min_element().min(CLOSEST);
        let (scale, middle) = self.zoomed.unwrap_or((fit, size / 2.0));
        let mut view = View { rect, scale, middle };
        if let Some(pointer) = ui.pointer_latest_pos().filter(|_| ui.rect_contains_pointer(rect)) {
            let zoom = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 300.0).exp());
            let under = view.place(pointer);
            view.scale = (scale * zoom).clamp(fit, CLOSEST);
            view.middle += under - view.place(pointer);
        }
        view.scale = view.scale.max(fit);
        if left_pans || !floor.dragged_by(egui::PointerButton::Primary) {
            view.middle -= Vec2::new(floor.drag_delta().x, floor.drag_delta().y) / view.scale;
        }
        let reach = (room / view.scale).min(size) / 2.0;
        view.middle = view.middle.max(reach).min(size - reach);
        self.zoomed = (view.scale > fit).then_some((view.scale, view.middle));
        view
    }
}

impl View {
    pub fn point(self, at: Vec2) -> Pos2 {
        let offset = (at - self.middle) * self.scale;
        self.rect.center() + vec2(offset.x, offset.y)
    }

    pub fn place(self, point: Pos2) -> Vec2 {
        let offset = (point - self.rect.center()) / self.scale;
        self.middle + Vec2::new(offset.x, offset.y)
    }

    /// Whether any of a circle is in view. Its radius is in metres.
    pub fn shows(self, at: Vec2, radius: f32) -> bool {
        self.rect.expand(radius * self.scale).contains(self.point(at))
    }

    /// How large something of this radius is drawn, which is never too small to click.
    pub fn radius(self, metres: f32) -> f32 {
        (self.scale * metres).max(3.5)
    }

    pub fn between(self, corner: Vec2, opposite: Vec2) -> Rect {
        Rect::from_two_pos(self.point(corner), self.point(opposite))
    }
}
