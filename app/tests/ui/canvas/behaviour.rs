//! Editing a behaviour tree.

use egui::{Event, Key, Modifiers, vec2};
use wits_model::behaviour::Shape;
use wits_model::{Body, GraphKind};
use wits_sketch::Sketch;

use super::blank;
use crate::harness::Window;

impl Window {
    /// The tasks under the root, with a dot for each level down.
    fn outline(&self) -> Vec<String> {
        let Body::Behaviour(tree) = &self.graph().body else { panic!("no behaviour tree is open") };
        let shape = Shape::of(tree);
        let line = |(task, level)| ".".repeat(level) + &self.graph().title(task).unwrap();
        shape.below(shape.root().unwrap()).into_iter().map(line).collect()
    }

    fn stand_in_order(&self, titles: &[&str]) -> bool {
        titles.windows(2).all(|pair| self.card(pair[0]).right() < self.card(pair[1]).left())
    }
}

fn three() -> Window {
    let lines = ["sequence", "  A = do wait 1 s", "  B = do wait 2 s", "  C = do wait 3 s"];
    Window::with(Sketch::new().behaviour("Main", &lines).project)
}

#[test]
fn a_tree_is_drawn_with_the_pointer_and_children_are_tried_as_they_stand() {
    let mut window = blank(GraphKind::Behaviour);
    window.add_node(0.0, -150.0, "selector");
    window.link_to("Selector", window.on_canvas(170.0, -20.0));
    window.type_text("patrol\n");
    window.link_to("Selector", window.on_canvas(-150.0, -20.0));
    window.type_text("sequence\n");
    window.link_to("Sequence", window.on_canvas(-240.0, 120.0));
    window.type_text("health < 25\n");
    window.link_to("Sequence", window.on_canvas(-30.0, 120.0));
    window.type_text("wait 2 s\n");
    assert_eq!(window.outline(), ["Selector", ".Sequence", "..health < 25?", "..wait 2 s", ".Patrol"]);
    assert!(!window.session().analysis().has_errors());
}

#[test]
fn a_tree_is_drawn_with_the_keys_alone() {
    let mut window = blank(GraphKind::Behaviour);
    window.key(Key::Space);
    window.type_text("sequence\n");
    for child in ["sees_enemy\n", "chase\n", "Rest\nwait 2 s\n"] {
        window.key(Key::C);
        window.type_text(child);
        (0..3).for_each(|_| window.key(Key::ArrowUp));
    }
    assert_eq!(window.outline(), ["Sequence", ".sees_enemy?", ".Chase", ".Rest"]);
    assert!(window.stand_in_order(&["sees_enemy?", "Chase", "Rest"]) && !window.session().analysis().has_errors());
}

#[test]
fn children_are_reordered_by_a_drag_a_key_a_menu_or_the_inspector() {
    let mut window = three();
    let is_in_order = |window: &Window, titles: [&str; 3]| {
        assert_eq!(window.outline()[1..], titles.map(|title| format!(".{title}")));
        assert!(window.stand_in_order(&titles));
    };
    window.move_card("A", vec2(0.0, 40.0));
    is_in_order(&window, ["A", "B", "C"]);
    window.move_card("A", vec2(window.card("B").left() - window.card("A").left() + 40.0, 0.0));
    is_in_order(&window, ["B", "A", "C"]);
    window.keys(Modifiers::ALT, Key::ArrowRight);
    is_in_order(&window, ["B", "C", "A"]);
    window.pick("C", "Try it earlier");
    is_in_order(&window, ["C", "B", "A"]);
    window.select("Sequence");
    window.click("Move A up");
    is_in_order(&window, ["C", "A", "B"]);
    window.undo();
    is_in_order(&window, ["C", "B", "A"]);
}

#[test]
fn a_task_is_wrapped_in_its_place_in_one_undo_step_and_unwrapped() {
    let mut window = three();
    window.select("B");
    window.keys(Modifiers::COMMAND, Key::G);
    window.type_text("timeout\n");
    window.type_text("8 s\n");
    assert_eq!(window.outline(), ["Sequence", ".A", ".Timeout 8 s", "..B", ".C"]);
    assert!(window.card("Timeout 8 s").bottom() < window.card("B").top());
    window.undo();
    assert_eq!(window.outline(), ["Sequence", ".A", ".B", ".C"]);
    window.keys(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    window.key(Key::Escape);
    window.pick("Timeout 8 s", "Unwrap");
    assert_eq!(window.outline(), ["Sequence", ".A", ".B", ".C"]);
}

#[test]
fn siblings_are_wrapped_together_and_the_root_can_be_wrapped() {
    let mut window = three();
    window.select("C");
    window.with_shift(|window| window.select("B"));
    window.click("Wrap in a task…");
    assert!(!window.shows("Invert:"));
    window.type_text("parallel\n");
    window.key(Key::F);
    window.pick("Sequence", "Wrap in a task…");
    window.type_text("invert\n");
    assert_eq!(window.outline(), ["Invert", ".Sequence", "..A", "..Parallel", "...B", "...C"]);
}

#[test]
fn a_task_changes_its_kind_unless_it_would_lose_children() {
    let mut window = three();
    window.pick("Sequence", "Change into");
    window.click("Reactive selector");
    assert_eq!(window.outline()[0], "Reactive selector");
    window.click("Kind");
    window.click("Invert");
    assert!(window.shows("Leave it only one child first") && window.outline()[0] == "Reactive selector");
    window.click("Kind");
    window.click("Random");
    window.wait(0.7);
    window.double_click_at(window.rect("Random → B stem").center());
    window.type_text("2\n");
    assert!(window.painted().any(|text| text == "50%"));
}

#[test]
fn f2_names_a_task_and_a_double_click_types_the_code_that_it_goes_by() {
    let mut window = Window::with(Sketch::new().behaviour("Main", &["if seen"]).project);
    window.double_click_at(window.title_of("seen?"));
    window.type_text("heard\n");
    assert_eq!(window.outline(), ["heard?"]);
    window.key(Key::F2);
    window.type_text("Alarmed\n");
    assert!(window.outline() == ["Alarmed"] && window.painted().any(|text| text == "heard?"));
}

#[test]
fn a_copied_branch_is_pasted_hung_from_a_parent_and_deleted() {
    let lines = ["selector", "  Try = retry 2", "    A = do wait 1 s"];
    let mut window = Window::with(Sketch::new().behaviour("Main", &lines).project);
    window.select("Try");
    window.with_shift(|window| window.select("A"));
    let copied = window.clip(Event::Copy);
    window.harness.hover_at(window.on_canvas(210.0, 80.0));
    window.paste(&copied);
    assert!(window.shows("Try badge"));
    window.link_to("Selector", window.on_canvas(210.0, 80.0) - vec2(0.0, window.card("Try").height()));
    assert_eq!(window.outline(), ["Selector", ".Try", "..A", ".Try", "..A"]);
    window.key(Key::Delete);
    assert_eq!(window.outline(), ["Selector", ".Try", "..A"]);
}

#[test]
fn a_second_child_of_a_decorator_is_refused_with_the_way_out() {
    let mut window = Window::with(
        Sketch::new().behaviour("Main", &["sequence", "  invert", "    if seen", "  A = do wait 1 s"]).project,
    );
    let before = window.project().clone();
    window.link("Invert", "A");
    assert!(window.shows("put a sequence under it") && *window.project() == before);
}

#[test]
fn a_stem_whose_tail_is_moved_takes_its_turn_by_where_its_child_stands() {
    let lines = [
        "selector",
        "  Left = sequence",
        "    A = do fail",
        "    B = do fail",
        "  Right = sequence",
        "    C = do fail",
    ];
    let sketch = Sketch::new().behaviour("Main", &lines);
    let last = wits_model::Edit::Reorder { item: sketch.id("Left → B"), before: None };
    let mut window = Window::with(sketch.edited([last]).project);
    let stem = wits_layout::Drawing::of(window.project(), window.graph());
    let (grip, card) =
        (stem.link(sketch.id("Left → B")).unwrap().grips()[0], stem.node(sketch.id("Left")).unwrap().rect);
    let grip = egui::emath::RectTransform::from_to(card, window.card("Left").shrink(1.0)) * grip;
    window.click("Left → B stem");
    window.drag(grip, window.card("Right").center() - grip);
    assert_eq!(window.outline(), ["Selector", ".Left", "..A", ".Right", "..B", "..C"]);
}

#[test]
fn an_empty_tree_offers_a_frame_whose_blanks_are_marked() {
    let mut window = blank(GraphKind::Behaviour);
    window.click("Or start from a frame to fill in");
    assert!(window.shows("Condition badge"));
    window.type_text("sees_enemy\n");
    let outline = ["Reactive selector", ".Reactive sequence", "..sees_enemy?", "..While it holds", ".Otherwise"];
    assert!(window.outline() == outline && !window.session().analysis().has_errors());
}

#[test]
fn a_decorator_is_typed_as_its_card_reads() {
    let mut window = three();
    for text in ["timeout 2 s\n", "Retry 4 times\n", "repeat 3\n"] {
        window.select("Sequence");
        window.key(Key::C);
        window.type_text(text);
    }
    let outline = window.outline();
    for task in [".Timeout 2 s", ".Retry 4 times", ".Repeat 3 times"] {
        assert!(outline.iter().any(|it| it == task), "{outline:?}");
    }
}

#[test]
fn an_undo_selects_only_the_task_that_it_changes() {
    let mut window = three();
    window.select("B");
    window.key(Key::F2);
    window.type_text("Bee\n");
    window.select("A");
    window.undo();
    assert_eq!(window.selected(), ["B"]);
}

#[test]
fn wrapping_and_typing_the_time_are_compared_with_the_run_from_before_both() {
    let mut window = three();
    window.key(Key::F5);
    window.wait(4.0);
    window.key(Key::F5);
    window.select("B");
    window.keys(Modifiers::COMMAND, Key::G);
    window.type_text("timeout\n");
    window.finish_work();
    window.type_text("1 s\n");
    window.finish_work();
    let ghosts = window.debugger().ghosts().unwrap().1;
    assert_eq!([&ghosts.project, window.project()].map(|it| it.node_count()), [4, 5]);
}
