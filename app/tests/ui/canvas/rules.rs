//! Editing a rule graph.

use egui::Key;
use wits_model::GraphKind;

use super::blank;

#[test]
fn a_wire_offers_only_the_nodes_that_it_can_feed() {
    let mut window = blank(GraphKind::Rules);
    window.add_node(-200.0, -120.0, "health < 25");
    window.link_to("health < 25", window.on_canvas(0.0, -120.0));
    window.type_text("Hurt\n");
    window.link_to("Hurt", window.on_canvas(200.0, -120.0));
    window.type_text("weak\n");
    window.link_to("weak", window.on_canvas(200.0, 60.0));
    window.type_text("flee\n");
    let parts = ["Flee", "Hurt", "Hurt → weak", "health < 25", "health < 25 → Hurt", "weak", "weak → Flee"];
    assert_eq!(window.parts(), parts);
    assert!(!window.session().analysis().has_errors());
}

#[test]
fn a_wire_drawn_backwards_is_turned_about_and_can_be_deleted() {
    let mut window = blank(GraphKind::Rules);
    window.add_node(-150.0, 0.0, "sees_enemy");
    window.add_node(150.0, 0.0, "Notice");
    window.link("Notice", "sees_enemy");
    window.click("sees_enemy → Notice wire");
    window.key(Key::Delete);
    assert_eq!(window.parts(), ["Notice", "sees_enemy"]);
}
