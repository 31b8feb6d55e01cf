//! Editing a planner.

use egui::{Event, Key, vec2};
use wits_layout::Drawing;
use wits_model::planner::{Mode, Planner, Side};
use wits_model::{Body, EntryKind, GraphKind, Variable};
use wits_sketch::Sketch;

use super::blank;
use crate::harness::Window;

impl Window {
    fn planner(&self) -> &Planner {
        let Body::Planner(planner) = &self.graph().body else { panic!("no planner is open") };
        planner
    }

    fn supplies(&self) -> Vec<String> {
        let drawing = Drawing::of(self.project(), self.graph());
        let title = |node: usize| &drawing.nodes[node].card.title;
        drawing.links.iter().map(|link| format!("{} → {}", title(link.from), title(link.to))).collect()
    }
}

fn with(lines: &[&str]) -> Window {
    Window::with(Sketch::new().entry("armed", EntryKind::Memory(Variable::Flag(false))).planner("Main", lines).project)
}

#[test]
fn a_goal_and_an_operator_are_typed_and_link_themselves() {
    let mut window = blank(GraphKind::Planner);
    window.add_node(180.0, 0.0, "not sees_enemy");
    window.type_text("Be safe\n");
    window.add_node(-180.0, 0.0, "Drive off");
    window.type_text("ammo > 0\n");
    window.type_text("sees_enemy = false\n");
    window.type_text("chase()\n");
    let (_, operator) = window.planner().operators()[0];
    assert_eq!(
        [&operator.needs, &operator.effects, &operator.activity.code],
        ["ammo > 0", "sees_enemy = false", "chase()"]
    );
    assert_eq!(window.supplies(), ["Drive off → Be safe"]);
    window.undo();
    assert_eq!(window.parts(), ["Be safe"]);
}

#[test]
fn connecting_has_one_node_ask_for_what_the_other_brings_about() {
    let mut window = with(&[
        "Win | goal dead",
        "Fire | needs seen or heard | effects dead = true",
        "Arm | effects armed = true",
        "Idle",
    ]);
    window.link("Arm", "Fire");
    assert_eq!(window.planner().operators()[0].1.needs, "(seen or heard) and armed");
    assert_eq!(window.supplies(), ["Fire → Win", "Arm → Fire"]);
    window.link("Arm", "Fire");
    assert!(window.shows("Fire already asks for all that Arm brings about"));
    window.select("Idle");
    window.key(Key::C);
    window.type_text("Win\n");
    assert!(window.shows("Idle brings about nothing plain to ask for"));
    window.select("Fire");
    window.click("Served by Arm: armed");
    assert_eq!(window.selected(), ["Arm"]);
}

#[test]
fn a_line_of_a_card_is_typed_over_where_it_stands() {
    let mut window = with(&["Win | goal dead", "Fire | needs seen | effects dead = true | cost 2"]);
    for (line, text) in [(0.0, "heard\n"), (2.0, "5\n")] {
        window.double_click_at(window.card("Fire").left_top() + vec2(40.0, 40.0 + 17.0 * line));
        window.type_text(text);
    }
    let (_, operator) = window.planner().operators()[0];
    assert_eq!([&operator.needs, &operator.cost], ["heard", "5"]);
}

#[test]
fn the_inspector_sets_how_it_looks_ahead_and_whose_move_an_operator_is() {
    let mut window = with(&["Hit | effects tries += 1"]);
    window.click("Mode");
    window.click("Looks ahead for the best score");
    window.fill("Score", "tri");
    window.key(Key::Tab);
    window.type_text("\n");
    window.fill("Depth", "5\n");
    assert_eq!(window.planner().mode, Mode::LookAhead { depth: 5, score: "tries".into() });
    window.select("Hit");
    window.click("Whose");
    window.click("The opponent's, only imagined");
    assert_eq!(window.planner().operators()[0].1.side, Side::Opponent);
}

#[test]
fn an_effect_is_picked_from_a_menu_and_a_faulty_one_marks_its_card() {
    let mut window = with(&["Win | goal dead", "Fire"]);
    window.select("Fire");
    window.click("Add step to effects");
    window.click("Expect of a sense");
    window.click("dead");
    assert_eq!(window.supplies(), ["Fire → Win"]);
    window.fill("Effects", "look_around()\n");
    assert!(window.shows("Fire badge") && window.shows("This line belongs in the activity"));
}

#[test]
fn an_operator_is_renamed_copied_and_deleted() {
    let mut window = with(&["Win | goal dead", "Fire | effects dead = true"]);
    window.select("Fire");
    let copied = window.clip(Event::Copy);
    window.key(Key::F2);
    window.type_text("Stab\n");
    window.paste(&copied);
    assert_eq!(window.supplies(), ["Stab → Win", "Fire → Win"]);
    window.key(Key::Delete);
    assert_eq!(window.supplies(), ["Stab → Win"]);
}

#[test]
fn an_empty_planner_offers_a_frame_and_asks_for_its_blanks() {
    let mut window = blank(GraphKind::Planner);
    window.click("Or start from a frame to fill in");
    for text in ["sees_enemy\n", "sees_enemy = true\n", "patrol()\n"] {
        window.type_text(text);
    }
    assert!(window.supplies() == ["Operator → Goal"] && !window.session().analysis().has_errors());
    assert!(window.card("Operator").right() < window.card("Goal").left());
}

#[test]
fn an_effect_on_a_stand_in_sense_is_pointed_out_and_can_be_made_a_memory() {
    let lines = ["Listen | effects heard = true\ntries = 1\ndead = false | do look_around()", "Know | goal heard"];
    let mut window = Window::with(Sketch::new().planner("Main", &lines).project);
    window.select("Listen");
    assert_eq!(window.painted().filter(|text| text.contains("Nothing in the sandbox changes the sense")).count(), 1);
    window.click("Make heard a memory");
    assert!(!window.shows("Nothing in the sandbox changes") && !window.session().analysis().has_errors());
}
