//! The programmer's to-do list.

use egui::{Context, Label, RichText, ScrollArea};

use crate::Cx;
use crate::theme::{self, size};
use crate::widgets::{self, Reply, form};

/// False once it is closed.
pub fn dialog(ctx: &Context, cx: &mut Cx) -> bool {
    let (project, mut opened) = (cx.project, None);
    let (stand_ins, bound): (Vec<_>, Vec<_>) =
        project.chores(cx.analysis).into_iter().partition(|it| it.link.is_none());
    let reply = widgets::dialog(ctx, "Programmer's to-do list", &["Close", "Copy as a checklist"], |ui| {
        form::help(ui, "All that the game has to provide for these brains. The command wits todo prints the same.");
        let height = (ctx.content_rect().height() - 260.0).clamp(80.0, 480.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for (title, chores) in [("Stand-ins", &stand_ins), ("In the sandbox, and needed in the game too", &bound)] {
                form::section(ui, &format!("{title} · {}", chores.len()));
                for chore in chores {
                    widgets::card(ui, |ui| {
                        let color =
                            if chore.link.is_some() { theme::colors(ui).text } else { theme::colors(ui).warning };
                        let signature = RichText::new(&chore.signature).font(theme::mono(size::CODE)).color(color);
                        let label = ui.add(Label::new(signature).wrap().sense(egui::Sense::click()));
                        opened = label
                            .on_hover_cursor(egui::CursorIcon::PointingHand)
                            .clicked()
                            .then_some(chore.entry.id)
                            .or(opened);
                        let advice = Some(chore.advice(project)).filter(|it| !it.is_empty());
                        form::help(ui, advice.as_deref().unwrap_or("Click it, and say under About what it is for."));
                    });
                }
            }
        });
    });
    if reply == Some(Reply::Button(1)) {
        ctx.copy_text(project.to_do_list(cx.analysis));
    }
    opened.into_iter().for_each(|entry| cx.reveal(entry));
    reply.is_none() && opened.is_none()
}
