use wits_runtime::{Outcome, Value};
use wits_sketch::machine;

use crate::game::Game;

/// A state with this activity, whose ending shows as the next state.
fn doing(activity: &str) -> Game {
    let state = format!("A | do {activity}");
    Game::started(&machine(&[&state, "Done", "Failed", "A > Done: done", "A > Failed: failed"]).lasting(&["aim"]))
}

#[test]
fn a_wait_ends_at_the_first_tick_at_or_after_its_deadline() {
    let mut game = doing("wait 250 ms");
    assert_eq!([0.1, 0.1, 0.1].map(|dt| game.tick(dt)), ["", "", "-A, +Done"]);
    let mut game = doing("wait 1 s");
    assert_eq!((1..=20).find(|_| !game.tick(0.1).is_empty()), Some(10));
}

#[test]
fn a_wait_for_a_condition_or_event_fails_when_its_time_is_up() {
    for wait in ["wait until seen at most 2 s", "wait for noise at most 2 s"] {
        let mut game = doing(wait);
        assert_eq!([game.tick(1.9), game.tick(0.1)], ["", "-A, +Failed"]);
    }
    assert_eq!(doing("wait until seen at most 2 s").set("seen", true).tick(1.0), "-A, +Done");
    let mut game = doing("wait for noise at most 2 s");
    assert_eq!([game.on("hit"), game.on("noise")], ["drop hit", "-A, +Done"]);
}

#[test]
fn a_failed_action_skips_the_rest_and_a_finished_one_is_never_cancelled() {
    assert_eq!(doing("look_around()\nsay(\"ok\")").failed("look_around"), "-A, +Failed");
    assert_eq!(doing("look_around()\nsay(\"ok\")").done("look_around"), "say ok, -A, +Done");

    let mut game = Game::started(&machine(&["A | do look_around()", "B", "A > B: seen"]));
    assert_eq!(game.set("seen", true).done("look_around"), "-A, +B");
}

#[test]
fn a_failed_hold_fails_its_activity_and_a_finished_one_does_not_end_it() {
    assert_eq!(doing("hold aim()\nlook_around()").failed("aim"), "cancel look_around, -A, +Failed");
    let mut game = doing("hold aim()\nlook_around()");
    assert_eq!([game.done("aim"), game.done("look_around")], ["", "-A, +Done"]);
}

#[test]
fn a_late_report_cannot_finish_a_newer_start() {
    let mut game = Game::started(&machine(&["A | do look_around()", "B", "A > A: on hit", "A > B: done"]));
    let old = game.ticket("look_around");
    game.on("hit");
    game.agent.report(old, Outcome::Done, &[]).unwrap();
    assert_eq!([game.tick(0.1), game.done("look_around")], ["", "-A, +B"]);
}

#[test]
fn an_if_can_hold_lasting_actions() {
    let mut game = doing("aim()\nif seen\n  look_around()\nelse\n  fail\nend\ntries = 7");
    assert_eq!(game.set("seen", true).done("aim"), "start look_around");
    assert_eq!(game.set("seen", false).done("look_around"), "-A, +Done");
    assert_eq!(game.get("tries"), Value::Number(7.0));
}

#[test]
fn an_inner_machine_is_offered_an_event_first_and_ends_as_its_final_state_says() {
    let outer = machine(&["A | do run Inner", "B", "C", "A > B: on hit", "A > C: failed"]);
    let sketch = outer.machine("Inner", &["X", "Y", "Z | final failed", "X > Y: on hit", "Y > Z: on go"]);
    let mut game = Game::started(&sketch);
    assert_eq!([game.on("hit"), game.on("hit")], ["-X, +Y", "-Y, -A, +B"]);
    let mut game = Game::started(&sketch);
    assert_eq!([game.on("hit"), game.on("go")], ["-X, +Y", "-Y, +Z, -Z, -A, +C"]);
}

#[test]
fn only_an_interrupt_leaves_a_committed_state() {
    let lines = ["A | do look_around() | committed", "B", "C", "A > B: seen", "A > C: on hit | interrupt"];
    let mut game = Game::started(&machine(&lines));
    assert_eq!([game.set("seen", true).tick(1.0), game.done("look_around")], ["", "-A, +B"]);
    assert_eq!(Game::started(&machine(&lines)).on("hit"), "cancel look_around, -A, +C");
}

#[test]
fn stopping_leaves_states_innermost_first_and_a_new_start_begins_afresh() {
    let lines = ["Out | exit say(\"out\")", "Out/In | exit say(\"in\") | do look_around()"];
    let mut game = Game::started(&machine(&lines));
    assert_eq!(game.stop(), "cancel look_around, -In, say in, -Out, say out");
    assert_eq!(game.start(), "+Out, +In, start look_around");
}

#[test]
fn a_live_argument_that_only_changes_the_sign_of_zero_sends_no_update() {
    let mut game = doing("move_to(live point(gap * 0, 0, 0))");
    assert_eq!([game.set("gap", 1.0).tick(0.1), game.set("gap", -1.0).tick(0.1)], ["", ""]);
}
