//! Editing a state machine.

use egui::{Key, Modifiers, PointerButton, vec2};
use wits_model::GraphKind;
use wits_model::machine::{Hierarchy, StateKind};

use super::{blank, with_states};
use crate::harness::Window;

fn patrol_to_chase() -> Window {
    let mut window = with_states(&[("Patrol", -180.0, -100.0), ("Chase", 180.0, -100.0), ("Flee", 0.0, 100.0)]);
    window.link("Patrol", "Chase");
    window.type_text("sees_enemy\n");
    window
}

#[test]
fn a_double_click_adds_a_named_state_in_one_undo_step() {
    let mut window = blank(GraphKind::Machine);
    assert!(window.shows("Double-click to add a state"));
    window.add_node(-100.0, 40.0, "Patrol");
    assert!(window.card("Patrol").center().distance(window.on_canvas(-100.0, 40.0)) < 2.0);
    window.give_activity("Patrol", "patrol()");
    assert_eq!(window.state("Patrol").activity.code, "patrol()");
    window.undo();
    window.undo();
    assert!(window.parts().is_empty());
}

#[test]
fn a_drop_on_empty_canvas_makes_the_state_and_its_arrow_in_one_undo_step() {
    let mut window = with_states(&[("Patrol", -180.0, 0.0)]);
    let (before, card) = (window.project().clone(), window.card("Patrol"));
    window.link_to("Patrol", window.on_canvas(180.0, 0.0));
    window.type_text("Chase\nafter 2 s\n");
    assert_eq!(window.arrows(), ["Patrol → Chase: after 2 s"]);
    assert_eq!(window.card("Patrol"), card);
    window.undo();
    assert_eq!(*window.project(), before);
}

#[test]
fn a_label_completes_names_and_offers_to_create_unknown_ones() {
    let mut window = patrol_to_chase();
    window.double_click_at(window.rect("Patrol → Chase arrow").center());
    window.type_text("not sees_e");
    window.key(Key::Tab);
    window.type_text(" and bored");
    assert!(window.shows("no value called bored"));
    window.click("Create the memory bored");
    assert_eq!(window.arrows(), ["Patrol → Chase: not sees_enemy and bored"]);
    assert!(!window.session().analysis().has_errors());
}

#[test]
fn either_end_of_an_arrow_can_be_dragged() {
    let mut window = patrol_to_chase();
    let head = window.card("Chase").left_center() - vec2(10.0, 0.0);
    window.drag(head, window.card("Flee").center() - head);
    assert_eq!(window.arrows(), ["Patrol → Flee: sees_enemy"]);
    window.undo();
    window.click("Patrol → Chase arrow");
    let tail = window.card("Patrol").right_center() + vec2(10.0, 0.0);
    window.drag(tail, window.card("Flee").center() - tail);
    assert_eq!(window.arrows(), ["Flee → Chase: sees_enemy"]);
    window.undo();
    window.with_shift(|window| window.drag(head, window.card("Flee").center() - head));
    assert_eq!(window.arrows(), ["Patrol → Chase, Flee: sees_enemy"]);
}

#[test]
fn a_drag_out_and_back_makes_a_loop_and_a_slip_makes_nothing() {
    let mut window = with_states(&[("Idle", 0.0, 0.0)]);
    let card = window.card("Idle");
    window.drag(card.right_center(), vec2(-40.0, 0.0));
    assert!(window.arrows().is_empty());
    window.harness.hover_at(card.right_center());
    window.harness.drag_at(card.right_center());
    for point in [card.right_center() + vec2(30.0, 0.0), card.right_center() + vec2(60.0, 0.0), card.center()] {
        window.harness.hover_at(point);
    }
    window.harness.drop_at(card.center());
    window.settle();
    window.type_text("on noise\n");
    assert_eq!(window.arrows(), ["Idle → Idle: on noise"]);
}

#[test]
fn clicks_a_box_and_select_all_select() {
    let mut window = patrol_to_chase();
    window.select("Flee");
    window.with_shift(|window| window.select("Chase"));
    assert_eq!(window.selected(), ["Chase", "Flee"]);
    window.with_shift(|window| window.select("Flee"));
    assert_eq!(window.selected(), ["Chase"]);
    window.drag(window.on_canvas(-280.0, -170.0), vec2(300.0, 100.0));
    assert_eq!(window.selected(), ["Patrol", "Patrol → Chase"]);
    window.keys(Modifiers::COMMAND, Key::A);
    assert_eq!(window.selected(), window.parts());
    window.click_at(window.on_canvas(-250.0, 150.0));
    assert!(window.selected().is_empty());
}

#[test]
fn the_selection_moves_together_in_one_undo_step_and_esc_calls_a_move_off() {
    let mut window = patrol_to_chase();
    let (before, cards) = (window.project().clone(), ["Patrol", "Chase", "Flee"].map(|card| window.card(card).min));
    window.select("Patrol");
    window.with_shift(|window| window.select("Chase"));
    window.move_card("Chase", vec2(20.0, 60.0));
    let moves = ["Patrol", "Chase", "Flee"].iter().zip(cards).map(|(card, was)| window.card(card).min - was);
    assert!(moves.eq([vec2(20.0, 60.0), vec2(20.0, 60.0), vec2(0.0, 0.0)]));
    window.undo();
    assert_eq!(*window.project(), before);

    let grip = window.title_of("Flee");
    window.harness.hover_at(grip);
    window.harness.drag_at(grip);
    window.harness.hover_at(grip + vec2(90.0, 0.0));
    window.key(Key::Escape);
    window.harness.drop_at(grip + vec2(90.0, 0.0));
    window.settle();
    assert_eq!(*window.project(), before);
}

#[test]
fn rename_is_followed_by_code_and_delete_takes_the_arrows_too() {
    let mut window = patrol_to_chase();
    window.link("Flee", "Patrol");
    window.type_text("not in(Chase)\n");
    window.select("Chase");
    window.key(Key::F2);
    window.type_text("Hunt\n");
    assert_eq!(window.arrows(), ["Patrol → Hunt: sees_enemy", "Flee → Patrol: not in(Hunt)"]);
    window.key(Key::Delete);
    assert!(window.shows("It is used in 1 place"), "the use is listed first");
    window.key(Key::Enter);
    assert_eq!(window.parts(), ["Flee", "Flee → Patrol", "Patrol"]);
}

#[test]
fn the_start_is_set_from_the_menu_or_by_dragging_its_arrow() {
    let mut window = patrol_to_chase();
    window.pick("Flee", "Start here");
    assert_eq!(Hierarchy::of(window.machine()).start_targets(None), [window.state("Flee").id]);
    let head = window.card("Flee").center_top() - vec2(0.0, 10.0);
    window.drag(head, window.card("Chase").center() - head);
    assert_eq!(window.machine().start.targets, [window.state("Chase").id]);
}

#[test]
fn a_state_changes_its_sort_unless_something_would_be_lost() {
    let mut window = patrol_to_chase();
    for (state, kind) in [("Chase", StateKind::Final { failed: true }), ("Patrol", StateKind::Plain)] {
        window.pick(state, "Change into");
        window.click("Failed final state");
        assert_eq!(window.state(state).kind, kind);
    }
    assert!(window.shows("Delete the arrows that leave it first"));
}

#[test]
fn the_menu_adds_reactions_and_arrows_of_the_whole_machine() {
    let mut window = with_states(&[("Alive", -180.0, -100.0), ("Dead", 180.0, 80.0)]);
    window.pick("Alive", "Add a reaction");
    window.type_text("on noise\n");
    let at = window.on_canvas(-180.0, 80.0);
    window.press(at, PointerButton::Secondary, 1);
    window.click("Any state");
    window.type_text("health <= 0\n");
    let edge = window.rect("Any state's reaction arrow").left_center() - vec2(11.0, 0.0);
    window.drag(edge, window.card("Dead").center() - edge);
    assert_eq!(window.arrows(), ["Alive's reaction: on noise", "Any state → Dead: health <= 0"]);
}

#[test]
fn a_whole_machine_is_built_from_the_keyboard() {
    let mut window = blank(GraphKind::Machine);
    window.key(Key::Space);
    window.type_text("patrol\n");
    window.key(Key::C);
    window.type_text("chase\nsees_enemy\n");
    window.key(Key::ArrowRight);
    window.key(Key::C);
    window.type_text("Patrol\nnot sees_enemy for 3 s\n");
    assert_eq!(window.arrows(), ["Patrol → Chase: sees_enemy", "Chase → Patrol: not sees_enemy for 3 s"]);
    assert_eq!(["Patrol", "Chase"].map(|name| window.state(name).activity.code.clone()), ["patrol()", "chase()"]);
    assert!(!window.session().analysis().has_errors());
}

#[test]
fn a_drag_from_the_border_under_an_arrows_head_draws_the_arrow_back() {
    let mut window = with_states(&[("Patrol", -180.0, 0.0), ("Chase", 180.0, 0.0)]);
    window.link("Patrol", "Chase");
    window.type_text("sees_enemy\n");
    let border = window.card("Chase").left_center() + vec2(1.0, 0.0);
    window.drag(border, window.card("Patrol").center() - border);
    window.type_text("done\n");
    assert_eq!(window.arrows(), ["Patrol → Chase: sees_enemy", "Chase → Patrol: done"]);
}
