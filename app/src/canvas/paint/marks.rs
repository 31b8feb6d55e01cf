//! Small signs, each told apart by its shape as well as its colour.

use egui::{Align2, Color32, Pos2, Rect, Stroke, Vec2, vec2};
use wits_layout::fonts::Style;
use wits_layout::{Drawing, Mark, Shape};
use wits_model::Severity;

use crate::canvas::pen::Pen;
use crate::canvas::sheet::BADGE_RADIUS;
use crate::session::live::{Mood, Tag};
use crate::theme::{self, Palette, icon};
use crate::{Marks, Reading};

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
        Mark::Sign(sign) => {
            pen.circle(centre, 9.5, colors.behaviour.gamma_multiply(0.16), pen.stroke(1.2, colors.behaviour));
            pen.text(centre, Align2::CENTER_CENTER, sign, theme::bold(12.0), colors.behaviour);
        }
        Mark::Goal => pen.text(centre, Align2::CENTER_CENTER, icon::TARGET, theme::sans(19.0), colors.planner),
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

/// Breakpoints, and what the tests reach.
pub fn debugging(pen: &Pen, drawing: &Drawing, marks: &Marks, seen: Rect) {
    if marks.breakpoints.is_empty() && marks.coverage.is_none() {
        return;
    }
    let colors = pen.colors;
    for (item, spot) in drawing.spots().filter(|(_, spot)| seen.intersects(*spot)) {
        let node = drawing.node(item);
        let (is_container, radius) = node.map_or((false, 10.0), |it| (it.shape == Shape::Container, it.radius()));
        let spot = node.map_or(spot, |node| node.rect);
        match marks.coverage.as_ref().and_then(|coverage| coverage.get(&item)) {
            Some(true) => pen.rect(
                spot,
                radius,
                colors.running.gamma_multiply(if is_container { 0.035 } else { 0.16 }),
                Stroke::NONE,
            ),
            Some(false) => {
                pen.rect(
                    spot,
                    radius,
                    colors.warning.gamma_multiply(if is_container { 0.03 } else { 0.12 }),
                    Stroke::NONE,
                );
                pen.dashed_rect(spot.expand(2.5), radius + 2.5, pen.stroke(1.6, colors.warning));
            }
            None => {}
        }
        if let Some(is_on) = marks.breakpoints.get(&item) {
            let (corner, radius) = (spot.right_top() + vec2(-2.0, 2.0), 6.0_f32.max(4.0 / pen.zoom()));
            pen.circle(corner, radius + 1.5, colors.canvas, Stroke::NONE);
            pen.circle(
                corner,
                radius - 1.0,
                if *is_on { colors.error } else { colors.canvas },
                pen.stroke(2.0, colors.error),
            );
        }
    }
}

/// Where a link is taken hold of.
pub fn handle(pen: &Pen, centre: Pos2, filled: bool) {
    let colors = pen.colors;
    let fill = if filled { colors.selected } else { colors.canvas };
    pen.circle(centre, 4.5 / pen.zoom().sqrt().max(0.5), fill, Stroke::new(1.5, colors.selected));
}

pub fn mood_colour(colors: &Palette, mood: Mood) -> Color32 {
    match mood {
        Mood::Plain => colors.text,
        Mood::Good => colors.running,
        Mood::Bad => colors.error,
    }
}

/// On the bottom right corner of a card. From afar, one that has a sign shows only that.
pub fn tag(pen: &Pen, Tag { text, mood }: &Tag, corner: Pos2) {
    // Failing is part of how a tree works, and must not look like a problem.
    let color = if *mood == Mood::Bad { pen.colors.quiet } else { mood_colour(pen.colors, *mood) };
    let scale = pen.enlargement();
    let sign = if *mood == Mood::Good { icon::CHECK } else { icon::X };
    let (text, scale) = match mood {
        Mood::Plain => (text.clone(), scale),
        _ if pen.can_write(READING_TEXT) && scale < 1.4 => (format!("{sign} {text}"), scale),
        _ => (sign.to_owned(), 1.15 * scale),
    };
    let font = theme::sans(READING_TEXT * scale);
    let size = vec2(pen.text_width(&text, font.clone()) + 10.0, 14.0 * scale);
    let tag = Align2::RIGHT_CENTER.anchor_size(corner + vec2(8.0, 2.0) * scale * scale, size);
    pen.rect(tag, 5.0, pen.colors.canvas, pen.stroke(1.0, pen.colors.border.lerp_to_gamma(color, 0.5)));
    pen.text(tag.center(), Align2::CENTER_CENTER, &text, font, color);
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
