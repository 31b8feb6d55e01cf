//! The running world, and the panels that show and steer it.

use egui::{Context, Ui};
use wits_model::scene::Scene;

use crate::{Cx, Live};

/// Made anew for each project that is opened.
#[derive(Default)]
pub struct Play {}

impl Play {
    /// Called first in each frame. Carries out Play or pause, Step and Reset, follows edits and runs the world.
    /// Gives what the watched agent is doing, which the other panels see as `cx.live` in the same frame.
    pub fn advance(&mut self, _ctx: &Context, _cx: &mut Cx) -> Option<Live> {
        None
    }

    /// The transport controls, laid out from left to right from near the middle of the top bar.
    pub fn transport(&mut self, _ui: &mut Ui, _cx: &mut Cx) {}

    /// The top right panel, with its own tab bar and no margin.
    pub fn sandbox(&mut self, _ui: &mut Ui, _cx: &mut Cx) {}

    /// The panel under the canvas, with its own tab bar and no margin.
    pub fn log(&mut self, _ui: &mut Ui, _cx: &mut Cx) {}

    /// The inspector's form, under the scene's name, while a scene is selected. Delete then reaches this module.
    pub fn inspect(&mut self, _ui: &mut Ui, _cx: &mut Cx, _scene: &Scene) {}
}
