//! Small signs, each told apart by its shape as well as its colour.

use egui::{Align2, Color32, Pos2, Rect, Stroke, Vec2, vec2};
use wits_layout::Mark;
use wits_layout::fonts::Style;
use wits_model::Severity;

use super::Pen;
use crate::Reading;
use crate::canvas::sheet::BADGE_RADIUS;
use crate::theme::{self, icon};

const READING_TEXT: f32 = 10.0;

/// The sign before a title. `left` is the left end of the title's row.
pub fn mark(pen: &Pen, mark: Mark, left: Pos2) {
    let (colors, centre) = (pen.colors, left + vec2(9.0, 0.0));
    let bar = |at: Pos2, color| pen.rect(Rect::from_center_size(at, vec2(4.0, 13.0)), 2.0, color, Stroke::NONE);
    let ring = |color| pen.circle(centre, 8.0, Color32::TRANSPARENT, pen.stroke(1.2, color));
    match mark {
        Mark::Bar(kind) => bar(left + vec2(1.0, 0.0), colors.kind(kind)),
        Mark::Parallel => [-3.5, 3.5].into_iter().for_each(|aside| bar(centre + vec2(aside, 0.0), colors.selected)),
        Mark::Final { failed: false } => {
            ring(colors.quiet);
            pen.circle(centre, 4.5, colors.quiet, Stroke::NONE);
        }
        Mark::Final { failed: true } => {
            ring(colors.error);
            cross(pen, centre, 3.2, pen.stroke(1.6, colors.error));
        }
        Mark::History { deep } => {
            pen.circle(centre, 9.5, Color32::TRANSPARENT, pen.stroke(1.2, colors.quiet));
            pen.text(centre, Align2::CENTER_CENTER, if deep { "H*" } else { "H" }, theme::bold(10.0), colors.text);
        }
        Mark::Chance => pen.text(centre, Align2::CENTER_CENTER, icon::DICE_FIVE, theme::sans(19.0), colors.tree),
    }
}

fn cross(pen: &Pen, centre: Pos2, reach: f32, stroke: Stroke) {
    for arm in [vec2(reach, reach), vec2(reach, -reach)] {
        pen.line(&[centre - arm, centre + arm], stroke, false);
    }
}

/// A problem stays in sight however far off the graph is.
pub fn badge(pen: &Pen, severity: Severity, centre: Pos2) {
    let colors = pen.colors;
    let radius = BADGE_RADIUS.max(3.0 / pen.zoom());
    pen.circle(centre, radius, colors.severity(severity), Stroke::new(1.0, colors.canvas));
    match severity {
        Severity::Error => cross(pen, centre, 3.0, pen.stroke(1.7, colors.on_bright)),
        Severity::Warning => pen.text(centre, Align2::CENTER_CENTER, "!", theme::bold(12.0), colors.on_bright),
    }
}

/// Where a link is taken hold of.
pub fn handle(pen: &Pen, centre: Pos2, filled: bool) {
    let colors = pen.colors;
    let fill = if filled { colors.selected } else { colors.canvas };
    pen.circle(centre, 4.5 / pen.zoom().sqrt().max(0.5), fill, Stroke::new(1.5, colors.selected));
}

/// A condition's present value, on a small tag.
pub fn reading(pen: &Pen, reading: &Reading, centre: Pos2) {
    if !pen.can_write(READING_TEXT) {
        return;
    }
    let (sign, color) = match reading.holds {
        Some(true) => (icon::CHECK, pen.colors.running),
        Some(false) => (icon::X, pen.colors.quiet),
        None => ("=", pen.colors.text),
    };
    let (text, font) = (format!("{sign} {}", Style::Code.fitted(&reading.text, 190.0)), theme::mono(READING_TEXT));
    let size = Vec2::new(pen.text_width(&text, font.clone()) + 10.0, 14.0);
    pen.rect(Rect::from_center_size(centre, size), 5.0, pen.colors.card, pen.stroke(1.0, pen.colors.border));
    pen.text(centre, Align2::CENTER_CENTER, &text, font, color);
}
