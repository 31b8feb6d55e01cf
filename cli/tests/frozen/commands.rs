//! What the `wits` command prints for programs to read. A later release may add keys, and nothing else.

use std::process::Command;

use serde_json::{Deserializer, Value};

use crate::release::Release;

/// Arguments, the exit status, and the file that holds what they printed.
const COMMANDS: [(&str, i32, &str); 6] = [
    ("run everything.wits --seed 3 --script steps.jsonl", 0, "run.jsonl"),
    ("run everything.witsb --seed 3 --script steps.jsonl", 0, "run.jsonl"),
    ("sim everything.wits --seconds 6 --seed 3 --json", 0, "sim.json"),
    ("sweep everything.wits --seeds 0..2 --json", 0, "sweep.json"),
    ("inspect everything.witsb --json", 0, "inspect.json"),
    ("check unfinished.wits --json", 1, "check.json"),
];

/// These hold sentences for people, which may be improved.
const PROSE: [&str; 4] = ["message", "fixes", "faults", "place"];

fn wits(release: &Release, arguments: &str, status: i32) -> String {
    release.export();
    let ran =
        Command::new(env!("CARGO_BIN_EXE_wits")).args(arguments.split(' ')).current_dir(&release.0).output().unwrap();
    assert_eq!(ran.status.code(), Some(status), "wits {arguments}: {ran:?}");
    String::from_utf8(ran.stdout).unwrap()
}

fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, then) in then {
                let now = now.get(key).unwrap_or_else(|| panic!("{place} has lost {key}"));
                if !PROSE.contains(&key.as_str()) {
                    assert_holds(now, then, &format!("{place}.{key}"));
                }
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            (0..now.len()).for_each(|item| assert_holds(&now[item], &then[item], &format!("{place}[{item}]")));
        }
        _ => assert_eq!(now, then, "at {place}"),
    }
}

#[test]
fn the_commands_print_all_that_they_did() {
    let values = |text: &str| Deserializer::from_str(text).into_iter::<Value>().map(Result::unwrap).collect();
    for release in Release::all() {
        for (arguments, status, file) in COMMANDS {
            let printed = wits(&release, arguments, status);
            assert_holds(&values(&printed), &values(&release.text(file, || printed.clone())), file);
        }
    }
}

#[test]
fn a_projects_own_tests_pass() {
    for release in Release::all() {
        assert!(wits(&release, "test everything.wits", 0).contains("2 of 2 tests passed"));
    }
}
