//! What the dialog shows: the senses or the habits on the left, and the choices and the scores on the right.

use egui::{Label, RichText, ScrollArea, Ui, UiBuilder};
use wits_exporters::table::{self, Separator};
use wits_lab::teach::{Habits, Lesson, Teacher};
use wits_lab::tree::Report;
use wits_lab::{Examples, counted};

use super::work::{Learned, Outcome};
use super::{Asked, Kind, Teaching};
use crate::learn::findings::{self, ENOUGH_HELD_OUT, LISTED, marked};
use crate::learn::{GUTTER, SIDE, columns, set_among, settings};
use crate::theme::{self, icon, size};
use crate::widgets::{self, form};

/// Where each part of a line ends, as a share of its width.
const SENSE_ENDS: [f32; 3] = [0.45, 0.6, 1.0];
const HABIT_ENDS: [f32; 4] = [0.22, 0.32, 0.56, 1.0];

impl Teaching {
    pub(super) fn page(&mut self, ui: &mut Ui, room: egui::Vec2) {
        let (_, whole) = ui.allocate_space(room);
        let (left, right) = (whole.with_max_x(whole.right() - SIDE - GUTTER), whole.with_min_x(whole.right() - SIDE));
        let (is_stale, asked, outcome) = (!self.worker.is_done(&self.asked), &mut self.asked, self.worker.outcome());
        let main = &mut ui.new_child(UiBuilder::new().id_salt("lesson").max_rect(left));
        let Some(lesson) = self.worker.lesson() else {
            main.horizontal(|ui| {
                ui.spinner();
                form::help(ui, "Learning…");
            });
            return;
        };
        ScrollArea::vertical().auto_shrink(false).show(main, |ui| findings_of(ui, lesson, asked, outcome));

        let side = &mut ui.new_child(UiBuilder::new().id_salt("side").max_rect(right));
        ScrollArea::vertical().auto_shrink(false).show(side, |ui| {
            choices(ui, lesson, asked);
            findings::heading(ui, if asked.kind == Kind::Tree { "The tree" } else { "The machine" }, is_stale);
            match outcome {
                Some(Ok((Learned::Tree(_, report), _)))
                    if report.held_out.is_some_and(|it| it.rows >= ENOUGH_HELD_OUT) =>
                {
                    findings::report(ui, report, &mut asked.hold_out);
                }
                // A short lesson has each situation once, so a tree without some of them would always look bad.
                Some(Ok((Learned::Tree(_, report), _))) => {
                    ui.label(report.tree.size());
                    widgets::card(ui, |ui| findings::score(ui, report.given, "given"));
                    form::help(ui, "In a situation that this run did not have, it guesses. Play on to teach it more.");
                }
                Some(Ok((Learned::Markov(habits), _))) => {
                    ui.label(format!("{}, each with a chance node", counted(habits.habits.len(), "state", "states")));
                    form::help(ui, "It heeds no senses. It does each thing for as long, and as often, as in this run.");
                }
                Some(Err(_)) => form::help(ui, "There is nothing to learn yet."),
                None => {}
            }
        });
    }
}

fn choices(ui: &mut Ui, lesson: &Lesson, asked: &mut Asked) {
    form::pick(ui, "Learn", &mut asked.kind, [(Kind::Tree, "A decision tree"), (Kind::Markov, "A Markov machine")]);
    let mut teacher = asked.teacher.unwrap_or(lesson.usual_teacher());
    let teachers = [(Teacher::Hand, "Your choices"), (Teacher::Brain, "Its own brain"), (Teacher::Both, "Both")];
    if form::pick(ui, "From", &mut teacher, teachers) {
        asked.teacher = Some(teacher);
    }
    if asked.kind == Kind::Tree {
        form::toggle(ui, "Latest wins", &mut asked.latest_wins, "A later answer replaces earlier ones");
        settings::growth(ui, &mut asked.options);
    }
}

fn findings_of(ui: &mut Ui, lesson: &Lesson, asked: &mut Asked, outcome: Option<&Outcome>) {
    let (colors, learned) = (theme::colors(ui), outcome.and_then(|it| it.as_ref().ok()).map(|(learned, _)| learned));
    if let Some(Err(error)) = outcome {
        widgets::card(ui, |ui| marked(ui, icon::X_CIRCLE, colors.error, error));
    }
    match learned {
        Some(Learned::Markov(found)) => {
            habits(ui, found);
            findings::list(ui, "Worth knowing", found.remarks.iter().cloned());
        }
        Some(Learned::Tree(examples, report)) => {
            let actions = counted(examples.target().values.len(), "action", "actions");
            ui.horizontal(|ui| {
                ui.label(format!("{} of {actions}", counted(examples.rows(), "example", "examples")));
                if widgets::chip(ui, "Copy the examples").on_hover_text("To paste into a spreadsheet").clicked() {
                    ui.copy_text(table::text(examples.table(), Separator::Tab));
                }
            });
            senses(ui, lesson, asked, Some((examples, report)));
            findings::list(ui, "Worth knowing", examples.remarks.iter().cloned().chain(examples.blind_spots()));
            form::section(ui, "Situations with several answers");
            if report.contradictions.is_empty() {
                return marked(ui, icon::CHECK_CIRCLE, colors.running, "None: each situation has one answer.");
            }
            form::help(ui, "The commonest answer wins. If the senses cannot tell them apart, it needs another sense.");
            for contradiction in report.contradictions.iter().take(LISTED) {
                marked(ui, icon::WARNING, colors.warning, &examples.explain(contradiction));
            }
        }
        None if asked.kind == Kind::Tree => senses(ui, lesson, asked, None),
        None => {}
    }
}

fn captions<const N: usize>(ui: &mut Ui, ends: [f32; N], texts: [&str; N]) {
    for (mut ui, text) in columns::parts(ui, "captions", ends).into_iter().zip(texts) {
        ui.label(widgets::caption(&ui, text));
    }
}

fn quiet(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).size(size::SMALL).color(theme::colors(ui).quiet)).truncate());
}

fn senses(ui: &mut Ui, lesson: &Lesson, asked: &mut Asked, found: Option<(&Examples, &Report)>) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        captions(ui, SENSE_ENDS, ["Sense", "Type", "How much it tells"]);
        for (id, sense) in lesson.senses() {
            let ([name, holds, gain], colors) = (&mut columns::parts(ui, id, SENSE_ENDS), theme::colors(ui));
            let mut is_used = !asked.left_out.contains(&id);
            if form::switch(name, &format!("Learn from {}", sense.name), &mut is_used).changed() {
                set_among(&mut asked.left_out, id, !is_used);
            }
            let color = if is_used { colors.text } else { colors.quiet };
            name.add(Label::new(RichText::new(&sense.name).color(color)).truncate());
            quiet(holds, sense.kind.noun());
            let place = found.and_then(|(examples, _)| examples.origin()?.senses.iter().position(|it| *it == id));
            match found.zip(place) {
                _ if !is_used => quiet(gain, "left out"),
                Some(((_, report), place)) => columns::bar(gain, &sense.name, &report.tree, place),
                None => {}
            }
        }
    });
}

fn habits(ui: &mut Ui, habits: &Habits) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        captions(ui, HABIT_ENDS, ["Action", "Times", "Stays", "Then"]);
        for (place, habit) in habits.habits.iter().enumerate().take(LISTED) {
            let [name, times, stays, next] = &mut columns::parts(ui, place, HABIT_ENDS);
            name.add(Label::new(&habit.name).truncate());
            times.label(RichText::new(habit.times.to_string()).font(theme::mono(size::CODE)));
            quiet(stays, &habit.stay.words());
            quiet(next, &habits.sequel(habit));
        }
    });
}
