//! The list of all that a project holds: adding, renaming, deleting and finding.

use egui::{Key, Modifiers, vec2};
use wits_model::machine::State;
use wits_model::{Activity, Edit, EntryKind, Order, Project, Site, Slot};

use crate::harness::Window;

/// The starter, with a state that patrols; and where it says so.
fn patrolling() -> (Window, Site) {
    let project = Project::starter();
    let state = State { activity: Activity::new("patrol()"), ..State::new("Walk", Order::nth(0), None) };
    let site = Site::new(project.graphs.ordered()[0].id, state.id, Slot::Activity);
    (Window::with(project.edited([Edit::put(site.graph.unwrap(), state)]).unwrap()), site)
}

#[test]
fn each_plus_adds_an_item_and_asks_for_its_name() {
    let mut window = Window::with(Project::starter());
    for noun in ["memory", "setting", "formula", "timer", "choice", "parameter", "local memory", "attribute", "scene"] {
        let name = format!("my_{}", &noun[..2]);
        window.add(noun, &name);
        assert!(window.find(&format!("{name} {noun}")).is_some(), "{noun}");
    }
    assert_eq!(window.entry("my_lo").owner, window.session().focus().graph);
    for (noun, item) in [
        ("sense", "New sense"),
        ("list", "New list"),
        ("action", "New action"),
        ("graph", "Rule graph"),
        ("brain", "Guard"),
    ] {
        window.choose(&format!("Add {noun}"), item);
        window.type_text(&format!("my_{noun}\n"));
        assert!(window.find(&format!("my_{noun} {noun}")).is_some(), "{noun}");
    }
}

#[test]
fn the_sandboxs_words_come_ready_to_use() {
    let mut window = Window::with(Project::starter());
    window.choose("Add event", "hit");
    assert!(!window.project().is_stand_in(window.entry("hit")));
    assert_eq!(window.entry("hit").kind, EntryKind::Event { carries: vec![window.entry("hit_from").id] });

    window.choose("Add sense", "New sense");
    window.type_text("position\n");
    assert!(window.project().is_stand_in(window.entry("position")));
    window.click("Make it the sandbox's position");
    assert!(!window.project().is_stand_in(window.entry("position")));
}

#[test]
fn a_rename_is_followed_by_every_use_and_a_taken_name_is_refused() {
    let (mut window, site) = patrolling();
    window.click("patrol action");
    window.key(Key::F2);
    window.type_text("chase\n");
    assert!(window.shows("already taken"));
    window.key(Key::F2);
    window.type_text("walk_route\n");
    assert_eq!(window.project().code(site).unwrap(), "walk_route()");
    window.keys(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.project().code(site).unwrap(), "patrol()");
    window.keys(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(window.project().code(site).unwrap(), "walk_route()");
}

#[test]
fn deleting_what_is_in_use_lists_the_uses_first() {
    let (mut window, _) = patrolling();
    window.click("flee action");
    window.key(Key::Delete);
    assert!(window.find("flee action").is_none());

    window.click("patrol action");
    window.key(Key::Delete);
    assert!(window.shows("used in 1 place") && window.shows("Guard › Walk"));
    window.click("Cancel");
    window.right_click("patrol action");
    window.click("Delete");
    assert!(window.find("patrol action").is_some());
    window.click("Delete");
    assert!(window.find("patrol action").is_none());
}

#[test]
fn lines_are_reordered_by_dragging_or_from_their_menu() {
    let mut window = Window::with(Project::starter());
    let first_three = |window: &Window| -> Vec<String> {
        window.project().vocabulary.ordered()[..3].iter().map(|entry| entry.name.clone()).collect()
    };
    let (from, to) = (window.rect("health sense").center(), window.rect("sees_enemy sense").center());
    window.drag(from, to - from - vec2(0.0, 6.0));
    assert_eq!(first_three(&window), ["health", "sees_enemy", "enemy_distance"]);
    window.right_click("sees_enemy sense");
    window.click("Move down");
    assert_eq!(first_three(&window), ["health", "enemy_distance", "sees_enemy"]);
}

#[test]
fn find_goes_to_a_node_or_runs_a_command() {
    let (mut window, site) = patrolling();
    window.go_to("wal");
    assert_eq!(window.session().focus().selection.only(), Some(site.item));
    window.go_to("switch theme");
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Light);
}

#[test]
fn with_nothing_selected_f2_renames_the_open_graph() {
    let mut window = Window::with(Project::starter());
    window.key(Key::F2);
    window.type_text("Companion\n");
    assert_eq!(window.project().graphs.ordered()[0].name, "Companion");
}
