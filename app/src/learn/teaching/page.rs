//! What the dialog shows: the senses or the habits on the left, and the choices and the scores on the right.

use egui::{Label, RichText, ScrollArea, Ui, UiBuilder};
use wits_exporters::table::{self, Separator};
use wits_lab::net::HeldOut;
use wits_lab::teach::{Habits, Lesson, Teacher};
use wits_lab::{Examples, counted};
use wits_model::Project;

use super::work::{Learned, Outcome};
use super::{Asked, Teaching};
use crate::learn::findings::{self, LISTED};
use crate::learn::recipe::{Fit, Kind, Recipe};
use crate::learn::report::{marked, score};
use crate::learn::{GUTTER, SIDE, columns, net, set_among};
use crate::theme::{self, icon, size};
use crate::widgets::{self, form};

/// Where each part of a line ends, as a share of its width.
const SENSE_ENDS: [f32; 3] = [0.45, 0.6, 1.0];
const HABIT_ENDS: [f32; 4] = [0.22, 0.32, 0.56, 1.0];

impl Teaching {
    pub(super) fn page(&mut self, ui: &mut Ui, project: &Project, room: egui::Vec2) {
        let (_, whole) = ui.allocate_space(room);
        let (left, right) = (whole.with_max_x(whole.right() - SIDE - GUTTER), whole.with_min_x(whole.right() - SIDE));
        let (is_stale, asked, outcome) = (!self.worker.is_done(&self.asked), &mut self.asked, self.worker.outcome());
        let last = || if let Ok((Learned::Examples(found), _)) = outcome? { found.1.curve() } else { None };
        let left = net::curve(ui, left, self.worker.curve().or_else(last));
        let main = &mut ui.new_child(UiBuilder::new().id_salt("lesson").max_rect(left));
        let Some(lesson) = self.lesson.get() else {
            main.horizontal(|ui| {
                ui.spinner();
                form::help(ui, "Learning…");
            });
            return;
        };
        ScrollArea::vertical().auto_shrink(false).show(main, |ui| findings_of(ui, lesson, asked, outcome));

        let side = &mut ui.new_child(UiBuilder::new().id_salt("side").max_rect(right));
        ScrollArea::vertical().auto_shrink(false).show(side, |ui| {
            choices(ui, project, lesson, asked);
            let noun = if asked.is_markov { "machine" } else { asked.recipe.kind.noun() };
            findings::heading(ui, &format!("The {noun}"), is_stale);
            match outcome {
                Some(Ok((Learned::Examples(found), _))) => scores(ui, &found.1, &mut asked.recipe),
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

fn scores(ui: &mut Ui, fit: &Fit, recipe: &mut Recipe) {
    let (size, given, held_out) = match fit {
        Fit::Tree(report) => (report.tree.size(), report.given, report.held_out),
        Fit::Net(report, _) => (report.size(), report.given, report.held_out.map(|it| it.score)),
    };
    if held_out.is_some_and(|it| it.rows >= HeldOut::ENOUGH) {
        return findings::report(ui, fit, recipe);
    }
    // A short lesson has each situation once, so whatever goes without some of them would always look bad.
    ui.label(size);
    widgets::card(ui, |ui| score(ui, given, "given"));
    form::help(ui, "In a situation that this run did not have, it guesses. Play on to teach it more.");
}

fn choices(ui: &mut Ui, project: &Project, lesson: &Lesson, asked: &mut Asked) {
    let mut kind = (!asked.is_markov).then_some(asked.recipe.kind);
    let kinds = Kind::all(Some(project)).into_iter().map(|(kind, name)| (Some(kind), name));
    form::pick(ui, "Learn", &mut kind, kinds.chain([(None, "A Markov machine".to_owned())]));
    (asked.is_markov, asked.recipe.kind) = (kind.is_none(), kind.unwrap_or(asked.recipe.kind));
    let mut teacher = asked.teacher.unwrap_or(lesson.usual_teacher());
    let teachers = [(Teacher::Hand, "Your choices"), (Teacher::Brain, "Its own brain"), (Teacher::Both, "Both")];
    if form::pick(ui, "From", &mut teacher, teachers) {
        asked.teacher = Some(teacher);
    }
    if !asked.is_markov {
        form::toggle(ui, "Latest wins", &mut asked.latest_wins, "A later answer replaces earlier ones");
        asked.recipe.show(ui, Some(project));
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
        Some(Learned::Examples(found)) => {
            let (examples, fit) = &**found;
            let actions = counted(examples.target().values.len(), "action", "actions");
            ui.horizontal(|ui| {
                ui.label(format!("{} of {actions}", counted(examples.rows(), "example", "examples")));
                if widgets::chip(ui, "Copy the examples").on_hover_text("To paste into a spreadsheet").clicked() {
                    ui.copy_text(table::text(examples.table(), Separator::Tab));
                }
            });
            senses(ui, lesson, asked, Some((examples, fit)));
            let added = outcome.into_iter().flatten().flat_map(|(_, addition)| &addition.remarks);
            findings::list(ui, "Worth knowing", added.chain(&examples.remarks).cloned().chain(examples.blind_spots()));
            form::section(ui, "Situations with several answers");
            if fit.contradictions().is_empty() {
                return marked(ui, icon::CHECK_CIRCLE, colors.running, "None: each situation has one answer.");
            }
            form::help(ui, "The commonest answer wins. If the senses cannot tell them apart, it needs another sense.");
            for contradiction in fit.contradictions().iter().take(LISTED) {
                marked(ui, icon::WARNING, colors.warning, &examples.explain(contradiction));
            }
        }
        None if !asked.is_markov => senses(ui, lesson, asked, None),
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

fn senses(ui: &mut Ui, lesson: &Lesson, asked: &mut Asked, found: Option<(&Examples, &Fit)>) {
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
                Some(((_, fit), place)) => columns::bar(gain, &sense.name, fit.gains(), place),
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
