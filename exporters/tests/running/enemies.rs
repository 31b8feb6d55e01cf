//! Whole behaviours that real enemies need.

use wits_model::tree::Decides;
use wits_model::{Action, EntryKind, Variable};
use wits_runtime::{Outcome, Value};
use wits_sketch::machine;

use crate::game::Game;

#[test]
fn two_uses_of_one_search_keep_their_own_arguments_and_counts() {
    let main = [
        "Both | parallel",
        "Both/Near | do run Search(home, 2 m)",
        "Both/Far | do run Search(point(100, 0, 0), reach: 5 m)\nsay(\"far is clear\")",
    ];
    let search = [
        "Try | entry looked += 1 | do move_to(centre + point(reach * looked, 0, 0))",
        "Over | final",
        "Try > Over: done if looked >= 3",
        "Try > Try: done",
    ];
    let sketch = (machine(&main).machine("Search", &search))
        .local("centre", EntryKind::Parameter(Variable::Point([0.0; 3])))
        .local("reach", EntryKind::Parameter(Variable::number(1.0)))
        .local("looked", EntryKind::Memory(Variable::number(0.0)));
    let mut game = Game::new(&sketch);
    assert_eq!(game.start(), "+Both, +Near, +Far, +Try, start move_to (2 0 0), +Try, start move_to (105 0 0)");

    let finish_newest = |game: &mut Game| {
        let (_, newest) = game.agent.running().last().unwrap();
        game.agent.report(newest, Outcome::Done, &[]).unwrap();
        [game.tick(0.1), game.tick(0.1)]
    };
    assert_eq!(finish_newest(&mut game), ["-Try, +Try", "start move_to (110 0 0)"]);
    assert_eq!(finish_newest(&mut game), ["-Try, +Try", "start move_to (115 0 0)"]);
    assert_eq!(finish_newest(&mut game), ["-Try, +Over, -Over, say far is clear", ""]);
    assert_eq!([game.done("move_to"), game.tick(0.1)], ["-Try, +Try", "start move_to (4 0 0)"]);
}

fn boss() -> Game {
    let phases = [
        "Alive",
        "Alive/First | do run Moves",
        "Alive/Second | do run Moves",
        "Dead",
        "First > Second: health < 50",
        "Alive > Dead: health <= 0 | interrupt",
    ];
    let moves = [
        "q = seen and ready(slam)",
        "Slam = do start(slam, 8 s)\nswing() | committed",
        "Circle = do circle()",
        "q > Slam: yes",
        "q > Circle: no",
    ];
    let mut game = Game::new(&machine(&phases).lasting(&["swing", "circle"]).tree("Moves", &moves));
    assert_eq!(game.set("health", 100.0).set("seen", true).start(), "+Alive, +First, Slam, start swing");
    game
}

#[test]
fn a_change_of_phase_waits_for_the_swing_and_keeps_the_cooldown() {
    let mut game = boss();
    assert_eq!(game.set("health", 40.0).tick(1.0), "");
    assert_eq!(game.done("swing"), "-First, +Second, Circle, start circle");
    assert_eq!(game.tick(6.9), "");
    assert_eq!(game.tick(0.1), "cancel circle, Slam, start swing");
}

#[test]
fn death_does_not_wait_for_the_swing() {
    assert_eq!(boss().set("health", 0.0).tick(1.0), "cancel swing, -First, -Alive, +Dead");
}

fn stunned_in_mid_sequence() -> Game {
    let mut game = Game::started(&machine(&[
        "Duty | entry say(\"on duty\") | exit say(\"off duty\")",
        "Duty/Round | do say(\"halt\")\nmove_to(home)\nwait 3 s\nsay(\"clear\")\nlook_around()",
        "Duty/Rest",
        "Duty/Back | history deep",
        "Stunned",
        "Round > Rest: after 10 s",
        "Duty > Stunned: on hit | suspend",
        "Stunned > Back: after 20 s",
        "Stunned > Duty: on go",
    ]));
    game.tick(1.0);
    assert_eq!(game.on("hit"), "cancel move_to, suspend Round, suspend Duty, +Stunned");
    game
}

#[test]
fn a_stunned_guard_carries_on_where_it_was_and_does_not_bark_again() {
    let mut game = stunned_in_mid_sequence();
    assert_eq!(game.tick(20.0), "-Stunned, resume Duty, resume Round, start move_to (0 0 0)");
    game.done("move_to");
    game.tick(2.0);

    assert_eq!(game.on("hit"), "suspend Round, suspend Duty, +Stunned");
    assert_eq!(game.tick(20.0), "-Stunned, resume Duty, resume Round");
    assert_eq!([game.tick(0.9), game.tick(0.1)], ["", "say clear, start look_around"]);
    assert_eq!([game.tick(5.9), game.tick(0.1)], ["", "cancel look_around, -Round, +Rest"]);
}

#[test]
fn a_suspended_state_that_is_entered_without_history_starts_afresh() {
    let story = stunned_in_mid_sequence().on("go");
    assert_eq!(story, "-Stunned, +Duty, say on duty, +Round, say halt, start move_to (0 0 0)");
}

#[test]
fn a_reported_point_feeds_the_next_action() {
    let sketch = machine(&["Hide | do find_cover()\nmove_to(cover)"]);
    let sketch = sketch.entry("cover", EntryKind::Memory(Variable::Point([0.0; 3])));
    let action = Action { lasting: true, parameters: Vec::new(), reports: vec![sketch.id("cover")] };
    let mut game = Game::started(&sketch.entry("find_cover", EntryKind::Action(action)));
    assert_eq!(game.report("find_cover", Outcome::Done, &[[3.0, 4.0, 0.0].into()]).tick(0.1), "start move_to (3 4 0)");
}

#[test]
fn a_second_noise_redirects_a_move_only_if_its_argument_is_live() {
    let play = |activity: &str| {
        let sketch = machine(&["Idle", &format!("Check | do {activity}"), "Idle > Check: on bang", "Check >: on bang"]);
        let carries = vec![sketch.id("home")];
        let mut game = Game::started(&sketch.entry("bang", EntryKind::Event { carries }));
        let mut bang = |x| game.post("bang", &[Value::Point([x, 0.0, 0.0])]).tick(0.1);
        assert_eq!(bang(1.0), "-Idle, +Check, start move_to (1 0 0)");
        [bang(2.0), bang(2.0)]
    };
    assert_eq!(play("move_to(live home)"), ["update move_to (2 0 0)", ""]);
    assert_eq!(play("move_to(home)"), ["", ""]);
}

#[test]
fn a_held_token_is_released_exactly_once_however_the_attack_ends() {
    let attack = "hold token()\nswing()";
    let direct = machine(&[&format!("Attack | do {attack}"), "Flee", "Attack > Flee: on hit"]);
    let nested = machine(&["Attack | do run Moves", "Flee", "Attack > Flee: on hit"]);
    let nested = nested.tree("Moves", &[format!("Swing = do {attack}")]).deciding(Decides::Once);
    for sketch in [direct, nested].map(|sketch| sketch.lasting(&["token", "swing"])) {
        let attacking = || Game::started(&sketch);

        let mut game = attacking();
        assert_eq!([game.done("swing"), game.on("hit"), game.stop()], ["cancel token", "-Attack, +Flee", "-Flee"]);
        let mut game = attacking();
        assert_eq!([game.failed("swing"), game.stop()], ["cancel token", "-Attack"]);
        let mut game = attacking();
        assert_eq!([game.on("hit"), game.stop()], ["cancel swing, cancel token, -Attack, +Flee", "-Flee"]);
        let mut game = attacking();
        assert_eq!([game.stop(), game.stop(), game.tick(1.0)], ["cancel swing, cancel token, -Attack", "", ""]);
    }
}
