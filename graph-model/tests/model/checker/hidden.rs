//! Arrows that always lose to another.

use wits_sketch::{Sketch, machine};

/// A has these arrows to B and then to C, which are both final.
fn pair(first: &str, second: &str) -> Sketch {
    machine(&["A", "B | final", "C | final", &format!("A > B: {first}"), &format!("A > C: {second}")])
}

#[test]
fn a_wider_condition_hides_a_narrower_one_after_it() {
    pair("health < 50", "health < 20")
        .finds(&["hidden: A → C"])
        .says("This arrow is never taken: \"health < 50\" is tried before it, and is open whenever this one is.")
        .fixed("Try it first")
        .finds(&[]);
}

#[test]
fn arrows_are_hidden_by_what_their_conditions_imply() {
    for (first, second) in [
        ("always", "seen"),
        ("seen", "seen"),
        ("seen", "seen and heard"),
        ("seen or heard", "heard"),
        ("not (seen and heard)", "not seen"),
        ("seen", "seen == true"),
        ("50 > health", "health <= 49.5"),
        ("health <= 100", "seen"),
        ("health < alarm", "alarm > health and seen"),
        ("health <= alarm", "health == alarm"),
        ("weather != sun", "weather == snow"),
        ("enemy != none", "not (none == enemy)"),
        ("distance(home, home) < 9", "distance(home, home) < 3"),
        ("time_in_state > 1", "time_in_state > 2"),
        ("any(piles where amount > 0)", "any(piles where amount > 0) and seen"),
        ("seen", "seen for 3 s"),
        ("seen", "after 2 s if seen"),
        ("on hit", "on hit if seen"),
        ("on hit, noise", "on noise"),
        ("on *", "on noise"),
        ("always", "on hit"),
        ("after 2 s", "after 5 s"),
        ("after 2 s", "after 2 s"),
        ("after 1 s to 2 s", "after alarm"),
    ] {
        assert_eq!(pair(first, second).findings(), ["hidden: A → C"], "{first}, then {second}");
    }
}

#[test]
fn an_arrow_that_can_win_is_not_hidden() {
    for (first, second) in [
        ("health < 20", "health < 50"),
        ("health < 50", "health <= 50"),
        ("seen and heard", "seen"),
        ("seen", "always"),
        ("health < alarm", "health <= alarm"),
        ("random(0, 1) < 0.5", "random(0, 1) < 0.2"),
        ("any(piles where amount > 0)", "any(piles where distance > 0)"),
        ("seen for 3 s", "seen"),
        ("seen | cooldown 5 s", "seen"),
        ("on hit | cooldown 5 s", "on hit"),
        ("on hit if seen", "on hit"),
        ("on hit", "on hit, noise"),
        ("on hit", "on *"),
        ("on hit", "seen"),
        ("seen", "on hit"),
        ("seen", "seen | interrupt"),
        ("after 2 s if seen", "after 5 s"),
        ("after 2 s to 6 s", "after 5 s"),
    ] {
        assert_eq!(pair(first, second).findings(), [""; 0], "{first}, then {second}");
    }
    pair("after 2 s | suspend", "after 5 s").finds(&["never_resumed: A → B"]);
}

#[test]
fn a_shorter_timeout_hides_a_longer_one_in_any_order() {
    pair("after 5 s", "after 2 s").finds(&["hidden: A → B"]);
}

#[test]
fn several_arrows_can_hide_one_together() {
    let with = |arrows: [&str; 3]| {
        let [first, second, third] = arrows;
        let arrows = [format!("A > B: {first}"), format!("A > B: {second}"), format!("A > C: {third}")];
        machine(&["A", "B | final", "C | final", &arrows[0], &arrows[1], &arrows[2]])
    };
    with(["seen", "not seen", "heard"]).finds(&["hidden: A → C"]);
    with(["weather == sun", "weather == rain", "weather != snow"]).finds(&["hidden: A → C"]);
    with(["on hit", "on noise", "on hit, noise"]).finds(&["hidden: A → C"]);
    with(["health < 30", "health > 30", "seen"]).finds(&[]);
}

#[test]
fn a_reaction_hides_for_events_but_not_once_a_tick() {
    machine(&["A", "B | final", "A >: on hit", "A > B: on hit"]).finds(&["hidden: A → B"]);
    machine(&["A", "B | final", "A >: seen", "A > B: seen"]).finds(&[]);
}

#[test]
fn a_parents_arrow_is_hidden_only_when_every_child_has_its_own() {
    let with = |arrow| machine(&["Box", "Box/A", "Box/B", "End | final", "A > B: on hit", arrow, "Box > End: on hit"]);
    with("B > A: on hit")
        .finds(&["hidden: Box → End"])
        .fixed("Make it an interrupt")
        .finds(&["hidden: A → B", "hidden: B → A"]);
    with("B > A: on noise").finds(&[]);
    with("B > A: on hit if seen").finds(&[]);
}

#[test]
fn an_interrupt_hides_the_arrows_inside_its_source() {
    let with = |arrow| machine(&["Box", "Box/A", "Box/B", "End | final", "A > B: health < 5", arrow]);
    with("Box > End: health < 10 | interrupt").finds(&["hidden: A → B"]);
    with("Box > End: health < 10").finds(&[]);
}

#[test]
fn a_parent_and_a_child_each_have_their_own_age() {
    machine(&["Box", "Box/A", "Box/B", "End | final", "A > A: time_in_state > 1", "A > B: on hit"])
        .finds(&["dead_end: B", "unreachable: End"]);
    machine(&["Box", "Box/A", "End | final", "A > A: time_in_state > 1", "Box > End: time_in_state > 5"]).finds(&[]);
}

#[test]
fn a_reaction_is_not_hidden_by_an_arrow_that_a_committed_activity_holds_off() {
    machine(&["A | do wait 2 s | committed", "B | final", "A > B: on hit", "A >: on hit"]).finds(&[]);
}
