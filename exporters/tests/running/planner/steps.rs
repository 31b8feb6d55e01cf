//! Carrying a plan out, and mending it.

use wits_runtime::{Outcome, Trace, Value};

use super::{CELLAR, HALL, YARD, soldier_with, vocabulary};
use crate::game::Game;

const STAB: &str = "Stab | needs at == enemy_room | effects dead = true | cost 5 | do stab()";

#[test]
fn from_another_room_with_an_empty_gun_it_moves_loads_and_fires_last() {
    let mut game = Game::new(&soldier_with(&[]));
    assert_eq!(game.start(), "Move, start walk_to Choice(2)");
    assert_eq!((game.plan().as_str(), game.goal()), ("Move cellar, Load, Fire", Some("Kill")));
    assert_eq!(Vec::from_iter(game.mind().steps.iter().map(|step| step.cost)), [2.0, 1.0, 1.0]);
    assert_eq!(game.tick(1.0), "");
    assert_eq!(game.set("at", CELLAR).done("walk_to"), "Load, start load");
    assert_eq!(game.done("load"), "Fire, start fire");
    assert_eq!((game.leaves(), game.mind().current), ("Fire".to_owned(), 2));
    assert_eq!(game.set("dead", true).done("fire"), "");
    assert!(matches!(game.output.trace().last(), Some(Trace::Turned(_, false))));
    assert_eq!((game.goal(), game.agent.next_deadline()), (None, None));
}

#[test]
fn the_plan_is_the_cheapest_by_the_given_costs() {
    let plan = |cost: &str| Game::started(&soldier_with(&[&STAB.replace('5', cost)])).plan();
    assert_eq!(plan("2.1"), "Move cellar, Load, Fire");
    assert_eq!([plan("1.9"), plan("gap - 3")], ["Move cellar, Stab"; 2]);
}

#[test]
fn a_step_that_fails_leads_to_a_new_plan_and_is_left_out_for_a_time() {
    let mut game = Game::new(&soldier_with(&[STAB]));
    game.set("at", CELLAR).start();
    assert_eq!(game.failed("load"), "Stab, start stab");
    assert_eq!(game.agent.view().cooldowns, [(game.agent.view().cooldowns[0].0, 5.0)]);
    assert_eq!(game.name(game.agent.view().cooldowns[0].0), "Load");
    game.tick(1.0);
    assert_eq!((game.failed("stab").as_str(), game.agent.next_deadline()), ("", Some(4.0)));
    assert_eq!([game.tick(3.9), game.tick(0.1)], ["", "Load, start load"]);
}

#[test]
fn only_the_option_that_failed_is_left_out() {
    let lines = ["Move | each room | effects at = room | do walk_to(room)", "Out | goal at != hall"];
    let mut game = Game::started(&vocabulary().planner("Main", &lines));
    assert_eq!(game.plan(), "Move yard");
    assert_eq!(game.failed("walk_to"), "Move, start walk_to Choice(2)");
}

#[test]
fn effects_on_memory_are_made_when_the_step_is_done_and_those_on_senses_never() {
    let mut game = Game::new(&soldier_with(&[]));
    game.set("at", CELLAR).start();
    assert_eq!([game.get("loaded"), game.get("dead")], [Value::Flag(false); 2]);
    game.done("load");
    assert_eq!(game.get("loaded"), Value::Flag(true));
    // The shot has missed. Senses get a tick to catch up.
    assert_eq!([game.done("fire"), game.tick(0.0)], ["", "Load, start load"]);
    assert_eq!([game.get("loaded"), game.get("dead")], [Value::Flag(false); 2]);
}

#[test]
fn a_step_whose_needs_lapse_is_cancelled_once_before_the_next_starts() {
    let mut game = Game::new(&soldier_with(&[]));
    game.set("at", CELLAR).set("loaded", true).start();
    assert_eq!(game.set("enemy_room", YARD).tick(0.0), "cancel fire, Move, start walk_to Choice(1)");
    // The needs of the running step hold, and those of a later one do not.
    assert_eq!(game.set("enemy_room", HALL).tick(0.0), "cancel walk_to, Move, start walk_to Choice(0)");
    assert_eq!(game.stop(), "cancel walk_to");
}

#[test]
fn a_running_step_that_heads_the_new_plan_goes_on_however_long_the_search_takes() {
    for budget in ["* | budget 1", "* | budget 100"] {
        let mut game = Game::new(&soldier_with(&[budget]));
        game.set("loaded", true).start();
        game.think();
        assert_eq!(game.plan(), "Move cellar, Fire");
        assert_eq!([game.set("loaded", false).tick(0.0), game.think()], ["", ""]);
        assert_eq!(game.plan(), "Move cellar, Load, Fire");
    }
}

#[test]
fn of_equally_cheap_plans_it_takes_one_that_begins_with_the_running_step_or_else_the_first_operator() {
    let mut game = Game::new(&soldier_with(&[]));
    game.set("at", CELLAR).start();
    assert_eq!([game.set("at", HALL).tick(0.0), game.plan()], ["", "Load, Move cellar, Fire"]);
    assert_eq!(Game::started(&soldier_with(&[])).plan(), "Move cellar, Load, Fire");
}

#[test]
fn a_committed_step_is_not_replaced() {
    let lines = [
        "Stab | needs seen | effects dead = true | do stab() | committed",
        "Hide | effects heard = false | do hide()",
        "Kill | goal dead",
        "Quiet | goal not heard | priority 1",
    ];
    let mut game = Game::new(&vocabulary().planner("Main", &lines));
    game.set("seen", true).start();
    assert_eq!(game.set("seen", false).set("heard", true).tick(1.0), "");
    assert_eq!(game.failed("stab"), "Hide, start hide");
}

#[test]
fn one_operator_can_follow_itself_in_the_same_tick_and_instant_steps_take_a_tick_each() {
    let counting = |activity| [format!("Count | effects tries += 1 | do {activity}"), "Three | goal tries >= 3".into()];
    let mut game = Game::started(&vocabulary().planner("Main", &counting("load()")));
    assert_eq!([(); 3].map(|()| game.done("load")), ["Count, start load", "Count, start load", ""]);
    let mut game = Game::started(&vocabulary().planner("Main", &counting("")));
    for count in [1.0, 2.0, 3.0, 3.0] {
        assert_eq!(game.get("tries"), Value::Number(count));
        game.tick(0.0);
    }
}

#[test]
fn a_search_keeps_to_its_budget_and_shows_nothing_that_it_imagines() {
    let lines = ["* | budget 4", "Count | effects tries += 1 | do load()", "Ten | goal tries == 10"];
    let mut game = Game::started(&vocabulary().planner("Main", &lines));
    for looked in [4, 8] {
        assert_eq!((game.mind().searching, game.get("tries")), (Some(looked), Value::Number(0.0)));
        assert!(game.output.trace().is_empty() && game.agent.next_deadline() < Some(0.001));
        game.tick(0.0);
    }
    assert_eq!((game.mind().searching, game.mind().steps.len()), (None, 10));
}

#[test]
fn a_plan_that_the_world_has_outrun_during_its_search_is_never_begun() {
    let mut game = Game::started(&soldier_with(&["* | budget 1"]));
    game.set("at", YARD).set("enemy_room", YARD);
    assert_eq!(game.think(), "Load, start load");
    assert_eq!(game.report("load", Outcome::Done, &[]).tick(0.0), "Fire, start fire");
}
