//! An agent at rest compares bits where a full tick compares numbers. The reference test covers the rest of shortcuts.

use wits_sketch::machine;

use crate::game::{Game, load};

#[test]
fn every_comparison_agrees_with_arithmetic_at_its_edges() {
    type Sign = (&'static str, fn(f32, f32) -> bool);
    let signs: [Sign; 6] = [
        ("<", |a, b| a < b),
        ("<=", |a, b| a <= b),
        (">", |a, b| a > b),
        (">=", |a, b| a >= b),
        ("==", |a, b| a == b),
        ("!=", |a, b| a != b && !a.is_nan() && !b.is_nan()),
    ];
    for ((sign, holds), bound) in signs.into_iter().flat_map(|it| [0.0_f32, -0.0, 2.5, -2.5].map(|bound| (it, bound))) {
        let (plain, mirrored) =
            (format!("A > B: seen and gap {sign} {bound}"), format!("A > B: seen and {bound} {sign} gap"));
        let [plain, mirrored] = [plain, mirrored].map(|arrow| load(&machine(&["A", "B", &arrow])));
        let edges = [bound, bound.next_up(), bound.next_down(), f32::MAX, f32::INFINITY, f32::NAN, 0.0, 1.0];
        for value in edges.into_iter().flat_map(|edge| [edge, -edge]) {
            for (program, expected) in [(&plain, holds(value, bound)), (&mirrored, holds(bound, value))] {
                let mut game = Game::seeded(program, 0);
                game.start();
                let story = game.set("seen", true).set("gap", value).tick(1.0);
                assert_eq!(story == "-A, +B", expected, "{value} {sign} {bound}, or its mirror");
            }
        }
    }
}

#[test]
fn a_loop_that_begins_at_rest_is_a_fault_as_in_a_full_tick() {
    let sketch = machine(&["A | entry say(\"a\")", "B", "A > B: seen", "B > A: seen"]);
    let [resting, awake] = [false, true].map(|explains| {
        let mut game = Game::started(&sketch);
        game.output.set_explaining(explains);
        (game.set("seen", true).tick(1.0), game.output.faults().len(), game.agent.save().to_bytes())
    });
    assert_eq!((resting.1, &resting), (1, &awake));
}
