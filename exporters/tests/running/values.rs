use wits_model::{EntryKind, Range, Variable};
use wits_runtime::{Fault, InputError, Type, Value};
use wits_sketch::machine;

use crate::game::Game;

/// Writes an expression to `tries` at every tick.
fn working_out(code: &str) -> Game {
    Game::started(&machine(&["A", &format!("A >: always | steps tries = {code}")]))
}

#[test]
fn arithmetic_and_points() {
    for (code, right) in [
        ("1 + 2 * 3 - -4", 11.0),
        ("7 % 4 + 250 ms", 3.25),
        ("clamp(9, 0, 5) + min(1, 2) + max(1, 2) + abs(-3)", 11.0),
        ("floor(-1.5) + round(2.5)", 1.0),
        ("distance(point(1, 1, 1), point(4, 5, 1))", 5.0),
        ("(point(1, 2, 3) * 2 - point(1, 1, 1)).z", 5.0),
        ("direction(home, point(0, -7, 0)).y", -1.0),
        ("length(direction(home, home))", 0.0),
        ("angle(point(1, 0, 0), point(0, 2, 0))", 90.0),
        ("length(flat(point(3, 4, 9)))", 5.0),
    ] {
        assert_eq!(working_out(code).get("tries"), Value::Number(right), "{code}");
    }
}

#[test]
fn dividing_by_zero_gives_zero_and_a_fault() {
    let game = working_out("1 + 5 / gap");
    assert_eq!(game.get("tries"), Value::Number(1.0));
    assert!(matches!(game.output.faults(), [Fault::DividedByZero { .. }]));
}

#[test]
fn every_comparison_with_nan_is_false() {
    for test in ["<", "<=", ">", ">=", "==", "!="] {
        let mut game = Game::new(&machine(&["A", "B", &format!("A > B: gap {test} 1")]));
        assert_eq!(game.set("gap", f32::NAN).start(), "+A", "{test}");
    }
}

#[test]
fn queries_count_filter_and_rank_records() {
    let pile = |thing, range: f32, amount: f32| [Value::Entity(Some(thing)), range.into(), amount.into()];
    let cells = [pile(1, 2.0, 0.0), pile(2, 9.0, 4.0), pile(3, 5.0, 1.0), pile(4, 5.0, 7.0)].concat();
    for (code, right) in [
        ("count(piles)", 4.0),
        ("count(piles where amount > 0)", 3.0),
        ("best(piles where amount > 0 by lowest distance).amount", 1.0),
        ("best(piles by highest amount / distance).amount", 7.0),
        ("best(piles where distance > 3).distance", 9.0),
        ("best(piles where distance > 99).distance", 0.0),
    ] {
        let mut game = working_out(code);
        game.agent.set_list(game.program.list("piles").unwrap(), &cells).unwrap();
        game.tick(0.0);
        assert_eq!(game.get("tries"), Value::Number(right), "{code}");
    }
}

#[test]
fn memory_is_clamped_to_its_range() {
    let fear = Variable::Number { default: 5.0, unit: String::new(), range: Some(Range { min: 0.0, max: 10.0 }) };
    let sketch = machine(&["A", "A >: on hit | steps fear += gap"]).entry("fear", EntryKind::Memory(fear));
    let mut game = Game::started(&sketch);
    for (gap, right) in [(99.0, 10.0), (-3.0, 7.0), (-99.0, 0.0)] {
        game.set("gap", gap).on("hit");
        assert_eq!(game.get("fear"), Value::Number(right));
    }
}

#[test]
fn a_game_can_override_a_setting_for_one_agent() {
    let mut game = Game::started(&machine(&["A", "B", "A > B: after alarm"]));
    let mut hasty = Game::seeded(&game.program, 0);
    hasty.set("alarm", 2.0).start();
    assert_eq!([game.tick(2.0), hasty.tick(2.0)], ["", "-A, +B"]);
}

#[test]
fn input_that_does_not_fit_is_refused() {
    let mut game = working_out("gap + count(piles)");
    let (gap, piles) = (game.program.value("gap").unwrap(), game.program.list("piles").unwrap());
    assert_eq!(game.agent.set(gap, true), Err(InputError::WrongType { expected: Type::Number }));
    assert!(game.agent.set(game.program.value("weather").unwrap(), Value::Choice(3)).is_err());
    let pile = [Value::Entity(None), 1.0.into(), 1.0.into()];
    assert_eq!(game.agent.set_list(piles, &pile[..2]), Err(InputError::WrongCount { found: 2, expected: 3 }));
    assert_eq!(game.agent.set_list(piles, &pile.repeat(9)), Err(InputError::TooManyRecords { found: 9, most: 8 }));

    for dt in [-1.0, f64::NAN] {
        game.tick(dt);
        assert_eq!((game.output.faults(), game.agent.time()), (&[Fault::BadDt][..], 0.0));
    }
    assert_eq!([game.tick(f64::INFINITY), game.tick(f64::MAX)], ["", ""]);
}

#[test]
fn a_probe_gives_each_part_of_a_condition_with_its_text() {
    let sketch = machine(&["A", "B", "A > B: seen and gap < 8"]);
    let mut game = Game::started(&sketch);
    game.set("gap", 3.0);
    let probe = game.agent.probe(sketch.id("A → B").to_bits()).unwrap();
    let parts: Vec<_> = probe.parts.iter().map(|part| (&probe.text[part.span.clone()], part.value)).collect();
    let (no, yes) = (Value::Flag(false), Value::Flag(true));
    assert_eq!(
        parts,
        [("seen and gap < 8", no), ("seen", no), ("gap < 8", yes), ("gap", 3.0.into()), ("8", 8.0.into())]
    );
}
