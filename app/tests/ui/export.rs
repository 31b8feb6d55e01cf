//! Exporting for a game.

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

fn save(window: &mut Window) {
    window.keys(Modifiers::COMMAND, Key::S);
}

#[test]
fn chosen_exports_are_written_on_every_save_unless_there_are_errors() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, file) = (Window::with(sample()), |name: &str| folder.path().join(name));
    window.through_file_dialog(Key::S, &file("ai.wits"));
    for (choice, name) in [("Strip", "ai"), ("C# bindings", "Brains")] {
        window.go_to("Export on every save");
        window.choose(choice, "Choose the file…");
        window.type_path(&file(name));
    }
    assert_eq!(Vec::from_iter(window.project().options.exports.keys()), ["Brains.cs", "ai.witsb"]);
    let is_current = |window: &Window, names| {
        fs::read(file("ai.witsb")).ok() == wits_exporters::export(window.project(), names).ok()
    };

    window.add("setting", "temper");
    save(&mut window);
    assert!(window.shows("Saved ai.wits. Exported Brains.cs, ai.witsb.") && is_current(&window, Names::Strip));
    assert!(fs::read_to_string(file("Brains.cs")).unwrap().contains("Temper"));
    window.go_to("Project options");
    window.choose("Strip ai.witsb", "Stop exporting Brains.cs");
    save(&mut window);
    assert!(window.shows("Saved ai.wits. Exported ai.witsb.") && is_current(&window, Names::Keep));

    let good = fs::read(file("ai.witsb")).unwrap();
    window.add("formula", "unfinished");
    save(&mut window);
    assert!(window.shows("Not exported. The project has errors") && !window.session().is_dirty());
    window.go_to("Project options");
    assert!(window.shows("The last save did not write it. The project has errors"));
    assert_eq!(fs::read(file("ai.witsb")).unwrap(), good);
}

#[test]
fn a_strangers_project_writes_nothing_unasked_and_never_over_another_file() {
    let folder = tempfile::tempdir().unwrap();
    let (mut project, file) = (sample(), |name: &str| folder.path().join(name));
    let paths = ["new.witsb", "main.rs", "run.sh", "gone/ai.json"];
    project.options.exports = paths.map(|path| (path.to_owned(), Default::default())).into();
    wits_project::save(&file("gift.wits"), &project).unwrap();
    fs::write(file("main.rs"), "fn main() {}").unwrap();
    let mut window = Window::of(|editor| editor.with_file(file("gift.wits")));
    let count = || folder.path().read_dir().unwrap().count();

    save(&mut window);
    assert!(window.shows("Export on every save?") && window.shows("new.witsb"));
    window.key(Key::Enter);
    assert!(window.shows("You have not allowed it") && count() == 2);
    save(&mut window);
    window.click("Allow");
    for reason in ["Exported new.witsb", "Wits did not write", "run.sh: An export ends in", "Its folder does not exist"]
    {
        assert!(window.shows(reason), "{reason}");
    }
    assert!(count() == 3 && fs::read(file("main.rs")).unwrap() == b"fn main() {}");

    window.add("memory", "spot");
    window.keys(Modifiers::COMMAND, Key::W);
    window.key(Key::Enter);
    assert!(window.shows("Saved, but not exported") && !window.session().is_dirty());
    window.click("Go on");
    assert!(window.harness.state().session().is_none());
}
