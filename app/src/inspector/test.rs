//! The form of a test.

use egui::{Label, RichText, Ui, vec2};
use wits_debugger::testing::Failure;
use wits_model::scene::PLAYER;
use wits_model::testing::{Demand, Expectation, Test, Venue};
use wits_model::{Edit, Project};

use crate::Cx;
use crate::forms::parts;
use crate::play::Play;
use crate::theme::{self, icon, size};
use crate::widgets::{self, form, sign};

const LONGEST: f32 = (wits_debugger::LONGEST / wits_debugger::SECOND) as f32;

pub fn show(ui: &mut Ui, cx: &mut Cx, play: &mut Play, stored: &Test) {
    let (project, mut test) = (cx.project, stored.clone());
    parts::header(ui, cx, stored.id, "test", Some(&mut test.name));
    let report = play.tests.of(stored.id).filter(|_| !play.tests.is_due(stored.id)).cloned();
    let failure_of = |nth: Option<usize>| report.as_ref()?.failures.iter().find(|failure| failure.expectation == nth);
    if let Some(broken) = failure_of(None) {
        ui.add(Label::new(RichText::new(&broken.happened).color(theme::colors(ui).error)).wrap());
    }
    let (mut removed, colors) = (None, theme::colors(ui));
    for (nth, expectation) in test.expectations.iter_mut().enumerate() {
        ui.push_id(nth, |ui| {
            widgets::card(ui, |ui| {
                let passes =
                    report.as_ref().filter(|_| failure_of(None).is_none()).map(|_| failure_of(Some(nth)).is_none());
                let mark = match passes {
                    Some(true) => (icon::CHECK_CIRCLE, colors.running),
                    Some(false) => (icon::X_CIRCLE, colors.error),
                    None => (icon::HOURGLASS_MEDIUM, colors.quiet),
                };
                if !fields(ui, project, (stored.take.venue, stored.take.seconds), (nth + 1, Some(mark)), expectation) {
                    removed = Some(nth);
                }
                failure_of(Some(nth))
                    .filter(|it| account(ui, it))
                    .into_iter()
                    .for_each(|it| play.open_test(stored, Some(it)));
            });
        });
    }
    removed.into_iter().for_each(|nth| _ = test.expectations.remove(nth));
    if widgets::add_button(ui, "Add an expectation").clicked() {
        let demand = Demand::Reaches { sign: sign::first(project, cx.focus.graph), within: test.take.seconds };
        test.expectations.push(Expectation { who: test.expectations.first().and_then(|it| it.who), demand });
    }
    run(ui, cx, play, stored, &mut test);
    if test != *stored {
        cx.change(format!("Change {}", stored.name), [Edit::PutTest(test)]);
    }
}

/// False if it is to be removed.
pub(super) fn fields(
    ui: &mut Ui,
    project: &Project,
    (venue, seconds): (Venue, f32),
    (nth, mark): (usize, Option<(&str, egui::Color32)>),
    it: &mut Expectation,
) -> bool {
    let (label, mut is_kept) = (format!("Expectation {nth}"), true);
    ui.horizontal_wrapped(|ui| {
        mark.into_iter().for_each(|(mark, color)| _ = ui.label(RichText::new(mark).size(size::ICON).color(color)));
        ui.allocate_ui(vec2(92.0, size::ROW), |ui| demand(ui, &label, seconds, &mut it.demand));
        if let Demand::Reaches { within, .. } = &mut it.demand {
            form::number(ui, &format!("{label}: seconds"), within, 0.0..=LONGEST, "s");
        }
        let anyone = if let Demand::Always(_) = it.demand { "Everyone" } else { "Anyone" };
        let scene = project.scenes.get(venue.id()).into_iter();
        let agents =
            scene.flat_map(|scene| scene.agents.ordered()).map(|agent| agent.id).chain([PLAYER, Venue::LONE_AGENT]);
        let agents = agents.filter_map(|agent| Some((Some(agent), venue.agent_name(project, agent)?)));
        let agents = [(None, anyone.to_owned())].into_iter().chain(agents);
        ui.allocate_ui(vec2((ui.available_size_before_wrap().x - 32.0).clamp(70.0, 140.0), size::ROW), |ui| {
            form::dropdown(ui, &format!("{label}: who"), &mut it.who, agents);
        });
        is_kept = !widgets::icon_button(ui, icon::TRASH, &format!("Remove expectation {nth}")).clicked();
    });
    let Demand::InOrder(signs) = &mut it.demand else {
        ui.horizontal_wrapped(|ui| {
            it.demand.signs_mut().iter_mut().for_each(|sign| sign::picker(ui, project, &label, sign))
        });
        return is_kept;
    };
    let (mut removed, count) = (None, signs.len());
    for (stage, sign) in signs.iter_mut().enumerate() {
        ui.push_id(stage, |ui| {
            ui.horizontal_wrapped(|ui| {
                sign::picker(ui, project, &format!("{label}, stage {}", stage + 1), sign);
                if count > 1 && widgets::icon_button(ui, icon::X, &format!("Remove stage {}", stage + 1)).clicked() {
                    removed = Some(stage);
                }
            });
        });
    }
    removed.into_iter().for_each(|stage| _ = signs.remove(stage));
    if widgets::add_button(ui, "Then").clicked() {
        signs.push(signs.last().cloned().unwrap_or_else(|| sign::first(project, None)));
    }
    is_kept
}

fn demand(ui: &mut Ui, label: &str, within: f32, demand: &mut Demand) {
    let sign = || demand.signs().first().cloned().unwrap_or(wits_model::testing::Sign::Dead);
    let sorts = [
        (Demand::Reaches { sign: sign(), within }, "Within"),
        (Demand::Always(sign()), "Always"),
        (Demand::Never(sign()), "Never"),
        (Demand::InOrder(vec![sign()]), "In order"),
    ];
    let mut chosen = sorts.iter().position(|(it, _)| std::mem::discriminant(it) == std::mem::discriminant(demand));
    if form::dropdown(
        ui,
        &format!("{label}: when"),
        &mut chosen,
        sorts.iter().enumerate().map(|(nth, it)| (Some(nth), it.1)),
    ) {
        *demand = sorts[chosen.unwrap_or_default()].0.clone();
    }
}

/// True if the designer asks to see it.
fn account(ui: &mut Ui, failure: &Failure) -> bool {
    ui.add(Label::new(RichText::new(&failure.happened).size(size::SMALL).color(theme::colors(ui).error)).wrap());
    failure.because.iter().for_each(|line| form::help(ui, line));
    failure.tick > 0 && widgets::chip(ui, &format!("Go to {}", wits_debugger::time(failure.tick))).clicked()
}

fn run(ui: &mut Ui, cx: &Cx, play: &mut Play, stored: &Test, test: &mut Test) {
    form::section(ui, "The run");
    let scenes = cx.project.scenes.ordered().into_iter().map(|scene| (Venue::Scene(scene.id), scene.name.clone()));
    let graphs =
        cx.project.graphs.ordered().into_iter().map(|it| (Venue::Alone(it.id), format!("No scene: {}", it.name)));
    form::pick(ui, "Scene", &mut test.take.venue, scenes.chain(graphs));
    form::measure(ui, "Length", &mut test.take.seconds, 0.0..=LONGEST, "s", "Or until its last deadline");
    let moves = format!("With {} of yours", widgets::counted(test.take.moves.len(), "move"));
    form::measure(ui, "Seed", &mut test.take.seed, 0..=999_999, "", &moves);
    ui.horizontal_wrapped(|ui| {
        if widgets::chip(ui, "Watch it").clicked() {
            play.open_test(stored, None);
        }
        let present = play.debugger().filter(|debugger| debugger.has_begun()).map(|it| it.recording());
        if let Some(present) = present
            && widgets::chip(ui, "Use the present run").on_hover_text("Its scene, seed, length and moves").clicked()
        {
            test.take = wits_debugger::testing::take_of(present);
        }
    });
}
