//! The Game tab: attaching, how the game stands to the project, and its agents.

use std::time::Duration;

use egui::{Align, Color32, Frame, Label, Layout, Margin, RichText, Ui};
use wits_debugger::Hearing;
use wits_link::editor::Parting;
use wits_sandbox::mirrored_id;

use super::attachment::Attachment;
use super::line::Line;
use super::versions::Standing;
use crate::play::Play;
use crate::theme::{self, icon, size};
use crate::widgets::{self, Tab, form, tab_bar};
use crate::{Command, Cx};

/// A game that polls says something several times in this time.
const LONG_SILENCE: Duration = Duration::from_secs(2);

/// A line with a mark, and at most one button.
struct Status {
    mark: &'static str,
    color: Color32,
    text: String,
    offer: Option<(&'static str, Command)>,
}

impl Play {
    /// The whole panel while attached.
    pub(in crate::play) fn game_panel(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(attachment) = &mut self.game.attachment else { return };
        tab_bar(ui, [Tab { title: "Game", open: true }], |ui| {
            if widgets::chip(ui, "Detach").on_hover_text(Command::Detach.tooltip(ui)).clicked() {
                cx.run(Command::Detach);
            }
            if attachment.line.game().is_some() {
                let meaning = "The game takes on each edit as you make it";
                form::switch(ui, "Send edits", &mut self.game.sends_edits).on_hover_text(meaning);
                ui.label(RichText::new("Send edits").size(size::SMALL).color(theme::colors(ui).quiet));
            }
        });
        let mut again = None;
        Frame::new().inner_margin(Margin::symmetric(size::PADDING, 6)).show(ui, |ui| {
            connection(ui, attachment).show(ui, cx);
            let (Some(game), Some(run)) = (attachment.line.game(), &mut self.run) else {
                again = port_row(ui, if attachment.line.has_given_up() { "Attach" } else { "Try this port" });
                return;
            };
            standing(ui, attachment.versions.standing(cx, &self.build, game), game.agents().len()).show(ui, cx);
            if let Some(picked) = self.game.agents.show(ui, cx, game, run) {
                attachment.wanted = Some(picked);
                if run.world().actor(mirrored_id(picked)).is_none() {
                    cx.run(Command::GoToEnd);
                }
            }
        });
        if let Some(port) = again {
            attachment.line = Line::to(port);
            ui.request_repaint();
        }
    }

    /// What is under the tabs while it is not.
    pub(in crate::play) fn invitation(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let port = widgets::scrolling(ui, "attach", |ui| {
            ui.label(RichText::new("Watch and edit your own game").font(theme::bold(size::HEADING)));
            form::help(
                ui,
                "Its agents light up these graphs, with a timeline and Why. It takes on your edits as it runs.",
            );
            let port = port_row(ui, "Attach");
            form::help(ui, "The game has to be on this computer, with the live link turned on by its programmer.");
            port
        });
        if let Some(port) = port {
            self.attach(cx, port);
            ui.request_repaint();
        }
    }
}

/// Gives the port when the button is clicked. It is remembered from one day to the next.
fn port_row(ui: &mut Ui, button: &str) -> Option<u16> {
    let id = egui::Id::new("port of the live link");
    let mut port = ui.data_mut(|data| data.get_persisted(id)).unwrap_or(wits_link::DEFAULT_PORT);
    let row = ui.horizontal(|ui| {
        ui.label(RichText::new("Port").color(theme::colors(ui).quiet));
        form::number(ui, "Port", &mut port, 1..=u16::MAX, "");
        widgets::primary_button(ui, button).clicked()
    });
    ui.data_mut(|data| data.insert_persisted(id, port));
    row.inner.then_some(port)
}

fn connection(ui: &Ui, Attachment { line, hearing, .. }: &Attachment) -> Status {
    let (colors, port) = (theme::colors(ui), line.port);
    let status = |mark, color, text| Status { mark, color, text, offer: None };
    let waiting = |text| status(icon::HOURGLASS_MEDIUM, colors.warning, text);
    let Some(game) = line.game() else {
        return match line.parting {
            Some(parting) if line.has_given_up() => {
                status(icon::X_CIRCLE, colors.error, format!("Port {port}: {parting}"))
            }
            _ if line.awaits_greeting() => {
                waiting(format!("Something is on port {port}, and has not answered. A game may be loading or stopped."))
            }
            Some(Parting::Closed) => {
                waiting("The game has closed. Start it again, and the editor attaches.".to_owned())
            }
            _ => waiting(format!("Waiting for a game on port {port}. Start it, and the editor attaches.")),
        };
    };
    let name = if game.name().is_empty() { "a game" } else { game.name() };
    match hearing {
        _ if game.silence() > LONG_SILENCE => {
            waiting(format!("No word from {name} for {} s. It may be loading or stopped.", game.silence().as_secs()))
        }
        Hearing::Kept => status(icon::PLUGS_CONNECTED, colors.running, format!("Attached to {name}, on port {port}.")),
        Hearing::Unsound => {
            let text = "The game's agents cannot be read. Its runtime may be newer than this editor.";
            status(icon::X_CIRCLE, colors.error, text.to_owned())
        }
        Hearing::NoRoom => Status {
            offer: Some(("Go live", Command::GoToEnd)),
            ..waiting("The timeline is full. Recording waits, so that this moment is not lost.".to_owned())
        },
    }
}

fn standing(ui: &Ui, standing: Standing, all: usize) -> Status {
    let (colors, send) = (theme::colors(ui), Some(("Send this version", Command::SendToGame)));
    let status = |mark, color, text: &str, offer| Status { mark, color, text: text.to_owned(), offer };
    let warning = |text: &str, offer| status(icon::WARNING, colors.warning, text, offer);
    match standing {
        Standing::InStep => status(icon::CHECK_CIRCLE, colors.running, "The game runs this version.", None),
        Standing::Sending => status(icon::PAPER_PLANE_TILT, colors.quiet, "Sending this version…", None),
        Standing::NoAgents => status(icon::INFO, colors.quiet, "The game has no agents at work yet.", None),
        Standing::Stranger => warning("None of the game's brains is in this project. Open the game's own.", None),
        Standing::HasErrors => {
            warning("This version has errors, so the game cannot have it.", Some(("Show them", Command::ShowProblems)))
        }
        Standing::Refused(reason) => {
            let text = format!("The game refused this version: {}.", reason.trim_end_matches('.'));
            status(icon::X_CIRCLE, colors.error, &text, Some(("Send again", Command::SendToGame)))
        }
        Standing::Differs { agents, sent, is_known } => {
            let who = if agents == all { "The game runs".to_owned() } else { format!("{agents} of its agents run") };
            let text = match (sent, is_known) {
                (true, _) => format!("{who} another version still, though it has been sent this one."),
                (_, true) => format!("{who} an earlier version."),
                _ => format!("{who} another version, so Why has no answers."),
            };
            warning(&text, send)
        }
    }
}

impl Status {
    fn show(self, ui: &mut Ui, cx: &mut Cx) {
        let row = egui::vec2(ui.available_width(), size::ROW - 4.0);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Min), |ui| {
            if let Some((label, command)) = self.offer
                && widgets::chip(ui, label).on_hover_text(command.tooltip(ui)).clicked()
            {
                cx.run(command);
            }
            ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                ui.label(RichText::new(self.mark).color(self.color));
                ui.add(Label::new(self.text).wrap());
            });
        });
    }
}
