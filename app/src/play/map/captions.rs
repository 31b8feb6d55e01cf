//! The words on the map: what each agent is doing and saying, objects' names, and the directors.

use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};
use wits_model::scene::{Bulk, PLAYER};
use wits_sandbox::Body;

use super::{Picture, View};
use crate::theme::{self, icon, size};
use crate::widgets::SQUARE;

/// From this many points to a metre, objects are named, if there are no more than so many.
const NAMING: f32 = 20.0;
const MOST_NAMED: usize = 24;

/// Directors have no place in the scene, so each has a badge along the top of the map.
pub(super) fn badge(view: View, position: usize) -> Rect {
    Rect::from_min_size(view.rect.min + vec2(6.0 + position as f32 * 112.0, 6.0), vec2(106.0, 22.0))
}

impl Picture<'_> {
    /// `taken` is the room that they must keep off.
    pub(super) fn captions(&self, mut taken: Vec<Rect>) {
        // No label covers a body, or is covered by a bubble.
        let room = |body: &Body| {
            Rect::from_center_size(self.view.point(body.at), egui::Vec2::splat(self.view.radius(body.radius()) * 2.0))
        };
        taken.extend(self.shown().filter(|_| !self.is_crowded()).map(room));
        let is_captioned = |body: &&Body| !self.is_crowded() || self.is_watched(body) || body.id == PLAYER;
        let mut captioned: Vec<&Body> = self.shown().filter(is_captioned).collect();
        captioned.sort_by_key(|body| !self.is_watched(body));
        let mut speakers: Vec<&Body> = self.shown().filter(|body| body.speech.is_some()).collect();
        speakers.sort_by_key(|body| !self.is_watched(body));
        let speak = |body: &&Body| self.speech(body, self.view.point(body.at), self.view.radius(body.radius()) + 17.0);
        taken.extend(speakers.iter().take(6).rev().filter_map(speak));
        if self.run.overlays.captions {
            captioned.iter().for_each(|body| self.caption(body, &mut taken));
            self.ghost_captions(&mut taken);
            self.object_names(&mut taken);
        }
        for (position, director) in self.stage.bodies.iter().filter(|body| body.is_director).enumerate() {
            self.director(director, badge(self.view, position));
        }
    }

    /// Its innermost states, and any stand-ins that it is running, since these show in no other way.
    fn doing(&self, body: &Body) -> String {
        let Some(actor) = self.run.world().actor(body.id) else {
            let stand_in = self.run.world().driver().and_then(|it| it.name(self.words.project, self.run.scene.id));
            return stand_in.unwrap_or("You".to_owned());
        };
        let leaves = actor.leaves().into_iter().take(2).map(|leaf| self.words.name(leaf));
        let stand_ins = actor
            .tasks()
            .iter()
            .filter(|task| task.ending().is_some())
            .map(|it| format!("{}()", self.words.name(it.entry)));
        let using = actor
            .tasks()
            .iter()
            .filter_map(|task| self.stage.object(task.subject()?)?.offer())
            .map(|offer| offer.name.clone());
        let mut doing: Vec<String> = leaves.chain(stand_ins.take(1)).chain(using.take(1)).collect();
        doing.dedup_by(|a, b| a.to_lowercase().trim_end_matches("()") == b.to_lowercase());
        let doing = if doing.is_empty() { body.card.name.clone() } else { doing.join(" · ") };
        // A dead agent's brain runs on, and would pass for a live one's.
        if body.is_alive() || doing.to_lowercase().contains("dead") { doing } else { format!("Dead: {doing}") }
    }

    fn caption(&self, body: &Body, taken: &mut Vec<Rect>) {
        let color = match body.id {
            PLAYER => self.colors.selected,
            _ if self.is_watched(body) => self.colors.running,
            _ => self.colors.quiet,
        };
        let galley = self.galley(self.doing(body), theme::bold(size::CAPTION), color, 1);
        self.label(self.view.point(body.at), self.view.radius(body.radius()) + 6.0, galley, taken);
    }

    fn object_names(&self, taken: &mut Vec<Rect>) {
        let named = self.stage.objects.iter().filter(|it| it.bulk() == Bulk::Nothing && it.make.kind.icon != SQUARE);
        if self.view.scale >= NAMING && named.clone().count() <= MOST_NAMED {
            for object in named.filter(|object| self.view.shows(object.at, 0.0) && !object.is_empty()) {
                let galley = self.galley(object.make.kind.name.clone(), theme::sans(10.0), self.colors.wire, 1);
                self.label(self.view.point(object.at), self.view.scale / 2.0 + 2.0, galley, taken);
            }
        }
    }

    /// Under a point, or else over it or beside it, wherever no other label is.
    pub(super) fn label(&self, at: Pos2, gap: f32, galley: std::sync::Arc<egui::Galley>, taken: &mut Vec<Rect>) {
        let places = [
            (Align2::CENTER_TOP, at + vec2(0.0, gap)),
            (Align2::CENTER_BOTTOM, at - vec2(0.0, gap + 5.0)),
            (Align2::RIGHT_CENTER, at - vec2(gap + 3.0, 0.0)),
            (Align2::LEFT_CENTER, at + vec2(gap + 3.0, 0.0)),
        ];
        let places = places.map(|(align, at)| self.kept_inside(align.anchor_size(at, galley.size())));
        let is_free =
            |rect: &Rect| !rect.expand(3.0).contains(at) && taken.iter().all(|other| !other.intersects(*rect));
        if let Some(rect) = places.into_iter().find(is_free) {
            self.painter.rect_filled(rect.expand2(vec2(3.0, 0.5)), 4.0, self.colors.floor.gamma_multiply(0.7));
            self.painter.galley(rect.min, galley, self.colors.text);
            taken.push(rect.expand2(vec2(6.0, 0.0)));
        }
    }

    fn director(&self, body: &Body, rect: Rect) {
        let colors = self.colors;
        let edge = match body {
            _ if self.selected.contains(&body.id) => colors.selected,
            _ if self.is_watched(body) => colors.text,
            _ => colors.border,
        };
        self.painter.rect(rect, size::RADIUS, colors.card.gamma_multiply(0.92), (1.0, edge), StrokeKind::Inside);
        let mut job = egui::text::LayoutJob::simple_singleline(
            format!("{} {}", icon::FILM_SLATE, body.card.name),
            theme::bold(size::CAPTION),
            colors.text,
        );
        job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - 14.0);
        let galley = self.painter.layout_job(job);
        self.painter.galley(rect.left_center() + vec2(7.0, -galley.size().y / 2.0), galley, colors.text);
        self.speech(body, rect.center(), 8.0);
    }

    /// A bubble that is `reach` from a point.
    fn speech(&self, body: &Body, at: Pos2, reach: f32) -> Option<Rect> {
        let (text, _) = body.speech.as_ref()?;
        let galley = self.galley(text.to_string(), theme::sans(size::SMALL), self.colors.panel, 3);
        let size = galley.size() + vec2(16.0, 8.0);
        let is_above = at.y - reach - size.y > self.view.rect.top();
        let (align, side) = if is_above { (Align2::CENTER_BOTTOM, -1.0) } else { (Align2::CENTER_TOP, 1.0) };
        let base = at + vec2(0.0, side * (reach + if is_above { 0.0 } else { 10.0 }));
        let bubble = self.kept_inside(align.anchor_size(base, size));
        let tail: Vec<Pos2> = [(4.0, 1.0), (-4.0, 1.0), (0.0, -5.0)].map(|(x, y)| base + vec2(x, y) * side).to_vec();
        self.painter.add(Shape::convex_polygon(tail, self.colors.text, Stroke::NONE));
        self.painter.rect_filled(bubble, size::RADIUS, self.colors.text);
        self.painter.galley(bubble.min + vec2(8.0, 4.0), galley, self.colors.panel);
        Some(bubble)
    }

    fn galley(&self, text: String, font: egui::FontId, color: Color32, rows: usize) -> std::sync::Arc<egui::Galley> {
        let mut job = egui::text::LayoutJob::simple(text, font, color, 170.0);
        job.wrap.max_rows = rows;
        self.painter.layout_job(job)
    }

    fn kept_inside(&self, rect: Rect) -> Rect {
        let room = self.view.rect.shrink(4.0);
        Rect::from_min_size(rect.min.min(room.max - rect.size()).max(room.min), rect.size())
    }
}
