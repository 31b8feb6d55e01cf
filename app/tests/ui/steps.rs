//! Gestures of several steps, which many tests share.

use std::path::Path;

use egui::{Event, Key, Modifiers};
use wits_model::Entry;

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
