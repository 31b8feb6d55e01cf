//! Editing a decision tree.

use egui::vec2;
use wits_model::GraphKind;

use super::blank;

#[test]
fn typed_text_becomes_a_question_or_a_leaf_and_branches_get_their_answers() {
    let mut window = blank(GraphKind::Tree);
    window.add_node(0.0, -160.0, "ammo > 0");
    window.link_to("ammo > 0?", window.on_canvas(100.0, -20.0));
    window.type_text("enemy_distance\n");
    window.link_to("ammo > 0?", window.on_canvas(-180.0, -20.0));
    window.type_text("Give up\n");
    window.link_to("enemy_distance?", window.on_canvas(-20.0, 140.0));
    window.type_text("attack\n2 m\n");
    window.link_to("enemy_distance?", window.on_canvas(190.0, 140.0));
    window.type_text("chase\n");
    let questions = ["ammo > 0?", "ammo > 0? no", "ammo > 0? yes", "enemy_distance?"];
    let ranges = ["enemy_distance? otherwise", "enemy_distance? under 2 m"];
    assert_eq!(window.parts(), [&["Attack", "Chase", "Give up"][..], &questions, &ranges].concat());
    assert!(!window.session().analysis().has_errors());
}

#[test]
fn a_question_with_an_unknown_name_stays_open_to_be_mended() {
    let mut window = blank(GraphKind::Tree);
    window.add_node(0.0, -100.0, "hungry");
    window.click("Create the sense hungry");
    assert!(window.project().vocabulary.iter().any(|entry| entry.name == "hungry"));
}

#[test]
fn a_branch_that_would_close_a_loop_is_refused_with_its_reason() {
    let mut window = blank(GraphKind::Tree);
    window.add_node(0.0, -120.0, "sees_enemy");
    window.link_to("sees_enemy?", window.on_canvas(0.0, 40.0));
    window.type_text("ammo > 0\n");
    let before = window.project().clone();
    let edge = window.card("ammo > 0?").center_bottom();
    window.drag(edge, window.card("sees_enemy?").center() - edge + vec2(20.0, 0.0));
    assert!(window.shows("cannot lead back"));
    assert_eq!(*window.project(), before);
}
