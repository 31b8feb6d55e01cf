//! The world, seen from above.

mod bodies;
mod camera;
mod ground;
mod pointer;
mod props;

use egui::{Painter, Sense, Ui, WidgetInfo, WidgetType};
use wits_model::scene::Scene;
use wits_sandbox::Words;

use super::run::Run;
use crate::Cx;
use crate::theme::{self, Palette};
pub use camera::Camera;
use camera::View;
pub use pointer::Pointer;

/// All that drawing one frame of the map needs.
struct Picture<'a> {
    painter: Painter,
    colors: &'static Palette,
    view: View,
    run: &'a Run,
    words: Words<'a>,
}

pub fn show(ui: &mut Ui, cx: &mut Cx, scene: &Scene, run: &mut Run, pointer: &mut Pointer, playing: bool) {
    let (rect, floor) = ui.allocate_exact_size(ui.available_size().max(egui::Vec2::ZERO), Sense::CLICK | Sense::DRAG);
    floor.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, "Map"));
    let view = run.camera.steer(ui, &floor, scene);
    pointer.work(ui, cx, pointer::Map { floor: &floor, view, scene, playing }, run);

    let words = Words { project: cx.project, scene };
    let picture = Picture { painter: ui.painter_at(rect), colors: theme::colors(ui), view, run, words };
    picture.floor();
    picture.cones();
    picture.walls();
    picture.routes();
    picture.props();
    picture.noises();
    picture.bodies();
}
