//! Mistakes that users of other tools have met.

use wits_exporters::{Names, export};
use wits_runtime::Fault;
use wits_sketch::{Sketch, machine};

use crate::game::Game;

const BODY: [&str; 8] = [
    "Off",
    "Body | parallel",
    "Body/Legs",
    "Legs/Stand | entry say(\"stand\")",
    "Legs/Walk",
    "Body/Arms",
    "Arms/Rest",
    "Arms/Aim",
];

fn body(more: &[&str]) -> Game {
    Game::started(&machine(&[&BODY, more].concat()))
}

#[test]
fn the_deep_history_of_a_parallel_state_that_never_ran_enters_every_default() {
    let mut game = body(&["Body/Back | history deep", "Off > Back: on go"]);
    assert_eq!(game.on("go"), "-Off, +Body, +Legs, +Stand, say stand, +Arms, +Rest");
}

#[test]
fn an_arrow_into_one_region_skips_its_default_and_enters_the_others() {
    assert_eq!(body(&["Off > Walk: on go"]).on("go"), "-Off, +Body, +Legs, +Walk, +Arms, +Rest");
    assert_eq!(body(&["Off > Aim: on go"]).on("go"), "-Off, +Body, +Legs, +Stand, say stand, +Arms, +Aim");
}

#[test]
fn an_event_raised_at_the_start_reaches_a_region_before_or_after() {
    let (caller, waiter) = (["Both/Caller | entry raise go"], ["Both/Waiter", "Waiter/Wait", "Waiter/Gone"]);
    let start = |first: &[&str], second: &[&str]| {
        Game::new(&machine(&[&["Both | parallel"], first, second, &["Wait > Gone: on go"]].concat())).start()
    };
    assert_eq!(start(&caller, &waiter), "+Both, +Caller, +Waiter, +Wait, -Wait, +Gone");
    assert_eq!(start(&waiter, &caller), "+Both, +Waiter, +Wait, +Caller, -Wait, +Gone");
}

#[test]
fn an_event_raised_on_entry_is_handled_once_for_each_entry() {
    let lines = ["Ground", "Air | entry raise land", "Ground > Air: on jump", "Air > Ground: on land"];
    let mut game = Game::started(&Sketch::new().events(&["jump", "land"]).machine("Main", &lines));
    let jump = "-Ground, +Air, -Air, +Ground";
    assert_eq!([game.on("jump"), game.on("jump")], [jump, jump]);
    assert_eq!(game.post("jump", &[]).on("jump"), format!("{jump}, {jump}"));
}

#[test]
fn done_belongs_to_one_stay() {
    let mut game = Game::new(&machine(&["A | do raise go", "B | do look_around()", "A > B: on go", "B > A: done"]));
    assert_eq!(game.start(), "+A, -A, +B, start look_around");
    assert_eq!(game.tick(1.0), "");
    assert_eq!(game.leaves(), "B");
}

#[test]
fn a_region_s_arrow_beats_that_of_its_parallel_parent() {
    let mut game = body(&["Hurt", "Down", "Off > Body: on go", "Body > Down: on hit", "Legs > Hurt: on hit"]);
    game.on("go");
    assert_eq!(game.on("hit"), "-Rest, -Arms, -Stand, -Legs, -Body, +Hurt");
}

#[test]
fn a_reaction_keeps_the_child_and_its_timers_and_an_arrow_to_itself_restarts_them() {
    let mut game = Game::started(&machine(&[
        "Combat",
        "Combat/Reload | do look_around()",
        "Combat/Fire",
        "Reload > Fire: after 2 s",
        "Fire > Reload: on go",
        "Combat >: on noise | steps say(\"what\")",
        "Combat > Combat: on hit",
    ]));
    game.tick(1.5);
    assert_eq!(game.on("noise"), "say what");
    assert_eq!(game.tick(0.5), "cancel look_around, -Reload, +Fire");

    game.on("go");
    game.tick(1.5);
    assert_eq!(game.on("hit"), "cancel look_around, -Reload, -Combat, +Combat, +Reload, start look_around");
    assert_eq!(game.tick(1.999_999), "");
    assert_eq!(game.tick(0.000_001), "cancel look_around, -Reload, +Fire");
}

#[test]
fn a_delayed_send_and_a_timeout_are_pending_together() {
    let lines = ["Wait", "Late", "Left", "Wait > Late: after 8 s", "Wait >: on hit | steps send go after 4 s"];
    let play = |on_go: &str| {
        let mut game = Game::started(&machine(&[&lines[..], &[on_go]].concat()));
        game.post("hit", &[]).tick(1.0);
        [3.5, 0.5, 2.5, 0.5].map(|dt| game.tick(dt))
    };
    assert_eq!(play("Wait >: on go | steps say(\"go\")"), ["", "say go", "", "-Wait, +Late"]);
    assert_eq!(play("Wait > Left: on go"), ["", "-Wait, +Left", "", ""]);
}

#[test]
fn a_false_tick_restarts_the_count_of_for() {
    let mut game = Game::started(&machine(&["Chase", "Calm", "Chase > Calm: not seen for 3 s"]));
    assert_eq!(game.set("seen", true).tick(2.0), "");
    assert_eq!(game.set("seen", false).tick(0.5), "");
    assert_eq!([0.5, 2.0, 0.499_999].map(|dt| game.tick(dt)), ["", "", ""]);
    assert_eq!(game.tick(0.000_001), "-Chase, +Calm");
    assert_eq!(game.agent.time(), 5.5);
}

#[test]
fn a_region_that_waits_for_another_moves_in_the_same_tick() {
    let mut game = body(&["Off > Body: always", "Stand > Walk: in(Aim)", "Rest > Aim: after 1 s"]);
    assert_eq!(game.tick(1.0), "-Rest, +Aim, -Stand, +Walk");
}

#[test]
fn a_loop_with_no_conditions_is_an_error() {
    let errors = export(&machine(&["A", "B", "A > B", "B > A"]).project, Names::Keep).unwrap_err();
    assert_eq!(errors.len(), 1);
    assert!(errors[0].message.contains("A → B → A"), "{}", errors[0].message);
}

#[test]
fn a_loop_of_true_conditions_is_a_fault_that_names_it_and_the_game_goes_on() {
    let mut game = Game::started(&machine(&["A", "B", "C", "A > B: seen", "B > A: heard", "* > C: on go"]));
    let story = game.set("seen", true).set("heard", true).tick(0.1);
    assert!(story.starts_with("-A, +B, -B, +A, "), "{story}");
    assert!(story.len() < 120, "it stops as soon as it repeats: {story}");
    let [Fault::Runaway(cycle)] = game.output.faults() else { panic!("{story}") };
    let mut named: Vec<_> = cycle.items().iter().map(|id| game.program.name(*id).unwrap()).collect();
    named.sort_unstable();
    assert_eq!(named, ["A", "B"]);

    game.set("heard", false).tick(0.1);
    assert_eq!((game.leaves().as_str(), game.output.faults()), ("B", &[][..]));
    assert_eq!(game.on("go"), "-B, +C");
}

#[test]
fn only_a_state_s_own_failed_arrow_is_taken() {
    let lines = ["Hunt | do wait forever", "Hunt/Look | do look_around()", "Hunt/Shrug", "Quit", "Hunt > Quit: failed"];
    let mut game = Game::started(&machine(&[&lines[..], &["Look > Shrug: failed"]].concat()));
    assert_eq!([game.failed("look_around"), game.tick(1.0)], ["-Look, +Shrug", ""]);

    let mut unhandled = Game::started(&machine(&lines));
    assert_eq!([unhandled.failed("look_around"), unhandled.leaves()], ["", "Look"]);
}

#[test]
fn an_ignored_event_is_dropped_and_not_kept_for_the_next_state() {
    let mut game = Game::started(&machine(&["A", "B", "C", "A > B: on go", "B > C: on hit"]));
    assert_eq!(game.post("hit", &[]).on("go"), "drop hit, -A, +B");
    assert_eq!(game.tick(1.0), "");
}

#[test]
fn a_pre_empted_move_is_cancelled_once_before_the_next_start() {
    let lines = ["Home | do move_to(home)", "Away | do move_to(point(1, 2, 0))", "Home > Away: seen"];
    let mut game = Game::started(&machine(&lines));
    assert_eq!(game.set("seen", true).tick(0.1), "cancel move_to, -Home, +Away, start move_to (1 2 0)");
    assert_eq!(game.tick(0.1), "");
}

#[test]
fn a_committed_leaf_that_clears_its_own_cause_runs_to_its_end() {
    let mut game = Game::started(&Sketch::new().tree(
        "Main",
        &[
            "q = tries > 0",
            "Check = do tries = 0\nmove_to(home)\nsay(\"nothing\") | committed",
            "Idle = do look_around()",
            "q > Check: yes",
            "q > Idle: no",
        ],
    ));
    assert_eq!(game.set("tries", 1.0).tick(0.1), "cancel look_around, Check, start move_to (0 0 0)");
    assert_eq!(game.tick(0.1), "");
    assert_eq!(game.done("move_to"), "say nothing");
    assert_eq!(game.tick(0.1), "Idle, start look_around");
}
