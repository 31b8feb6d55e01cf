//! The timeline's buttons, and the line under it that says what is going on.

use egui::{Align, Button, Color32, Label, Layout, RichText, Sense, Ui};
use wits_debugger::watchdog::Flag;
use wits_debugger::{Debugger, Tick, time};
use wits_model::Id;

use crate::play::run::Run;
use crate::theme::{self, icon, size};
use crate::widgets::{self, named};
use crate::{Command, Cx};

/// With more flags than this, those that are alike are listed as one.
const MOST_LISTED: usize = 6;

/// From right to left.
const STEPS: [(Command, &str); 6] = [
    (Command::StepToChange, icon::CARET_DOUBLE_RIGHT),
    (Command::Step, icon::CARET_RIGHT),
    (Command::StepWithin, icon::ARROW_BEND_DOWN_RIGHT),
    (Command::BackWithin, icon::ARROW_BEND_UP_LEFT),
    (Command::StepBack, icon::CARET_LEFT),
    (Command::BackToChange, icon::CARET_DOUBLE_LEFT),
];

/// For the right end of a tab bar.
pub fn controls(ui: &mut Ui, cx: &mut Cx, run: Option<&mut Run>) {
    let Some(run) = run else { return };
    ui.spacing_mut().item_spacing.x = 1.0;
    for (command, mark) in STEPS {
        let button = widgets::icon_button(ui, mark, &command.tooltip(ui));
        if named(button, &format!("Timeline: {}", command.label())).clicked() {
            cx.run(command);
        }
    }
    let recording = run.debugger.recording();
    if recording.flags().is_empty() {
        return;
    }
    let text = RichText::new(format!("{} {}", icon::WARNING, recording.flags().len())).color(theme::colors(ui).warning);
    let button = named(ui.add(Button::new(text).frame_when_inactive(false)), "Watchdog");
    let mut picked = None;
    widgets::menu(&button.on_hover_text("What the watchdog has noticed: flicker, stuck agents and faults"), |ui| {
        // The same trouble in many agents, or again and again, takes one line, which leads to its first.
        let mut alike: Vec<(String, Vec<&Flag>)> = Vec::new();
        for flag in recording.flags() {
            let predicate = flag.trouble.predicate(cx.project);
            match alike.iter_mut().find(|(its, _)| *its == predicate && recording.flags().len() > MOST_LISTED) {
                Some((_, flags)) => flags.push(flag),
                None => alike.push((predicate, vec![flag])),
            }
        }
        for (predicate, flags) in alike {
            let (flag, who) = (flags[0], recording.journal.diary(flags[0].who).map_or("Someone", |diary| &diary.name));
            let text: String = format!("{who} {predicate}").chars().take(90).collect();
            let more = if flags.len() > 1 { format!(", and {} more like it", flags.len() - 1) } else { String::new() };
            if widgets::menu_item(ui, &text, &format!("{}{more}", time(flag.first))).clicked() {
                picked = Some((flag.first, flag.who, flag.trouble.item()));
            }
        }
    });
    picked.into_iter().for_each(|(tick, who, item)| run.look_into(cx, tick, Some(who), item));
}

/// What there is to say, and the moment, agent and item that a click on it leads to.
struct News {
    text: String,
    color: Color32,
    place: Option<(Tick, Option<Id>, Option<Id>)>,
}

fn news(ui: &Ui, cx: &Cx, run: &Run, is_playing: bool) -> News {
    let (colors, debugger, recording) = (theme::colors(ui), &run.debugger, run.debugger.recording());
    let plain = |text: &str, color| News { text: text.to_owned(), color, place: None };
    let halt = run.halt.as_ref().filter(|(tick, _)| *tick == debugger.tick()).map(|(_, reason)| reason.as_str());
    if recording.played() < recording.length() && !debugger.is_mirror() {
        return plain(
            &format!("Playing the run again: {}%", 100 * recording.played() / recording.length()),
            colors.quiet,
        );
    } else if let Some((steps, step)) = debugger.step() {
        let text = format!("Step {} of {} in this tick: {}", step + 1, steps.len(), cx.project.name_of(steps[step]));
        return plain(format!("{} {text}", halt.unwrap_or_default()).trim_start(), colors.running);
    }
    match (halt, debugger.difference()) {
        (Some(reason), _) => plain(reason, colors.warning),
        (_, Some(it)) => News {
            text: format!("First differs at {}: {}.", time(it.tick), it.text),
            color: colors.tree,
            place: Some((it.tick, it.cause.map(|(who, _)| who), it.cause.and_then(|(_, item)| item))),
        },
        _ if debugger.earlier().is_some() => plain("So far this goes just as the earlier run did.", colors.quiet),
        _ if debugger.is_mirror() => plain(of_a_game(debugger, is_playing), colors.quiet),
        _ if !debugger.has_begun() => {
            plain("Press F5. All that happens is recorded, and can be dragged back through.", colors.quiet)
        }
        _ if debugger.is_in_the_past() && is_playing => {
            plain("Playing what was recorded. Move, and you take over.", colors.quiet)
        }
        _ if debugger.is_in_the_past() => {
            plain("Click any node to ask why. An edit plays this run again.", colors.quiet)
        }
        _ if recording.journal.since > 0 => plain(
            &format!(
                "Lanes before {} were dropped to save memory. You can still go there.",
                time(recording.journal.since)
            ),
            colors.quiet,
        ),
        _ => plain("Drag to rewind. The wheel zooms.", colors.quiet),
    }
}

fn of_a_game(debugger: &Debugger, is_playing: bool) -> &'static str {
    match (debugger.has_begun(), is_playing) {
        (false, _) => "What the game's agents do is recorded here, and can be dragged back through.",
        (true, true) => "Drag to look back. The game runs on.",
        (true, false) => "Click any node to ask why. The game runs on, and its past cannot be edited.",
    }
}

pub fn show(ui: &mut Ui, cx: &mut Cx, run: &mut Run, is_playing: bool) {
    let News { text, color, place } = news(ui, cx, run, is_playing);
    let row = egui::UiBuilder::new().max_rect(ui.max_rect().shrink2([size::PADDING.into(), 0.0].into()));
    let ui = &mut ui.new_child(row.layout(Layout::right_to_left(Align::Center)));
    if run.debugger.is_in_the_past()
        && !run.debugger.is_mirror()
        && widgets::chip(ui, "Take over here").on_hover_text(Command::TakeOver.tooltip(ui)).clicked()
    {
        cx.run(Command::TakeOver);
    }
    if run.debugger.earlier().is_some()
        && widgets::icon_button(ui, icon::GHOST, "Forget the earlier run, and its ghosts").clicked()
    {
        run.debugger.forget_earlier();
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        let label = Label::new(RichText::new(text).size(size::SMALL).color(color)).truncate().selectable(false);
        match place {
            Some((tick, who, item)) => {
                if ui.add(label.sense(Sense::click())).on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
                    run.look_into(cx, tick, who, item);
                }
            }
            None => _ = ui.add(label),
        }
    });
}
