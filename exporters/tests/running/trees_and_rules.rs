use wits_model::rules::Mode;
use wits_model::tree::Decides;
use wits_runtime::{Outcome, Value};
use wits_sketch::{Sketch, machine};

use crate::game::Game;

fn asking(question: &str) -> Sketch {
    let question = format!("q = {question}");
    let lines = [&question, "Go = do move_to(home)", "Look = do look_around()", "q > Go: yes", "q > Look: no"];
    Sketch::new().tree("Main", &lines)
}

const TO_GO: &str = "cancel look_around, Go, start move_to (0 0 0)";

#[test]
fn the_same_leaf_keeps_running_and_another_cancels_it() {
    let mut game = Game::started(&asking("seen"));
    assert_eq!([game.tick(1.0), game.set("seen", true).tick(1.0)], ["", TO_GO]);
    assert_eq!([game.done("move_to"), game.tick(1.0)], ["", "Go, start move_to (0 0 0)"]);
}

#[test]
fn a_tree_decides_at_its_interval_or_once() {
    let mut game = Game::started(&asking("seen").deciding(Decides::Every("2 s".into())));
    assert_eq!([game.set("seen", true).tick(1.9), game.tick(0.1)], ["", TO_GO]);

    let mut game = Game::started(&asking("seen").deciding(Decides::Once));
    assert_eq!([game.set("seen", true).tick(9.0), game.failed("look_around"), game.tick(1.0)], ["", "", ""]);
    assert_eq!(game.agent.outcome(), Some(Outcome::Failed));
}

#[test]
fn happened_is_true_at_the_first_advance_after_its_event() {
    let mut game = Game::started(&asking("happened(noise)"));
    assert_eq!([game.on("noise"), game.tick(0.1)], [TO_GO, "cancel move_to, Look, start look_around"]);

    let mut game = Game::started(&Sketch::new().rules("Main", Mode::Chain, &["c = happened(noise)", "R = rule <- c"]));
    assert_eq!([game.on("noise"), game.tick(0.1), game.on("noise")], ["R", "", "R"]);
}

#[test]
fn what_happened_before_a_stop_is_forgotten() {
    let mut game = Game::started(&asking("happened(noise)").deciding(Decides::Every("2 s".into())));
    assert_eq!([game.on("noise"), game.stop(), game.start()], ["", "cancel look_around", "Look, start look_around"]);
}

#[test]
fn ranges_and_choices_have_a_branch_for_every_value() {
    let mut game = Game::started(&Sketch::new().tree(
        "Main",
        &[
            "q = gap",
            "w = weather",
            "Near = do wait forever",
            "Wet = do wait forever",
            "Dry = do wait forever",
            "q > Near: under 2",
            "q > w: otherwise",
            "w > Wet: rain, snow",
            "w > Dry: sun",
        ],
    ));
    for (gap, weather, leaf) in [(1.9, 0, "Near"), (2.0, 0, "Dry"), (2.0, 2, "Wet"), (f32::NAN, 0, "Dry")] {
        game.set("gap", gap).set("weather", Value::Choice(weather)).tick(0.1);
        assert_eq!(game.leaves(), leaf);
    }
}

#[test]
fn a_chance_question_keeps_its_draw_until_its_leaf_ends() {
    let lines = ["c = chance", "A = do look_around()", "B = do look_around()", "c > A: 1", "c > B: 1"];
    let mut game = Game::started(&Sketch::new().tree("Main", &lines));
    let mut drawn = std::collections::BTreeSet::new();
    for _ in 0..20 {
        assert!((0..5).all(|_| game.tick(0.1).is_empty()));
        game.done("look_around");
        drawn.insert(game.tick(0.1));
    }
    assert!(drawn.iter().eq(["A, start look_around", "B, start look_around"]));
}

#[test]
fn a_committed_rule_keeps_the_floor_until_it_ends() {
    let outranked = |look: &str| {
        let lines = ["c = seen", "Go = do move_to(home) <- c", look];
        let mut game = Game::started(&Sketch::new().rules("Main", Mode::PickOne, &lines));
        (game.set("seen", true).tick(0.1), game)
    };
    assert_eq!(outranked("Look = do look_around()").0, TO_GO);
    let (story, mut game) = outranked("Look = do look_around() | committed");
    assert_eq!([story, game.done("look_around"), game.tick(0.1)], ["", "", "Go, start move_to (0 0 0)"]);
}

#[test]
fn a_chained_rule_fires_as_it_turns_true_or_once_in_every_tick() {
    let lines = ["c = seen", "Once = rule <- c", "Often = do tries += 1 | every tick <- c"];
    let mut game = Game::started(&Sketch::new().rules("Main", Mode::Chain, &lines));
    let stories = [true, true, false, true].map(|seen| game.set("seen", seen).tick(0.1));
    assert_eq!(stories, ["Once, Often", "Often", "", "Once, Often"]);
}

#[test]
fn a_machine_reads_a_fact_while_some_running_use_holds_it() {
    let lines = ["Think | do run Mind", "Think/Calm", "Think/Afraid", "Off", "Calm > Afraid: danger", "* > Off: on go"];
    let rules = ["c = seen", "R = rule <- c", "danger = fact <- R"];
    let mut game = Game::started(&machine(&lines).rules("Mind", Mode::Chain, &rules));
    assert_eq!(game.set("seen", true).tick(0.1), "R, -Calm, +Afraid");
    assert_eq!(game.get("danger"), Value::Flag(true));
    game.on("go");
    assert_eq!(game.get("danger"), Value::Flag(false));
}

#[test]
fn long_chains_of_questions_and_facts_run_without_recursion() {
    const LINKS: usize = 5000;
    let questions = (0..LINKS).map(|n| format!("q{n} = gap > {n}"));
    let leaves = [format!("q{LINKS} = do look_around()"), "Short = do wait forever".to_owned()];
    let branches = (0..LINKS).flat_map(|n| [format!("q{n} > q{}: yes", n + 1), format!("q{n} > Short: no")]);
    let tree = Sketch::new().tree("Main", &questions.chain(leaves).chain(branches).collect::<Vec<_>>());
    assert_eq!(Game::new(&tree).set("gap", 1e6).start(), format!("q{LINKS}, start look_around"));

    let links = (1..=LINKS).flat_map(|n| [format!("R{n} = rule <- f{}", n - 1), format!("f{n} = fact <- R{n}")]);
    let lines: Vec<_> = ["f0 = seen".to_owned()].into_iter().chain(links).collect();
    let mut game = Game::started(&Sketch::new().rules("Main", Mode::Chain, &lines));
    for seen in [true, false] {
        game.set("seen", seen).tick(0.1);
        assert_eq!((game.get(&format!("f{LINKS}")), game.output.faults()), (Value::Flag(seen), &[][..]));
    }
}
