//! States inside states.

use egui::{Key, Modifiers, vec2};
use wits_model::machine::Hierarchy;

use super::with_states;
use crate::harness::Window;

fn wrapped() -> Window {
    let mut window = with_states(&[("Patrol", -170.0, -80.0), ("Rest", -170.0, 40.0), ("Chase", 170.0, 0.0)]);
    window.select("Rest");
    window.with_shift(|window| window.select("Patrol"));
    window.keys(Modifiers::COMMAND, Key::G);
    window.type_text("Calm\n");
    window
}

fn parent(window: &Window, state: &str) -> Option<String> {
    window.project().title(window.state(state).parent?)
}

fn start(window: &Window, container: Option<&str>) -> Vec<String> {
    let targets = Hierarchy::of(window.machine()).start_targets(container.map(|name| window.state(name).id));
    targets.into_iter().filter_map(|target| window.project().title(target)).collect()
}

#[test]
fn wrapping_keeps_the_start_and_is_one_undo_step() {
    let mut window = wrapped();
    assert!(["Patrol", "Rest"].iter().all(|state| window.card("Calm").contains_rect(window.card(state))));
    assert_eq!((start(&window, None), start(&window, Some("Calm"))), (vec!["Calm".into()], vec!["Patrol".into()]));
    window.undo();
    assert_eq!(window.parts(), ["Chase", "Patrol", "Rest"]);
}

#[test]
fn a_card_is_dragged_into_a_container_and_out_again() {
    let mut window = wrapped();
    window.move_card("Chase", window.on_canvas(-200.0, -20.0) - window.title_of("Chase"));
    assert_eq!(parent(&window, "Chase").unwrap(), "Calm");
    assert_eq!(start(&window, Some("Calm")), ["Patrol"]);
    window.move_card("Rest", vec2(60.0, 20.0));
    assert_eq!(parent(&window, "Rest").unwrap(), "Calm", "a card that still touches its container stretches it");
    window.move_card("Rest", vec2(260.0, 0.0));
    assert_eq!(parent(&window, "Rest"), None);
    window.undo();
    window.with_shift(|window| window.move_card("Rest", vec2(260.0, 0.0)));
    assert!(window.card("Calm").contains_rect(window.card("Rest")));
}

#[test]
fn a_card_dropped_on_another_makes_it_a_container() {
    let mut window = with_states(&[("Alive", -150.0, 0.0), ("Patrol", 150.0, 0.0)]);
    window.move_card("Patrol", window.card("Alive").center() - window.title_of("Patrol"));
    assert_eq!(parent(&window, "Patrol").unwrap(), "Alive");
}

#[test]
fn a_container_carries_what_it_holds_and_its_floor_takes_new_states() {
    let mut window = wrapped();
    let rest = window.card("Rest");
    window.move_card("Calm", vec2(30.0, 30.0));
    assert_eq!(window.card("Rest"), rest.translate(vec2(30.0, 30.0)));
    window.add_node(-140.0, 10.0, "Yawn");
    assert_eq!(parent(&window, "Yawn").unwrap(), "Calm");
}

#[test]
fn unwrapping_leads_arrows_to_where_the_container_started() {
    let mut window = wrapped();
    window.link("Chase", "Calm");
    window.type_text("done\n");
    window.pick("Calm", "Unwrap");
    assert_eq!(window.parts(), ["Chase", "Chase → Patrol", "Patrol", "Rest"]);
    assert_eq!(start(&window, None), ["Patrol"]);
}
