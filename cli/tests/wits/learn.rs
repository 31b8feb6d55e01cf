use serde_json::{Value, json};

use crate::desk::Desk;

const GUARD: &str = "Guard,,,\nSees Enemy,Health,Weapon,Action\nyes,80,bow,Shoot\nyes,20,bow,Flee\nyes,90,axe,Charge\n\
                     yes,10,axe,Flee\nno,85,bow,Patrol\nno,15,axe,Patrol\n";

fn with(table: &str) -> Desk {
    let desk = Desk::new();
    desk.write("t.csv", table);
    desk
}

fn learn(desk: &Desk, options: &str) -> Value {
    let ran = desk.wits(&format!("learn t.csv --target action -o p.wits --json {options}")).succeeds();
    serde_json::from_str(&ran.out).unwrap()
}

#[test]
fn a_learned_project_is_sound_and_runs() {
    let desk = with(GUARD);
    let report = learn(&desk, "--hold-out 0");
    assert_eq!(
        report,
        json!({
            "rows": 6, "entropy": 1.918296, "gains": {"sees_enemy": 0.918296, "health": 0.666667, "weapon": 0.333333},
            "root": "sees_enemy", "leaves": 4, "accuracy": 1.0, "depth": 3, "held_out": null, "contradictions": [],
            "warnings": [],
        })
    );
    assert_eq!(desk.wits("check p.wits").succeeds().out, "");
    let ticks = [json!({"set": {"sees_enemy": true, "health": 95, "weapon": "axe"}}), json!({"set": {"health": 30}})];
    let lines = desk.run("p.wits", &ticks);
    assert_eq!([&lines[1]["leaves"], &lines[2]["leaves"]], [&json!(["Charge"]), &json!(["Flee"])]);
    assert_eq!(lines[2]["commands"][1], json!({"op": "start", "action": "flee", "args": []}));
}

#[test]
fn options_shape_the_tree() {
    let desk = with(GUARD);
    assert_eq!(learn(&desk, "--depth 1")["leaves"], 2);
    assert_eq!(learn(&desk, "--leave-out sees_enemy")["root"], "health");
    assert_eq!(learn(&desk, "--choice health")["gains"]["health"], 1.918296);
    assert_eq!(learn(&desk, "--hold-out 50")["held_out"]["rows"], 3);

    let one_slip = with("hp,action\n10,flee\n20,flee\n30,flee\n40,fight\n50,flee\n60,flee\n70,flee\n");
    assert_eq!([&learn(&one_slip, "")["leaves"], &learn(&one_slip, "--prune")["leaves"]], [3, 1]);
}

#[test]
fn contradictions_are_told_by_row() {
    let desk = with(&format!("{GUARD}yes,80,bow,Flee\n"));
    assert_eq!(learn(&desk, "")["contradictions"], json!([[3, 9]]));
    let ran = desk.wits("learn t.csv --target action -o p.wits").succeeds();
    assert!(ran.err.contains("Row 3 says Shoot, but row 9 says Flee."), "{}", ran.err);
    assert!(ran.out.contains("Right on the rows given: 85.7% of 7 rows"), "{}", ran.out);
}

#[test]
fn a_failure_names_its_place_and_leaves_the_output_alone() {
    let desk = with("gold;action\n1,500;buy\n20;beg\n");
    desk.write("p.wits", "old");
    let wits = |options: &str| desk.wits(&format!("learn t.csv {options}"));
    wits("--target action -o p.wits").fails(1, &["t.csv: Row 2, column A (gold)", "\"1,500\"", "--decimal"]);
    wits("--target acton -o p.wits").fails(1, &["t.csv", "Did you mean action?"]);
    wits("--target action -o p.wits --leave-out gold").fails(1, &["no column to learn from"]);
    wits("--target action -o p.wits --leave-out action").fails(2, &["is the target"]);
    wits("--target action -o t.csv").fails(2, &[".wits"]);
    assert_eq!(desk.read("p.wits"), b"old");
    assert_eq!(learn(&desk, "--decimal comma")["leaves"], 2);
}
