//! Nothing is lost: not by a crash, a bad save, or a change from outside.

use std::path::PathBuf;
use std::time::Duration;

use egui::{Key, Modifiers};
use tempfile::TempDir;
use wits_model::{Edit, Entry, EntryKind, Project};

use crate::harness::Window;

struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        wits_project::save(&desk.file(), &Project::starter()).unwrap();
        desk
    }

    fn file(&self) -> PathBuf {
        self.0.path().join("guard.wits")
    }

    fn start(&self) -> Window {
        Window::of(|editor| editor.with_home(self.0.path().join("home")))
    }

    fn open(&self) -> Window {
        Window::of(|editor| editor.with_home(self.0.path().join("home")).with_file(self.file()))
    }

    fn saved(&self) -> Project {
        wits_project::open(&self.file()).unwrap()
    }

    fn add_from_outside(&self, timer: &str) {
        let saved = self.saved();
        let edit = Edit::PutEntry(Entry::new(timer, saved.vocabulary.next_order(), EntryKind::Timer));
        wits_project::save(&self.file(), &saved.edited([edit]).unwrap()).unwrap();
    }
}

fn has(project: &Project, name: &str) -> bool {
    project.vocabulary.iter().any(|entry| entry.name == name)
}

/// Files are watched from another thread, so this takes real time. The limit only keeps a failure from hanging.
fn until(window: &mut Window, has_happened: impl Fn(&Window) -> bool) {
    let happened = (0..1200).any(|_| {
        std::thread::sleep(Duration::from_millis(50));
        window.settle();
        has_happened(window)
    });
    assert!(happened);
}

#[test]
fn work_that_was_never_saved_is_offered_at_the_next_start_with_what_was_half_typed() {
    let desk = Desk::new();
    let mut window = desk.open();
    window.add("formula", "hurt");
    window.fill("Works out", "health < 3");
    drop(window);

    let mut window = desk.start();
    window.click("Recover");
    assert_eq!(window.entry("hurt").kind, EntryKind::Formula("health < 3".into()));
    assert!(window.session().is_dirty() && !has(&desk.saved(), "hurt"));
    window.keys(Modifiers::COMMAND, Key::S);
    assert!(has(&desk.saved(), "hurt"));
    drop(window);
    assert!(!desk.start().shows("Recover"));
}

#[test]
fn work_that_was_given_up_is_not_offered_and_work_that_was_put_off_is() {
    let desk = Desk::new();
    let mut window = desk.open();
    window.add("memory", "spot");
    window.keys(Modifiers::COMMAND, Key::W);
    window.click("Don't save");
    drop(window);
    let mut window = desk.open();
    assert!(!window.shows("Recover"));

    window.add("memory", "spot");
    drop(window);
    desk.start().click("Not now");
    desk.start().click("Discard it");
    assert!(!desk.start().shows("Recover"));
}

#[test]
fn a_backup_brings_back_what_a_save_replaced() {
    let desk = Desk::new();
    let (first, mut window) = (desk.saved(), desk.open());
    for name in ["one", "two"] {
        window.add("memory", name);
        window.keys(Modifiers::COMMAND, Key::S);
    }
    window.choose("File", "Restore a backup…");
    window.click("Backup 2");
    assert!(*window.project() == first && window.session().is_dirty());
}

#[test]
fn a_change_from_outside_is_taken_in_at_once_when_nothing_is_unsaved() {
    let desk = Desk::new();
    let mut window = desk.open();
    desk.add_from_outside("nap");
    until(&mut window, |window| has(window.project(), "nap"));
    assert!(!window.session().is_dirty() && window.shows("has been reloaded"));
}

#[test]
fn a_save_never_replaces_a_change_from_outside_without_asking() {
    for (answer, expected) in
        [("Merge both", [true, true]), ("Keep mine", [true, false]), ("Load the file", [false, true])]
    {
        let desk = Desk::new();
        let mut window = desk.open();
        window.add("memory", "spot");
        desk.add_from_outside("nap");
        window.keys(Modifiers::COMMAND, Key::S);
        assert!(has(&desk.saved(), "nap"));
        window.click(answer);
        window.keys(Modifiers::COMMAND, Key::S);
        assert_eq!(["spot", "nap"].map(|name| has(&desk.saved(), name)), expected, "{answer}");
    }
}

#[test]
fn conflict_markers_from_outside_are_named_and_the_open_version_stays() {
    let desk = Desk::new();
    let (project, mut window) = (desk.saved(), desk.open());
    std::fs::write(desk.file(), "{\n<<<<<<< HEAD\n").unwrap();
    until(&mut window, |window| window.shows("Line 2, column 1: A merge left a conflict here."));
    assert!(*window.project() == project && window.session().is_dirty());
}

#[test]
fn a_library_is_added_cannot_be_changed_and_is_followed() {
    let (desk, library) = (Desk::new(), Desk::new());
    library.add_from_outside("nap");
    let mut window = desk.open();
    window.choose("File", "Use a library…");
    window.type_path(&library.file());
    window.go_to("nap");
    window.key(Key::Delete);
    assert!(has(window.project(), "nap") && window.shows("belongs to the library guard.wits"));
    library.add_from_outside("snack");
    until(&mut window, |window| has(window.project(), "snack"));
}

#[test]
fn the_open_graph_is_exported_as_a_picture() {
    let desk = Desk::new();
    let mut window = desk.open();
    for (command, extension, begins) in [("Export a picture…", "svg", "<?xml"), ("Export DOT…", "dot", "digraph")] {
        window.choose("File", command);
        window.type_path(&desk.0.path().join("picture"));
        assert!(
            std::fs::read_to_string(desk.0.path().join("picture").with_extension(extension))
                .unwrap()
                .starts_with(begins)
        );
    }
}
