//! Variants and weights that learn, through each command that shows them.

use serde_json::{Value, json};
use wits_model::machine::{StateKind, Trigger};
use wits_model::{EntryKind, Learning, Variable, VariantValue};

use crate::desk::{Desk, Sketch};

fn gambler() -> Desk {
    let mut sketch = Sketch::of(&[("Toss", ""), ("Heads", ""), ("Tails", "")]);
    let nerve = sketch.declare("nerve", EntryKind::Setting(Variable::number(5.0)));
    sketch.declare("won", EntryKind::Event { carries: Vec::new() });
    sketch.state("Toss").kind = StateKind::Chance;
    sketch.state("Toss").learning = Some(Learning { rate: 3.0, ..Learning::default() });
    for side in ["Heads", "Tails"] {
        sketch.arrow("Toss", side, "", "").trigger = Trigger::Chance { weight: "nerve".into() };
    }
    sketch.arrow("", "", "on won", "reward 1");
    sketch.variant("Rookie", &[(nerve, VariantValue::Number(1.0))]);
    sketch.variant("Veteran", &[(nerve, VariantValue::Number(9.0))]);
    sketch.desk()
}

fn lines(desk: &Desk, options: &str, script: &[Value]) -> Vec<Value> {
    desk.write("steps", Vec::from_iter(script.iter().map(Value::to_string)).join("\n"));
    let out = desk.wits(&format!("run p.wits --script steps{options}")).succeeds().out;
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_run_starts_in_a_variant_and_its_script_changes_or_blends_them() {
    let script = [
        json!({"variant": "Rookie"}),
        json!({"blend": {"from": "Rookie", "to": "Veteran", "share": 0.25}}),
        json!({"blend": {"to": "Veteran", "share": 0.5}}),
        json!({"variant": "Rookie", "set": {"nerve": 2}}),
        json!({"variant": false}),
    ];
    let lines = lines(&gambler(), " --variant Veteran", &script);
    assert_eq!(Value::from_iter(lines.iter().map(|line| line["values"]["nerve"].clone())), json!([9, 1, 3, 7, 2, 5]));
}

#[test]
fn a_bad_variant_or_blend_is_named() {
    let desk = gambler();
    desk.wits("run p.wits --variant Rooky").fails(2, &["no variant called \"Rooky\"", "Did you mean Rookie?"]);
    for (line, words) in [
        (json!({"variant": "Boss"}), "Use one of: Rookie, Veteran."),
        (json!({"variant": 3}), "a variant's name"),
        (json!({"blend": {"to": "Veteran", "share": 30}}), "a number from 0 to 1"),
        (json!({"blend": {"form": "Rookie", "share": 1}}), "Did you mean from?"),
        (json!({"blend": "Rookie"}), "an object with"),
        (json!({"variant": "Rookie", "blend": {"share": 1}}), "Keep one."),
    ] {
        desk.write("steps", line.to_string());
        desk.wits("run p.wits --script steps").fails(1, &["Line 1", words]);
    }
}

#[test]
fn a_run_shows_what_is_learned_and_its_script_resets_that() {
    let lines = lines(&gambler(), "", &[json!({"events": ["won"]}), json!({"unlearn": true})]);
    let chosen = format!("Toss → {}", lines[0]["leaves"][0].as_str().unwrap());
    let factor = |line: &Value| {
        line["learned"].as_array().unwrap().iter().find(|it| it["link"] == *chosen).unwrap()["factor"].clone()
    };
    assert_eq!(Value::from_iter(lines.iter().map(factor)), json!([1, 2, 1]));
}

#[test]
fn inspect_and_the_readable_exports_account_for_both() {
    let desk = gambler();
    let sizes = desk.wits("inspect p.wits").succeeds().out;
    assert!(sizes.contains("  Veteran (1)") && sizes.contains("nodes that learn (1)"), "{sizes}");
    desk.wits("export p.wits -o p.json").succeeds();
    let export: Value = serde_json::from_slice(&desk.read("p.json")).unwrap();
    assert_eq!(export["variants"][1]["values"], json!({"nerve": 9}));
    let learning = json!({"rate": 3, "least": 0.25, "most": 4, "remembers": 5});
    assert_eq!(export["graphs"][0]["states"][0]["learning"], learning);
    let losses = desk.wits("export p.wits -o p.scxml").succeeds().err;
    assert!(losses.contains("keeps its set weights") && losses.contains("as a comment: reward 1"), "{losses}");

    desk.write("q.wits", String::from_utf8(desk.read("p.wits")).unwrap().replace("\"most\": 4", "\"most\": 6"));
    let changes = desk.wits("diff p.wits q.wits").out;
    assert!(changes.contains("learning") && changes.contains("from 0.25 to 6 times"), "{changes}");
}
