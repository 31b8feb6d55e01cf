//! Gestures of several steps, which many tests share.

use std::path::Path;

use egui::{Event, Key, Modifiers, Pos2, vec2};
use wits_model::Entry;
use wits_model::scene::Scene;
use wits_sandbox::World;

use crate::harness::Window;

impl Window {
    pub fn entry(&self, name: &str) -> &Entry {
        let entry = self.project().vocabulary.iter().find(|entry| entry.name == name);
        entry.unwrap_or_else(|| panic!("the vocabulary has no {name}"))
    }

    /// Opens a menu or a drop-down, and clicks one of its lines.
    pub fn choose(&mut self, menu: &str, line: &str) {
        self.click(menu);
        self.click(line);
    }

    /// Adds an item with a plus sign of the sidebar, and names it.
    pub fn add(&mut self, noun: &str, name: &str) {
        self.click(&format!("Add {noun}"));
        self.type_text(&format!("{name}\n"));
    }

    /// Takes the first thing that Find offers.
    pub fn go_to(&mut self, query: &str) {
        self.keys(Modifiers::COMMAND, Key::K);
        self.type_text(&format!("{query}\n"));
    }

    /// Opens the file dialog with Ctrl and a key, and answers it.
    pub fn through_file_dialog(&mut self, key: Key, path: &Path) {
        self.keys(Modifiers::COMMAND, key);
        self.type_path(path);
    }

    pub fn type_path(&mut self, path: &Path) {
        self.settle();
        self.harness.event(Event::Text(path.display().to_string()));
        self.key(Key::Enter);
    }
}

impl Window {
    /// The open scene.
    pub fn scene(&self) -> &Scene {
        self.project().scenes.get(self.session().focus().scene.unwrap()).unwrap()
    }

    pub fn world(&self) -> &World {
        self.harness.state().world().unwrap()
    }

    /// Where a place in the scene is in the window, while the whole scene shows.
    pub fn on_map(&self, x: f32, y: f32) -> Pos2 {
        let (map, ground) = (self.rect("Map"), &self.scene().ground);
        let size = vec2(ground.width() as f32, ground.height() as f32);
        map.center() + (vec2(x, y) - size / 2.0) * ((map.size() - vec2(24.0, 24.0)) / size).min_elem().min(64.0)
    }

    pub fn click_map(&mut self, x: f32, y: f32) {
        self.click_at(self.on_map(x, y));
    }

    pub fn drag_map(&mut self, [x, y]: [f32; 2], [to_x, to_y]: [f32; 2]) {
        self.drag(self.on_map(x, y), self.on_map(to_x, to_y) - self.on_map(x, y));
    }
}
