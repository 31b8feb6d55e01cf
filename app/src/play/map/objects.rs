//! Objects, each as its kind says.

use egui::{Align2, Color32, Pos2, Rect, Stroke, StrokeKind, vec2};
use wits_model::scene::{Attribute, Bulk};
use wits_sandbox::{CLEARANCE, Object, Thing, Words};

use super::Picture;
use crate::theme::{self, icon};
use crate::widgets::{SQUARE, glyph};

impl Picture<'_> {
    pub(super) fn objects(&self) {
        for object in self.stage.objects.iter().filter(|object| self.view.shows(object.at, 1.0)) {
            let (at, kind) = (self.view.point(object.at), &object.make.kind);
            let comes_back =
                kind.fixture().is_some_and(|it| it.refills.is_some()) || kind.levels.iter().any(|it| it.drift > 0.0);
            if !object.is_empty() || comes_back || object.bulk() != Bulk::Nothing {
                self.object(object, at, kind.tint.map_or(self.colors.quiet, |tint| self.colors.tint(tint)));
            }
            if self.selected.contains(&object.id) {
                let ring = Rect::from_center_size(at, egui::Vec2::splat(self.view.scale + 6.0));
                self.painter.rect_stroke(ring, 5.0, (1.5, self.colors.selected), StrokeKind::Inside);
            }
        }
    }

    fn object(&self, object: &Object, at: Pos2, color: Color32) {
        let (painter, colors, radius) = (&self.painter, self.colors, self.view.radius(CLEARANCE));
        let (cell, color) =
            (Rect::from_center_size(at, egui::Vec2::splat(self.view.scale)), self.glowing(object, color));
        let color = color.gamma_multiply(if object.is_empty() { 0.2 } else { 1.0 });
        match object.bulk() {
            Bulk::Door if object.is_open() => {
                painter.rect_stroke(cell.shrink(1.0), 2.0, (1.0, color.gamma_multiply(0.5)), StrokeKind::Inside);
                return self.glyph(at, icon::DOOR_OPEN, radius, color.gamma_multiply(0.6));
            }
            Bulk::Door if object.is_locked() => {
                painter.rect_filled(cell, 0.0, colors.wall);
                return self.glyph(at, icon::LOCK_SIMPLE, radius, color);
            }
            Bulk::Door => _ = painter.rect_filled(cell, 0.0, colors.wall.lerp_to_gamma(color, 0.25)),
            Bulk::Cover => {
                _ = painter.rect(
                    cell.shrink(0.5),
                    3.0,
                    colors.floor.lerp_to_gamma(colors.wall, 0.5),
                    (1.0, colors.wall),
                    StrokeKind::Inside,
                )
            }
            Bulk::Nothing if object.make.kind.icon == SQUARE => return self.square(at, color),
            // What grows all over is only its picture, and a piece of furniture has a tile.
            Bulk::Nothing if object.light() > 0.0 || self.stage.objects.len() > 60 => {}
            Bulk::Nothing => {
                _ = painter.rect(
                    cell,
                    radius / 2.5,
                    color.gamma_multiply(0.14),
                    Stroke::new(1.0, color.gamma_multiply(0.4)),
                    StrokeKind::Inside,
                )
            }
        }
        let quietened = if self.stage.objects.len() > 60 && object.bulk() == Bulk::Nothing { 0.6 } else { 1.0 };
        self.glyph(at, glyph(&object.make.kind.icon).unwrap_or(icon::CUBE), radius, color.gamma_multiply(quietened));
        let start =
            object.make.kind.levels.iter().find(|level| level.attribute == Attribute::AMOUNT).map(|level| level.start);
        if start.is_some_and(|start| start != 1.0) && self.view.scale >= 12.0 {
            let count = Words::number(object.amount().floor());
            painter.text(cell.right_top() + vec2(2.0, -2.0), Align2::LEFT_TOP, count, theme::bold(10.0), colors.text);
        }
    }

    pub(super) fn glyph(&self, at: Pos2, glyph: &str, radius: f32, color: Color32) {
        // Whole sizes, so that zooming does not fill the font's atlas.
        self.painter.text(at, Align2::CENTER_CENTER, glyph, theme::sans((radius * 1.7).round().max(7.0)), color);
    }

    pub(super) fn square(&self, at: Pos2, color: Color32) {
        self.painter.rect_filled(
            Rect::from_center_size(at, egui::Vec2::splat(self.view.scale * 0.88)),
            self.view.scale / 8.0,
            color,
        );
    }

    /// Dimmed by how low the attribute is that its kind glows with.
    pub(super) fn glowing(&self, thing: &Thing, color: Color32) -> Color32 {
        thing.make.kind.glow.map_or(color, |glow| color.gamma_multiply(0.04 + 0.96 * thing.share(glow)))
    }
}
