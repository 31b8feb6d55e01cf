//! Opening, saving and leaving projects.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Key, Modifiers};
use wits_model::{Project, saved};

use crate::harness::Window;

fn changed_project() -> Window {
    let mut window = Window::with(Project::starter());
    window.add("memory", "spot");
    assert!(window.session().is_dirty());
    window
}

fn has_spot(project: &Project) -> bool {
    project.vocabulary.iter().any(|entry| entry.name == "spot")
}

#[test]
fn the_start_screen_opens_every_sample() {
    let mut window = Window::start();
    for sample in wits_project::samples() {
        window.click(sample.title);
        assert_eq!(*window.project(), sample.project());
        window.keys(Modifiers::COMMAND, Key::W);
    }
}

#[test]
fn a_saved_project_opens_again_from_the_dialog_and_the_start_screen() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = changed_project();
    let project = window.project().clone();
    window.through_file_dialog(Key::S, &folder.path().join("my guard"));
    let file = folder.path().join("my guard.wits");
    assert_eq!((window.session().file(), window.session().is_dirty()), (Some(&*file), false));

    window.keys(Modifiers::COMMAND, Key::N);
    assert!(!has_spot(window.project()));
    window.through_file_dialog(Key::O, &file);
    assert_eq!(*window.project(), project);

    window.keys(Modifiers::COMMAND, Key::W);
    window.click("my guard.wits");
    assert_eq!(*window.project(), project);
}

#[test]
fn saving_keeps_what_is_still_being_typed() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = changed_project();
    window.through_file_dialog(Key::S, &folder.path().join("a.wits"));
    window.fill("About", "Where it last looked");
    window.keys(Modifiers::COMMAND, Key::S);
    assert!(fs::read_to_string(folder.path().join("a.wits")).unwrap().contains("Where it last looked"));
}

#[test]
fn unsaved_work_is_dropped_only_when_asked() {
    for key in [Key::N, Key::W, Key::Q] {
        let mut window = changed_project();
        window.keys(Modifiers::COMMAND, key);
        window.click("Cancel");
        assert!(has_spot(window.project()));
    }
    let mut window = changed_project();
    window.keys(Modifiers::COMMAND, Key::N);
    window.click("Don't save");
    assert!(!has_spot(window.project()));
}

#[test]
fn the_windows_close_button_asks_too() {
    let mut window = changed_project();
    let root = window.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default();
    root.events.push(egui::ViewportEvent::Close);
    window.harness.step();
    let commands = &window.harness.output().viewport_output[&egui::ViewportId::ROOT].commands;
    assert!(commands.contains(&egui::ViewportCommand::CancelClose));
    window.settle();
    assert!(window.shows("Save your changes?"));
}

#[test]
fn a_project_is_left_only_once_it_is_safe() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = changed_project();
    window.keys(Modifiers::COMMAND, Key::N);
    window.click("Save");
    window.type_path(&folder.path().join("missing/a.wits"));
    assert!(window.shows("Its folder does not exist"));
    window.click("OK");
    assert!(has_spot(window.project()));

    window.keys(Modifiers::COMMAND, Key::N);
    window.click("Save");
    window.type_path(&folder.path().join("a.wits"));
    assert!(!has_spot(window.project()));
    assert!(has_spot(&wits_project::open(&folder.path().join("a.wits")).unwrap()));
}

#[test]
fn saving_on_the_way_to_the_same_file_keeps_the_saved_work() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.wits");
    wits_project::save(&file, &Project::starter()).unwrap();
    let mut window = Window::of(|editor| editor.with_file(file.clone()));
    window.add("memory", "spot");
    window.through_file_dialog(Key::O, &file);
    window.click("Save");
    assert!(has_spot(window.project()) && !window.session().is_dirty());
}

#[test]
fn another_file_is_replaced_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.wits");
    fs::write(&file, "precious").unwrap();
    let mut window = changed_project();
    window.through_file_dialog(Key::S, &folder.path().join("a"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "precious");
    window.click("Replace");
    assert!(has_spot(&wits_project::open(&file).unwrap()));
}

#[test]
fn a_bad_file_is_explained_and_nothing_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let (file, whole) = (folder.path().join("bad.wits"), saved::write(&Project::starter()));
    let newer = whole.replacen("\"format\": ", "\"format\": 9", 1);
    let mut window = changed_project();
    for (text, cause) in
        [("", "empty"), (&whole[..whole.len() / 2], "cut off"), (&newer, "newer"), ("\0\0", "not text")]
    {
        fs::write(&file, text).unwrap();
        window.through_file_dialog(Key::O, &file);
        assert!(window.shows("could not be opened") && window.shows(cause), "{cause}");
        window.click("OK");
        assert!(has_spot(window.project()));
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_file_arrives_as_an_argument_or_by_a_drop() {
    let folder = tempfile::tempdir().unwrap();
    let (file, project) = (folder.path().join("a.wits"), Project::starter());
    wits_project::save(&file, &project).unwrap();
    assert_eq!(*Window::of(|editor| editor.with_file(file.clone())).project(), project);
    assert!(Window::of(|editor| editor.with_file(folder.path().join("b.wits"))).shows("no such file"));

    let mut window = changed_project();
    window.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(file)));
    window.settle();
    window.click("Don't save");
    assert_eq!(*window.project(), project);
}
