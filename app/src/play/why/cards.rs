//! A cause, and what the watchdog has to say, as cards.

use egui::{Color32, CursorIcon, FontId, Label, RichText, Sense, Ui};
use wits_debugger::why::{Card, Link, Mood, Sentence};

use crate::Cx;
use crate::play::run::Run;
use crate::theme::{self, icon, size};
use crate::widgets::{self, form};

/// Gives the link that was clicked.
pub fn cause(ui: &mut Ui, card: &Card) -> Option<Link> {
    let colors = theme::colors(ui);
    let mark = match card.mood {
        Mood::Yes => (icon::CHECK_CIRCLE, colors.running),
        Mood::No => (icon::X_CIRCLE, colors.error),
        Mood::Idle => (icon::CIRCLE_DASHED, colors.quiet),
    };
    card.heading.into_iter().for_each(|heading| form::section(ui, heading));
    marked(ui, mark, |ui| {
        let title = sentence(ui, &card.title, theme::bold(size::TEXT), colors.text);
        card.lines.iter().fold(title, |clicked, line| {
            let color = if line.link.is_some() { colors.selected } else { colors.text };
            let row = ui.horizontal_top(|ui| {
                ui.add_space(line.depth.min(4) as f32 * 12.0);
                sentence(ui, line, theme::sans(size::TEXT), color)
            });
            row.inner.or(clicked)
        })
    })
}

fn marked<R>(ui: &mut Ui, (mark, color): (&str, Color32), content: impl FnOnce(&mut Ui) -> R) -> R {
    widgets::card(ui, |ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().item_spacing.y = 4.0;
        let row = ui.horizontal_top(|ui| {
            ui.label(RichText::new(mark).size(size::ICON).color(color));
            ui.vertical(content).inner
        });
        row.inner
    })
}

fn sentence(ui: &mut Ui, sentence: &Sentence, font: FontId, color: Color32) -> Option<Link> {
    let label = Label::new(RichText::new(&sentence.text).font(font).color(color)).wrap().selectable(false);
    let Some(link) = sentence.link else {
        ui.add(label);
        return None;
    };
    let response = ui.add(label.sense(Sense::click())).on_hover_cursor(CursorIcon::PointingHand);
    if response.hovered() {
        ui.painter().rect_filled(response.rect.expand(2.0), 3.0, theme::colors(ui).selected.gamma_multiply(0.12));
    }
    response.clicked().then_some(link)
}

/// Those of the watched agent that cover this moment, with their cures.
pub fn flags(ui: &mut Ui, cx: &mut Cx, run: &Run) {
    let (now, colors) = (run.debugger.tick(), theme::colors(ui));
    let Some(agent) = run.watched() else { return };
    let flags =
        run.debugger.recording().flags().iter().filter(|it| it.who == agent.id && (it.first..=it.last).contains(&now));
    for (nth, flag) in flags.enumerate() {
        ui.push_id(("flag", nth), |ui| {
            marked(ui, (icon::WARNING, colors.warning), |ui| {
                let title = format!("{} {}", agent.card.name, flag.trouble.predicate(cx.project));
                ui.add(Label::new(RichText::new(title).font(theme::bold(size::TEXT))).wrap());
                for culprit in run.debugger.diary().map(|diary| flag.culprits(cx.project, diary)).unwrap_or_default() {
                    let text = format!("What keeps changing: {}", cx.project.full_name(culprit));
                    let line = Sentence { text, link: Some(Link { item: culprit, tick: None }), depth: 0 };
                    sentence(ui, &line, theme::sans(size::TEXT), colors.selected)
                        .into_iter()
                        .for_each(|_| cx.point_out(culprit));
                }
                form::help(ui, flag.trouble.advice());
                for cure in flag.trouble.cures(cx.project, cx.analysis) {
                    if widgets::chip(ui, &cure.label).on_hover_text(&cure.label).clicked() {
                        cx.mend(None, &cure);
                    }
                }
            });
        });
    }
}
