//! How activities end, and the arrows that wait for it.

use wits_model::Edit;
use wits_model::tree::Decides;

use wits_sketch::{Sketch, machine};

fn doing(activity: &str, labels: &[&str]) -> Sketch {
    let states = [format!("A | do {activity}"), "B | final".to_owned()];
    machine(&states.into_iter().chain(labels.iter().map(|label| format!("A > B: {label}"))).collect::<Vec<_>>())
}

#[test]
fn a_state_that_counts_on_being_done_must_handle_failure() {
    doing("say(\"Off\")\nmove_to(home)", &["done"])
        .finds(&["unhandled_failure: A"])
        .says("If \"move_to(home)\" fails, A stands idle: it has no \"failed\" arrow.")
        .fixed("Go on as when done")
        .finds(&[]);
}

#[test]
fn a_failure_goes_on_the_usual_way_and_not_a_special_one() {
    machine(&["A | do move_to(home)", "B | final", "A > B: done if seen", "A > A: done"])
        .fixed("Try again when it fails")
        .finds(&[]);
}

#[test]
fn a_suspend_arrow_needs_a_way_back_through_a_history() {
    let stunned =
        ["Awake", "Awake/Walk | do move_to(home)", "Out", "Awake > Out: on hit | suspend", "Out > Awake: after 1 s"];
    let mended = machine(&stunned).finds(&["never_resumed: Awake → Out"]).fixed("Come back through a history");
    mended.finds(&[]).id("Out → Back");
    machine(&["A", "B", "A > B: on hit | suspend", "B > A: after 1 s"]).finds(&["never_resumed: A → B"]);
}

#[test]
fn a_cooldown_that_cancels_its_own_attack_is_found() {
    let tree = |slam: &str| {
        let leaf = format!("Slam = do {slam}");
        Sketch::new().tree("Pick", &["q = ready(slam)", &leaf, "Idle = do wait 1 s", "q > Slam: yes", "q > Idle: no"])
    };
    tree("start(slam, 8 s)\nlook_around()").finds(&["cut_short: Slam"]).fixed("Make it committed").finds(&[]);
    tree("look_around()\nstart(slam, 8 s)").finds(&[]);
    let rules = ["c = ready(slam)", "Slam = do start(slam, 8 s)\nwait 1 s <- c"];
    Sketch::new().rules("Pick", wits_model::rules::Mode::PickOne, &rules).finds(&["cut_short: Slam"]);
}

#[test]
fn running_an_empty_graph_is_found() {
    machine(&["A | do run Pick"]).tree("Pick", &[] as &[&str]).finds(&["empty: A"]);
}

#[test]
fn a_failure_that_the_designer_wrote_must_be_handled() {
    doing("wait until seen at most 2 s", &["seen"])
        .finds(&["unhandled_failure: A"])
        .fixed("Try again when it fails")
        .finds(&[]);
    doing("if seen\nfail\nend", &["heard"]).finds(&["unhandled_failure: A"]);
}

#[test]
fn failure_needs_no_arrow_where_it_is_unlikely_or_harmless() {
    doing("move_to(home)", &["seen"]).finds(&[]);
    doing("move_to(home)", &["done", "after 10 s"]).finds(&[]);
    doing("look_around()", &["done"]).finds(&[]);
    doing("wait 2 s", &["done"]).finds(&[]);
}

#[test]
fn a_parents_failed_arrow_handles_nothing_for_its_children() {
    machine(&["Box", "Box/A | do move_to(home)", "End | final", "A > End: done", "Box > End: failed"])
        .finds(&["never_ends: Box → End", "unhandled_failure: A"]);
}

#[test]
fn an_ending_that_cannot_come_is_reported_on_its_arrow() {
    for (activity, label) in [("", "failed"), ("wait 1 s", "failed"), ("wait forever", "done")] {
        doing(activity, &[label]).finds(&["never_ends: A → B"]);
    }
    doing("if seen\nwait forever\nend", &["done"]).finds(&[]);
    doing("look_around()", &["failed"]).finds(&[]);
    for label in ["Box > End: done", "Box > End: on done.state.Box"] {
        machine(&["Box", "Box/A", "End | final", label]).finds(&["never_ends: Box → End"]);
        machine(&["Box", "Box/A | final", "End | final", label]).finds(&[]);
    }
}

#[test]
fn endings_are_followed_through_other_graphs() {
    let outer = || doing("run Inner", &["done"]);
    outer().machine("Inner", &["X"]).finds(&["never_ends: A → B"]);
    outer().machine("Inner", &["X", "Y | final", "X > Y: seen"]).finds(&[]);
    let both = ["X", "Y | final", "Z | final failed", "X > Y: seen", "X > Z: heard"];
    outer().machine("Inner", &both).finds(&["unhandled_failure: A"]);
    let tree = outer().tree("Inner", &["Walk = do move_to(home)"]);
    tree.finds(&["never_ends: A → B"]);
    tree.edited([Edit::SetDecides { graph: tree.id("Inner"), decides: Decides::Once }])
        .finds(&["unhandled_failure: A"]);
}

#[test]
fn an_activity_with_an_error_gets_that_error_alone() {
    doing("move_to(", &["done", "failed"]).finds(&["error: A"]);
}

#[test]
fn a_weight_of_nothing_is_never_drawn() {
    machine(&["Roll | chance", "A | final", "B | final", "Roll > A: 0", "Roll > B: health"])
        .finds(&["impossible: Roll → A"]);
}
