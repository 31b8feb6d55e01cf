//! Level of detail: the rings, who has just thought, and how many.

use egui::{Align2, Color32, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use wits_runtime::Cause;
use wits_sandbox::{Body, Thinking, Vec2, Words};

use super::Picture;
use crate::theme::{self, size};
use crate::widgets;

/// The ticks for which a far agent's thought shows.
const PULSE: f32 = 10.0;

impl Picture<'_> {
    fn shows_detail(&self) -> bool {
        self.run.overlays.detail && self.run.world().level_of_detail().is_some()
    }

    pub(super) fn rings(&self) {
        let Some(detail) = self.run.world().level_of_detail().filter(|_| self.shows_detail()) else { return };
        let (focus, color, ground) = (self.stage.focus(), self.colors.selected, &self.run.scene.ground);
        let floor = self.view.between(Vec2::ZERO, Vec2::new(ground.width() as f32, ground.height() as f32));
        let (painter, middle) = (self.painter.with_clip_rect(floor), self.view.point(focus));
        for level in detail.levels.iter().filter(|level| (0.0..=2000.0).contains(&level.beyond)) {
            painter.circle(
                middle,
                level.beyond * self.view.scale,
                color.gamma_multiply(0.05),
                (1.0, color.gamma_multiply(0.6)),
            );
        }
    }

    /// The further its level, the more a body fades into the floor.
    pub(super) fn faded(&self, body: &Body, color: Color32) -> Color32 {
        let level = self.run.world().actor(body.id).filter(|_| self.shows_detail()).map_or(0, |it| it.pace().level());
        color.lerp_to_gamma(self.colors.floor, 0.7 * (1.0 - 0.5_f32.powi(level as i32)))
    }

    pub(super) fn pulses(&self) {
        for body in self.shown().filter(|_| self.shows_detail()) {
            let Some(actor) = self.run.world().actor(body.id) else { continue };
            if actor.pace().is_waiting() {
                let corner = self.view.point(body.at) + vec2(1.0, -1.0) * self.view.radius(body.radius());
                self.painter.circle_filled(corner, 1.5, self.colors.error);
            }
            let color = match actor.cause() {
                None | Some(Cause::Near) => continue,
                Some(Cause::Interval) => self.colors.running,
                Some(_) => self.colors.warning,
            };
            let age = (self.stage.tick - actor.last_thought()) as f32 / PULSE;
            if age < 1.0 {
                let radius = self.view.radius(body.radius()) + 1.5 + 2.0 * age;
                self.painter.circle_stroke(self.view.point(body.at), radius, (1.2, color.gamma_multiply(1.0 - age)));
            }
        }
    }

    /// What each ring stands for, and the count of this tick.
    pub(super) fn detail_legend(&self, ui: &Ui) {
        let Some(detail) = self.run.world().level_of_detail().filter(|_| self.shows_detail()) else { return };
        let (colors, focus) = (self.colors, self.view.point(self.stage.focus()));
        let plate = |rect: Rect| self.painter.rect_filled(rect, size::RADIUS, colors.card.gamma_multiply(0.92));
        let inwards = if focus.x < self.view.rect.center().x { 1.0 } else { -1.0 };
        for (level, nth) in detail.ordered().into_iter().zip(0_u8..) {
            let every = format!("every {} s", Words::number(level.every));
            // It points to the side of the ring that it is about.
            let (text, font) = (if inwards > 0.0 { every + " →" } else { format!("← {every}") }, theme::sans(10.0));
            let galley = self.painter.layout_no_wrap(text, font, colors.selected);
            let at = focus + vec2(inwards * level.beyond * self.view.scale, 15.0 * f32::from(nth % 2));
            let rect = Align2::CENTER_CENTER.anchor_size(at, galley.size());
            plate(rect.expand2(vec2(4.0, 1.0)));
            self.painter.galley(rect.min, galley, colors.text);
        }

        let Thinking { brains, thought, woken, waiting } = self.run.world().thinking();
        let mut text = format!("{thought} of {} thought in this tick", widgets::counted(brains, "brain"));
        for (count, what) in [(woken, "woken"), (waiting, "waiting")].into_iter().filter(|(count, _)| *count > 0) {
            text += &format!(" · {count} {what}");
        }
        let galley = widgets::one_line(ui, &text, theme::sans(size::SMALL), colors.text, self.view.rect.width() - 28.0);
        let rect = Align2::LEFT_BOTTOM.anchor_size(self.view.rect.left_bottom() + vec2(13.0, -9.0), galley.size());
        if brains > 0 {
            plate(rect.expand2(vec2(7.0, 3.0)));
            self.painter.galley(rect.min, galley, colors.text);
            let response = ui.interact(rect, ui.id().with("thinking"), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &text));
            response.on_hover_text(
                "A green ring is a far agent's regular turn. A yellow one was woken by an event, a report or a deadline.\n\
                 Those with a red dot are waiting: they were due, and over the budget. Edit the scene to change the levels.",
            );
        }
    }
}
