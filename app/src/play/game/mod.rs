//! The live link: a run that mirrors a game, in the place of the sandbox's.

mod agents;
mod attachment;
mod line;
mod page;
mod versions;

use std::sync::Arc;
use std::time::Duration;

use attachment::Attachment;
use egui::Context;
use wits_debugger::{Debugger, MEMORY_LIMIT, SECOND, Tick, Version};
use wits_sandbox::mirrored_id;

use super::Play;
use super::run::keys::Keys;
use super::run::{Run, stepping};
use crate::{Command, Cx};

/// Further behind the game than this, a view that keeps up with it leaps.
const MOST_BEHIND: Tick = 2 * SECOND;

pub struct Game {
    /// Whether its tab is in front. While attached, it is the only one.
    pub is_shown: bool,
    attachment: Option<Attachment>,
    /// The sandbox's, until the editor detaches.
    set_aside: Option<Run>,
    /// Where the view last kept up with the game. Playing on from there keeps up again, and from elsewhere replays.
    kept_up_at: Tick,
    sends_edits: bool,
    agents: agents::List,
}

/// How the moment on show stands to a game's.
#[derive(Clone, Copy)]
pub enum Liveness {
    Live,
    Behind,
    NoGame,
}

impl Default for Game {
    fn default() -> Self {
        let (is_shown, attachment, set_aside, kept_up_at, agents) = Default::default();
        Self { is_shown, attachment, set_aside, kept_up_at, sends_edits: true, agents }
    }
}

fn new_run(cx: &Cx) -> Run {
    let blank = Arc::new(Version::of_game(cx.project, None));
    Run::of(cx.project, blank.clone(), Debugger::mirror(blank, MEMORY_LIMIT))
}

impl Play {
    /// Whether the editor is attached to a game, or waits for one.
    pub fn is_attached(&self) -> bool {
        self.game.attachment.is_some()
    }

    /// None in the sandbox.
    pub(super) fn liveness(&self) -> Option<Liveness> {
        let keeps_up = self.controls.playing && self.debugger().is_some_and(|it| it.aim() == self.game.kept_up_at);
        Some(match self.game.attachment.as_ref()?.line.game() {
            None => Liveness::NoGame,
            Some(_) if keeps_up => Liveness::Live,
            Some(_) => Liveness::Behind,
        })
    }

    fn attach(&mut self, cx: &mut Cx, port: u16) {
        self.detach();
        self.game.set_aside = self.run.replace(new_run(cx));
        (self.game.attachment, self.game.kept_up_at) = (Some(Attachment::to(port)), 0);
        (self.controls.playing, cx.focus.shows_scene) = (true, false);
        self.why = Default::default();
        self.lower.show_timeline();
    }

    pub(super) fn detach(&mut self) {
        if self.game.attachment.take().is_some() {
            (self.run, self.controls.playing) = (self.game.set_aside.take(), false);
            self.why = Default::default();
        }
    }

    /// A frame's work while attached.
    pub(super) fn mirror(&mut self, ctx: &Context, cx: &mut Cx) {
        let (Game { attachment: Some(attachment), kept_up_at, sends_edits, .. }, Some(run)) =
            (&mut self.game, &mut self.run)
        else {
            return;
        };
        if run.debugger.recording().is_full() {
            (*run, *kept_up_at) = (new_run(cx), 0);
            cx.notify("The timeline was as long as one can be, and has begun again.");
        }
        self.build.refresh(cx, run.venue);
        attachment.versions.follow(cx, &self.build, attachment.line.game());
        match attachment.line.game_mut() {
            Some(_) if cx.commanded(Command::SendToGame) && self.build.error().is_some() => {
                cx.notify("It cannot be sent while there are errors. They are listed under Problems.");
                cx.run(Command::ShowProblems);
            }
            Some(game) if cx.commanded(Command::SendToGame) => attachment.versions.send(&self.build, game),
            Some(game) if *sends_edits => attachment.versions.send_edit(cx, &self.build, game),
            None if cx.commanded(Command::SendToGame) => cx.notify("No game is attached at the moment."),
            _ => {}
        }

        let playing = &mut self.controls.playing;
        *playing |= cx.commanded(Command::GoToEnd);
        let is_at_end = run.debugger.aim() == *kept_up_at || !run.debugger.is_in_the_past();
        let keeps_up = *playing && (is_at_end || cx.commanded(Command::GoToEnd));
        attachment.listen(cx.project, &mut run.debugger);
        let length = run.debugger.recording().length();
        if keeps_up && (!is_at_end || length - run.debugger.aim() > MOST_BEHIND) {
            run.debugger.seek(length);
        }
        let due = match self.controls.playing {
            true if keeps_up => length,
            true => self.controls.ticks_due(ctx),
            false => cx.commanded(Command::Step).into(),
        };
        let ticks = due.min(length - run.debugger.aim());
        self.controls.playing &= stepping::play(cx, run, ticks, &mut Keys::default(), &self.breakpoints);
        stepping::obey(cx, run);
        if keeps_up && self.controls.playing {
            *kept_up_at = run.debugger.aim();
        } else if run.debugger.aim() != *kept_up_at {
            *kept_up_at = Tick::MAX;
        }
        if let Some(wanted) = attachment.wanted.take_if(|it| run.world().actor(mirrored_id(*it)).is_some()) {
            run.watch(cx, mirrored_id(wanted));
        }
        if !attachment.line.has_given_up() {
            let is_moving = self.controls.playing && (attachment.line.game().is_some() || !keeps_up);
            ctx.request_repaint_after(Duration::from_millis(if is_moving { 0 } else { 60 }));
        }
    }
}
