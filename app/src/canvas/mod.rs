//! The canvas, where graphs are drawn and edited.

use egui::Ui;

use crate::Cx;

/// Made anew for each project that is opened.
#[derive(Default)]
pub struct Canvas {}

impl Canvas {
    /// Fills the middle of the window with the open graph, under the tabs. It is called only while a graph is open.
    ///
    /// It carries out Tidy, Fit, Wrap and Select all; Rename and Delete, for the selected parts of its graph; and
    /// brings `cx.revealed` into view.
    pub fn show(&mut self, _ui: &mut Ui, _cx: &mut Cx) {}
}
