//! Which goal is pursued, and what is told of those with no plan.

use wits_exporters::{Format, Names, export_as};
use wits_model::{EntryKind, Range, Variable};
use wits_runtime::{Outcome, PlanView, Value};

use super::{CELLAR, soldier_with, vocabulary};
use crate::game::Game;

const SAFE: &str = "Safe | goal not seen | wanted health < 30 | priority 5";

fn lacking(game: &Game) -> Vec<(&str, usize)> {
    game.mind().lacking.iter().map(|lack| (game.name(lack.node), lack.clause)).collect()
}

#[test]
fn a_higher_goal_takes_over_while_it_is_wanted_and_unmet() {
    let sketch = soldier_with(&[SAFE, "Hide | effects seen = false | do hide()"]);
    let mut game = Game::new(&sketch);
    game.set("health", 100.0).set("seen", true).start();
    let wanted = |game: &Game| game.agent.probe(PlanView::wanted(sketch.id("Safe").to_bits())).unwrap();
    assert_eq!((wanted(&game).text.as_str(), wanted(&game).value), ("health < 30", Value::Flag(false)));
    assert_eq!(game.set("health", 10.0).tick(0.0), "cancel walk_to, Hide, start hide");
    assert_eq!(game.agent.view().path, ["Safe", "Hide"].map(|name| sketch.id(name).to_bits()));
    assert_eq!(game.set("health", 90.0).tick(0.0), "cancel hide, Move, start walk_to Choice(2)");
    game.set("health", 10.0).tick(0.0);
    assert_eq!(game.set("seen", false).tick(0.0), "cancel hide, Move, start walk_to Choice(2)");
}

#[test]
fn a_goal_of_equal_priority_waits_its_turn() {
    let lines = [
        "Quiet | goal not heard",
        "Kill | goal dead",
        "Hide | effects heard = false",
        "Stab | effects dead = true | do stab()",
    ];
    let mut game = Game::started(&vocabulary().planner("Main", &lines));
    assert_eq!((game.set("heard", true).tick(0.0).as_str(), game.goal()), ("", Some("Kill")));
}

#[test]
fn a_goal_with_no_plan_tells_what_nothing_can_bring_about_and_leaves_the_turn_to_the_next() {
    let hide = "Hide | needs not loaded and gap > 5 | effects seen = false | do hide()";
    let mut game = Game::new(&soldier_with(&[SAFE, hide, "Peek | effects seen = true"]));
    game.set("seen", true).start();
    assert_eq!(game.goal(), Some("Kill"));
    assert_eq!(lacking(&game), [("Safe", 0), ("Hide", 1)]);
    assert_eq!(game.set("gap", 6.0).tick(0.0), "cancel walk_to, Hide, start hide");
    assert!(game.mind().without_plan.is_empty());
}

/// Every clause has a supplier, and it takes ten states to find that no order works.
const FUTILE: [&str; 3] = [
    "* | budget 2",
    "Count | needs tries < 18 and gap < 50 | effects tries += 2",
    "Odd | goal tries == 7 | priority 1",
];

#[test]
fn a_goal_with_no_plan_is_searched_again_only_when_something_that_matters_changes() {
    let mut game = Game::started(&vocabulary().planner("Main", &FUTILE));
    game.think();
    assert_eq!((game.mind().without_plan.len(), lacking(&game)), (1, vec![]));
    game.set("gap", 20.0).set("health", 3.0).tick(9.0);
    assert_eq!(game.mind().searching, None);
    game.set("tries", 1.0).tick(0.0);
    assert_eq!(game.think(), "Count");
}

#[test]
fn a_restless_world_keeps_no_lower_goal_from_being_reached() {
    let drain = "Drain | needs health > 200 | effects health -= 1\ntries = 7";
    let mut game = Game::started(&soldier_with(&[&FUTILE[..], &[drain]].concat()));
    game.set("at", CELLAR);
    let mut told = String::new();
    for tick in 0..40 {
        told += &game.set("health", tick as f32).tick(0.1);
        if game.leaves() == "Load" {
            game.report("load", Outcome::Done, &[]);
        }
    }
    assert_eq!(told, "Load, start loadFire, start fire");
}

#[test]
fn running_out_of_room_is_a_fault_and_shows_in_the_view() {
    let lines =
        |room| [format!("* | room {room}"), "Count | effects tries += 1".into(), "Ten | goal tries == 10".into()];
    assert_eq!(Game::new(&vocabulary().planner("Main", &lines(11))).start(), "Count");
    let mut game = Game::new(&vocabulary().planner("Main", &lines(10)));
    assert_eq!(game.start(), "The search for a plan for Ten ran out of room. Give its planner more room.");
    assert_eq!((game.tick(1.0).as_str(), game.mind().out_of_room), ("", true));
    assert_eq!((game.set("tries", 1.0).tick(0.0).as_str(), game.mind().out_of_room), ("Count", false));
}

#[test]
fn an_effect_serves_what_a_range_makes_of_it() {
    let range = Some(Range { min: 0.0, max: 10.0 });
    let sketch =
        vocabulary().entry("fuel", EntryKind::Memory(Variable::Number { default: 0.0, unit: String::new(), range }));
    let sketch = sketch.planner("Main", &["Fill | effects fuel = 99 | do load()", "Full | goal fuel == 10"]);
    assert_eq!(Game::started(&sketch).plan(), "Fill");
}

#[test]
fn tallies_and_the_operators_of_other_goals_take_no_room() {
    let lines = [
        "* | room 3",
        "Fidget | effects gap += 1 | cost 0",
        "Show | effects seen = true\ntries += 1 | cost 0",
        "Stab | needs seen | effects dead = true | do stab()",
        "Kill | goal dead | priority 1",
        "Far | goal gap > 9",
    ];
    let mut game = Game::new(&vocabulary().planner("Main", &lines));
    assert_eq!((game.start().as_str(), game.get("tries")), ("Show", Value::Number(1.0)));
}

#[test]
fn once_it_is_done_when_a_goal_is_reached_or_none_is_unmet_and_fails_when_none_has_a_plan() {
    let sketch = soldier_with(&["* | once"]);
    let (mut won, mut idle, mut stuck) = (Game::started(&sketch), Game::new(&sketch), Game::started(&sketch));
    assert_eq!((won.agent.outcome(), won.set("dead", true).tick(0.0).as_str()), (None, "cancel walk_to"));
    idle.set("dead", true).start();
    stuck.failed("walk_to");
    let outcomes = [won, idle, stuck].map(|mut game| game.reload().agent.outcome());
    assert_eq!(outcomes, [Outcome::Done, Outcome::Done, Outcome::Failed].map(Some));
}

#[test]
fn the_json_export_has_it_in_words() {
    let text = export_as(&soldier_with(&[SAFE]).project, Format::Json, Names::Keep, "soldier").unwrap();
    let whole: serde_json::Value = serde_json::from_slice(&text).unwrap();
    let graph = &whole["graphs"][0];
    assert_eq!(
        [&graph["kind"], &graph["operators"][0]["each"], &graph["goals"][1]["wanted"]],
        ["planner", "room", "health < 30"]
    );
    assert_eq!(graph["operators"][2]["effects"], serde_json::json!(["dead = true", "loaded = false"]));
}
