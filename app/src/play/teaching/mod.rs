//! Teaching by playing: the designer chooses the watched agent's actions, and a graph is learned from the run.

mod desk;

use egui::{Context, Key};
use wits_debugger::Tick;
use wits_lab::teach::{self, Cue, Offer, Prompter, Situation};
use wits_model::scene::Scene;
use wits_model::testing::{Act, Call, Manner, Pick, Seen};
use wits_model::{Id, Project};

use super::run::Run;
use super::run::keys::{self, struck};
use crate::items::scene_edits::{graphs_run, root_of};
use crate::learn::{Taught, Teaching as Dialog};
use crate::{Command, Cx};

/// For the first offers, in order.
const KEYS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

#[derive(Default)]
pub struct Teaching {
    prompter: Prompter,
    /// Where the world stopped for an answer.
    asked: Option<Tick>,
    /// With the revision and the brain that they are for.
    offers: (Option<(u64, Option<Id>)>, Vec<Offer>),
    /// The place of one that was clicked in the last frame.
    clicked: Option<usize>,
    /// That of the desk, in the last frame.
    height: f32,
    dialog: Option<Dialog>,
}

pub fn is_by_hand(run: &Run) -> bool {
    run.actor().is_some_and(|actor| actor.is_by_hand())
}

/// None until its brain has started.
fn seen(project: &Project, run: &Run) -> Option<Vec<Seen>> {
    run.actor().filter(|actor| actor.brain().is_some()).map(|actor| teach::seen(project, actor))
}

/// The scene that places an agent. No other can be given another brain.
fn placed<'a>(cx: &Cx<'a>, run: &Run, agent: Id) -> Option<&'a Scene> {
    cx.project.scenes.get(run.scene.id).filter(|scene| scene.agents.contains(agent))
}

fn choose(project: &Project, run: &mut Run, call: Option<Call>, manner: Manner) {
    if let Some((agent, seen)) = run.debugger.watched().zip(seen(project, run)) {
        run.debugger.act(Act::Choose { agent, pick: Pick { call, manner, seen } });
    }
}

impl Teaching {
    /// Carries out the commands, the keys and the clicks, which may start or stop the world.
    pub fn obey(&mut self, ctx: &Context, cx: &mut Cx, run: &mut Run, playing: &mut bool) {
        let watched = run.watched().map(|body| (body.id, body.card.clone()));
        let commands = [Command::Seize, Command::GiveBack, Command::LearnFromRun];
        match (commands.into_iter().find(|command| cx.commanded(*command)), &watched) {
            (None, _) => {}
            (Some(_), None) => cx.notify("No agent is being watched. Click one on the map."),
            (Some(Command::Seize), Some(_)) if is_by_hand(run) => {}
            (Some(Command::Seize), Some((_, card))) if root_of(cx.project, card).is_none() => {
                cx.notify(format!("{} has no brain to sense with. Give it one, even an empty one.", card.name));
            }
            (Some(Command::Seize), Some((agent, _))) => {
                run.debugger.act(Act::Seize { agent: *agent });
                *playing = self.heed(cx.project, run, None);
            }
            (Some(Command::GiveBack), Some((agent, _))) if is_by_hand(run) => {
                run.debugger.act(Act::GiveBack { agent: *agent });
            }
            (Some(Command::GiveBack), Some((_, card))) => {
                cx.notify(format!("{} is run by its brain already.", card.name))
            }
            (Some(_), Some(_)) if !run.debugger.has_begun() => {
                cx.notify("There is no run to learn from yet. Press F5 to play, or take the agent over.");
            }
            (Some(_), Some((agent, card))) => {
                let (replay, can_give) = (run.debugger.recording().replay(*agent), placed(cx, run, *agent).is_some());
                self.dialog = Some(Dialog::new(cx, replay, (*agent, &card.name), &self.prompter.ignored, can_give));
                *playing = false;
            }
        }
        if let Some((_, card)) = watched.filter(|_| is_by_hand(run)) {
            if self.offers.0.replace((cx.revision, card.brain)) != Some((cx.revision, card.brain)) {
                let graphs = Vec::from_iter(graphs_run(cx, root_of(cx.project, &card)));
                self.offers.1 = teach::offers(cx.project, cx.analysis, &graphs);
            }
            let pressed = keys::are_free(ctx).then(|| ctx.input(|input| KEYS.iter().position(|it| struck(input, *it))));
            if let Some(offer) = self.clicked.take().or(pressed.flatten()).and_then(|it| self.offers.1.get(it)) {
                choose(cx.project, run, offer.call.clone(), if *playing { Manner::Playing } else { Manner::Paused });
                *playing |= self.asked.take() == Some(run.debugger.tick());
            }
        }
        self.learn(ctx, cx, run, playing);
    }

    /// Runs some ticks with `play`, one at a time while there may be something to ask. False if it came to a halt.
    pub fn play(
        &mut self,
        project: &Project,
        run: &mut Run,
        ticks: u32,
        mut play: impl FnMut(&mut Run, u32) -> bool,
    ) -> bool {
        if !is_by_hand(run) {
            return play(run, ticks);
        }
        (0..ticks).all(|_| {
            let (watched, is_new) = (run.debugger.watched(), !run.debugger.is_in_the_past());
            let (before, goes_on) = (self.situation(project, run), play(run, 1));
            let is_asked = is_new && is_by_hand(run) && run.debugger.watched() == watched;
            (!is_asked || self.heed(project, run, before)) && goes_on
        })
    }

    fn situation(&self, project: &Project, run: &Run) -> Option<Situation> {
        seen(project, run).map(|seen| self.prompter.situation(project, &seen))
    }

    /// Answers for the designer, or asks them. False if it asks.
    fn heed(&mut self, project: &Project, run: &mut Run, before: Option<Situation>) -> bool {
        let (Some(now), Some(agent), Some(actor)) = (self.situation(project, run), run.debugger.watched(), run.actor())
        else {
            return true;
        };
        let has_ended = actor.chosen().is_some() && actor.tasks().is_empty();
        let moves = run.debugger.recording().moves();
        match self.prompter.cue(project, (agent, moves), (before.as_ref(), &now), has_ended) {
            Cue::Ask => {
                self.asked = Some(run.debugger.tick());
                return false;
            }
            Cue::Repeat(call) if before.is_none() || call.as_ref() != actor.chosen() => {
                choose(project, run, call, Manner::Repeated);
            }
            Cue::Repeat(_) | Cue::GoOn => {}
        }
        true
    }

    fn learn(&mut self, ctx: &Context, cx: &mut Cx, run: &mut Run, playing: &mut bool) {
        let Some(dialog) = &mut self.dialog else { return };
        let (agent, Some(ending)) = (dialog.agent, dialog.show(ctx, cx.project)) else { return };
        self.dialog = None;
        let Some(Taught { addition, is_given }) = ending else { return };
        let mut edits = addition.edits;
        if let Some(scene) = placed(cx, run, agent).filter(|_| is_given) {
            let both = cx.project.edited(edits.clone()).ok().zip(scene.agents.get(agent));
            edits.extend(both.into_iter().flat_map(|(project, card)| scene.run_graph(&project, card, addition.graph)));
            // An edit to a playing run leaves its past alone, so the lesson can go on later.
            run.debugger.seek(run.debugger.recording().length());
            if is_by_hand(run) {
                run.debugger.act(Act::GiveBack { agent });
            }
            *playing = true;
        }
        cx.change("Learn from the run", edits);
        cx.reveal(addition.graph);
    }
}
