//! Conflict filters, timers on rules, and facts that are asked for backwards.

use std::collections::BTreeSet;

use wits_model::rules::{Filter, Mode};
use wits_runtime::Value;
use wits_runtime::tools::Proof;
use wits_sketch::{Sketch, machine};

use crate::game::{Game, load};

fn rules(mode: Mode, filters: &[Filter], lines: &[&str]) -> Sketch {
    Sketch::new().lasting(&["a", "b", "c"]).rules("Main", mode, lines).filtered(filters)
}

fn prove(game: &Game, fact: &str) -> Proof {
    game.agent.prove(game.program.value(fact).unwrap()).unwrap()
}

fn missing(game: &Game, fact: &str) -> Vec<String> {
    let lack =
        |it: &wits_runtime::tools::ProofStep| format!("{}{}", if it.wanted { "" } else { "not " }, game.name(it.node));
    prove(game, fact).missing().into_iter().map(lack).collect()
}

#[test]
fn filters_apply_in_their_order_and_shown_order_breaks_the_ties_left() {
    let lines = [
        "one = seen",
        "two = seen and not dead",
        "either = seen or heard",
        "Plain = rule <- either",
        "Urgent = rule | priority 5 <- one",
        "Exact = rule <- one two",
        "Both = rule | priority 5 <- two",
    ];
    let order = |filters: &[Filter]| Game::started(&rules(Mode::Chain, filters, &lines)).set("seen", true).tick(0.1);
    assert_eq!(order(&[]), "Plain, Urgent, Exact, Both");
    assert_eq!(order(&[Filter::Priority]), "Urgent, Both, Plain, Exact");
    assert_eq!(order(&[Filter::MostConditions]), "Exact, Both, Plain, Urgent");
    assert_eq!(order(&[Filter::Priority, Filter::MostConditions]), "Both, Urgent, Exact, Plain");
    assert_eq!(order(&[Filter::Newest, Filter::MostConditions, Filter::Priority]), "Exact, Both, Urgent, Plain");
}

#[test]
fn the_rule_whose_data_changed_last_goes_first() {
    let lines = ["s = seen", "h = heard", "Look = do a() <- s", "Listen = do b() <- h"];
    let mut game = Game::started(&rules(Mode::PickOne, &[Filter::Newest], &lines));
    let steps = [("seen", true), ("heard", true), ("health", false), ("seen", false), ("seen", true), ("seen", false)];
    let leaves = steps.map(|(flag, value)| {
        if flag == "health" { game.reload() } else { game.set(flag, value) }.tick(0.1);
        game.leaves()
    });
    assert_eq!(leaves, ["Look", "Listen", "Listen", "Listen", "Look", "Listen"]);

    // A chain then follows each line of thought to its end.
    let lines = ["s = seen", "A = rule <- s", "B = rule <- s", "f = fact <- A", "C = rule <- f"];
    let order = |filters| Game::started(&rules(Mode::Chain, filters, &lines)).set("seen", true).tick(0.1);
    assert_eq!([order(&[]), order(&[Filter::Newest])], ["A, B, C", "A, C, B"]);
}

#[test]
fn the_rule_that_ran_last_is_passed_over_but_never_interrupts_the_next() {
    let mut game = Game::started(&rules(Mode::PickOne, &[Filter::NotLast], &["A = do a()", "B = do b()"]));
    for (action, next) in [("a", "B, start b"), ("b", "A, start a"), ("a", "B, start b")] {
        game.done(action);
        assert_eq!([game.tick(0.1), game.reload().tick(0.1)], [next, ""]);
    }
    let mut alone = Game::started(&rules(Mode::PickOne, &[Filter::NotLast], &["A = do a()"]));
    alone.done("a");
    assert_eq!(alone.tick(0.1), "A, start a");
}

#[test]
fn which_rule_ran_last_and_cooldowns_outlast_a_run_of_the_graph_and_a_save() {
    let barks = |filters: &[Filter], first: &str| {
        let states = machine(&["Quiet", "Talk | do run Barks", "Quiet > Talk: on go", "Talk > Quiet: on go"]);
        let sketch = states.rules("Barks", Mode::PickOne, &[first, "B = do wait forever"]).filtered(filters);
        let mut game = Game::started(&sketch);
        [(); 3].map(|()| {
            game.reload().on("go");
            let leaves = game.leaves();
            game.post("go", &[]).tick(2.0);
            leaves
        })
    };
    assert_eq!(barks(&[Filter::NotLast], "A = do wait forever"), ["Talk, A", "Talk, B", "Talk, A"]);
    assert_eq!(barks(&[], "A = do wait forever | cooldown 3 s"), ["Talk, A", "Talk, B", "Talk, A"]);
    assert_eq!(barks(&[], "A = do wait forever"), ["Talk, A"; 3]);
}

#[test]
fn a_random_pick_is_even_seeded_and_kept_while_its_activity_runs() {
    let lines = ["A = do a() | priority 1", "B = do b() | priority 1", "C = do c()"];
    let program = load(&rules(Mode::PickOne, &[Filter::Priority, Filter::Random], &lines));
    let pick = |seed| {
        let mut game = Game::seeded(&program, seed);
        game.start();
        assert!((0..3).all(|_| game.tick(0.1).is_empty()));
        game.leaves()
    };
    let picks: Vec<String> = (0..400).map(pick).collect();
    assert_eq!(picks, Vec::from_iter((0..400).map(pick)));
    assert_eq!(BTreeSet::from_iter(&picks).len(), 2);
    assert!((170..230).contains(&picks.iter().filter(|it| *it == "A").count()));
}

#[test]
fn a_rule_matches_once_its_inputs_have_held_and_a_false_tick_restarts_the_count() {
    let lines = ["s = seen", "Stare = rule | for 3 s <- s", "sure = fact <- Stare"];
    let mut game = Game::started(&rules(Mode::Chain, &[], &lines));
    let ticks = [(true, 0.0), (false, 2.0), (true, 0.5), (true, 2.0)];
    assert_eq!(ticks.map(|(seen, dt)| game.set("seen", seen).tick(dt)), [""; 4]);
    assert_eq!((game.agent.next_deadline(), missing(&game, "sure")), (Some(1.0), vec!["Stare".to_owned()]));
    assert_eq!([game.reload().tick(0.999), game.tick(0.001)], ["", "Stare"]);
    assert_eq!((game.get("sure"), game.agent.next_deadline()), (Value::Flag(true), None));
    game.set("seen", false).tick(0.1);
    assert_eq!(game.get("sure"), Value::Flag(false));
}

#[test]
fn a_cooldown_keeps_a_rule_from_firing_but_not_from_finishing() {
    let mut game = Game::started(&rules(Mode::PickOne, &[], &["Slam = do a() | cooldown 5 s", "Jab = do b()"]));
    assert_eq!([game.tick(1.0), game.done("a"), game.tick(1.0)], ["", "", "Jab, start b"]);
    assert_eq!(game.agent.next_deadline(), Some(3.0));
    assert_eq!([game.tick(2.9), game.tick(0.1)], ["", "cancel b, Slam, start a"]);

    let mut game = Game::started(&rules(Mode::Chain, &[], &["Pulse = rule | every tick | cooldown 1 s"]));
    assert_eq!([(); 4].map(|()| game.tick(0.5)), ["", "Pulse", "", "Pulse"]);
}

fn diagnosis() -> Game {
    let sample = wits_project::samples().iter().find(|sample| sample.name == "diagnosis").unwrap();
    let mut game = Game::started(&Sketch { project: sample.project() });
    game.set("runny_nose", true).set("headache", true).set("cough", true).set("temperature", 101.7);
    game
}

#[test]
fn influenza_asked_backwards_tries_its_rules_depth_first_and_changes_nothing() {
    let mut game = diagnosis();
    let (before, proof) = (game.agent.save().to_bytes(), prove(&game, "influenza"));
    let tried: Vec<(&str, bool)> = proof.tried().map(|rule| (game.name(rule.node), rule.holds)).collect();
    assert_eq!(tried, [("R1", true), ("R2", true), ("R6", true), ("R4", true), ("R3", false), ("R5", true)]);
    assert!(proof.holds() && proof.missing().is_empty());
    assert_eq!((game.agent.save().to_bytes(), game.get("influenza")), (before, Value::Flag(false)));
    assert_eq!(game.tick(0.1), "R2, R4, R5, R6, R1, say It is influenza.");
}

#[test]
fn a_fact_that_does_not_follow_names_all_that_is_missing_and_no_more() {
    let mut game = diagnosis();
    assert_eq!(missing(game.set("temperature", 98.0), "influenza"), ["temperature > 100"]);
    assert_eq!(missing(game.set("headache", false), "influenza"), ["temperature > 100", "body_aches", "headache"]);

    let lines = ["s = seen", "d = dead", "n = not <- d", "lost = fact", "R = rule <- s n lost", "safe = fact <- R"];
    let mut game = Game::new(&rules(Mode::Chain, &[], &lines));
    assert_eq!(missing(game.set("seen", true).set("dead", true), "safe"), ["not dead", "lost"]);
    assert_eq!(game.agent.prove(game.program.value("seen").unwrap()), None);
}

#[test]
fn a_proof_goes_into_a_shared_fact_once_however_long_the_chain() {
    const LINKS: usize = 3000;
    let link = |n| {
        [format!("g{n} = all <- f{}", n - 1), format!("R{n} = rule <- f{} g{n}", n - 1), format!("f{n} = fact <- R{n}")]
    };
    let lines: Vec<String> = ["f0 = seen".to_owned()].into_iter().chain((1..=LINKS).flat_map(link)).collect();
    let game = Game::started(&Sketch::new().rules("Main", Mode::Chain, &lines));
    let goal = format!("f{LINKS}");
    assert_eq!((prove(&game, &goal).steps.len(), missing(&game, &goal)), (4 * LINKS + 1, vec!["seen".to_owned()]));
}
