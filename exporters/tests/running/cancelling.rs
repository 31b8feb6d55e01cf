//! In a behaviour tree, an abandoned action is cancelled exactly once, before its replacement starts.

use crate::behaviours::tree;
use crate::game::Game;

#[test]
fn a_reactive_selector_cancels_just_before_an_earlier_action_begins_or_when_an_earlier_child_is_done() {
    let lines = [
        "reactive selector",
        " if dead",
        " sequence",
        "  if seen",
        "  Hi = do say(\"hi\")",
        "  A = do a()",
        " B = do b()",
    ];
    let mut game = Game::new(&tree(&lines));
    assert_eq!([game.start(), game.tick(1.0)], ["B, start b", ""]);
    assert_eq!(game.set("seen", true).tick(1.0), "cancel b, Hi, say hi, A, start a");
    assert_eq!(game.set("seen", false).tick(1.0), "");
    assert_eq!(game.failed("a"), "B, start b");
    assert_eq!([game.set("dead", true).tick(1.0), game.tick(1.0)], ["cancel b", ""]);
}

#[test]
fn a_reactive_sequence_takes_instant_actions_without_cancelling() {
    let lines = [
        "reactive sequence",
        " if not dead",
        " Hi = do say(\"hi\")",
        " selector",
        "  if not seen",
        "  A = do a()",
        " B = do b()",
    ];
    let mut game = Game::new(&tree(&lines));
    assert_eq!([game.start(), game.tick(1.0)], ["Hi, say hi, B, start b", "Hi, say hi"]);
    assert_eq!(game.set("seen", true).tick(1.0), "Hi, say hi, cancel b, A, start a");
    assert_eq!(game.set("seen", false).done("a"), "Hi, say hi, B, start b");
    assert_eq!(game.set("dead", true).tick(1.0), "cancel b");
}

#[test]
fn an_earlier_child_that_keeps_running_with_no_action_cancels_too() {
    let mut game = Game::started(&tree(&["reactive sequence", " retry", "  if not dead", " B = do b()"]));
    assert_eq!([game.set("dead", true).tick(1.0), game.tick(1.0)], ["cancel b", ""]);
    assert_eq!(game.set("dead", false).tick(1.0), "B, start b");
}

#[test]
fn a_finished_action_is_never_cancelled() {
    let mut game = Game::started(&tree(&["reactive selector", " if dead", " B = do b()"]));
    assert_eq!(game.set("dead", true).done("b"), "");
}

#[test]
fn a_subtree_cancels_only_when_an_action_of_its_own_begins() {
    let sketch = (tree(&["reactive selector", " Try = do run Middle", " B = do b()"]))
        .behaviour("Middle", &["once", "Pass = do run Attack"])
        .behaviour("Attack", &["once", "sequence", " if seen", " A = do a()"]);
    let mut game = Game::new(&sketch);
    assert_eq!([game.start(), game.tick(1.0)], ["Try, Pass, B, start b", "Try, Pass"]);
    assert_eq!(game.leaves(), "B");
    assert_eq!(game.set("seen", true).tick(1.0), "Try, Pass, cancel b, A, start a");
    assert_eq!(game.failed("a"), "B, start b");
}

#[test]
fn a_reactive_task_looks_again_as_soon_as_a_committed_activity_ends() {
    let lines =
        ["reactive sequence", " if not dead", " sequence", "  A = do a() | committed", "  B = do b() | committed"];
    let mut game = Game::started(&tree(&lines));
    assert_eq!([game.set("dead", true).tick(1.0), game.done("a")], ["", ""]);
    assert_eq!(game.leaves(), "");
}

#[test]
fn timeouts_and_parallels_wait_for_a_committed_activity_and_start_nothing_after_it() {
    let job = ["  sequence", "   A = do a() | committed", "   B = do b()"];
    let mut game = Game::started(&tree(&[&["selector", " timeout 1 s"], &job[..], &[" C = do c()"]].concat()));
    assert_eq!([game.tick(5.0), game.done("a")], ["", "C, start c"]);

    let rest = ["  do wait 1 s", "  do c()", " Hi = do say(\"hi\")"];
    let mut game = Game::started(&tree(&[&["sequence", " parallel any"], &job[..], &rest].concat()));
    assert_eq!([game.tick(1.0), game.reload().tick(1.0), game.done("a")], ["cancel c", "", "Hi, say hi"]);
}

#[test]
fn stopping_cancels_all_last_first() {
    let mut game = Game::started(&tree(&["parallel all", " do hold a()\nb() | committed", " do c()"]));
    assert_eq!([game.stop(), game.stop()], ["cancel c, cancel b, cancel a", ""]);
}
