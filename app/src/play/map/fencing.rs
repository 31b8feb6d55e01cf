//! Blows and blocks. The map is seen from above, so each who is in a fight has a gauge of the three lines beside it.

use egui::{Align2, Rect, Stroke, StrokeKind, vec2};
use wits_model::scene::PLAYER;
use wits_model::world::Line;
use wits_sandbox::{Body, Telegraph};

use super::Picture;
use crate::theme::{self, icon, size};

/// One line of a gauge, and the gap to the next.
const SLOT: egui::Vec2 = vec2(26.0, 15.0);
const GAP: f32 = 2.0;

/// A blow on its way.
#[derive(Clone, Copy)]
struct Threat<'a> {
    by: &'a Body,
    line: Line,
    share: f32,
}

impl Picture<'_> {
    /// Gives the room that they take.
    pub(super) fn gauges(&self) -> Vec<Rect> {
        let blows: Vec<_> = (self.shown())
            .filter_map(|by| match by.telegraph? {
                Telegraph::Blow { line, at, share } => Some((at, Threat { by, line, share })),
                _ => None,
            })
            .collect();
        let gauge = |body: &Body| {
            let threats: Vec<Threat> = blows.iter().filter(|it| it.0 == Some(body.id)).map(|it| it.1).collect();
            // The player's stays between blows, so that the eye can rest on it.
            let faces_one = body.id == PLAYER && self.shown().any(|it| it.guard.is_some() && it.is_enemy_of(body));
            let is_fighting = body.guard.is_some() || !threats.is_empty() || faces_one;
            let is_wanted = !self.is_crowded() || self.is_watched(body) || body.id == PLAYER;
            (body.is_alive() && is_fighting && is_wanted).then(|| self.gauge(body, &threats))
        };
        self.shown().filter_map(gauge).collect()
    }

    fn gauge(&self, body: &Body, threats: &[Threat]) -> Rect {
        let (painter, colors, at) = (&self.painter, self.colors, self.view.point(body.at));
        // On the side away from the nearest enemy, where it hides neither of them.
        let enemies = self.shown().filter(|other| other.is_enemy_of(body));
        let nearest = enemies.min_by(|a, b| a.at.distance(body.at).total_cmp(&b.at.distance(body.at)));
        let side = if nearest.is_some_and(|enemy| enemy.at.x < body.at.x) { 1.0 } else { -1.0 };
        let middle = at + vec2(side * (self.view.radius(body.radius()) + 9.0 + SLOT.x / 2.0), 0.0);
        let mut room = Rect::NOTHING;
        for (place, line) in Line::ALL.into_iter().enumerate() {
            let slot = Rect::from_center_size(middle + vec2(0.0, (place as f32 - 1.0) * (SLOT.y + GAP)), SLOT);
            let (threat, is_held) = (threats.iter().find(|it| it.line == line), body.guard == Some(line));
            let parry = body.blocked.filter(|_| is_held).map_or(0.0, |blow| self.flash(blow.tick));
            let fill = if is_held { colors.selected.lerp_to_gamma(colors.text, parry) } else { colors.card };
            painter.rect(slot.expand(3.0 * parry), 4.0, fill, (1.0, colors.border), StrokeKind::Inside);
            if let Some(Threat { by, share, .. }) = threat {
                let color = if is_held { colors.selected } else { colors.error };
                if !is_held {
                    painter.rect_filled(slot.with_max_x(slot.left() + SLOT.x * share), 4.0, color);
                }
                painter.rect_stroke(slot, 4.0, (1.5, colors.error), StrokeKind::Outside);
                let from = self.view.point(by.at);
                painter.line_segment([from, from.lerp(at, *share)], Stroke::new(3.0, colors.error.gamma_multiply(0.6)));
                let (align, beside) = match side > 0.0 {
                    true => (Align2::LEFT_CENTER, slot.right_center() + vec2(5.0, 0.0)),
                    false => (Align2::RIGHT_CENTER, slot.left_center() - vec2(5.0, 0.0)),
                };
                room |= painter.text(beside, align, line.name(), theme::bold(size::SMALL), color);
            }
            if is_held {
                self.glyph(slot.center(), icon::SHIELD, 6.0, colors.on_bright);
            } else if body.id == PLAYER {
                let ink = if threat.is_some() { colors.text } else { colors.quiet };
                painter.text(slot.center(), Align2::CENTER_CENTER, place + 1, theme::bold(size::CAPTION), ink);
            }
            room |= slot;
        }
        room
    }
}
