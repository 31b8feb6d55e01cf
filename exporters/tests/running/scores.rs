//! Votes, and the three ways of using scores.

use wits_model::rules::{Filter, Mode, Scoring};
use wits_model::{EntryKind, Variable};
use wits_runtime::Value;
use wits_sketch::Sketch;

use crate::game::{Game, load};

const VOTES: [&str; 2] = ["far = vote gap: 0 0, 10 1", "close = vote gap: 0 1, 10 0"];

fn scored(scoring: Scoring, lines: &[&str]) -> Sketch {
    Sketch::new().lasting(&["a", "b"]).rules("Main", Mode::Score(scoring), &[&VOTES, lines].concat())
}

#[test]
fn a_curve_joins_its_points_and_is_level_beyond_them() {
    let mut game = Game::started(&scored(Scoring::Highest, &["bump = vote gap: 2 0.25, 4 0.75, 4 0, 6 0.5"]));
    let cases = [(-9.0, 0.25), (3.0, 0.5), (4.0, 0.75), (5.0, 0.25), (f32::INFINITY, 0.5), (f32::NAN, 0.0)];
    for (gap, degree) in cases {
        game.set("gap", gap).tick(0.1);
        assert_eq!(game.degree("bump"), degree, "at {gap}");
    }
}

#[test]
fn a_score_is_the_weighted_mean_of_its_votes() {
    let lines = [
        "sight = vote seen: 0 0, 1 1",
        "Mean = rule <- far*3 sight",
        "Against = rule <- far*-1",
        "Veto = rule | product <- far sight",
        "Tuned = rule <- far*alarm close*0",
        "Bare = rule",
        "Added = rule | sum <- far*6 sight*-1",
    ];
    let mut game = Game::started(&scored(Scoring::Highest, &lines));
    let scores = |game: &Game| ["Mean", "Against", "Veto", "Tuned", "Bare"].map(|rule| game.degree(rule));
    game.set("gap", 2.5).tick(0.1);
    assert_eq!((scores(&game), game.degree("Added")), ([0.1875, 0.75, 0.0, 0.25, 0.0], 2.5));
    game.set("seen", true).tick(0.1);
    assert_eq!(scores(&game), [0.4375, 0.75, 0.5, 0.25, 0.0]);
}

#[test]
fn the_highest_score_wins_once_it_beats_the_incumbent_and_its_bonus() {
    let walk = |bonus: &str, activities: [&str; 2]| {
        let lines = [format!("Club = do {} <- close", activities[0]), format!("Bow = do {} <- far", activities[1])];
        let mut game = Game::started(&scored(Scoring::Highest, &[&lines[0], &lines[1]]).margin(bonus));
        [5.0, 5.5, 6.5, 4.5, 3.5].map(|gap| {
            game.reload().set("gap", gap).tick(0.1);
            game.leaves()
        })
    };
    assert_eq!(walk("", ["a()", "b()"]), ["Club", "Bow", "Bow", "Club", "Club"]);
    assert_eq!(walk("0.2", ["a()", "b()"]), ["Club", "Club", "Bow", "Bow", "Club"]);
    assert_eq!(walk("0.2", ["tries = 1", "tries = 2"]), ["Club", "Club", "Bow", "Bow", "Club"]);
}

#[test]
fn a_rule_that_does_not_match_has_no_score_and_one_with_no_votes_is_the_last_resort() {
    let mut game = Game::started(&scored(Scoring::Highest, &["s = seen", "Idle = do a()", "Bow = do b() <- far s"]));
    game.set("gap", 10.0).tick(0.1);
    assert_eq!((game.leaves(), game.degree("Bow")), ("Idle".to_owned(), 0.0));
    assert_eq!(game.set("seen", true).tick(0.1), "cancel a, Bow, start b");
}

#[test]
fn draws_follow_the_scores_and_last_until_the_activity_ends_or_scores_nothing() {
    let program = load(&scored(Scoring::Draw, &["Club = do a() <- close", "Bow = do b() <- far"]));
    let is_bow = |seed: &u64| {
        let mut game = Game::seeded(&program, *seed);
        game.set("gap", 8.0).start();
        let is_bow = game.leaves() == "Bow";
        assert!([1.0, 9.0].iter().all(|gap| game.set("gap", *gap).tick(0.1).is_empty()));
        game.set("gap", if is_bow { 0.0 } else { 10.0 }).tick(0.1);
        assert_eq!(game.leaves() == "Bow", !is_bow);
        is_bow
    };
    assert!((765..835).contains(&(0..1000).filter(is_bow).count()));

    let lines = ["Club = do tries = 1 <- close", "Bow = do tries = 2 <- far"];
    let mut game = Game::new(&scored(Scoring::Draw, &lines).filtered(&[Filter::NotLast]));
    let first = game.set("gap", 9.9).start();
    assert_eq!(
        (first, [(); 3].map(|()| game.tick(0.1))),
        ("Bow".to_owned(), ["Club", "Bow", "Club"].map(String::from))
    );
}

#[test]
fn a_blend_runs_every_rule_above_its_threshold_and_each_reads_its_degree() {
    let lines = ["Back = do move_to(live point(degree, 0, 0)) <- close", "Count = do tries = degree <- far"];
    let mut game = Game::new(&scored(Scoring::Blend, &lines).margin("0.25"));
    assert_eq!(game.set("gap", 2.5).start(), "Back, start move_to (0.75 0 0)");
    assert_eq!(game.set("gap", 5.0).tick(0.1), "Count, update move_to (0.5 0 0)");
    assert_eq!((game.leaves(), game.get("tries")), ("Back, Count".to_owned(), Value::Number(0.5)));
    assert_eq!(game.reload().set("gap", 7.5).tick(0.1), "cancel move_to, Count");
    assert_eq!(game.get("tries"), Value::Number(0.75));
}

#[test]
fn a_value_called_degree_comes_before_the_word() {
    let sketch = scored(Scoring::Blend, &["R = do tries = degree <- close"]);
    let hidden = sketch.clone().entry("degree", EntryKind::Sense(Variable::number(7.0)));
    assert_eq!([sketch, hidden].map(|it| Game::started(&it).get("tries")), [1.0, 7.0].map(Value::Number));
}
