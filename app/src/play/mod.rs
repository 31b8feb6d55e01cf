//! The running world, and the panels that show, steer and build it.

mod bench;
mod build;
mod by_hand;
mod history;
mod keys;
mod log;
mod map;
mod panel;
mod plots;
mod run;
mod scene_edits;
mod toolbar;
mod transport;
mod watch;

use egui::{Context, Ui};
pub use map::ground_color;
pub use scene_edits::{brain_menu, brain_name};
use wits_model::scene::Kind;
use wits_sandbox::World;

use crate::{Command, Cx, Live};
use bench::Bench;
use build::Build;
use map::Tool;
use run::Run;

/// Made anew for each project that is opened.
#[derive(Default)]
pub struct Play {
    /// None while the project has neither a scene nor a graph.
    run: Option<Run>,
    build: Build,
    bench: Bench,
    controls: transport::Controls,
    keys: keys::Keys,
    panel: panel::Panel,
    /// The map that has the canvas.
    editor: map::Pane,
    log: log::Log,
    /// When the world last finished its share of a frame, which is before any panel is drawn.
    pub(crate) advanced: Option<std::time::Instant>,
}

impl Play {
    /// Called first in each frame. Carries out Play or pause, Step and Reset, follows edits and runs the world.
    /// Gives what the watched agent is doing, which the other panels see as `cx.live` in the same frame.
    pub fn advance(&mut self, ctx: &Context, cx: &mut Cx) -> Option<Live> {
        let (toggled, seeks) = (cx.commanded(Command::PlayPause), cx.commanded(Command::StepToChange));
        let stepped = seeks || cx.commanded(Command::Step);
        let halted = stepped || cx.commanded(Command::Reset) || cx.commanded(Command::GetOut);
        self.controls.playing = (self.controls.playing ^ toggled) && !halted;
        scene_edits::obey(cx);
        if !cx.focus.shows_scene {
            self.editor.pick(Tool::Select);
        }

        let benched = self.bench.graph(cx, self.run.as_ref());
        let Some(scene) = benched.map(|graph| bench::scene(cx.project, graph)).or_else(|| cx.scene().cloned()) else {
            (self.run, self.controls.playing) = (None, false);
            return None;
        };
        let seed = self.controls.seed;
        self.run.take_if(|run| run.scene.id != scene.id);
        let run = self.run.get_or_insert_with(|| Run::new(cx.project, &scene, benched.is_some(), seed));
        let wants_to_move = self.controls.playing || stepped;
        if wants_to_move || run.world.has_begun() {
            self.build.refresh(cx, benched);
        }
        run.follow(cx, scene, self.build.brains(benched));
        if cx.commanded(Command::Reset) || run.world.seed() != seed {
            run.reset(cx.project, seed);
        }
        if wants_to_move && !run.world.has_begun() && self.build.error().is_some() {
            self.controls.playing = false;
            cx.notify("It cannot play while there are errors. They are listed under Problems.");
            cx.run(Command::ShowProblems);
        } else if seeks {
            if !run.step_to_change() {
                cx.notify("Nothing has changed yet. Step again to go on.");
            }
        } else if wants_to_move {
            self.keys.read(ctx);
            let ticks = if stepped { 1 } else { self.controls.ticks_due(ctx) };
            run.step(ticks, &mut self.keys);
        }
        run.choose_whom_to_watch(cx);
        self.advanced = Some(std::time::Instant::now());
        if self.controls.playing {
            ctx.request_repaint();
        }
        watch::live(run, cx)
    }

    pub fn world(&self) -> Option<&World> {
        self.run.as_ref().map(|run| &run.world)
    }

    /// The transport controls, laid out from left to right from near the middle of the top bar.
    pub fn transport(&mut self, ui: &mut Ui, cx: &mut Cx, is_cramped: bool) {
        let seconds = self.world().map_or(0.0, World::seconds);
        self.controls.show(ui, cx, seconds, is_cramped);
    }

    /// The top right panel, with its own tab bar and no margin.
    pub fn sandbox(&mut self, ui: &mut Ui, cx: &mut Cx) {
        match &mut self.run {
            Some(run) => self.panel.show(ui, cx, run, &mut self.bench, &self.build, self.controls.playing),
            None => panel::no_scene(ui, cx),
        }
    }

    /// The open scene, large, with the tools that build it.
    pub fn scene_editor(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(run) = self.run.as_mut().filter(|run| Some(run.scene.id) == cx.focus.scene) else {
            return ui.request_repaint();
        };
        toolbar::show(ui, cx, run, &mut self.editor);
        self.editor.show(ui, cx, run, map::Mode::Editing { playing: self.controls.playing });
    }

    /// Puts the scene on the canvas, with the tool that places this kind.
    pub fn place(&mut self, cx: &mut Cx, kind: &Kind) {
        cx.focus.shows_scene = true;
        self.editor.pick(if kind.physique().is_some() { Tool::Agent(Some(kind.id)) } else { Tool::Object(kind.id) });
    }

    /// The panel under the canvas, with its own tab bar and no margin.
    pub fn log(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.log.show(ui, cx, self.run.as_ref());
    }
}
