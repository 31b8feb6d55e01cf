//! The switches for what the map draws over a run.

use egui::Ui;

use crate::theme::icon;
use crate::widgets;

#[derive(Clone, Copy)]
pub struct Overlays {
    pub sight: bool,
    pub perceived: bool,
    pub path: bool,
    pub routes_and_zones: bool,
    pub captions: bool,
    pub detail: bool,
}

impl Default for Overlays {
    fn default() -> Self {
        Self { sight: true, perceived: true, path: true, routes_and_zones: true, captions: true, detail: true }
    }
}

impl Overlays {
    pub fn menu(&mut self, ui: &mut Ui) {
        let button = widgets::icon_button(ui, icon::EYE, "Choose what is drawn");
        widgets::popup_menu(
            egui::Popup::menu(&button).close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside),
            |ui| {
                let switches = [
                    ("Cones of sight", &mut self.sight),
                    ("What it sees, hears and remembers", &mut self.perceived),
                    ("Its path", &mut self.path),
                    ("Routes and zones", &mut self.routes_and_zones),
                    ("Captions", &mut self.captions),
                    ("Level of detail", &mut self.detail),
                ];
                for (label, is_on) in switches {
                    *is_on ^= widgets::menu_item(ui, label, if *is_on { icon::CHECK } else { "" }).clicked();
                }
            },
        );
    }
}
