//! The world, seen from above: small in the sandbox's panel, and large on the canvas, where it is built.

mod bodies;
mod camera;
mod captions;
mod detail;
mod fencing;
mod ghosts;
mod ground;
mod handles;
mod objects;
mod overlays;
mod pointer;
pub mod toolbar;
mod tools;

use camera::{Camera, View};
use egui::{Painter, Response, Sense, Ui, WidgetInfo, WidgetType};
use wits_model::scene::Scene;
use wits_model::{Id, Project};
use wits_sandbox::{Stage, Words};

use super::run::Run;
use crate::theme::{self, Palette};
use crate::{Command, Cx};
pub use tools::Tool;

/// One view of the map.
#[derive(Default)]
pub struct Pane {
    camera: Camera,
    pointer: pointer::Pointer,
    hand: tools::Hand,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Watching {
        playing: bool,
    },
    /// A click also selects, and routes and zones have handles.
    Editing {
        playing: bool,
    },
}

/// All that working the map with the pointer needs.
#[derive(Clone, Copy)]
struct Map<'a> {
    floor: &'a Response,
    view: View,
    scene: &'a Scene,
    mode: Mode,
}

/// All that drawing one frame of the map needs.
struct Picture<'a> {
    painter: Painter,
    colors: &'static Palette,
    view: View,
    run: &'a Run,
    stage: &'a Stage,
    words: Words<'a>,
    is_edited: bool,
    selected: &'a [Id],
}

impl Mode {
    fn is_editing(self) -> bool {
        matches!(self, Self::Editing { .. })
    }
}

impl Pane {
    pub fn tool(&self) -> Tool {
        self.hand.tool
    }

    pub fn pick(&mut self, tool: Tool) {
        self.hand = tools::Hand::holding(tool);
    }

    pub fn advice(&self, project: &Project) -> String {
        self.hand.advice(project)
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, run: &mut Run, mode: Mode) {
        let (rect, floor) =
            ui.allocate_exact_size(ui.available_size().max(egui::Vec2::ZERO), Sense::CLICK | Sense::DRAG);
        floor.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, "Map"));
        if mode.is_editing() && cx.commanded(Command::Fit) {
            self.camera = Camera::default();
        }
        let scene = run.scene.clone();
        let map =
            Map { floor: &floor, view: self.camera.steer(ui, &floor, &scene, !mode.is_editing()), scene: &scene, mode };
        if mode.is_editing() {
            self.hand.work(ui, cx, map, run);
        }
        if self.hand.tool == Tool::Select {
            self.pointer.work(ui, cx, map, run);
        }

        let (painter, colors, words) = (ui.painter_at(rect), theme::colors(ui), run.words(cx.project));
        let selected = if mode.is_editing() { cx.focus.selection.ids() } else { &[] };
        let picture = Picture {
            painter,
            colors,
            view: map.view,
            run,
            stage: words.stage,
            words,
            is_edited: mode.is_editing(),
            selected,
        };
        picture.floor();
        picture.rings();
        picture.cones();
        picture.walls();
        picture.zones();
        picture.routes();
        picture.objects();
        picture.noises();
        picture.perceived();
        picture.ghosts();
        picture.bodies();
        picture.pulses();
        picture.captions(picture.gauges());
        picture.detail_legend(ui);
        picture.handles();
        self.hand.preview(ui, &picture, map);
    }
}
