//! Which part of a graph is on screen.

use egui::{Event, MouseWheelUnit, PointerButton, Pos2, Rangef, Rect, Response, Vec2, vec2};
use wits_layout::Drawing;

const ZOOMS: Rangef = Rangef { min: 0.01, max: 4.0 };
/// The least zoom at which every word is easy to read.
const READABLE: f32 = 0.75;
/// Kept clear around a fitted graph, in points of the screen. The heading and the hint lie in it.
const MARGIN: Vec2 = vec2(20.0, 34.0);
pub const ZOOM_STEP: f32 = 1.2;

pub struct Camera {
    centre: Pos2,
    zoom: f32,
    viewport: Rect,
    /// Until the designer takes over, the graph stays fitted as the window changes size or the graph outgrows it.
    fitted: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self { centre: Pos2::ZERO, zoom: 1.0, viewport: Rect::NOTHING, fitted: true }
    }
}

impl Camera {
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    pub fn viewport(&self) -> Rect {
        self.viewport
    }

    pub fn to_screen(&self, point: Pos2) -> Pos2 {
        self.viewport.center() + (point - self.centre) * self.zoom
    }

    pub fn to_canvas(&self, point: Pos2) -> Pos2 {
        self.centre + (point - self.viewport.center()) / self.zoom
    }

    pub fn on_screen(&self, rect: Rect) -> Rect {
        Rect::from_min_max(self.to_screen(rect.min), self.to_screen(rect.max))
    }

    /// The part of the canvas that is on screen.
    pub fn seen(&self) -> Rect {
        Rect::from_center_size(self.centre, self.viewport.size() / self.zoom)
    }

    pub fn set_viewport(&mut self, viewport: Rect, drawing: &Drawing) {
        let old = std::mem::replace(&mut self.viewport, viewport);
        if self.fitted && (old != viewport || drawing.nodes.iter().any(|node| !self.seen().contains_rect(node.rect))) {
            self.fit(drawing);
        }
    }

    pub fn fit(&mut self, drawing: &Drawing) {
        let bounds = Some(drawing.bounds()).filter(Rect::is_positive).unwrap_or(Rect::ZERO.expand(1.0));
        (self.centre, self.zoom, self.fitted) = (bounds.center(), self.zoom_for(bounds).min(1.0), true);
    }

    fn zoom_for(&self, rect: Rect) -> f32 {
        ZOOMS.clamp(((self.viewport.size() - 2.0 * MARGIN) / rect.size().max(Vec2::splat(1.0))).min_elem())
    }

    pub fn look_at(&mut self, centre: Pos2) {
        (self.centre, self.fitted) = (centre, false);
    }

    pub fn hold_still(&mut self) {
        self.fitted = false;
    }

    /// Moves the graph by this many points of the screen.
    pub fn pan(&mut self, by: Vec2) {
        self.centre -= by / self.zoom;
        self.fitted &= by == Vec2::ZERO;
    }

    /// Zooms around a point of the screen.
    pub fn magnify(&mut self, factor: f32, around: Pos2) {
        let fixed = self.to_canvas(around);
        self.zoom = ZOOMS.clamp(self.zoom * factor);
        self.pan(around - self.to_screen(fixed));
        self.fitted = false;
    }

    /// Zooms in on something, if it is too small to read.
    pub fn make_readable(&mut self, spot: Rect) {
        let zoom = self.zoom_for(spot).min(1.0);
        if self.zoom < READABLE && zoom > self.zoom {
            (self.centre, self.zoom, self.fitted) = (spot.center(), zoom, false);
        }
    }

    /// Pans no further than it takes to show something. Of a thing too large, it shows the top left.
    pub fn include(&mut self, spot: Rect) {
        let (spot, room) = (self.on_screen(spot), self.viewport.shrink2(MARGIN));
        if !self.viewport.contains_rect(spot) {
            self.pan((room.max - spot.max).min(Vec2::ZERO).max(room.min - spot.min));
        }
    }

    /// The wheel and a pinch zoom. Two fingers, and the middle or right button, pan.
    pub fn steer(&mut self, response: &Response) {
        if response.dragged_by(PointerButton::Middle) || response.dragged_by(PointerButton::Secondary) {
            self.pan(response.drag_delta());
        }
        let Some(pointer) = response.ctx.pointer_hover_pos().filter(|_| response.contains_pointer()) else { return };
        response.ctx.input(|input| {
            if let Some(touch) = input.multi_touch() {
                self.pan(touch.translation_delta);
                self.magnify(touch.zoom_delta, touch.center_pos);
            }
            for event in &input.events {
                match *event {
                    Event::Zoom(factor) => self.magnify(factor, pointer),
                    Event::MouseWheel { unit: MouseWheelUnit::Point, delta, modifiers, .. } if modifiers.command => {
                        self.magnify((delta.y / 200.0).exp(), pointer);
                    }
                    Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => self.pan(delta),
                    Event::MouseWheel { delta, .. } => {
                        self.pan(vec2(40.0 * delta.x, 0.0));
                        self.magnify(ZOOM_STEP.powf(delta.y), pointer);
                    }
                    _ => {}
                }
            }
        });
    }
}
