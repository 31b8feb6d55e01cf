//! The running world, and the panels that show and steer it.

mod build;
mod by_hand;
mod history;
mod keys;
mod log;
mod map;
mod panel;
mod run;
mod scene_edits;
mod scene_form;
mod transport;
mod watch;

use egui::{Context, Ui};
use wits_model::Edit;
use wits_model::scene::Scene;
use wits_sandbox::World;

use crate::{Command, Cx, Live};
use build::Build;
use run::Run;

/// Made anew for each project that is opened.
#[derive(Default)]
pub struct Play {
    /// None while the project has no scene.
    run: Option<Run>,
    build: Build,
    controls: transport::Controls,
    keys: keys::Keys,
    panel: panel::Panel,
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
        let Some(scene) = cx.scene() else {
            (self.run, self.controls.playing) = (None, toggled);
            if toggled || stepped {
                cx.change("Add scene", [Edit::PutScene(Scene::room(cx.project))]);
            }
            return None;
        };
        let seed = self.controls.seed;
        self.run.take_if(|run| run.scene != scene.id);
        let run = self.run.get_or_insert_with(|| Run::new(scene, cx.project, seed));
        if cx.commanded(Command::Reset) || run.world.seed() != seed {
            run.reset(scene, seed);
        }

        let wants_to_move = self.controls.playing || stepped;
        if wants_to_move || run.world.has_begun() {
            self.build.refresh(cx.project, cx.analysis, cx.revision);
        }
        run.follow(scene, cx.revision, self.build.brains());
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
        self.advanced = Some(std::time::Instant::now());
        if self.controls.playing {
            ctx.request_repaint();
        }
        watch::live(run, cx, scene)
    }

    /// The world, for as long as the project has a scene.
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
        match self.run.as_mut().zip(cx.scene()).filter(|(run, scene)| run.scene == scene.id) {
            Some((run, scene)) => self.panel.show(ui, cx, scene, run, &self.build, self.controls.playing),
            None => panel::no_scene(ui, cx),
        }
    }

    /// The panel under the canvas, with its own tab bar and no margin.
    pub fn log(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.log.show(ui, cx, self.run.as_ref());
    }

    /// The inspector's form, under the scene's name, while a scene is selected. Delete then reaches this module.
    pub fn inspect(&mut self, ui: &mut Ui, cx: &mut Cx, scene: &Scene) {
        if let Some(run) = self.run.as_mut().filter(|run| run.scene == scene.id) {
            scene_form::show(ui, cx, scene, run);
        }
    }
}
