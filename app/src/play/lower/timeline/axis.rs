//! Time across the timeline: which stretch is on show, and its ruler.

use egui::{Align2, PointerButton, Rangef, Rect, Response, Ui, pos2};
use wits_debugger::{SECOND, Tick};

use crate::theme::{self, size};

/// In ticks.
const SHORTEST: f64 = 20.0;
const AT_FIRST: f64 = 20.0 * SECOND as f64;

#[derive(Clone, Copy)]
pub struct Axis {
    pub across: Rangef,
    /// In ticks.
    pub from: f64,
    pub span: f64,
}

/// With none chosen, the whole run is on show.
#[derive(Default)]
pub struct Zoom {
    chosen: Option<(f64, f64)>,
    followed: Tick,
}

impl Axis {
    pub fn x(self, tick: Tick) -> f32 {
        self.across.min + ((f64::from(tick) - self.from) / self.span) as f32 * self.across.span()
    }

    fn exactly_at(self, x: f32) -> f64 {
        self.from + f64::from((x - self.across.min) / self.across.span()) * self.span
    }

    pub fn tick_at(self, x: f32) -> Tick {
        self.exactly_at(x).round() as Tick
    }

    pub fn ticks(self) -> std::ops::RangeInclusive<Tick> {
        self.from as Tick..=(self.from + self.span).ceil() as Tick
    }

    pub fn ruler(self, ui: &Ui, rect: Rect) {
        let steps =
            [1, 3, 6, 15, 30].into_iter().chain([1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800].map(|it| it * SECOND));
        let step = steps.into_iter().find(|step| self.x(*step) - self.x(0) >= 56.0).unwrap_or(3600 * SECOND);
        let (colors, painter) = (theme::colors(ui), ui.painter());
        for tick in (self.ticks().start().next_multiple_of(step)..=*self.ticks().end()).step_by(step as usize) {
            let (x, seconds) = (self.x(tick), wits_debugger::seconds(tick));
            let text = match tick / SECOND {
                whole if step >= 60 * SECOND => format!("{} min", whole / 60),
                whole if step >= SECOND => format!("{whole} s"),
                _ => format!("{seconds:.2} s"),
            };
            if x <= self.across.max - 30.0 {
                painter.text(
                    pos2(x + 4.0, rect.center().y - 3.0),
                    Align2::LEFT_CENTER,
                    text,
                    theme::sans(size::CAPTION),
                    colors.quiet,
                );
            }
            painter.vline(x, rect.center().y - 3.0..=rect.bottom(), (1.0, colors.border));
        }
    }
}

impl Zoom {
    /// A cursor that moves out of view takes the view with it.
    pub fn axis(&mut self, across: Rangef, kept: std::ops::Range<Tick>, cursor: Tick) -> Axis {
        let (start, length) = (f64::from(kept.start), kept.end - kept.start);
        // It grows in jumps, so that lanes do not creep while it plays.
        let whole = std::iter::successors(Some(AT_FIRST), |span| Some(span * 1.5))
            .find(|span| *span >= length.into())
            .unwrap_or(AT_FIRST);
        self.chosen.take_if(|(_, span)| *span >= whole || length == 0);
        let (mut from, span) = self.chosen.unwrap_or((start, whole));
        if std::mem::replace(&mut self.followed, cursor) != cursor && !(from..=from + span).contains(&cursor.into()) {
            from = f64::from(cursor) - span / 4.0;
        }
        from = from.clamp(start, start + (whole - span));
        self.chosen.iter_mut().for_each(|chosen| chosen.0 = from);
        Axis { across, from, span }
    }

    /// `turned` is how far a plain wheel has turned, where that zooms.
    pub fn steer(&mut self, response: &Response, axis: Axis, turned: f32) {
        let factor = f64::from(response.ctx.input(|input| input.zoom_delta()) * (turned / 200.0).exp());
        if let Some(pointer) = response.hover_pos().filter(|_| factor != 1.0) {
            let (pivot, span) = (axis.exactly_at(pointer.x), (axis.span / factor).max(SHORTEST));
            self.chosen = Some((pivot - (pivot - axis.from) * span / axis.span, span));
        } else if response.dragged_by(PointerButton::Secondary) || response.dragged_by(PointerButton::Middle) {
            self.chosen = Some((axis.exactly_at(axis.across.min - response.drag_delta().x), axis.span));
        } else {
            return;
        }
        response.ctx.request_repaint();
    }
}
