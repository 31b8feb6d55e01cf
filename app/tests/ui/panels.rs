//! Docking, and the size of the interface.

use egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::NodeT;
use wits_model::Project;

use crate::harness::Window;

#[test]
fn a_panel_is_dragged_elsewhere_remembered_and_put_back() {
    let mut window = Window::with(Project::starter());
    let (map, canvas) = (window.rect("Map"), window.rect("Canvas"));
    let grip = window.rect("Sandbox grip").center();
    window.drag(grip, canvas.left_center() + vec2(30.0, 0.0) - grip);
    let moved = window.rect("Map");
    assert!(moved.right() <= window.rect("Canvas").left());

    window.keys(Modifiers::COMMAND, Key::N);
    assert_eq!(window.rect("Map"), moved);
    window.choose("View", "Reset the panels");
    assert_eq!([window.rect("Map"), window.rect("Canvas")], [map, canvas]);
}

#[test]
fn a_tab_is_pulled_out_to_stand_beside_the_others() {
    let mut window = Window::with(Project::starter());
    let tab = window.rect("Problems tab").center();
    window.drag(tab, window.rect("Canvas").center_bottom() - vec2(0.0, 20.0) - tab);
    assert!(window.shows("Nothing is wrong") && window.find("About").is_some());
}

#[test]
fn the_canvas_takes_the_whole_window_until_a_panel_is_asked_for() {
    let mut window = Window::with(Project::starter());
    window.key(Key::F11);
    assert_eq!(window.rect("Canvas").width(), window.harness.ctx.content_rect().width());
    window.keys(Modifiers::COMMAND, Key::K);
    window.settle();
    window.type_text("ammo\n");
    assert_eq!(window.session().focus().selection.only(), Some(window.entry("ammo").id));
}

#[test]
fn at_twice_the_size_on_a_common_screen_the_top_bar_is_whole() {
    let mut window = Window::with(wits_project::Sample::named("stealth-guard").unwrap().project());
    (0..6).for_each(|_| window.keys(Modifiers::COMMAND, Key::Equals));
    assert_eq!(window.harness.ctx.zoom_factor(), 2.0);
    window.keys(Modifiers::COMMAND, Key::Num0);
    for width in [640.0, 853.0, 1010.0, 960.0] {
        window.harness.set_size(vec2(width, 540.0));
        window.wait(0.2);
        let in_bar = window.harness.root().children_recursive().filter(|node| node.accesskit_node().label().is_some());
        let mut rects: Vec<egui::Rect> =
            in_bar.map(|node| node.rect()).filter(|rect| rect.is_positive() && rect.bottom() < 54.0).collect();
        rects.sort_by(|a, b| a.left().total_cmp(&b.left()));
        assert!(rects.len() > 12 && rects.windows(2).all(|two| two[0].right() <= two[1].left() + 0.5), "{rects:?}");
    }
    assert!(window.rect("Find anything").width() > 160.0 && window.rect("Map").width() > 340.0);
}

#[test]
fn in_a_narrow_window_the_seed_and_the_speed_are_set_from_the_stopwatch() {
    let mut window = Window::with(Project::starter());
    window.harness.set_size(vec2(853.0, 480.0));
    window.click("Time, speed and seed");
    window.click("2× speed");
    window.fill("Seed", "7\n");
    window.key(Key::Escape);
    window.harness.set_size(vec2(1280.0, 720.0));
    window.wait(0.2);
    assert_eq!(window.harness.state().world().unwrap().seed(), 7);
    assert!(window.painted().any(|text| text == "2×"));
}
