//! Fuzzy rules and their centroids.

use wits_model::rules::Mode;
use wits_model::{EntryKind, Range, Variable};
use wits_runtime::Value;
use wits_sketch::Sketch;

use crate::game::Game;

fn fuzzy(lines: &[impl AsRef<str>]) -> Sketch {
    let mood = Variable::Number { default: 0.0, unit: String::new(), range: Some(Range { min: 0.0, max: 10.0 }) };
    Sketch::new().entry("mood", EntryKind::Memory(mood)).rules("Main", Mode::Fuzzy, lines)
}

fn number(game: &Game, name: &str) -> f32 {
    game.get(name).as_number().unwrap()
}

/// The values are those of fuzzylite 6.0.
#[test]
fn the_sample_gives_the_aggression_that_another_engine_does() {
    let sample = wits_project::samples().iter().find(|sample| sample.name == "fuzzy-aggression").unwrap();
    let mut game = Game::started(&Sketch { project: sample.project() });
    let cases = [(10, 3, 0.172), (28, 10, 0.381), (50, 25, 0.5), (65, 12, 0.669), (90, 2, 0.828), (100, 18, 0.592)];
    for (health, distance, expected) in cases {
        game.set("health", health as f32).set("distance", distance as f32).tick(0.1);
        let found = number(&game, "aggression");
        assert!((found - expected).abs() < 0.003, "{found} at {health}, {distance}");
    }
}

#[test]
fn and_is_the_least_or_the_most_and_hedges_square_and_root() {
    let mut game = Game::new(&fuzzy(&[
        "far = set gap: 0 4 _ _",
        "well = set health: 0 100 _ _",
        "s = seen",
        "both = all <- far well",
        "either = any <- far well",
        "neither = not <- far well",
        "Very = rule <- very:far",
        "Somewhat = rule <- somewhat:far",
        "Crisp = rule <- well s",
        "known = fact <- Very Somewhat",
        "Next = do tries = degree <- known",
    ]));
    game.set("gap", 1.0).set("health", 75.0).start();
    let degrees = ["all", "any", "not", "Very", "Somewhat", "Crisp", "known"].map(|node| game.degree(node));
    assert_eq!(degrees, [0.25, 0.75, 0.25, 0.0625, 0.5, 0.0, 0.5]);
    assert_eq!((game.get("known"), number(&game, "tries")), (Value::Flag(true), 0.5));
    game.reload().set("seen", true).tick(0.1);
    assert_eq!(game.degree("Crisp"), 0.75);
}

#[test]
fn with_no_rule_that_applies_the_output_is_its_default_in_every_tick() {
    let lines = [
        "far = set gap: 5 9 _ _",
        "R = rule <- far",
        "high = set: 6 8 8 10 <- R",
        "o = output mood else alarm / 5 <- high",
    ];
    let mut game = Game::started(&fuzzy(&lines));
    let moods = [0.0, 9.0, 9.0, f32::NAN].map(|gap| {
        game.set("gap", gap).set("mood", 1.0).tick(0.1);
        number(&game, "mood")
    });
    assert_eq!(moods, [2.0, 8.0, 8.0, 2.0]);
}

#[test]
fn a_memory_with_no_range_is_weighed_as_far_as_its_sets_reach() {
    let lines = ["R = rule", "big = set: 100 130 _ _ <- R", "o = output tries else 0 <- big"];
    assert_eq!(number(&Game::started(&fuzzy(&lines)), "tries"), 120.0);
}

#[test]
fn the_exact_centroid_is_what_fine_sampling_comes_to() {
    let mut random = fastrand::Rng::with_seed(9);
    for _ in 0..150 {
        let (mut lines, mut sets) = (Vec::new(), Vec::new());
        for n in 0..random.usize(1..=5) {
            let mut corners = [(); 4].map(|()| f64::from(random.i8(-2..=12)));
            corners.sort_by(f64::total_cmp);
            corners[3] += f64::from(corners[0] == corners[3]);
            let (rises, falls, height) = (random.u8(..5) > 0, random.u8(..5) > 0, f64::from(random.u8(..=8)) / 8.0);
            let edge =
                |has: bool, at: usize| if has { format!("{} {}", corners[at], corners[at + 1]) } else { "_ _".into() };
            lines.push(format!("i{n} = set {height}: 0 1 _ _"));
            lines.push(format!("R{n} = rule <- i{n}"));
            lines.push(format!("s{n} = set: {} {} <- R{n}", edge(rises, 0), edge(falls, 2)));
            sets.push(move |x: f64| {
                let up = if rises { (x - corners[0]) / (corners[1] - corners[0]) } else { 1.0 };
                let down = if falls { (corners[3] - x) / (corners[3] - corners[2]) } else { 1.0 };
                up.min(down).min(height)
            });
        }
        lines.push(format!(
            "o = output mood else 3 <- {}",
            String::from_iter((0..sets.len()).map(|n| format!("s{n} ")))
        ));
        let samples = (0..20_000).map(|n| (f64::from(n) + 0.5) / 2000.0);
        let samples = samples.map(|x| (x, sets.iter().map(|set| set(x)).fold(0.0, f64::max)));
        let (area, moment) = samples.fold((0.0, 0.0), |(area, moment), (x, y)| (area + y, moment + x * y));
        let (expected, found) =
            (if area > 0.0 { moment / area } else { 3.0 }, number(&Game::started(&fuzzy(&lines)), "mood"));
        assert!((f64::from(found) - expected).abs() < 1e-4, "{found} is not {expected}: {lines:#?}");
    }
}
