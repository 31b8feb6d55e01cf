//! Under the canvas, while an agent is taken over: what it senses, and what it can do.

use egui::text::LayoutJob;
use egui::{
    Align, Button, Frame, Label, Layout, Margin, Rect, RichText, ScrollArea, Stroke, TextFormat, Ui, UiBuilder,
};
use wits_lab::teach::{self, Asking};
use wits_model::testing::{Act, Manner};
use wits_runtime::Value;

use super::{KEYS, Teaching, is_by_hand};
use crate::learn::set_among;
use crate::play::run::Run;
use crate::theme::{self, icon, size};
use crate::widgets::{self, named};
use crate::{Command, Cx};

/// Of the room that the canvas has. The rest scrolls.
const MOST_ROOM: f32 = 0.6;
const MARGIN: Margin = Margin::symmetric(12, 8);
const ASKING: [(Asking, &str, &str); 3] = [
    (Asking::NewSituations, "Pause in new situations", "repeats your answers"),
    (Asking::EveryChange, "Pause at every change", "and when an action ends"),
    (Asking::Never, "Never pause", ""),
];

impl Teaching {
    /// Takes its room from the bottom, and gives the rest.
    pub fn desk(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run, room: Rect, playing: bool) -> Rect {
        if !is_by_hand(run) {
            return room;
        }
        let (rest, own) = room.split_top_bottom_at_y(room.bottom() - self.height.min(room.height() * MOST_ROOM));
        let (colors, is_asking) = (theme::colors(ui), !playing && self.asked == Some(run.debugger.tick()));
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("teaching").max_rect(own));
        ui.shrink_clip_rect(own);
        let accent = if is_asking { colors.warning } else { colors.selected };
        ui.painter().rect_filled(own, 0, colors.panel.lerp_to_gamma(accent, 0.05));
        ui.painter().hline(own.x_range(), own.top() + 1.0, (2.0, accent));
        let shown = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            Frame::new().inner_margin(MARGIN).show(ui, |ui| {
                self.heading(ui, cx, run, is_asking);
                ui.horizontal_wrapped(|ui| self.senses(ui, cx, run));
                ui.horizontal_wrapped(|ui| self.actions(ui, cx, run));
            });
        });
        if std::mem::replace(&mut self.height, shown.content_size.y) != self.height {
            ui.request_repaint();
        }
        rest
    }

    fn heading(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run, is_asking: bool) {
        let (colors, name) = (theme::colors(ui), run.watched().map_or("", |body| &body.card.name));
        let is_answer = |act: &Act| matches!(act, Act::Choose { agent, pick } if Some(*agent) == run.debugger.watched() && pick.manner != Manner::Repeated);
        let answers = run.debugger.recording().moves().iter().filter(|it| is_answer(&it.act)).count();
        let row = egui::vec2(ui.available_width(), size::ROW);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            let learn = if answers > 0 {
                format!("Learn from {}…", widgets::counted(answers, "choice"))
            } else {
                "Learn…".into()
            };
            for (text, command) in [(learn.as_str(), Command::LearnFromRun), ("Give it back", Command::GiveBack)] {
                let button =
                    ui.add_enabled_ui(answers > 0 || command == Command::GiveBack, |ui| widgets::chip(ui, text));
                if button.inner.on_hover_text(command.tooltip(ui)).clicked() {
                    cx.run(command);
                }
            }
            let now = ASKING.iter().find(|(asking, ..)| *asking == self.prompter.asking).map_or("", |it| it.1);
            let small = |text: &str| RichText::new(text).size(size::SMALL).color(colors.quiet);
            let button = Button::new(small(now)).right_text(small(icon::CARET_DOWN)).frame_when_inactive(false);
            widgets::menu(&named(ui.add(button), "When to pause"), |ui| {
                for (asking, label, detail) in ASKING {
                    if widgets::menu_item(ui, label, detail).clicked() {
                        self.prompter.asking = asking;
                    }
                }
            });
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let (mark, text, color) = match is_asking {
                    true => (icon::QUESTION, format!("What should {name} do?"), colors.warning),
                    false => (icon::HAND_POINTING, format!("You choose for {name}"), colors.selected),
                };
                ui.label(RichText::new(mark).size(size::ICON).color(color));
                ui.add(Label::new(RichText::new(text).font(theme::bold(size::TEXT))).truncate());
            });
        });
    }

    fn senses(&mut self, ui: &mut Ui, cx: &Cx, run: &Run) {
        let (colors, words) = (theme::colors(ui), run.words(cx.project));
        let Some((agent, program)) = run.actor().and_then(|actor| actor.brain()) else { return };
        ui.spacing_mut().button_padding.x = 7.0;
        ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
        for entry in teach::senses(cx.project) {
            let Some(value) = program.value_by_id(entry.id.to_bits()).map(|key| agent.get(key)) else { continue };
            let is_ignored = self.prompter.ignored.contains(&entry.id);
            let ink = match value {
                _ if is_ignored => colors.wire,
                Value::Flag(true) => colors.running,
                _ => colors.text,
            };
            let format = |color| TextFormat {
                strikethrough: if is_ignored { Stroke::new(1.0, colors.wire) } else { Stroke::NONE },
                ..TextFormat::simple(theme::mono(size::CODE), color)
            };
            let (mut job, shown) = (LayoutJob::default(), words.value_of(entry, value));
            job.append(&entry.name, 0.0, format(if is_ignored { colors.wire } else { colors.quiet }));
            // Values keep their width, so that the row holds still as they change.
            let width = if matches!(value, Value::Number(_)) { 7 } else { 3 };
            job.append(&format!("{shown:width$}"), 6.0, format(ink));
            let button = Button::new(job).small().fill(colors.canvas).stroke(Stroke::NONE);
            let button =
                ui.add(button.wrap_mode(egui::TextWrapMode::Extend).min_size(egui::vec2(0.0, size::ROW - 4.0)));
            let tip = if is_ignored { "Click to heed this sense again" } else { "Click to pay this sense no heed" };
            if named(button, &format!("{} is {shown}", entry.name)).on_hover_text(tip).clicked() {
                set_among(&mut self.prompter.ignored, entry.id, !is_ignored);
            }
        }
    }

    fn actions(&mut self, ui: &mut Ui, cx: &Cx, run: &Run) {
        let (colors, chosen) = (theme::colors(ui), run.actor().and_then(|actor| actor.chosen()));
        for (place, offer) in self.offers.1.iter().enumerate() {
            let mut job = LayoutJob::default();
            if let Some(key) = KEYS.get(place) {
                job.append(
                    &format!("{}  ", key.name()),
                    0.0,
                    TextFormat::simple(theme::bold(size::TEXT), colors.selected),
                );
            }
            let is_running = offer.call.as_ref() == chosen;
            let font = if is_running { theme::bold(size::TEXT) } else { theme::sans(size::TEXT) };
            job.append(&offer.name, 0.0, TextFormat::simple(font, colors.text));
            let button =
                Button::new(job).wrap_mode(egui::TextWrapMode::Extend).min_size(egui::vec2(0.0, size::ROW + 4.0));
            let button = ui.add(if is_running { button.stroke((1.5, colors.running)) } else { button });
            let about = offer.call.as_ref().and_then(|call| {
                let (code, action) = (call.code(cx.project)?, cx.project.vocabulary.get(call.action)?);
                Some(format!("{code}\n{}", action.description).trim_end().to_owned())
            });
            let button = named(button, &format!("Choose {}", offer.name));
            if button.on_hover_text(about.unwrap_or("Do nothing".to_owned())).clicked() {
                self.clicked = Some(place);
                ui.request_repaint();
            }
        }
    }
}
