//! Zooming, panning and tidying.

use std::sync::Arc;

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, TouchPhase, vec2};
use egui_kittest::kittest::NodeT;
use wits_model::machine::{Machine, State};
use wits_model::{Body, Graph, GraphKind, Order, Place, Project};

use super::with_states;
use crate::harness::Window;

/// States in one column, the last of them with this activity.
fn column(count: usize, activity: &str) -> Project {
    let mut states: Vec<State> = (0..count).map(|n| State::new(format!("S{n}"), Order::nth(n), None)).collect();
    states[count - 1].activity.code = activity.to_owned();
    let places = (0..).zip(&states).map(|(n, state)| (state.id, Place { x: 0, y: 100 * n })).collect();
    let body = Body::Machine(Machine { states: states.into_iter().collect(), ..Machine::default() });
    let graph = Graph { body, places: Arc::new(places), ..Graph::new("Main", Order::nth(0), GraphKind::Machine) };
    let other = Graph::new("Pick attack", Order::nth(1), GraphKind::Tree);
    Project { graphs: [graph, other].into_iter().collect(), ..Project::default() }
}

fn wheel(window: &mut Window, unit: MouseWheelUnit, y: f32) {
    let (delta, modifiers) = (vec2(0.0, y), Modifiers::NONE);
    window.harness.event(Event::MouseWheel { unit, delta, phase: TouchPhase::Move, modifiers });
    window.settle();
}

#[test]
fn the_wheel_zooms_at_the_pointer_two_fingers_pan_and_f_fits() {
    let mut window = Window::with(column(3, ""));
    let (project, card) = (window.project().clone(), window.card("S2"));
    window.harness.hover_at(card.center());
    wheel(&mut window, MouseWheelUnit::Line, 3.0);
    let zoomed = window.card("S2");
    assert!(zoomed.width() > 1.5 * card.width() && zoomed.center().distance(card.center()) < 1.0);
    wheel(&mut window, MouseWheelUnit::Point, -30.0);
    assert!((window.card("S2").min - zoomed.min - vec2(0.0, -30.0)).length() < 0.1);
    window.key(Key::F);
    assert_eq!((window.card("S2"), window.project()), (card, &project));
}

#[test]
fn a_right_drag_pans_and_opens_no_menu() {
    let mut window = Window::with(column(2, ""));
    let (card, from) = (window.card("S0"), window.on_canvas(-200.0, 0.0));
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Secondary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    window.harness.hover_at(from);
    window.harness.event(button(from, true));
    window.harness.hover_at(from + vec2(50.0, 20.0));
    window.harness.event(button(from + vec2(50.0, 20.0), false));
    window.settle();
    assert_eq!(window.card("S0"), card.translate(vec2(50.0, 20.0)));
    assert!(!window.shows("Parallel state"));
}

#[test]
fn tidy_is_one_undo_step_and_parts_cards_that_overlap() {
    let mut window = with_states(&[("A", 0.0, 0.0), ("B", 110.0, 0.0)]);
    let before = window.project().clone();
    assert!(window.card("A").intersects(window.card("B")));
    window.key(Key::T);
    assert!(!window.card("A").intersects(window.card("B")));
    window.undo();
    assert_eq!(*window.project(), before);
}

#[test]
fn editing_a_graph_with_no_places_moves_nothing_else() {
    let mut project = column(4, "");
    project.graphs.put(Graph { places: Arc::default(), ..project.graphs.ordered()[0].clone() });
    let mut window = Window::with(project);
    let last = window.card("S3");
    window.select("S1");
    window.key(Key::Delete);
    assert_eq!((window.card("S3"), window.parts().len()), (last, 3));
}

#[test]
fn a_problem_is_told_on_its_card_and_a_click_on_it_jumps_there() {
    let mut window = Window::with(column(60, "dance()"));
    window.key(Key::Num0);
    assert!(window.find("S59 card").is_none(), "what is off screen is culled");
    window.key(Key::F8);
    let problem = window.session().analysis().problems().iter().find(|it| it.is_error()).unwrap().message.clone();
    window.click(&problem);
    assert!(window.rect("Canvas").contains_rect(window.card("S59")));
    assert!(window.find("S59 card").unwrap().accesskit_node().value().unwrap().contains(&problem));
    window.click_at(window.on_canvas(-250.0, 0.0));
    window.click("Project tab");
    assert!(!window.shows(&problem));
    window.harness.hover_at(window.rect("S59 badge").center());
    window.settle();
    assert!(window.shows(&problem));
}

#[test]
fn a_used_graph_opens_from_its_chip_or_a_double_click() {
    let mut window = Window::with(column(1, "run `Pick attack`"));
    window.click("Open Pick attack");
    assert_eq!(window.graph().name, "Pick attack");
    window.click("Main tab");
    window.double_click_at(window.title_of("S0") + vec2(0.0, 22.0));
    assert_eq!(window.graph().name, "Pick attack");
}

#[test]
fn an_idle_canvas_does_not_repaint() {
    let mut window = with_states(&[("A", 0.0, 0.0)]);
    window.wait(1.5);
    assert!(!window.harness.ctx.has_requested_repaint(), "{:?}", window.harness.ctx.repaint_causes());
}
