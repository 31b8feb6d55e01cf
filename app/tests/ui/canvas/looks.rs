//! Comments, colours, bends, folding, and making a graph of a selection.

use egui::{Key, Modifiers, vec2};
use wits_model::Tint;

use super::{sample, with_states};

#[test]
fn a_note_is_typed_moved_resized_and_deleted() {
    let mut window = with_states(&[("A", -200.0, -150.0)]);
    window.harness.hover_at(window.on_canvas(0.0, 0.0));
    window.key(Key::N);
    window.type_text("Ask about this\n");
    let note = window.rect("Ask about this note");
    window.drag(note.center(), vec2(-50.0, 40.0));
    window.drag(note.max + vec2(-56.0, 34.0), vec2(-140.0, 0.0));
    let changed = window.rect("Ask about this note");
    assert_eq!((changed.min - note.min, changed.width()), (vec2(-50.0, 40.0), note.width() - 140.0));
    assert!(changed.height() > note.height(), "its words wrap");
    window.key(Key::Delete);
    assert!(window.graph().comments.is_empty());
}

#[test]
fn a_comment_box_carries_its_cards_and_stays_around_them_through_tidy() {
    let mut window = with_states(&[("A", -200.0, -100.0), ("B", -200.0, 0.0), ("C", 200.0, 0.0)]);
    window.drag(window.on_canvas(-310.0, -170.0), vec2(220.0, 230.0));
    window.key(Key::B);
    window.type_text("Calm\n");
    let (a, c) = (window.card("A"), window.card("C"));
    window.drag(window.rect("Calm comment box").center(), vec2(30.0, 60.0));
    assert_eq!([window.card("A"), window.card("C")], [a.translate(vec2(30.0, 60.0)), c]);
    window.key(Key::Escape);
    window.key(Key::T);
    let drawing = wits_layout::Drawing::of(window.project(), window.graph());
    let carried: Vec<&str> = drawing.carried_by(&drawing.comments[0]).map(|node| node.card.title.as_str()).collect();
    assert!(carried.starts_with(&["A", "B"]), "{carried:?}");
}

#[test]
fn a_card_is_coloured_from_its_menu_or_the_keyboard() {
    let mut window = with_states(&[("A", -200.0, -200.0)]);
    window.pick("A", "Blue");
    assert_eq!(window.graph().look(window.state("A").id).tint, Some(Tint::Blue));
    [Key::K, Key::K].into_iter().for_each(|key| window.key(key));
    assert!(window.graph().looks.is_empty());
}

#[test]
fn an_arrow_is_bent_and_its_label_moved_and_both_follow_its_cards() {
    let mut window = with_states(&[("A", -220.0, 0.0), ("B", 220.0, 0.0)]);
    window.link("A", "B");
    window.type_text("sees_enemy\n");
    let straight = window.rect("A → B arrow");
    window.drag(straight.left_center() - vec2(40.0, 0.0), vec2(40.0, -120.0));
    let bent = window.rect("A → B arrow");
    assert_eq!(bent.center().y, straight.center().y - 120.0);
    window.drag(bent.right_center() - vec2(10.0, 0.0), vec2(60.0, -50.0));
    assert_eq!(window.rect("A → B arrow"), bent.translate(vec2(60.0, -50.0)));

    window.keys(Modifiers::COMMAND, Key::A);
    window.move_card("A", vec2(0.0, 40.0));
    assert_eq!(window.rect("A → B arrow"), bent.translate(vec2(60.0, -10.0)));
    window.keys(Modifiers::SHIFT, Key::T);
    assert_eq!(window.rect("A → B arrow"), straight.translate(vec2(0.0, 40.0)));
}

#[test]
fn a_container_folds_to_one_card_that_keeps_its_arrows_and_opens_again() {
    let mut window = sample("lesson-2-nesting");
    let cards = |window: &crate::harness::Window| ["Patrol", "Chase", "Dead"].map(|title| window.card(title));
    let before = cards(&window);
    window.click("Fold Calm");
    assert!(window.find("Patrol card").is_none() && window.find("Calm → Chase arrow").is_some());
    assert!(window.painted().any(|text| text == "holds Patrol, Rest"));
    window.click("Unfold Calm");
    assert_eq!(cards(&window), before);
}

#[test]
fn a_container_is_entered_and_left_and_find_leads_into_a_folded_one() {
    let mut window = sample("lesson-2-nesting");
    window.select("Calm");
    window.key(Key::H);
    window.go_to("Rest");
    assert!(window.find("Rest card").is_some() && window.find("Chase card").is_none());
    assert!(window.painted().any(|text| text == "→ Chase: sees_enemy"), "the way out is still told");
    window.add_node(260.0, 0.0, "Yawn");
    assert_eq!(window.state("Yawn").parent, Some(window.state("Calm").id));
    window.click("Back to Alive");
    assert!(window.find("Chase card").is_some() && window.find("Dead card").is_none());
    [Key::Escape, Key::Escape].into_iter().for_each(|key| window.key(key));
    assert!(window.find("Dead card").is_some());
    window.click("Go inside Calm");
    assert!(window.find("Yawn card").is_some());
}

#[test]
fn a_word_typed_with_no_field_open_is_not_taken_for_shortcuts() {
    let mut window = with_states(&[("A", -200.0, -200.0)]);
    let (before, tap) = (window.project().clone(), |window: &mut crate::harness::Window, key: Key| {
        let pressed =
            egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE };
        window.harness.input_mut().events.extend([pressed, egui::Event::Text(key.name().to_lowercase())]);
        window.settle();
        window.harness.key_up(key);
    });
    [Key::M, Key::O, Key::N, Key::K].into_iter().for_each(|key| tap(&mut window, key));
    assert!(*window.project() == before && window.shows("Nothing is open for typing"));
    window.wait(1.0);
    tap(&mut window, Key::K);
    assert_eq!(window.graph().looks.len(), 1);
}

#[test]
fn a_selection_becomes_a_graph_that_one_state_runs() {
    let mut window = sample("lesson-2-nesting");
    window.pick("Calm", "Make it a graph");
    window.type_text("Rounds\n");
    assert_eq!(window.state("Rounds").activity.code, "run Rounds");
    assert!(window.shows("No problems"));
    window.key(Key::O);
    assert_eq!(window.parts(), ["Patrol", "Patrol → Rest", "Rest", "Rest → Patrol"]);
    window.undo();
    assert!(!window.session().is_dirty());
}
