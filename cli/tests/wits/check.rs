use serde_json::{Value, json};

use crate::desk::{Desk, misspelt};

#[test]
fn an_error_is_shown_with_its_place_and_fails_the_check() {
    let ran = misspelt().wits("check p.wits").fails(1, &["p.wits: 1 error"]);
    let expected = "error: p.wits: Main › Calm → Hurt › condition: There is no value called helth. Did you mean health?\n\
                    \x20   30 > helth\n\
                    \x20        ^^^^^\n";
    assert!(ran.out.starts_with(expected), "{}", ran.out);
}

#[test]
fn json_holds_the_same_problems() {
    let report: Value = serde_json::from_str(&misspelt().wits("check p.wits --json").fails(1, &[]).out).unwrap();
    assert_eq!((&report["errors"], &report["problems"][0]["severity"]), (&json!(1), &json!("error")));
    assert_eq!(report["problems"][0]["code"], json!({"text": "30 > helth", "line": 1, "column": 6, "length": 5}));
}

#[test]
fn warnings_alone_pass() {
    let desk = Desk::new();
    desk.write("a.scxml", "<scxml><state id='a'><invoke/></state></scxml>");
    let imported = desk.wits("import a.scxml -o p.wits").succeeds();
    assert!(imported.err.contains("a.scxml: Line 1 is kept as text"), "{}", imported.err);
    assert!(desk.wits("check p.wits").succeeds().out.contains("warning: p.wits: a › a: Imported line 1"));
}

#[test]
fn every_command_names_the_cause_of_a_bad_file_and_writes_nothing() {
    let desk = misspelt();
    let whole = String::from_utf8(desk.read("p.wits")).unwrap();
    let newer = whole.replacen("\"format\": ", "\"format\": 99", 1);
    desk.write("out.witsb", "old");
    for (content, cause) in
        [("", "empty"), (&whole[..whole.len() / 2], "cut off"), (&newer, "newer"), ("hi", "not a Wits")]
    {
        desk.write("bad.wits", content);
        for command in ["check bad.wits", "export bad.wits -o out.witsb", "run bad.wits"] {
            assert_eq!(desk.wits(command).fails(1, &["bad.wits", cause]).out, "");
        }
        let report: Value = serde_json::from_str(&desk.wits("check bad.wits --json").fails(1, &[]).out).unwrap();
        assert!(report["problems"][0]["message"].as_str().unwrap().contains(cause));
        assert_eq!((desk.read("bad.wits"), desk.read("out.witsb")), (content.into(), b"old".into()));
    }
    desk.wits("check absent.wits").fails(1, &["absent.wits", "no such file"]);
}

#[test]
fn wrong_usage_has_its_own_status() {
    let desk = misspelt();
    for command in ["", "dance", "check", "export p.wits", "run p.wits --seed x", "import a.scxml -o a.txt"] {
        assert_eq!(desk.wits(command).fails(2, &[]).out, "");
    }
}
