//! Draws in canvas points, sharply at any zoom.

use std::cell::RefCell;
use std::f32::consts::FRAC_PI_2;

use egui::emath::GuiRounding;
use egui::{
    Align2, Color32, CornerRadius, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2,
};
use wits_layout::fonts::Style;

use crate::canvas::camera::Camera;
use crate::theme::{self, Palette};

/// Text smaller than this many pixels gives way to plain shapes.
const LEAST_TEXT: f32 = 5.0;
/// A line longer than this many points of the screen is not worth cutting into dashes.
const LONGEST_DASHED: f32 = 30_000.0;
/// With fewer pixels than this to a canvas point, corners and soft edges cannot be seen, and cost most of a frame.
const FAR: f32 = 0.2;
const BEND_RADIUS: f32 = 7.0;
const HEAD: Vec2 = vec2(10.0, 4.5);

pub struct Pen<'a> {
    painter: Painter,
    camera: &'a Camera,
    pub colors: &'static Palette,
    pixels: f32,
    /// From far off, shapes are plain triangles, which gather here until something else is drawn over them.
    plain: Option<RefCell<Mesh>>,
}

impl Drop for Pen<'_> {
    fn drop(&mut self) {
        self.painter();
    }
}

impl<'a> Pen<'a> {
    pub fn new(ui: &Ui, camera: &'a Camera) -> Self {
        let painter = ui.painter_at(camera.viewport());
        let pixels = ui.pixels_per_point();
        let plain = (camera.zoom() * pixels < FAR).then(RefCell::default);
        Self { pixels, painter, camera, colors: theme::colors(ui), plain }
    }

    /// The painter, with all before it drawn.
    fn painter(&self) -> &Painter {
        if let Some(mesh) = self.plain.as_ref().map(RefCell::take).filter(|mesh| !mesh.is_empty()) {
            self.painter.add(mesh);
        }
        &self.painter
    }

    /// Adds a convex shape to the plain triangles. False when it is too near for that.
    fn fill_plainly(&self, corners: &[Pos2], color: Color32) -> bool {
        let Some(mut mesh) = self.plain.as_ref().map(RefCell::borrow_mut) else { return false };
        let first = mesh.vertices.len() as u32;
        corners.iter().for_each(|corner| mesh.colored_vertex(*corner, color));
        (2..corners.len() as u32).for_each(|last| mesh.add_triangle(first, first + last - 1, first + last));
        true
    }

    /// For what is drawn in the points of the screen.
    pub fn directly(&self, rect: Rect, paint: impl FnOnce(&Painter, Rect)) {
        paint(self.painter(), self.camera.on_screen(rect));
    }

    pub fn zoom(&self) -> f32 {
        self.camera.zoom()
    }

    /// How much larger to draw a small sign, for it to stay legible as the graph shrinks.
    pub fn enlargement(&self) -> f32 {
        (0.8 / self.zoom()).clamp(1.0, 1.6)
    }

    pub fn can_write(&self, size: f32) -> bool {
        size * self.zoom() * self.pixels >= LEAST_TEXT
    }

    /// Lines thin out more slowly than the graph shrinks, and never vanish.
    pub fn stroke(&self, width: f32, color: Color32) -> Stroke {
        Stroke::new((width * self.zoom().max(self.zoom().sqrt())).max(1.0 / self.pixels), color)
    }

    pub fn rect(&self, rect: Rect, radius: f32, fill: Color32, stroke: Stroke) {
        let rect = self.camera.on_screen(rect);
        if let Some(mut mesh) = self.plain.as_ref().filter(|_| fill.is_opaque()).map(RefCell::borrow_mut) {
            let rect = rect.round_to_pixels(self.pixels);
            let border = (stroke.width * self.pixels).round() / self.pixels;
            mesh.add_colored_rect(rect, fill.blend(stroke.color));
            if rect.shrink(border).is_positive() {
                mesh.add_colored_rect(rect.shrink(border), fill);
            }
            return;
        }
        self.painter().rect(rect, CornerRadius::from(radius * self.zoom()), fill, stroke, StrokeKind::Inside);
    }

    pub fn dashed_rect(&self, rect: Rect, radius: f32, stroke: Stroke) {
        let inner = rect.shrink(radius);
        let corners = [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()];
        let arc = |(turn, corner): (u8, Pos2)| {
            [0.0, 0.33, 0.67, 1.0].map(|part| corner + radius * Vec2::angled((f32::from(turn) + part) * FRAC_PI_2))
        };
        let mut outline: Vec<Pos2> = (0..).zip(corners).flat_map(arc).collect();
        outline.push(outline[0]);
        self.line(&outline, stroke, true);
    }

    pub fn circle(&self, centre: Pos2, radius: f32, fill: Color32, stroke: Stroke) {
        self.painter().circle(self.camera.to_screen(centre), radius * self.zoom(), fill, stroke);
    }

    /// Right angles are rounded off.
    pub fn line(&self, points: &[Pos2], stroke: Stroke, dashed: bool) {
        let points = rounded(&self.projected(points), BEND_RADIUS * self.zoom());
        if self.plain.is_some() {
            for piece in points.windows(2) {
                let side = (piece[1] - piece[0]).normalized().rot90() * stroke.width / 2.0;
                self.fill_plainly(&[piece[0] + side, piece[1] + side, piece[1] - side, piece[0] - side], stroke.color);
            }
        } else if dashed && Rect::from_points(&points).size().max_elem() < LONGEST_DASHED {
            let dash = (6.0 * self.zoom()).max(3.0);
            self.painter.extend(Shape::dashed_line(&points, stroke, dash, 0.7 * dash));
        } else {
            self.painter.line(points, stroke);
        }
    }

    /// Level and upright lines are laid along pixels.
    fn projected(&self, points: &[Pos2]) -> Vec<Pos2> {
        let is_square = points.windows(2).all(|piece| piece[0].x == piece[1].x || piece[0].y == piece[1].y);
        let project = |point: &Pos2| match self.camera.to_screen(*point) {
            point if is_square => point.round_to_pixel_center(self.pixels),
            point => point,
        };
        points.iter().map(project).collect()
    }

    pub fn arrow(&self, points: &[Pos2], stroke: Stroke, dashed: bool) {
        let [.., before, tip] = *points else { return };
        let way = (tip - before).normalized();
        let mut shaft = points.to_vec();
        shaft[points.len() - 1] = tip - way * (HEAD.x - 2.0).min(before.distance(tip));
        self.line(&shaft, stroke, dashed);
        let (tip, head) = (self.projected(&[before, tip])[1], HEAD * self.zoom().max(self.zoom().sqrt() * 0.8));
        let [left, right] = [1.0, -1.0].map(|side| tip - way * head.x + way.rot90() * side * head.y);
        if !self.fill_plainly(&[tip, right, left], stroke.color) {
            self.painter.add(Shape::convex_polygon(vec![tip, right, left], stroke.color, Stroke::NONE));
        }
    }

    /// Text is set afresh at the size that it is seen, and not at all when too small. `font` is at full size.
    pub fn text(&self, at: Pos2, align: Align2, text: &str, font: FontId, color: Color32) {
        if self.can_write(font.size) {
            self.painter().text(self.camera.to_screen(at), align, text, self.scaled(font), color);
        }
    }

    /// A bar that stands for a line of code too small to read.
    pub fn greek(&self, start: Pos2, code: &str, style: Style, color: Color32) {
        if 5.0 * self.zoom() < 0.75 {
            return;
        }
        let [indent, width] = [&code[..code.len() - code.trim_start().len()], code].map(|it| style.width(it));
        let bar = Rect::from_x_y_ranges(start.x + indent..=start.x + width, start.y - 2.5..=start.y + 2.5);
        self.rect(bar, 0.0, color.gamma_multiply(0.45), Stroke::NONE);
    }

    /// In canvas points.
    pub fn text_width(&self, text: &str, font: FontId) -> f32 {
        self.painter.layout_no_wrap(text.to_owned(), self.scaled(font), Color32::PLACEHOLDER).size().x / self.zoom()
    }

    /// Sizes go in steps, since each one fills more of the font atlas.
    fn scaled(&self, font: FontId) -> FontId {
        FontId { size: ((font.size * self.zoom() * 4.0).floor() / 4.0).max(1.0), ..font }
    }

    /// Dots that move with the graph, so that panning shows even where there is nothing.
    pub fn grid(&self) {
        let step = 24.0 * (1.0 / self.zoom()).log2().round().max(0.0).exp2();
        let (seen, color) = (self.camera.seen(), self.colors.border.gamma_multiply(0.7));
        let first = self.camera.to_screen((seen.min / step).ceil() * step);
        let [columns, rows] = [seen.width(), seen.height()].map(|length| (length / step) as u16);
        let mut mesh = Mesh::default();
        for (column, row) in (0..=columns).flat_map(|column| (0..=rows).map(move |row| (column, row))) {
            let at = first + vec2(column.into(), row.into()) * step * self.zoom();
            mesh.add_colored_rect(Rect::from_min_size(at.round_to_pixels(self.pixels), Vec2::splat(1.0)), color);
        }
        self.painter.add(mesh);
    }
}

fn rounded(points: &[Pos2], radius: f32) -> Vec<Pos2> {
    let mut path = Vec::from_iter(points.first().copied());
    for bend in points.windows(3) {
        let (back, on) = (bend[0] - bend[1], bend[2] - bend[1]);
        let radius = radius.min(back.length() / 2.0).min(on.length() / 2.0);
        if radius < 1.5 || back.dot(on) != 0.0 {
            path.push(bend[1]);
            continue;
        }
        let (from, to) = (bend[1] + back.normalized() * radius, bend[1] + on.normalized() * radius);
        path.extend([0.0, 0.25, 0.5, 0.75, 1.0].map(|t| from.lerp(bend[1], t).lerp(bend[1].lerp(to, t), t)));
    }
    path.extend(points.last().filter(|_| points.len() > 1));
    path.dedup();
    path
}
