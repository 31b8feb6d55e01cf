//! SCXML in and out.

use std::fs;
use std::path::Path;

use egui::{Key, Modifiers};

use crate::harness::Window;

const DOOR: &str = "<scxml>\n<state id='Shut'><transition event='push' target='Ajar'/></state>\n\
                    <state id='Ajar'><invoke src='bell'/></state></scxml>";

fn choose(window: &mut Window, command: &str, path: &Path) {
    window.click("File");
    window.click(command);
    window.keys(Modifiers::COMMAND, Key::A);
    window.type_text(&format!("{}\n", path.display()));
}

#[test]
fn the_file_menu_imports_and_exports_and_says_what_was_not_carried() {
    let folder = tempfile::tempdir().unwrap();
    let [door, again] = ["door.scxml", "again.scxml"].map(|name| folder.path().join(name));
    fs::write(&door, DOOR).unwrap();
    let mut window = Window::start();
    choose(&mut window, "Import SCXML…", &door);
    assert!(window.shows("1 part cannot run") && window.shows("Imported line 3"));
    window.click("Show problems");
    assert_eq!((window.project().node_count(), window.session().file()), (2, None));

    choose(&mut window, "Export SCXML…", &again);
    assert!(window.shows("SCXML cannot hold all of it"));
    assert!(fs::read_to_string(&again).unwrap().contains(r#"<transition event="push" target="Ajar"/>"#));
}

#[test]
fn opening_scxml_imports_it_and_a_damaged_file_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    let door = folder.path().join("door.SCXML");
    fs::write(&door, DOOR).unwrap();
    assert_eq!(Window::of(|editor| editor.with_file(door.clone())).session().stem(), "door");
    fs::write(&door, &DOOR[..30]).unwrap();
    assert!(Window::of(|editor| editor.with_file(door)).shows("Line 2: The file is cut off"));
}
