use std::fs;

use egui::{Key, Modifiers};
use wits_exporters::Names;
use wits_model::Project;

use crate::harness::Window;

fn sample() -> Project {
    wits_project::Sample::named("nearest-pile").unwrap().project()
}

#[test]
fn an_export_holds_the_compiled_project_and_replaces_only_its_own_file_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("worker.witsb");
    let is_current =
        |window: &Window| fs::read(&file).ok() == wits_exporters::export(window.project(), Names::Keep).ok();
    fs::write(&file, "precious").unwrap();
    let mut window = Window::with(sample());
    window.through_file_dialog(Key::E, &folder.path().join("worker"));
    assert_eq!(fs::read(&file).unwrap(), b"precious");
    window.click("Replace");
    assert!(is_current(&window) && window.shows("Exported worker.witsb"));

    window.add("memory", "spot");
    assert!(!is_current(&window));
    window.keys(Modifiers::COMMAND, Key::E);
    window.key(Key::Enter);
    assert!(is_current(&window));
}

#[test]
fn an_export_that_cannot_be_written_says_why() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with(sample());
    window.through_file_dialog(Key::E, &folder.path().join("missing/worker"));
    assert!(window.shows("The project was not exported") && window.shows("Its folder does not exist"));
}

#[test]
fn a_project_with_no_brain_is_offered_one() {
    let mut window = Window::with(Project { brains: Default::default(), scenes: Default::default(), ..sample() });
    window.click("Export");
    assert!(window.shows("There is no brain to export") && window.find("Show problems").is_none());
    window.click(&format!("Make {} a brain", window.project().graphs.ordered()[0].name));
    window.click("Export");
    assert!(window.find("File name").is_some());
}

#[test]
fn a_project_with_errors_saves_and_does_not_export() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with(Project::starter());
    window.add("formula", "unfinished");
    window.through_file_dialog(Key::S, &folder.path().join("a.wits"));
    assert_eq!(wits_project::open(&folder.path().join("a.wits")).unwrap(), *window.project());

    window.click("Export");
    assert!(window.find("File name").is_none() && window.shows("Mend the errors first"));
    window.click("Show problems");
    assert!(window.find("Go to unfinished").is_some());
}
