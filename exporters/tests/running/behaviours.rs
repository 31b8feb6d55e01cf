//! What each task of a behaviour tree does.

use wits_exporters::{Format, Names, export_as};
use wits_runtime::{Outcome, Program, Value};
use wits_sketch::{Sketch, machine};

use crate::game::{Game, bytes, load};

pub fn tree(lines: &[&str]) -> Sketch {
    Sketch::new().lasting(&["a", "b", "c"]).behaviour("Main", lines)
}

pub fn watched(sketch: &Sketch) -> Game {
    Game::seeded(&Program::load_whole(&bytes(sketch, Names::Keep)).unwrap(), 0)
}

#[test]
fn a_sequence_goes_on_within_the_tick_and_starts_again_at_the_next() {
    let lines = ["sequence", " if not dead", " Hi = do say(\"hi\")", " A = do a()", " Blank = do", " B = do b()"];
    let mut game = Game::new(&tree(&lines));
    assert_eq!(game.start(), "Hi, say hi, A, start a");
    assert_eq!(game.set("dead", true).tick(1.0), "");
    assert_eq!(game.done("a"), "Blank, B, start b");
    assert_eq!(game.set("dead", false).done("b"), "");
    assert_eq!(game.tick(0.0), "Hi, say hi, A, start a");
    assert_eq!(game.failed("a"), "");
    assert_eq!(game.agent.outcome(), None);
}

#[test]
fn a_selector_remembers_its_child_and_a_tree_that_runs_once_ends_as_its_root_does() {
    let sketch = tree(&["once", "selector", " if seen", " A = do a()", " B = do b()"]);
    let mut game = Game::new(&sketch);
    assert_eq!(game.start(), "A, start a");
    assert_eq!(game.set("seen", true).tick(1.0), "");
    assert_eq!(game.failed("a"), "B, start b");
    assert_eq!(game.failed("b"), "");
    assert_eq!(game.reload().tick(1.0), "");
    assert_eq!(game.agent.outcome(), Some(Outcome::Failed));

    let mut game = Game::started(&sketch);
    game.done("a");
    assert_eq!(game.agent.outcome(), Some(Outcome::Done));
}

#[test]
fn invert_and_force_change_how_a_child_ends() {
    for (task, ends) in [("invert", [false, true]), ("always done", [true, true]), ("always fails", [false, false])] {
        let found = [Outcome::Done, Outcome::Failed].map(|outcome| {
            let mut game = Game::started(&tree(&["once", task, " do a()"]));
            assert_eq!(game.agent.outcome(), None);
            game.report("a", outcome, &[]).tick(0.0);
            game.agent.outcome().unwrap() == Outcome::Done
        });
        assert_eq!(found, ends, "{task}");
    }
}

#[test]
fn a_random_task_draws_by_weight_keeps_its_draw_and_fails_with_no_weight() {
    let program = load(&tree(&["once", "random", " 3: A = do a()", " 0: B = do b()", " C = do c()"]));
    let mut counts = std::collections::BTreeMap::new();
    for seed in 0..2000 {
        let mut game = Game::seeded(&program, seed);
        game.start();
        assert_eq!(game.tick(1.0), "");
        *counts.entry(game.leaves()).or_insert(0) += 1;
    }
    assert_eq!(Vec::from_iter(counts.keys()), ["A", "C"]);
    assert!((1420..1580).contains(&counts["A"]), "{counts:?}");
    let game = Game::started(&tree(&["once", "random", " tries: do a()"]));
    assert_eq!(game.agent.outcome(), Some(Outcome::Failed));
}

#[test]
fn a_parallel_ends_as_soon_as_enough_are_done_or_too_few_can_be() {
    let started = |needs: &str| Game::started(&tree(&["once", needs, " A = do a()", " B = do b()", " C = do c()"]));
    let mut game = started("parallel all");
    assert_eq!(game.leaves(), "A, B, C");
    assert_eq!([game.done("b"), game.tick(1.0), game.reload().done("a"), game.done("c")], ["", "", "", ""]);
    assert_eq!(game.agent.outcome(), Some(Outcome::Done));
    assert_eq!(started("parallel all").failed("a"), "cancel c, cancel b");
    assert_eq!(started("parallel any").done("b"), "cancel c, cancel a");

    let mut game = started("parallel 2");
    assert_eq!([game.failed("c"), game.reload().failed("a")], ["", "cancel b"]);
    assert_eq!(game.agent.outcome(), Some(Outcome::Failed));
    // Those after the one that decides it never begin.
    assert_eq!(Game::new(&tree(&["parallel any", " if not seen", " do a()"])).start(), "");
}

#[test]
fn repeat_and_retry_begin_each_round_at_the_next_tick() {
    let mut game = Game::new(&tree(&["once", "sequence", " repeat 3", "  Up = do tries += 1", " A = do a()"]));
    assert_eq!([game.start(), game.reload().tick(0.0), game.tick(0.0)], ["Up", "Up", "Up, A, start a"]);

    let mut game = Game::started(&tree(&["once", "retry 2", " A = do a()"]));
    assert_eq!([game.failed("a"), game.tick(0.0), game.failed("a"), game.tick(0.0)], ["", "A, start a", "", ""]);
    assert_eq!(game.agent.outcome(), Some(Outcome::Failed));

    for (task, goes_on, ends) in [("repeat", Outcome::Done, Outcome::Failed), ("retry", Outcome::Failed, Outcome::Done)]
    {
        let mut game = Game::started(&tree(&["once", task, " A = do a()"]));
        for _ in 0..5 {
            game.report("a", goes_on, &[]).tick(0.0);
            assert_eq!(game.tick(0.0), "A, start a");
        }
        game.report("a", ends, &[]).tick(0.0);
        assert_eq!(game.agent.outcome(), Some(ends));
        let game = Game::started(&tree(&["once", &format!("{task} tries"), " do a()"]));
        assert_eq!((game.leaves().as_str(), game.agent.outcome()), ("", Some(goes_on)));
    }
}

#[test]
fn a_timeout_abandons_its_child_at_the_deadline_and_stands_still_under_a_suspend_arrow() {
    let states = [
        "On",
        "On/Work | do run Job",
        "On/Back | history deep",
        "Off",
        "On > Off: on hit | suspend",
        "Off > Back: on go",
    ];
    let job = ["selector", " T = timeout 2 s", "  A = do a()", " B = do b()"];
    let mut game = Game::started(&machine(&states).lasting(&["a", "b"]).behaviour("Job", &job));
    game.tick(1.5);
    assert_eq!(
        game.agent.view().counts.iter().map(|(id, left)| (game.name(*id), *left)).collect::<Vec<_>>(),
        [("T", 0.5)]
    );
    assert_eq!(game.agent.next_deadline(), Some(0.5));
    assert_eq!(game.on("hit"), "cancel a, suspend Work, suspend On, +Off");
    game.reload().tick(10.0);
    assert_eq!(game.on("go"), "-Off, resume On, resume Work, start a");
    assert_eq!([game.tick(0.499), game.tick(0.001)], ["", "cancel a, B, start b"]);
}

#[test]
fn a_cooldown_counts_from_its_child_s_end_or_abandonment_and_outlasts_the_run() {
    let states = ["Work | do run Job", "Off", "Work > Off: on hit", "Off > Work: on go"];
    let job = ["reactive selector", " Rest = cooldown 2 s", "  A = do a()", " B = do b()"];
    let mut game = Game::started(&machine(&states).lasting(&["a", "b"]).behaviour("Job", &job));
    game.tick(5.0);
    assert_eq!([game.done("a"), game.tick(1.0)], ["", "B, start b"]);
    assert_eq!(
        game.agent.view().cooldowns.iter().map(|(id, left)| (game.name(*id), *left)).collect::<Vec<_>>(),
        [("Rest", 1.0)]
    );
    assert_eq!(game.tick(1.0), "cancel b, A, start a");
    game.on("hit");
    game.reload().tick(1.0);
    assert_eq!(game.on("go"), "-Off, +Work, B, start b");
    assert_eq!(game.tick(1.0), "cancel b, A, start a");
}

#[test]
fn arrows_have_their_say_between_one_action_and_the_next() {
    let job = ["sequence", " Up = do tries += 1", " A = do a()"];
    let sketch = machine(&["Work | do run Job", "Off", "Work > Off: tries > 0"]).lasting(&["a"]).behaviour("Job", &job);
    assert_eq!(Game::new(&sketch).start(), "+Work, Up, -Work, +Off");
}

#[test]
fn an_event_has_happened_for_one_whole_walk_and_one_that_the_walk_raises_for_the_next() {
    let lines = [
        "selector",
        " sequence",
        "  if happened(go)",
        "  A = do a()",
        " sequence",
        "  if happened(hit)",
        "  Pass = do raise go",
        "  if happened(hit) and not happened(go)",
        "  Up = do tries += 1",
    ];
    let mut game = Game::started(&tree(&lines));
    assert_eq!([game.on("hit"), game.reload().tick(0.0)], ["Pass, Up", "A, start a"]);
    assert_eq!([game.done("a"), game.tick(0.0)], ["", ""]);
}

#[test]
fn an_action_runs_a_graph_of_any_kind_and_goes_on_when_that_ends() {
    let sketch = (tree(&["sequence", " M = do run Steps", " T = do run Pick", " N = do run Sum", " C = do c()"]))
        .machine("Steps", &["Wait", "End | final", "Wait > End: on go"])
        .tree("Pick", &["q = seen", "A = do a()", "B = do b()", "q > A: no", "q > B: yes"])
        .deciding(wits_model::tree::Decides::Once)
        .net("Sum", &["out Only | 0 | b()"])
        .deciding(wits_model::tree::Decides::Once);
    let mut game = Game::new(&sketch);
    assert_eq!(game.start(), "M, +Wait");
    assert_eq!(game.on("go"), "-Wait, +End, -End, T, A, start a");
    assert_eq!([game.done("a"), game.done("b")], ["N, Only, start b", "C, start c"]);
}

#[test]
fn a_watcher_sees_the_running_path_how_each_task_ended_and_each_condition_s_parts() {
    let sketch = tree(&["Top = selector", " Hurt = if health < 5", " Go = sequence", "  A = do a()", "  B = do b()"]);
    let mut game = watched(&sketch);
    game.set("health", 9.0).start();
    game.done("a");
    let view = game.reload().agent.view();
    let title = |id: &u64| sketch.project.title(wits_model::Id::from_bits(*id)).unwrap();
    assert_eq!(Vec::from_iter(view.path.iter().map(title)), ["Top", "Top → Go", "Go", "Go → B", "B"]);
    let results = Vec::from_iter(view.results.iter().map(|(id, outcome)| (game.name(*id), *outcome)));
    assert_eq!(results, [("Hurt", Outcome::Failed), ("A", Outcome::Done)]);
    let probe = game.agent.probe(sketch.id("Hurt").to_bits()).unwrap();
    assert_eq!((probe.text.as_str(), probe.parts[1].value), ("health < 5", Value::Number(9.0)));
}

#[test]
fn the_deepest_tree_runs_and_an_empty_one_does_nothing() {
    let mut lines = Vec::from_iter((0..63).map(|level| format!("{}always done", " ".repeat(level))));
    lines.push(format!("{}A = do a()", " ".repeat(63)));
    assert_eq!(Game::new(&tree(&Vec::from_iter(lines.iter().map(String::as_str)))).start(), "A, start a");
    assert_eq!(Game::started(&tree(&[])).reload().tick(1.0), "");
}

#[test]
fn an_optimized_tree_gives_the_same_commands_with_few_full_ticks() {
    let lines = [
        "reactive selector",
        " reactive sequence",
        "  if seen",
        "  cooldown 1 s",
        "   timeout 2 s",
        "    do a()",
        " repeat 2",
        "  parallel any",
        "   do b()",
        "   do wait 1 s",
    ];
    let brain = load(&tree(&lines)).brains().next().unwrap();
    let [plain, optimized] = crate::input::compare_crowds(&brain, &brain.optimized(), 110, 40);
    assert!(optimized * 4 < plain, "full ticks: {plain} plain, {optimized} optimized");
}

#[test]
fn json_nests_tasks_and_lists_neurons_by_layer() {
    let sketch = (tree(&["once", "random", " 2: timeout 1 s", "  Think = do run Sum"]))
        .net("Sum", &["in gap | 0 4", "out Only | 0.5 -2 | a()"]);
    let text = export_as(&sketch.project, Format::Json, Names::Keep, "").unwrap();
    let json: serde_json::Value = serde_json::from_slice(&text).unwrap();
    let graph = |name: &str| json["graphs"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap();
    let timeout = &graph("Main")["root"]["children"][0];
    assert_eq!([&timeout["weight"], &timeout["time"], &timeout["children"][0]["activity"][0]], ["2", "1 s", "run Sum"]);
    let layers = &graph("Sum")["layers"];
    let numbers = [&layers[0][0]["range"][1], &layers[1][0]["bias"], &layers[1][0]["weights"][0]];
    assert_eq!(numbers.map(|it| it.as_f64().unwrap()), [4.0, 0.5, -2.0]);
}
