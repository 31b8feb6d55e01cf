//! The samples do what they say, through exported bytes.

use std::path::Path;

use serde_json::{Value, json};
use wits_model::saved;
use wits_project::{Sample, samples};

use crate::desk::Desk;

fn exported(name: &str) -> Desk {
    let desk = Desk::with(&Sample::named(name).unwrap().project());
    desk.wits("export p.wits -o p.witsb").succeeds();
    desk
}

/// The actions that are running after each line.
fn running(lines: &[Value]) -> Vec<Vec<&str>> {
    let mut actions = Vec::new();
    let after = lines.iter().map(|line| {
        assert_eq!(line["faults"], json!([]));
        for command in line["commands"].as_array().unwrap() {
            let action = command["action"].as_str().unwrap();
            match command["op"].as_str().unwrap() {
                "start" => actions.push(action),
                "cancel" => _ = actions.remove(actions.iter().position(|other| *other == action).unwrap()),
                _ => {}
            }
        }
        actions.clone()
    });
    after.collect()
}

#[test]
fn every_sample_is_built_in_has_no_problem_and_saves_as_it_was() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../samples");
    let files = folder.read_dir().unwrap().map(|file| file.unwrap().path());
    let files: Vec<_> = files.filter(|file| file.extension().is_some_and(|it| it == wits_project::EXTENSION)).collect();
    assert_eq!(files.len(), samples().len());
    for file in files {
        let project = Sample::named(file.file_stem().unwrap().to_str().unwrap()).unwrap().project();
        assert_eq!(saved::write(&project), std::fs::read_to_string(&file).unwrap(), "{file:?}");
        assert_eq!(Desk::with(&project).wits("check p.wits").succeeds().out, "", "{file:?}");
        assert!(!project.scenes.is_empty() && !project.options.description.is_empty(), "{file:?}");
    }
}

#[test]
fn the_six_arena_bots_always_run_the_right_action() {
    let mut random = fastrand::Rng::with_seed(7);
    let inputs: Vec<[bool; 4]> =
        (0..3000).map(|_| [random.bool(), random.bool(), random.u8(..4) == 0, random.bool()]).collect();
    let right = |flags: &[bool; 4]| match flags {
        [_, _, true, _] => vec!["spawn"],
        [false, false, ..] => vec!["wander"],
        [.., true] => vec!["retreat"],
        [true, ..] => vec!["attack"],
        _ => vec!["chase"],
    };
    let tick = |[enemy, sound, dead, low_health]: &[bool; 4]| json!({"dt": 0.1, "set": {"enemy": enemy, "sound": sound, "dead": dead, "low_health": low_health}});
    let (desk, ticks): (_, Vec<Value>) = (exported("arena-bot"), inputs.iter().map(tick).collect());
    let expected: Vec<_> = [[false; 4]].iter().chain(&inputs).map(right).collect();
    for brain in ["fsm", "hfsm", "tree", "rules", "behaviour-tree", "net"] {
        let lines = desk.run(&format!("p.witsb --brain {brain}"), &ticks);
        for (step, (actions, expected)) in running(&lines).iter().zip(&expected).enumerate() {
            assert_eq!(actions, expected, "{brain} at step {step}");
            assert_eq!(lines[step]["leaves"].to_string().to_lowercase(), json!(expected).to_string());
        }
    }
}

#[test]
fn the_diagnosis_chains_to_influenza_and_is_withdrawn_with_the_fever() {
    let symptoms = json!({"set": {"runny_nose": true, "headache": true, "cough": true, "temperature": 101.7}});
    let lines = exported("diagnosis").run("p.witsb", &[symptoms, json!({"set": {"temperature": 98}})]);
    let facts =
        |line: &Value| ["congestion", "achiness", "fever", "viremia", "influenza"].map(|it| line["values"][it] == true);
    assert_eq!((&lines[0]["fired"], facts(&lines[0])), (&json!([]), [false; 5]));
    assert_eq!((&lines[1]["fired"], facts(&lines[1])), (&json!(["R2", "R4", "R5", "R6", "R1"]), [true; 5]));
    assert_eq!((&lines[2]["fired"], facts(&lines[2])), (&json!([]), [true, true, false, false, false]));
}

#[test]
fn the_worker_goes_to_the_nearest_pile_that_is_not_empty_and_otherwise_waits() {
    let piles = |amounts: [u32; 3]| {
        let pile =
            |index: usize| json!({"thing": 10 + index, "distance": ([9, 2, 5][index]), "amount": amounts[index]});
        json!({"dt": 0.1, "set": {"piles": [pile(0), pile(1), pile(2)]}})
    };
    let ticks = [piles([4, 0, 1]), piles([4, 3, 1]), piles([4, 0, 0]), piles([0, 0, 0]), json!({"set": {"piles": []}})];
    let lines = exported("nearest-pile").run("p.witsb", &ticks);
    let seen = lines.iter().map(|line| json!([line["values"]["target"], line["leaves"][0], line["commands"][0]["op"]]));
    let expected = json!([
        [null, "Wait", null],
        [12, "Gather", "start"],
        [11, "Gather", "update"],
        [10, "Gather", "update"],
        [null, "Wait", "cancel"],
        [null, "Wait", null],
    ]);
    assert_eq!(seen.collect::<Value>(), expected);
    assert_eq!(lines[2]["commands"], json!([{"op": "update", "action": "gather", "args": [11]}]));
}

#[test]
fn the_benchmark_s_guard_has_the_names_that_other_implementations_use() {
    let sensing = |health: u8, distance: u8| json!({"dt": 1, "set": {"health": health, "distance": distance}});
    let lines = exported("bench-guard").run("p.witsb", &[sensing(100, 19), sensing(100, 4), sensing(20, 4)]);
    let seen = lines.iter().map(|line| json!([line["leaves"][0], line["values"]["score"]]));
    assert_eq!(seen.collect::<Value>(), json!([["Idle", 0], ["Chase", 1], ["Attack", 4], ["Flee", 11]]));
}

#[test]
fn the_command_lists_the_samples_and_writes_one_but_never_over_a_file() {
    let desk = Desk::new();
    let listed = desk.wits("samples").succeeds().out;
    assert!(listed.lines().map(|line| line.split(' ').next().unwrap()).eq(samples().iter().map(|it| it.name)));
    desk.wits("samples duel -o mine.wits").succeeds();
    desk.wits("samples boss -o mine.wits").fails(1, &["mine.wits", "there already"]);
    assert_eq!(desk.read("mine.wits"), include_bytes!("../../../samples/duel.wits"));
    desk.wits("samples duell -o other.wits").fails(2, &["Did you mean duel?"]);
    desk.wits("samples duel -o other.witsb").fails(2, &["end in .wits"]);
    desk.wits("samples duel").fails(2, &["--output"]);
}
