//! The running world, and the panels that show, steer, rewind, explain, test and build it.

mod breakpoints;
mod game;
pub mod lab;
mod lower;
mod map;
mod opening;
mod run;
mod sandbox;
mod teaching;
pub mod tests;
mod transport;
mod trial;
mod why;

use egui::{Context, Ui};
use map::{Tool, toolbar};
use opening::Opening;
use run::bench::Bench;
use run::build::Build;
use run::{Run, keys, stand_in, stepping, watch};
pub use why::can_explain;
use wits_debugger::{Breakpoint, Debugger};
use wits_model::scene::Kind;
use wits_model::testing::Venue;
use wits_sandbox::World;

use crate::items::scene_edits;
use crate::theme::icon;
use crate::{Command, Cx, Live, Marks, widgets};

/// Made anew for each project that is opened.
#[derive(Default)]
pub struct Play {
    /// None while the project has neither a scene nor a graph.
    run: Option<Run>,
    /// The last run in another scene, which is there again on going back.
    parked: Option<Run>,
    /// What is to take its place in the next frame.
    opening: Option<Opening>,
    build: Build,
    bench: Bench,
    game: game::Game,
    breakpoints: Vec<Breakpoint>,
    pub tests: tests::Results,
    pub lab: lab::Lab,
    controls: transport::Controls,
    keys: keys::Keys,
    teaching: teaching::Teaching,
    panel: sandbox::Panel,
    /// The map that has the canvas.
    editor: map::Pane,
    lower: lower::Lower,
    why: why::Panel,
    /// When the world last finished its share of a frame, which is before any panel is drawn.
    pub(crate) advanced: Option<std::time::Instant>,
}

impl Play {
    /// Called first in each frame. Carries out the commands of the Run menu, follows edits and runs the world.
    /// Gives what the watched agent is doing, which the other panels see as `cx.live` in the same frame.
    pub fn advance(&mut self, ctx: &Context, cx: &mut Cx) -> Option<Live> {
        let was_playing = self.controls.playing;
        self.controls.playing = (was_playing ^ cx.commanded(Command::PlayPause)) && !stepping::is_halted(cx);
        scene_edits::obey(cx);
        breakpoints::obey(cx, &mut self.breakpoints);
        self.tests.follow(ctx, cx);
        self.lab.follow(ctx, cx);
        if !cx.focus.shows_scene {
            self.editor.pick(Tool::Select);
        }
        match self.run {
            None if cx.commanded(Command::Attach) => {
                cx.notify("This project has no graph to watch. Open the game's own.")
            }
            _ => self.game.is_shown |= cx.commanded(Command::Attach),
        }
        if cx.commanded(Command::Detach) || self.opening.is_some() {
            self.game.is_shown = false;
            self.detach();
        }
        self.open(cx);
        let trial = cx.focus.trial.take().zip(cx.focus.graph);
        if trial.is_some() && self.is_attached() {
            cx.notify("An example is tried in the sandbox. Detach from the game first.");
        } else if let Some((example, graph)) = trial {
            self.try_example(ctx, cx, graph, &example);
        }
        if self.is_attached() {
            self.mirror(ctx, cx);
        } else {
            self.play(ctx, cx, was_playing);
        }

        let run = self.run.as_mut()?;
        run.choose_whom_to_watch(cx);
        if !run.debugger.is_mirror() {
            self.teaching.obey(ctx, cx, run, &mut self.controls.playing);
        }
        run.debugger.plot(&self.lower.timeline.plotted(cx.project));
        if !run.catch_up(cx) || (self.controls.playing && !run.debugger.is_mirror()) {
            ctx.request_repaint();
        }
        if cx.commanded(Command::KeepAsTest) {
            tests::keep(cx, run, &self.build);
        }
        if cx.commanded(Command::RecordPlay) {
            self.controls.playing = stand_in::record(cx, run);
        } else if cx.commanded(Command::KeepPlay) {
            self.controls.playing = false;
            stand_in::keep(cx, run);
        }
        self.lower.obey(cx);
        self.advanced = Some(std::time::Instant::now());
        watch::live(run, cx)
    }

    /// A frame's work in the sandbox.
    fn play(&mut self, ctx: &Context, cx: &mut Cx, was_playing: bool) {
        let alone = self.bench.graph(cx, self.run.as_ref()).map(Venue::Alone);
        let venue = alone.or(cx.scene().map(|scene| Venue::Scene(scene.id)));
        self.move_to(venue);
        let seed = self.controls.seed;
        self.run =
            self.run.take().or_else(|| Some(Run::new(cx.project, self.build.version(cx.project, venue?)?, seed)));
        let Some(run) = &mut self.run else {
            self.controls.playing = false;
            return;
        };
        let wants_to_move = self.controls.playing || stepping::goes_forwards(cx);
        if cx.commanded(Command::Reset) || run.debugger.seed() != seed {
            run.reset(seed);
        }
        if wants_to_move || run.debugger.has_begun() {
            self.build.refresh(cx, run.venue);
        }
        run.follow(cx, &self.build, was_playing && !run.debugger.is_in_the_past());
        if wants_to_move && !run.debugger.has_begun() && self.build.error().is_some() {
            self.controls.playing = false;
            cx.notify("It cannot play while there are errors. They are listed under Problems.");
            cx.run(Command::ShowProblems);
        } else {
            let ticks =
                if self.controls.playing { self.controls.ticks_due(ctx) } else { cx.commanded(Command::Step).into() };
            if wants_to_move {
                self.keys.read(ctx, !teaching::is_by_hand(run) && keys::has_blows(cx.project));
            }
            let project = cx.project;
            let play = |run: &mut Run, ticks| stepping::play(cx, run, ticks, &mut self.keys, &self.breakpoints);
            self.controls.playing &= self.teaching.play(project, run, ticks, play);
            stepping::obey(cx, run);
        }
    }

    fn move_to(&mut self, venue: Option<Venue>) {
        let Some(left) = self.run.take_if(|run| Some(run.venue) != venue) else { return };
        self.run = self.parked.take_if(|run| Some(run.venue) == venue);
        self.controls.seed = self.run.as_ref().map_or(self.controls.seed, |run| run.debugger.seed());
        self.parked = Some(left).filter(|run| run.debugger.has_begun()).or(self.parked.take());
    }

    /// What the canvas and the list show of breakpoints and tests.
    pub fn marks(&mut self, cx: &Cx) -> Marks {
        Marks { breakpoints: breakpoints::on_parts(&self.breakpoints), ..self.tests.marks(cx) }
    }

    pub fn debugger(&self) -> Option<&Debugger> {
        self.run.as_ref().map(|run| &run.debugger)
    }

    pub fn world(&self) -> Option<&World> {
        self.debugger().map(Debugger::world)
    }

    /// The transport controls, laid out from left to right from near the middle of the top bar.
    pub fn transport(&mut self, ui: &mut Ui, cx: &mut Cx, is_cramped: bool) {
        let seconds = self.world().map_or(0.0, World::seconds);
        self.controls.show(ui, cx, seconds, is_cramped, self.liveness());
    }

    /// The top right panel, with its own tab bar and no margin.
    pub fn sandbox(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if self.is_attached() {
            return self.game_panel(ui, cx);
        }
        let Some(run) = &mut self.run else { return sandbox::no_scene(ui, cx) };
        sandbox::tabs(ui, cx, run, &mut self.bench, &mut self.game.is_shown);
        if self.game.is_shown {
            self.invitation(ui, cx);
        } else {
            self.panel.show(ui, cx, run, &self.build, self.controls.playing);
        }
    }

    /// The open scene, large, with the tools that build it.
    pub fn scene_editor(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if self.is_attached() {
            return widgets::empty_state(
                ui,
                icon::PLUGS_CONNECTED,
                "Scenes are the sandbox's. Detach from the game to edit one.",
            );
        }
        let Some(run) = self.run.as_mut().filter(|run| Some(run.scene.id) == cx.focus.scene) else {
            return ui.request_repaint();
        };
        toolbar::show(ui, cx, run, &mut self.editor);
        self.editor.show(ui, cx, run, map::Mode::Editing { playing: self.controls.playing });
    }

    /// Takes room from the bottom of the canvas while an agent is taken over, and gives the rest.
    pub fn teaching_desk(&mut self, ui: &mut Ui, cx: &mut Cx, room: egui::Rect) -> egui::Rect {
        self.run.as_ref().map_or(room, |run| self.teaching.desk(ui, cx, run, room, self.controls.playing))
    }

    /// Puts the scene on the canvas, with the tool that places this kind.
    pub fn place(&mut self, cx: &mut Cx, kind: &Kind) {
        cx.focus.shows_scene = true;
        self.editor.pick(if kind.physique().is_some() { Tool::Agent(Some(kind.id)) } else { Tool::Object(kind.id) });
    }

    pub fn why(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.why.show(ui, cx, self.run.as_mut(), self.controls.playing);
    }
}
