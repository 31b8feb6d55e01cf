//! What a neural net chooses, and when.

use wits_model::Edit;
use wits_model::tree::Decides;
use wits_runtime::{Outcome, Value};
use wits_sketch::Sketch;

use crate::behaviours::watched;
use crate::edits::moved;
use crate::game::Game;

fn net(lines: &[&str]) -> Sketch {
    Sketch::new().lasting(&["a", "b"]).net("Main", lines)
}

fn by_sight(marks: &str) -> Sketch {
    net(&["in seen", &format!("out A | 0 -1 | a(){marks}"), "out B | 0 1 | b()"])
}

#[test]
fn a_hidden_layer_works_out_exclusive_or() {
    let hidden = ["hidden 1 | 3 3 3", "hidden 1 | -3 3 3"];
    let sketch = net(&[&["in seen", "in heard"], &hidden[..], &["out Same | 0", "out Differ | -1 1 -1"]].concat());
    let mut game = Game::started(&sketch);
    for (seen, heard) in [(false, false), (false, true), (true, false), (true, true)] {
        game.set("seen", seen).set("heard", heard).tick(0.0);
        assert_eq!(game.leaves(), if seen == heard { "Same" } else { "Differ" });
    }
}

#[test]
fn inputs_are_scaled_within_their_ranges_and_outputs_are_shown_as_shares() {
    let sketch = net(&["in gap | 10 20", "hidden 1 | 0.5 0.25", "out A | 0 1 | a()", "out B | 0 0 | b()"]);
    let mut game = watched(&sketch);
    game.set("gap", 30.0).start();
    game.reload();
    let level = 0.75f32.tanh();
    assert_eq!(game.degree("gap"), 1.0);
    assert!((game.degree("Neuron 1.1") - level).abs() < 1e-6);
    assert!((game.degree("A") - 1.0 / (1.0 + (-level).exp())).abs() < 1e-6);
    assert!((game.degree("A") + game.degree("B") - 1.0).abs() < 1e-6);
    let input = game.agent.view().degrees[0].0;
    assert_eq!(game.agent.probe(input).unwrap().value, Value::Number(30.0));
    for (number, level) in [(17.5, 0.5), (-1000.0, -1.0), (f32::NAN, 0.0), (f32::INFINITY, 0.0)] {
        game.set("gap", number).tick(0.0);
        assert_eq!(game.degree("gap"), level);
    }
}

#[test]
fn the_first_of_equals_wins_and_a_sum_that_overflows_still_compares() {
    assert_eq!(Game::started(&net(&["out A | 0", "out B | 1", "out C | 1"])).leaves(), "B");
    let mut game = watched(&net(&["in gap", "in gap + 0", "out A | 0 -3e38 -3e38", "out B | -5"]));
    game.set("gap", 9.0).start();
    assert_eq!((game.leaves().as_str(), game.degree("A"), game.degree("B")), ("B", 0.0, 1.0));
    game.set("gap", -9.0).tick(0.0);
    assert_eq!((game.leaves().as_str(), game.degree("A"), game.degree("B")), ("A", 1.0, 0.0));
}

#[test]
fn an_output_holds_the_floor_as_a_leaf_does() {
    let mut game = Game::new(&by_sight(""));
    assert_eq!([game.start(), game.tick(1.0), game.done("a"), game.tick(0.0)], ["A, start a", "", "", "A, start a"]);
    assert_eq!(game.reload().set("seen", true).tick(1.0), "cancel a, B, start b");

    let mut game = Game::started(&by_sight(" | committed"));
    assert_eq!([game.set("seen", true).tick(1.0), game.done("a"), game.tick(0.0)], ["", "", "B, start b"]);

    let mut game = Game::started(&by_sight("").deciding(Decides::Every("2 s".into())));
    assert_eq!([game.set("seen", true).tick(1.0), game.reload().tick(1.0)], ["", "cancel a, B, start b"]);

    let mut game = Game::started(&by_sight("").deciding(Decides::Once));
    assert_eq!([game.set("seen", true).tick(1.0), game.failed("a")], ["", ""]);
    assert_eq!(game.reload().agent.outcome(), Some(Outcome::Failed));
}

#[test]
fn an_output_runs_on_through_an_edit_of_the_net_unless_it_is_deleted() {
    let sketch = net(&["in heard", "in seen", "out A | 0 0 -1 | a()", "out B | 0 0 1 | b()"]);
    let mut game = watched(&sketch);
    game.start();
    let input = wits_model::Id::from_bits(game.agent.view().degrees[0].0);
    assert!(moved(&mut game, &sketch.edited([Edit::Remove(vec![input])])).0.is_whole());
    assert_eq!(game.tick(1.0), "");
    assert_eq!(moved(&mut game, &sketch.edited([Edit::Remove(vec![sketch.id("A")])])).1, ["a"]);
    assert_eq!(game.tick(1.0), "B, start b");
}
