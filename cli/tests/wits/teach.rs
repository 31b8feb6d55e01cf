use std::sync::Arc;

use serde_json::{Value, json};
use wits_debugger::{Debugger, Version};
use wits_model::Analysis;
use wits_model::testing::Venue;

use crate::desk::Desk;

/// With a minute of the arena in `a.witsrun`.
pub fn arena() -> Desk {
    let project = wits_project::Sample::named("arena-bot").unwrap().project();
    let version = Version::build(&project, &Analysis::of(&project), Venue::Scene(project.scenes.ordered()[0].id));
    let (mut debugger, desk) = (Debugger::new(Arc::new(version.unwrap()), 0), Desk::with(&project));
    debugger.play([Default::default(); 3600], &[]);
    wits_project::save_recording(&desk.path("a.witsrun"), &debugger.recording().to_file()).unwrap();
    desk
}

#[test]
fn the_taught_bot_picks_the_same_leaf_as_its_teacher_on_every_row_of_the_table() {
    let desk = arena();
    let report: Value = serde_json::from_str(&desk.wits("teach a.witsrun -o t.wits --json").succeeds().out).unwrap();
    assert_eq!(
        [&report["agent"], &report["brain"], &report["accuracy"]],
        [&json!("Flat bot"), &json!("Taught Flat bot"), &json!(1.0)]
    );
    desk.wits("teach a.witsrun -o again.wits").succeeds();
    assert_eq!(desk.read("t.wits"), desk.read("again.wits"));
    assert_eq!(serde_json::from_str::<Value>(&desk.wits("check t.wits --json").out).unwrap()["problems"], json!([]));

    desk.wits("teach a.witsrun -o rows.csv").succeeds();
    let table = String::from_utf8(desk.read("rows.csv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(
        (&rows[0][..], json!(rows.len() - 1)),
        (&["enemy", "sound", "dead", "low_health", "action"][..], report["rows"].clone())
    );
    let set = |row: &Vec<&str>| (0..4).map(|it| (rows[0][it].to_owned(), json!(row[it] == "yes"))).collect::<Value>();
    let ticks: Vec<Value> = rows[1..].iter().map(|row| json!({"dt": 0.1, "set": set(row)})).collect();
    let answers: Vec<Value> = rows[1..].iter().map(|row| json!([row[4]])).collect();
    for brain in ["t.wits", "p.wits --brain fsm"] {
        assert_eq!(desk.run(brain, &ticks)[1..].iter().map(|it| it["leaves"].clone()).collect::<Vec<_>>(), answers);
    }
    desk.wits("learn rows.csv --target action -o from-table.wits").succeeds();
}

#[test]
fn too_few_senses_contradict_and_a_markov_machine_can_be_given_to_the_agent() {
    let desk = arena();
    let ran = desk.wits("teach a.witsrun --senses dead,low_health -o t.wits").succeeds();
    assert!(ran.err.contains("several answers. With dead no, low_health no: Wander at 0.02 s"), "{}", ran.err);
    let ran = desk.wits("teach a.witsrun --kind markov --give -o m.wits").succeeds();
    assert!(ran.out.starts_with("Brain: Habits of Flat bot\nWander: "), "{}", ran.out);
    assert!(desk.wits("sim m.wits --seconds 5").succeeds().out.contains("Habits of Flat bot"));
}

#[test]
fn mistakes_are_named_and_write_nothing() {
    let desk = arena();
    desk.wits("teach a.witsrun -o t.wits --agent Nobody").fails(2, &["a.witsrun", "Nobody", "Flat bot"]);
    desk.wits("teach a.witsrun -o t.wits --senses enemi").fails(2, &["Did you mean enemy?"]);
    desk.wits("teach a.witsrun -o t.wits --kind markov --senses enemy").fails(2, &["heeds no senses"]);
    desk.wits("teach a.witsrun -o a.witsrun").fails(2, &[".wits for a project"]);
    desk.wits("teach a.witsrun -o t.wits --from hand").fails(1, &["Nothing was chosen by hand for Flat bot"]);
    desk.wits("teach p.wits -o t.wits").fails(1, &["p.wits"]);
    assert!(!desk.path("t.wits").exists());
}
