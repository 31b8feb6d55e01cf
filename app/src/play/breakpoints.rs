//! Setting breakpoints, and the list of them.

use egui::{Ui, vec2};
use foldhash::HashMap;
use wits_debugger::Breakpoint;
use wits_model::Id;
use wits_model::scene::PLAYER;
use wits_model::testing::Sign;

use super::run::Run;
use crate::theme::{icon, size};
use crate::widgets::{self, form, sign};
use crate::{Command, Cx};

/// Sets one on each selected item, or if they all have one, takes those away.
pub fn obey(cx: &mut Cx, breakpoints: &mut Vec<Breakpoint>) {
    if !cx.commanded(Command::Breakpoint) {
        return;
    }
    let signs: Vec<Sign> = cx.focus.selection.ids().iter().filter_map(|item| sign::about(cx.project, *item)).collect();
    let is_on = |it: &Breakpoint, sign: &Sign| it.sign.subject() == sign.subject();
    if signs.is_empty() {
        cx.notify("Select something that comes about first, such as a state, a task, an output, a value or an event.");
    } else if signs.iter().all(|sign| breakpoints.iter().any(|it| is_on(it, sign))) {
        breakpoints.retain(|it| !signs.iter().any(|sign| is_on(it, sign)));
    } else {
        for sign in signs {
            if !breakpoints.iter().any(|it| is_on(it, &sign)) {
                breakpoints.push(Breakpoint { sign, who: None, is_on: true });
            }
        }
    }
}

/// Each item that has one, with whether any of them is on.
pub fn on_parts(breakpoints: &[Breakpoint]) -> HashMap<Id, bool> {
    let mut marks = HashMap::default();
    for (item, is_on) in breakpoints.iter().filter_map(|it| Some((it.sign.subject()?, it.is_on))) {
        *marks.entry(item).or_default() |= is_on;
    }
    marks
}

pub fn list(ui: &mut Ui, cx: &mut Cx, run: Option<&Run>, breakpoints: &mut Vec<Breakpoint>) {
    let (project, mut removed) = (cx.project, None);
    widgets::scrolling(ui, "breakpoints", |ui| {
        // One whose item is deleted waits unseen for an undo.
        let shown = breakpoints.iter_mut().enumerate().filter(|(_, it)| it.sign.exists_in(project));
        for (nth, (position, breakpoint)) in (1..).zip(shown) {
            let label = format!("Breakpoint {nth}");
            ui.push_id(position, |ui| {
                ui.horizontal_wrapped(|ui| {
                    form::switch(ui, &format!("{label} is on"), &mut breakpoint.is_on);
                    if widgets::icon_button(ui, icon::TRASH, &format!("Remove breakpoint {nth}")).clicked() {
                        removed = Some(position);
                    }
                    let agents = agents(run, breakpoint.who);
                    ui.allocate_ui(vec2(110.0, size::ROW), |ui| {
                        form::dropdown(ui, &format!("{label}: who"), &mut breakpoint.who, agents)
                    });
                    sign::picker(ui, project, &label, &mut breakpoint.sign);
                });
            });
        }
        ui.horizontal_wrapped(|ui| {
            if widgets::add_button(ui, "Add a breakpoint").clicked() {
                breakpoints.push(Breakpoint { sign: sign::first(project, cx.focus.graph), who: None, is_on: true });
            }
            form::help(ui, "Or select anything, and press F9. Playing pauses when it comes about.");
        });
    });
    removed.into_iter().for_each(|position| _ = breakpoints.remove(position));
}

fn agents(run: Option<&Run>, chosen: Option<Id>) -> Vec<(Option<Id>, String)> {
    const MOST: usize = 100;
    let bodies = run.into_iter().flat_map(|run| run.agents().into_iter().take(MOST).chain(run.watched()));
    let mut agents = vec![(None, "Anyone".to_owned())];
    let player = run.filter(|run| run.scene.player.is_some()).map(|_| (PLAYER, "The player"));
    for (id, name) in
        bodies.map(|body| (body.id, &*body.card.name)).chain(player).chain(chosen.map(|id| (id, "Someone not here")))
    {
        if agents.iter().all(|(other, _)| *other != Some(id)) {
            agents.push((Some(id), name.to_owned()));
        }
    }
    agents
}
