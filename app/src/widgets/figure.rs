//! Curves, fuzzy sets and bars, as the canvas and the inspector both draw them.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, pos2, vec2};
use wits_layout::Figure;
use wits_model::Id;

use crate::Live;
use crate::theme::Palette;

/// `node` is whose figure it is. `scale` is the size of lines and dots.
pub fn paint(
    painter: &Painter,
    colors: &Palette,
    figure: &Figure,
    plot: Rect,
    (node, live): (Id, Option<&Live>),
    scale: f32,
) {
    let degree = |node: Id| live.and_then(|live| live.degrees.get(&node)).copied();
    let input = live.and_then(|live| live.inputs.get(&node)).copied();
    painter.hline(plot.x_range(), plot.bottom(), Stroke::new(scale, colors.border));
    for trace in &figure.traces {
        let path = figure.path(plot, &trace.curve, 1.0);
        if !trace.stands_out {
            painter.line(path, Stroke::new(scale, colors.wire.gamma_multiply(0.55)));
            continue;
        }
        fill(painter, &path, plot.bottom(), colors.rules.gamma_multiply(0.13));
        // An output set counts as far up as its degree.
        if let Some(degree) = degree(trace.node).filter(|_| input.is_none()) {
            fill(painter, &figure.path(plot, &trace.curve, degree), plot.bottom(), colors.running.gamma_multiply(0.4));
        }
        painter.line(path, Stroke::new(1.5 * scale, colors.rules));
    }
    if let Some((input, degree)) = input.zip(degree(node)) {
        let point = figure.point(plot, [input, degree]);
        painter.vline(point.x, plot.y_range(), Stroke::new(scale, colors.running.gamma_multiply(0.6)));
        painter.circle(point, 3.2 * scale, colors.running, Stroke::new(scale, colors.card));
    } else if let Some(centroid) = degree(node).filter(|_| figure.traces.iter().all(|trace| trace.node != node)) {
        let foot = figure.point(plot, [centroid, 0.0]);
        painter.vline(foot.x, plot.y_range(), Stroke::new(1.5 * scale, colors.text));
        let pivot = vec![foot, foot + vec2(4.0, 6.0) * scale, foot + vec2(-4.0, 6.0) * scale];
        painter.add(Shape::convex_polygon(pivot, colors.text, Stroke::NONE));
    }
}

/// All between a path and a level line.
fn fill(painter: &Painter, path: &[Pos2], floor: f32, color: Color32) {
    let mut mesh = Mesh::default();
    for (position, point) in (0u32..).zip(path) {
        mesh.colored_vertex(*point, color);
        mesh.colored_vertex(pos2(point.x, floor), color);
        if let Some(first) = position.checked_sub(1).map(|before| 2 * before) {
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first + 1, first + 2, first + 3);
        }
    }
    painter.add(mesh);
}

/// A degree from 0 to 1. With none, only its track.
pub fn bar(painter: &Painter, colors: &Palette, track: Rect, degree: Option<f32>, color: Color32) {
    let radius = track.height() / 2.0;
    painter.rect_filled(track, radius, colors.border);
    if let Some(degree) = degree.filter(|degree| *degree > 0.0) {
        let width = (track.width() * degree.min(1.0)).max(track.height());
        painter.rect_filled(track.with_max_x(track.left() + width), radius, color);
    }
}
