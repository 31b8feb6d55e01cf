use wits_exporters::Names;
use wits_model::{Edit, EntryKind, Options};
use wits_runtime::{Fault, InputError, Outcome, Program, Queue, Value};
use wits_sketch::machine;

use crate::game::{Game, bytes, load};

#[test]
fn exits_come_before_the_arrow_s_steps_and_entries_after() {
    let lines = ["A | exit say(\"a\")", "B | entry say(\"b\")", "A > B: on go | steps say(\"arrow\")"];
    assert_eq!(Game::started(&machine(&lines)).on("go"), "-A, say a, say arrow, +B, say b");
}

#[test]
fn shallow_history_remembers_one_level_and_deep_history_all() {
    let back = |history: &str| {
        let lines = ["P", "P/A", "P/B", "B/B1", "B/B2", history, "Out", "A > B2: on go", "P > Out: on hit"];
        let mut game = Game::started(&machine(&[&lines[..], &["Out > H: on go"]].concat()));
        ["go", "hit", "go"].map(|event| game.on(event))[2].clone()
    };
    assert_eq!(back("P/H | history"), "-Out, +P, +B, +B1");
    assert_eq!(back("P/H | history deep"), "-Out, +P, +B, +B2");
}

#[test]
fn an_arrow_that_stays_inside_does_not_leave_its_source() {
    let mut game = Game::started(&machine(&["P", "P/A", "P/B", "P > B: on go | inside", "P > B: on hit"]));
    assert_eq!([game.on("go"), game.on("hit")], ["-A, +B", "-B, -P, +P, +B"]);
}

#[test]
fn an_interrupt_is_tried_before_the_arrows_inside_its_source() {
    let taken = |arrow| Game::started(&machine(&["P", "P/A", "P/B", "Dead", "A > B: on hit", arrow])).on("hit");
    assert_eq!(taken("P > Dead: on hit"), "-A, +B");
    assert_eq!(taken("P > Dead: on hit | interrupt"), "-A, -P, +Dead");
}

#[test]
fn a_cooldown_outlasts_the_stay() {
    let mut game = Game::started(&machine(&["A", "B", "A > B: seen | cooldown 5 s", "B > A: after 1 s"]));
    game.set("seen", true);
    assert_eq!([1.0, 1.0, 3.9, 0.1].map(|dt| game.tick(dt)), ["-A, +B", "-B, +A", "", "-A, +B"]);
}

#[test]
fn a_reaction_with_no_event_fires_once_a_tick_unless_it_repeats() {
    let count = |arrow| Game::started(&machine(&["A", arrow])).get("tries");
    assert_eq!(count("A >: tries < 5 | steps tries += 1"), Value::Number(1.0));
    assert_eq!(count("A >: tries < 5 | steps tries += 1 | repeat"), Value::Number(5.0));
}

#[test]
fn a_machine_ends_as_its_final_state_is_marked() {
    let lines = ["P", "P/A", "P/End | final", "Lost | final failed", "A > End: on go", "P > Lost: on done.state.P"];
    let mut game = Game::started(&machine(&lines));
    assert_eq!(game.agent.outcome(), None);
    assert_eq!(game.on("go"), "-A, +End, -End, -P, +Lost");
    assert_eq!((game.agent.outcome(), game.leaves().as_str()), (Some(Outcome::Failed), "Lost"));
}

#[test]
fn a_chance_node_draws_among_its_open_arrows_by_weight() {
    let lines = ["Pick | chance", "A", "B", "C", "Pick > A: 3", "Pick > B: 1", "Pick > C: 50 if seen"];
    let program = load(&machine(&lines));
    let picks: Vec<String> = (0..2000)
        .map(|seed| {
            let mut game = Game::seeded(&program, seed);
            game.start();
            game.leaves()
        })
        .collect();
    let count = |name| picks.iter().filter(|pick| *pick == name).count();
    assert!((1430..1570).contains(&count("A")), "{}", count("A"));
    assert_eq!(count("A") + count("B"), 2000);
}

#[test]
fn a_range_is_drawn_on_entry_and_covers_its_width() {
    let program = load(&machine(&["A", "B", "A > B: after 2 s to 4 s"]));
    let tenths = (0..300).map(|seed| {
        let mut game = Game::seeded(&program, seed);
        game.start();
        (1..100).find(|_| !game.tick(0.1).is_empty()).unwrap()
    });
    assert!(tenths.collect::<std::collections::BTreeSet<_>>().into_iter().eq(21..=40));
}

#[test]
fn sends_arrive_earliest_first_before_the_game_s_events_unless_cancelled() {
    let mut game = Game::started(
        &machine(&[
            "A | entry send late after 2 s\nsend early after 1 s\nsend go after 1 s as plan\ncancel plan",
            "A >: on noise",
        ])
        .events(&["early", "late"]),
    );
    assert_eq!(game.post("hit", &[]).tick(3.0), "drop early, drop late, drop hit");
}

#[test]
fn each_event_s_values_land_when_it_is_handled() {
    let sketch = machine(&["A", "A >: on hit | steps tries = tries * 10 + gap"]);
    let carries = vec![sketch.id("gap")];
    let mut game = Game::started(&sketch.entry("hit.hard", EntryKind::Event { carries }));
    game.post("hit.hard", &[1.0.into()]).post("hit.hard", &[2.0.into()]).tick(0.0);
    assert_eq!(game.get("tries"), Value::Number(12.0));
}

#[test]
fn a_full_queue_is_a_fault() {
    let sketch = machine(&["A", "A >: on hit | steps raise go\nraise go\nraise go"]);
    let mut game = Game::started(&sketch.edited([Edit::SetOptions(Options { queue_length: 2, ..Options::default() })]));
    game.on("hit");
    assert_eq!(game.output.faults(), [Fault::QueueFull(Queue::Raised)]);

    let noise = game.program.event("noise").unwrap();
    assert_eq!([(); 3].map(|()| game.agent.post(noise, &[])), [Ok(()), Ok(()), Err(InputError::QueueFull)]);
    game.tick(0.0);
    assert_eq!(game.output.faults(), [Fault::QueueFull(Queue::Posted)]);
}

#[test]
fn a_loop_that_never_repeats_stops_at_a_thousand_firings() {
    let game = Game::started(&machine(&["A", "A > A: tries >= 0 | steps tries += 1"]));
    assert!(matches!(game.output.faults(), [Fault::Runaway(_)]));
    assert_eq!((game.get("tries"), game.leaves().as_str()), (Value::Number(1000.0), "A"));
}

#[test]
fn a_watcher_sees_events_dropped_by_a_brain_that_listens_for_none() {
    let mut game = Game::seeded(&Program::load_whole(&bytes(&machine(&["A"]), Names::Keep)).unwrap(), 0);
    assert_eq!([game.start(), game.on("hit")], ["+A", "drop hit"]);
}
