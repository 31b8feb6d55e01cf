//! A box over the whole window, which waits for an answer.

use egui::{Align, Context, Frame, Key, Layout, Modal, Ui};

use super::primary_button;
use super::text_field::take_key;
use crate::theme::size;

/// How a dialog was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// By the button at this position. Enter presses the first, unless another has the keyboard.
    Button(usize),
    /// By Esc, or a click outside it.
    Dismissed,
}

/// A box over the whole window, with a title, a body, and buttons from right to left, or on Windows the other way.
pub fn dialog(ctx: &Context, title: &str, buttons: &[&str], body: impl FnOnce(&mut Ui)) -> Option<Reply> {
    sized_dialog(ctx, title, size::DIALOG, (buttons, true), body)
}

/// A [`dialog`] of any width, whose first button may be out of use.
pub fn sized_dialog(
    ctx: &Context,
    title: &str,
    width: f32,
    (buttons, can_accept): (&[&str], bool),
    body: impl FnOnce(&mut Ui),
) -> Option<Reply> {
    let frame = Frame::popup(&ctx.global_style()).inner_margin(20);
    let on_a_button = ctx.memory(|memory| memory.focused().is_some()) && !ctx.text_edit_focused();
    let entered = can_accept && !on_a_button && take_key(ctx, Key::Enter);
    let shown = Modal::new(egui::Id::new(("dialog", title))).frame(frame).show(ctx, |ui| {
        ui.set_width(width);
        ui.heading(title);
        ui.add_space(size::GAP);
        body(ui);
        ui.add_space(size::GAP * 2.0);
        let row = egui::vec2(width, size::ROW);
        let pressed = ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            let mut buttons = Vec::from_iter(buttons.iter().enumerate());
            if ctx.os() == egui::os::OperatingSystem::Windows {
                buttons.reverse();
            }
            buttons.into_iter().fold(None, |pressed, (position, text)| {
                let button = match position {
                    0 => ui.add_enabled_ui(can_accept, |ui| primary_button(ui, text)).inner,
                    _ => ui.button(*text),
                };
                pressed.or(button.clicked().then_some(position))
            })
        });
        pressed.inner
    });
    let reply =
        shown.inner.or(entered.then_some(0)).map(Reply::Button).or(shown.should_close().then_some(Reply::Dismissed));
    reply.inspect(|_| ctx.request_repaint())
}
