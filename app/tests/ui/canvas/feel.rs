//! One test for each thing that a designer sets out to do, by every way that there is to do it.

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, TouchPhase, vec2};
use wits_editor::Command;
use wits_model::{GraphKind, Tint};

use super::{blank, sample, with_states};
use crate::harness::Window;

const CTRL: Modifiers = Modifiers::COMMAND;

fn patrol_and_chase() -> Window {
    let mut window = with_states(&[("Patrol", -190.0, -60.0), ("Chase", 190.0, -60.0)]);
    window.link("Patrol", "Chase");
    window.type_text("sees_enemy\n");
    window
}

#[test]
fn add_a_node() {
    let mut window = with_states(&[("One", -200.0, -150.0)]);
    window.harness.hover_at(window.on_canvas(100.0, -150.0));
    window.key(Key::Space);
    window.type_text("wand\n");
    window.press(window.on_canvas(-200.0, 0.0), PointerButton::Secondary, 1);
    window.click("Final state");
    window.type_text("End\n");
    assert_eq!(window.parts(), ["End", "One", "Wander"]);
    assert_eq!(window.state("Wander").activity.code, "wander()");
}

#[test]
fn connect() {
    let mut window = patrol_and_chase();
    window.link_to("Chase", window.on_canvas(190.0, 120.0));
    window.type_text("Flee\nhealth < 25\n");
    let head = window.card("Chase").left_center() - vec2(10.0, 0.0);
    window.drag(head, window.card("Flee").center() - head);
    assert_eq!(window.arrows(), ["Patrol → Flee: sees_enemy", "Chase → Flee: health < 25"]);
}

#[test]
fn write_a_condition() {
    let mut window = patrol_and_chase();
    window.double_click_at(window.rect("Patrol → Chase arrow").center());
    window.type_text("enemy_d");
    window.click("Complete enemy_distance");
    window.type_text(" < reach");
    assert!(window.shows("reach"));
    window.click("Create the setting reach");
    assert_eq!(
        (window.entry("reach").kind.noun(), window.arrows()),
        ("setting", vec!["Patrol → Chase: enemy_distance < reach".into()])
    );

    assert!(window.find("Value").is_some(), "the new setting asks for its value");
    window.click("Go to Guard › Patrol → Chase");
    window.click("Build it from drop-downs");
    window.choose("Test 1", "is at least");
    window.choose("Add a test", "sees_enemy");
    window.choose("Test 2", "is no");
    window.choose("Joined by", "Any of these holds");
    assert_eq!(window.arrows(), ["Patrol → Chase: enemy_distance >= reach or not sees_enemy"]);
    window.choose("Subject 1", "health");
    window.fill("Value 1", "30\n");
    window.click("Remove test 2");
    assert_eq!(window.arrows(), ["Patrol → Chase: health < 30"]);
}

#[test]
fn nest() {
    let mut window = with_states(&[("Patrol", -190.0, -100.0), ("Rest", 190.0, -100.0)]);
    window.select("Patrol");
    window.keys(CTRL, Key::G);
    window.type_text("Calm\n");
    let calm = Some(window.state("Calm").id);
    window.move_card("Rest", window.card("Calm").right_bottom() - vec2(14.0, 14.0) - window.title_of("Rest"));
    assert_eq!([window.state("Patrol").parent, window.state("Rest").parent], [calm, calm]);
    window.move_card("Rest", vec2(320.0, 150.0));
    assert_eq!(window.state("Rest").parent, None);
}

#[test]
fn select() {
    let mut window = with_states(&[("A", -200.0, -100.0), ("B", 0.0, -100.0), ("C", 200.0, 100.0)]);
    window.select("A");
    window.with_shift(|window| {
        let pos = window.title_of("C");
        window.harness.hover_at(pos);
        for pressed in [true, false] {
            window.harness.event(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::SHIFT,
            });
        }
    });
    assert_eq!(window.selected(), ["A", "C"]);
    window.drag(window.on_canvas(-310.0, -180.0), vec2(400.0, 130.0));
    assert_eq!(window.selected(), ["A", "B"]);
    window.keys(CTRL, Key::A);
    window.click("Green");
    window.fill("Activity", "wander()");
    window.keys(CTRL, Key::Enter);
    let is_changed = |name| {
        window.graph().look(window.state(name).id).tint == Some(Tint::Green)
            && window.state(name).activity.code == "wander()"
    };
    assert!(["A", "B", "C"].into_iter().all(is_changed));
}

#[test]
fn move_about() {
    let mut window = sample("stealth-guard");
    let (project, fitted) = (window.project().clone(), window.card("Rest"));
    assert!(window.find("Minimap").is_none());
    window.harness.hover_at(fitted.center());
    window.harness.event(Event::Zoom(1.5));
    window.harness.event(Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, 2.0),
        phase: TouchPhase::Move,
        modifiers: Modifiers::NONE,
    });
    window.settle();
    let zoomed = window.card("Rest");
    assert!(zoomed.width() > 2.0 * fitted.width() && zoomed.center().distance(fitted.center()) < 1.0);

    let (from, button) = (window.on_canvas(0.0, -200.0), PointerButton::Middle);
    window.harness.hover_at(from);
    window.harness.event(Event::PointerButton { pos: from, button, pressed: true, modifiers: Modifiers::NONE });
    [20.0, 40.0].into_iter().for_each(|right| window.harness.hover_at(from + vec2(right, 0.0)));
    window.harness.event(Event::PointerButton {
        pos: from + vec2(40.0, 0.0),
        button,
        pressed: false,
        modifiers: Modifiers::NONE,
    });
    window.settle();
    assert!((window.card("Rest").left() - zoomed.left() - 40.0).abs() < 1.0);

    assert!(window.find("Flee card").is_none());
    window.click_at(window.rect("Minimap").lerp_inside(vec2(0.85, 0.7)));
    assert!(window.find("Flee card").is_some());
    window.key(Key::F);
    assert_eq!((window.card("Rest"), window.project()), (fitted, &project));
}

#[test]
fn copy() {
    let mut window = sample("stealth-guard");
    window.select("Combat");
    let text = window.clip(Event::Copy);
    window.keys(CTRL, Key::D);
    assert_eq!(window.selected(), ["Attack 2", "Chase 2", "Combat 2"]);
    assert_eq!(window.state("Combat 2").parent, window.state("Combat").parent);
    window.undo();

    let mut other = blank(GraphKind::Machine);
    other.paste(&text);
    assert_eq!(other.parts(), ["Attack", "Attack → Chase", "Chase", "Chase → Attack", "Combat"]);
    assert!(!other.session().analysis().has_errors() && other.entry("in_range").kind.noun() == "formula");

    other.select("Chase");
    let text = other.clip(Event::Cut);
    assert_eq!(other.parts(), ["Attack", "Combat"]);
    other.go_to("New state machine");
    other.type_text("Hunt\n");
    other.paste(&text);
    assert_eq!((other.graph().name.as_str(), other.parts()), ("Hunt", vec!["Chase".to_owned()]));
    other.paste("some words");
    assert!(other.shows("nothing that was copied in Wits"));
}

#[test]
fn tidy() {
    let mut window = with_states(&[("A", -240.0, -150.0), ("B", -60.0, -40.0), ("C", 230.0, 60.0)]);
    let (a, c) = (window.card("A"), window.card("C"));
    window.add_node(0.0, 170.0, "D");
    assert_eq!([window.card("A"), window.card("C")], [a, c], "a new node moves no old one");
    window.move_card("D", vec2(0.0, c.center().y - window.card("D").center().y + 3.0));
    assert_eq!(window.card("D").center().y, c.center().y, "it snaps");
    window.key(Key::Delete);

    window.keys(CTRL, Key::A);
    window.key(Key::R);
    window.key(Key::P);
    let [a, b, c] = ["A", "B", "C"].map(|name| window.card(name));
    assert!(a.top() == b.top() && b.top() == c.top() && (b.left() - a.right() - (c.left() - b.right())).abs() <= 1.0);
    window.key(Key::L);
    assert!(window.card("A").left() == window.card("C").left() && window.card("A").bottom() < window.card("B").top());

    let before = window.project().clone();
    window.key(Key::Escape);
    window.key(Key::T);
    assert_ne!(window.graph().places, before.graphs.ordered()[0].places);
    window.undo();
    assert_eq!(*window.project(), before);
}

#[test]
fn find() {
    let mut window = sample("stealth-guard");
    window.go_to("Punch");
    assert_eq!((window.graph().name.as_str(), window.selected()), ("Pick attack", vec!["Punch".to_owned()]));
    window.go_to("in_range");
    window.keys(Modifiers::SHIFT, Key::F12);
    assert!(window.shows("Where in_range is used"));
    window.click("Go to Guard › Attack → Chase");
    assert_eq!(window.selected(), ["Attack → Chase"]);
    window.go_to("switch theme");
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Light);
}

#[test]
fn rename() {
    let mut window = patrol_and_chase();
    window.add_node(0.0, 120.0, "Rest");
    window.give_activity("Rest", "wait until in(Chase)");
    window.select("Chase");
    window.key(Key::F2);
    window.type_text("Hunt\n");
    assert_eq!(window.state("Rest").activity.code, "wait until in(Hunt)");
    window.key(Key::Delete);
    assert!(window.shows("Go to Guard › Rest") && window.parts().len() == 4);
    window.key(Key::Enter);
    assert_eq!(window.parts(), ["Patrol", "Rest"]);
}

#[test]
fn undo() {
    let mut window = sample("stealth-guard");
    let before = window.project().clone();
    window.move_card("Dead", vec2(150.0, 0.0));
    window.go_to("Punch");
    window.key(Key::Delete);
    window.click("Suspicion tab");
    window.undo();
    assert_eq!(window.graph().name, "Pick attack");
    assert!(window.selected().contains(&"Punch".to_owned()) && window.shows("Undid: Delete Punch"));
    window.undo();
    assert_eq!((window.selected(), window.project()), (vec!["Dead".to_owned()], &before));
    window.keys(CTRL | Modifiers::SHIFT, Key::Z);
    assert!(window.rect("Canvas").contains_rect(window.card("Dead")) && *window.project() != before);
}

#[test]
fn run() {
    let mut window = sample("lesson-2-nesting");
    let tick = |window: &Window| window.harness.state().world().unwrap().stage().tick;
    window.click("Log tab");
    window.key(Key::F6);
    assert_eq!(tick(&window), 1);
    window.key(Key::F7);
    assert!(tick(&window) == 360 && window.shows("Entered Rest"), "{}", tick(&window));
    for stop in [Key::F5, Key::Escape] {
        let start = tick(&window);
        window.key(Key::F5);
        window.wait(0.2);
        window.key(stop);
        let paused = tick(&window);
        window.wait(0.2);
        assert!(paused > start && tick(&window) == paused);
    }
}

#[test]
fn every_command_is_in_a_menu_with_its_shortcut() {
    let mut window = sample("lesson-1-states");
    for (menu, groups) in Command::MENUS {
        window.click(menu);
        for command in groups.iter().copied().flatten() {
            let keys = command.shortcut_text(&window.harness.ctx);
            let is_shown = |text: &str| window.painted().any(|painted| painted == text);
            assert!(is_shown(command.label()) && keys.as_deref().is_none_or(is_shown), "{command:?}");
        }
        window.key(Key::Escape);
    }
}

#[test]
fn a_tree_and_rules_are_built_from_the_keyboard() {
    let mut window = blank(GraphKind::Tree);
    let press = |window: &mut Window, keys: &[(Key, &str)]| {
        for (key, text) in keys {
            window.key(*key);
            window.type_text(text);
        }
    };
    press(&mut window, &[(Key::Space, "sees_enemy\n"), (Key::C, "chase\n")]);
    window.go_to("sees_enemy?");
    press(&mut window, &[(Key::C, "patrol\n")]);
    assert_eq!(window.parts(), ["Chase", "Patrol", "sees_enemy?", "sees_enemy? no", "sees_enemy? yes"]);

    window.go_to("New rule graph");
    window.type_text("Moods\n");
    press(&mut window, &[(Key::Space, "health < 25\n"), (Key::C, "flee\n")]);
    assert_eq!(window.parts(), ["Flee", "health < 25", "health < 25 → Flee"]);
    assert!(!window.session().analysis().has_errors());
}

#[test]
fn a_typed_step_becomes_a_node_that_does_it_in_every_kind() {
    use wits_model::GraphKind::{Behaviour, Net, Planner, Rules, Tree};
    for kind in [Tree, Rules, Behaviour, Planner, Net] {
        for step in ["move_to(noise_position)", "wait 2 s"] {
            let mut window = blank(kind);
            window.add_node(0.0, 0.0, step);
            let slots = window.graph().codes().filter(|(_, code)| *code == step).map(|(site, _)| site.slot);
            assert_eq!(Vec::from_iter(slots), [wits_model::Slot::Activity], "{step} in {kind:?}");
        }
    }
}
