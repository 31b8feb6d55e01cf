use serde_json::{Value, json};

use crate::desk::Desk;

const GUARD: &str = "\
weather,health,Sees Enemy,deed
\"rain, snow\",< 30,,hide
not rain,30..60,yes,flee
,,no,look around
,,,attack
";

fn imported(table: impl AsRef<[u8]>) -> Desk {
    let desk = Desk::new();
    desk.write("t.csv", table);
    desk.wits("import t.csv -o p.wits").succeeds();
    desk
}

/// The action that is running after each of these inputs.
fn deeds(desk: &Desk, inputs: &[Value]) -> Vec<String> {
    let ticks: Vec<Value> = inputs.iter().map(|set| json!({"set": set})).collect();
    let mut running = String::new();
    let after = |line: &Value| {
        for command in line["commands"].as_array().unwrap() {
            running = if command["op"] == "start" { command["action"].as_str().unwrap() } else { "" }.to_owned();
        }
        running.clone()
    };
    desk.run("p.wits", &ticks).iter().map(after).collect::<Vec<_>>().split_off(1)
}

fn exported(desk: &Desk) -> String {
    desk.wits("export p.wits -o out.csv").succeeds();
    String::from_utf8(desk.read("out.csv")).unwrap()
}

#[test]
fn a_table_runs_and_comes_back_as_it_was() {
    let desk = imported(GUARD);
    let inputs = [
        json!({"weather": "snow", "health": 29.9, "sees_enemy": true}),
        json!({"health": 30}),
        json!({"health": 60}),
        json!({"health": 60.1}),
        json!({"weather": "RAIN", "health": 40}),
        json!({"weather": "fog"}),
        json!({"Sees Enemy": false}),
    ];
    assert_eq!(deeds(&desk, &inputs), ["hide", "flee", "flee", "attack", "attack", "flee", "look around"]);
    assert_eq!(exported(&desk), GUARD);
    let first = desk.read("p.wits");
    desk.wits("import t.csv -o p.wits").succeeds();
    assert_eq!(desk.read("p.wits"), first);
}

#[test]
fn the_same_table_as_people_save_it_gives_the_same_rules() {
    let messy = "Guard rules;;;\r\n\r\nweather;health;Sees Enemy;deed\r\n rain , snow ;<30,0;?;hide\r\n;;;\r\n\
                 <> RAIN;30 - 60;WAHR;flee\r\n-;-;FALSCH;look  around\r\nany;;-;attack\r\n";
    assert_eq!(exported(&imported(messy)), GUARD);
    let wide: Vec<u8> = "\u{feff}".encode_utf16().chain(GUARD.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    assert_eq!(exported(&imported(wide)), GUARD);
}

#[test]
fn odd_names_run_and_none_becomes_a_formula() {
    let table = "time,2nd état,not,priority,=do\n< -5,none,1,if,run away\n'-5..5,`a` b,0,'@x,'=cmd()|x\n,yes,1,time,wait\n,,0,,3 times\n";
    let desk = imported(table);
    let inputs = [
        json!({"time": -6, "2nd_état": "none", "not": true, "priority": "if"}),
        json!({"time": -5, "2nd_état": "`a` b", "not": false, "priority": "@x"}),
        json!({"2nd_état": "yes", "not": true, "priority": "time"}),
        json!({"not": false}),
    ];
    assert_eq!(deeds(&desk, &inputs), ["run away", "=cmd()|x", "wait", "3 times"]);
    let written = exported(&desk);
    assert!(written.split([',', '\n', '\u{feff}']).all(|cell| !cell.starts_with(['=', '+', '-', '@'])), "{written}");
    assert_eq!(deeds(&imported(&written), &inputs), deeds(&desk, &inputs));
    assert_eq!(exported(&imported(&written)), written);
}

#[test]
fn a_table_that_answers_for_all_its_words_has_no_gap() {
    let desk = imported("sky,wind,play\nsun,weak,yes\nsun,strong,no\nrain,-,no\n");
    assert!(desk.wits("check p.wits").succeeds().err.contains("0 errors and 0 warnings"));
}

#[test]
fn zero_alone_is_a_number_and_zero_with_one_is_a_flag() {
    assert_eq!(deeds(&imported("ammo,do\n0,reload\n-,shoot\n"), &[json!({"ammo": 5})]), ["shoot"]);
    assert_eq!(deeds(&imported("armed,do\n0,run\n1,shoot\n"), &[json!({"armed": true})]), ["shoot"]);
    let counted = "ammo [number],do\n0,reload\n1,aim\n";
    assert_eq!(exported(&imported(counted)), counted);
}

#[test]
fn what_is_ambiguous_names_its_place_and_leaves_the_output_alone() {
    let desk = Desk::new();
    desk.write("p.wits", "old");
    let cases: [(&str, &[&str]); 4] = [
        ("gap,do\n< 5,a\n\"< 1,000\",b\n", &["t.csv: Row 3, column A (gap)", "1000 or 1.0000"]),
        ("seen,gap,do\nyes,20-10,a\n", &["Row 2, column B (gap)", "runs backwards"]),
        ("gap,Gap,do\n1,2,a\n", &["Row 1, column B (Gap)", "called gap too"]),
        ("gap,do\n", &["no rule under this header"]),
    ];
    for (table, words) in cases {
        desk.write("t.csv", table);
        desk.wits("import t.csv -o p.wits").fails(1, words);
        assert_eq!(desk.read("p.wits"), b"old");
    }
}

#[test]
fn guesses_and_likely_slips_are_remarked_on() {
    let desk = Desk::new();
    desk.write("t.csv", "name,sky,action,remarks\nR1,sun,a,first\nR2,sun.,b,\n");
    let said = desk.wits("import t.csv -o p.wits").succeeds().err;
    for words in ["head it [rule]", "both \"sun\" and \"sun.\"", "here that is D (remarks)", "Row 3 has no action"] {
        assert!(said.contains(words), "{words} is not in {said}");
    }
    desk.write("t.csv", "sky,do\nsun,a\u{1b}b\n");
    desk.wits("import t.csv -o p.wits").fails(1, &["Row 2, column B (do)", "control character"]);
}

#[test]
fn a_cell_that_cannot_be_read_stays_as_a_problem_and_its_rule_is_off() {
    let desk = Desk::new();
    desk.write("t.csv", "health,do\n< lots,flee\n< 50,limp\n-,walk\n");
    let said = desk.wits("import t.csv -o p.wits").succeeds().err;
    assert!(said.contains("Line 2") && said.contains("column A (health)") && said.contains("< lots"), "{said}");
    assert!(desk.wits("check p.wits").succeeds().out.contains("< lots"));
    assert_eq!(deeds(&desk, &[json!({"health": -1})]), ["limp"]);
}

#[test]
fn check_gives_examples_that_run_takes() {
    let desk = imported("health,seen,do\n< 50,yes,flee\n> 30,,attack\n");
    assert!(desk.wits("check p.wits").succeeds().out.contains(r#"For example: {"set":{"health":0,"seen":false}}"#));
    let report: Value = serde_json::from_str(&desk.wits("check p.wits --json").succeeds().out).unwrap();
    let example = |kind: &str| {
        report["problems"].as_array().unwrap().iter().find(|it| it["kind"] == kind).unwrap()["example"].clone()
    };
    assert_eq!(example("overlap"), json!({"health": 31, "seen": true}));
    assert_eq!(deeds(&desk, &[example("overlap"), example("gap")]), ["flee", ""]);
}

#[test]
fn export_picks_a_rule_graph_and_says_when_there_is_none() {
    let sample = |name| wits_project::samples().iter().find(|it| it.name == name).unwrap().project();
    let desk = Desk::with(&sample("diagnosis"));
    assert!(exported(&desk).lines().next().unwrap().contains("[chain"));
    Desk::with(&sample("bench-guard")).wits("export p.wits -o out.csv").fails(1, &["Only a rule graph can be a table"]);
}
