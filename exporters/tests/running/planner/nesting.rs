//! Planners inside and around other graphs.

use wits_model::rules::Mode;
use wits_sketch::Sketch;

use super::{CELLAR, SOLDIER, vocabulary};
use crate::game::Game;

fn with_soldier(outer: Sketch) -> Sketch {
    outer.planner("Soldier", &[&SOLDIER[..], &["* | once"]].concat())
}

#[test]
fn a_state_runs_it_until_it_ends_and_a_failed_step_stays_left_out_across_runs() {
    let lines = [
        "Fight | do run Soldier",
        "Won",
        "Stuck",
        "Fight > Won: done",
        "Fight > Stuck: failed",
        "Stuck > Fight: on go",
    ];
    let mut game = Game::new(&with_soldier(vocabulary().machine("Main", &lines)));
    assert_eq!(game.start(), "+Fight, Move, start walk_to Choice(2)");
    assert_eq!(game.failed("walk_to"), "-Fight, +Stuck");
    assert_eq!(game.reload().on("go"), "-Stuck, +Fight, -Fight, +Stuck");
    game.tick(5.0);
    assert_eq!(game.on("go"), "-Stuck, +Fight, Move, start walk_to Choice(2)");
    assert_eq!(game.set("dead", true).tick(0.0), "cancel walk_to, -Fight, +Won");
}

#[test]
fn a_suspend_arrow_keeps_its_place_in_the_plan() {
    let lines = [
        "Up",
        "Up/Fight | do run Soldier",
        "Up/Back | history",
        "Stunned",
        "Up > Stunned: on hit | suspend",
        "Stunned > Back: on go",
    ];
    let mut game = Game::started(&with_soldier(vocabulary().machine("Main", &lines)));
    game.set("at", CELLAR).done("walk_to");
    assert!(game.on("hit").contains("cancel load") && game.agent.view().plans.is_empty());
    assert!(game.reload().on("go").ends_with("resume Fight, start load"));
    assert_eq!((game.mind().current, game.done("load").as_str()), (1, "Fire, start fire"));
}

#[test]
fn a_leaf_a_rule_a_task_and_a_neuron_can_run_it_and_cancel_its_step() {
    let tree = ["q = heard", "Hide = do hide()", "Fight = do run Soldier", "q > Hide: yes", "q > Fight: no"];
    let rules = ["q = heard", "p = not heard", "Hide = do hide() <- q", "Fight = do run Soldier <- p"];
    let tasks = ["reactive selector", "  sequence", "    if heard", "    Hide = do hide()", "  Fight = do run Soldier"];
    let net = ["in heard", "out Fight | 0 -1 | run Soldier", "out Hide | 0 1 | hide()"];
    for outer in [
        vocabulary().tree("Main", &tree),
        vocabulary().rules("Main", Mode::PickOne, &rules),
        vocabulary().behaviour("Main", &tasks),
        vocabulary().net("Main", &net),
    ] {
        let mut game = Game::new(&with_soldier(outer));
        assert_eq!(game.start(), "Fight, Move, start walk_to Choice(2)");
        assert_eq!(game.set("at", CELLAR).done("walk_to"), "Load, start load");
        assert_eq!(game.set("heard", true).tick(0.0), "cancel load, Hide, start hide");
    }
}

pub fn layered() -> Sketch {
    let lines = [
        "Fight | needs seen | effects dead = true | do run Soldier",
        "Search | effects seen = true | do run Searching",
        "Hide | effects heard = false | do run Hiding",
        "Win | goal dead",
        "Quiet | goal not heard | priority 1",
    ];
    let searching = ["Look | do look_around()", "Found | final", "Look > Found: on noise"];
    with_soldier(
        vocabulary().planner("Main", &lines).machine("Searching", &searching).tree("Hiding", &["Duck = do hide()"]),
    )
}

#[test]
fn its_steps_can_run_rules_a_behaviour_tree_and_a_net() {
    let outer = || vocabulary().planner("Main", &["Fight | effects dead = true | do run Inner", "Win | goal dead"]);
    for sketch in [
        outer().rules("Inner", Mode::PickOne, &["q = not seen", "Stab = do stab() <- q"]),
        outer().behaviour("Inner", &["sequence", "  Stab = do stab()"]),
        outer().net("Inner", &["in heard", "out Stab | 1 0 | stab()", "out Hide | 0 0 | hide()"]),
    ] {
        let mut game = Game::new(&sketch);
        assert_eq!(
            [game.start(), game.reload().set("dead", true).tick(0.0)],
            ["Fight, Stab, start stab", "cancel stab"]
        );
    }
}

#[test]
fn its_steps_can_run_a_machine_a_tree_and_another_planner() {
    let mut game = Game::new(&layered());
    assert_eq!(game.start(), "Search, +Look, start look_around");
    assert_eq!(
        game.set("seen", true).on("noise"),
        "cancel look_around, -Look, +Found, -Found, Fight, Move, start walk_to Choice(2)"
    );
    assert_eq!((game.leaves().as_str(), game.agent.view().plans.len()), ("Fight, Move", 2));
    assert_eq!(game.set("heard", true).tick(0.0), "cancel walk_to, Hide, Duck, start hide");
}
