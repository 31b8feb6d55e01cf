//! A line that shows for a few seconds at the foot of the window.

use egui::{Align2, Area, Context, Frame, Label, Margin, Order, RichText};

use crate::theme::{self, icon, size};

const SECONDS: f64 = 5.0;
/// A long one stays until it can have been read.
const BYTES_A_SECOND: f64 = 20.0;

/// Only the latest is shown.
#[derive(Default)]
pub struct Notices(Option<Notice>);

struct Notice {
    text: String,
    good: bool,
    /// Set when it is first drawn.
    until: Option<f64>,
}

impl Notices {
    pub fn warn(&mut self, text: String) {
        self.0 = Some(Notice { text, good: false, until: None });
    }

    pub fn confirm(&mut self, text: String) {
        self.0 = Some(Notice { text, good: true, until: None });
    }

    pub fn show(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        self.0.take_if(|notice| notice.until.is_some_and(|until| until <= now));
        let Some(notice) = &mut self.0 else { return };
        let seconds = (notice.text.len() as f64 / BYTES_A_SECOND).clamp(SECONDS, 4.0 * SECONDS);
        ctx.request_repaint_after_secs((*notice.until.get_or_insert(now + seconds) - now) as f32);
        let colors = theme::colors(ctx);
        let (mark, color) =
            if notice.good { (icon::CHECK_CIRCLE, colors.running) } else { (icon::WARNING, colors.warning) };
        let area = Area::new("notice".into()).order(Order::Tooltip).interactable(false);
        area.anchor(Align2::CENTER_BOTTOM, [0.0, -28.0]).show(ctx, |ui| {
            let frame = Frame::popup(ui.style()).fill(colors.card).inner_margin(Margin::symmetric(size::PADDING, 6));
            frame.show(ui, |ui| {
                ui.set_max_width(size::DIALOG * 1.5);
                ui.horizontal(|ui| {
                    ui.label(RichText::new(mark).size(size::ICON).color(color));
                    ui.add(Label::new(&notice.text).wrap());
                });
            });
        });
    }
}
