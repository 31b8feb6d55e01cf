//! Imported machines run as the standard says, and exported ones come back the same.

use serde_json::{Value, json};
use wits_model::machine::StateKind;
use wits_model::{Action, EntryKind, Range, Variable};

use crate::desk::{Desk, Sketch};

const KETTLE: &str = r##"<scxml xmlns="http://www.w3.org/2005/07/scxml" version="1.0">
  <datamodel><data id="boils"/><data id="limit" expr="boils + 2"/></datamodel>
  <transition event="unplug" target="dead"/>
  <parallel id="kettle">
    <transition event="done.state.kettle" target="worn"/>
    <state id="heater">
      <initial><transition target="last"/></initial>
      <history id="last" type="deep"><transition target="cold"/></history>
      <state id="cold">
        <transition cond="boils >= limit" target="furred"/>
        <transition event="press" cond="In('shut')" target="hot"/>
      </state>
      <state id="hot">
        <onentry><send event="boil.over" delay="1500ms" id="timer"/></onentry>
        <onexit><cancel sendid="timer"/></onexit>
        <transition event="boil.*" target="cold"><assign location="boils" expr="boils + 1"/></transition>
        <transition cond="In('open')" target="cold"/>
      </state>
      <final id="furred"><onentry><raise event="seal"/></onentry></final>
    </state>
    <state id="lid">
      <transition event="seal" type="internal" target="sealed"/>
      <state id="shut"><transition event="lift" target="open"/></state>
      <state id="open"><transition event="drop" target="shut"/></state>
      <final id="sealed"/>
    </state>
  </parallel>
  <state id="worn"/>
  <final id="dead"/>
</scxml>"##;

fn event(name: &str) -> Value {
    json!({"events": [name]})
}

/// Exports `p.wits`, imports that as `again.wits`, and gives the export's warnings.
fn round_trip(desk: &Desk) -> String {
    let warnings = desk.wits("export p.wits -o p.scxml").succeeds().err;
    desk.wits("import p.scxml -o again.wits").succeeds();
    warnings
}

#[test]
fn an_imported_machine_runs_the_same_after_a_round_trip() {
    let desk = Desk::new();
    desk.write("kettle.scxml", KETTLE);
    assert_eq!(desk.wits("import kettle.scxml -o p.wits").succeeds().err, "Wrote p.wits.\n");
    assert!(!round_trip(&desk).contains("warning"));
    let (ticks, expected): (Vec<Value>, Vec<Value>) = [
        (event("press"), json!(["hot", "shut"])),
        (json!({"dt": 1, "events": ["lift"]}), json!(["cold", "open"])),
        (json!({"events": ["press", "drop", "press"]}), json!(["hot", "shut"])),
        (json!({"dt": 1.4}), json!(["hot", "shut"])),
        (json!({"dt": 0.1}), json!(["cold", "shut"])),
        (event("press"), json!(["hot", "shut"])),
        (json!({"dt": 2}), json!(["worn"])),
        (event("unplug"), json!(["dead"])),
    ]
    .into_iter()
    .unzip();
    for file in ["p.wits", "again.wits"] {
        let lines = desk.run(file, &ticks);
        assert_eq!(lines[1..].iter().map(|line| line["leaves"].clone()).collect::<Vec<_>>(), expected, "{file}");
        assert_eq!([&lines[7]["finished"], &lines[8]["finished"]], [false, true]);
    }
}

#[test]
fn delays_ranges_formulas_and_chance_survive_in_other_words() {
    let mut sketch = Sketch::of(&[("Rest", ""), ("Toss", ""), ("Heads", ""), ("Tails", "")]);
    let range = Some(Range { min: 0.0, max: 5.0 });
    sketch.declare("n", EntryKind::Memory(Variable::Number { default: 1.0, unit: String::new(), range }));
    sketch.declare("next", EntryKind::Formula("n + 1".to_owned()));
    sketch.state("Toss").kind = StateKind::Chance;
    sketch.arrow("Rest", "Toss", "after 1 s to 2 s", "n = next * 4");
    sketch.arrow("Toss", "Heads", "", "").trigger = wits_model::machine::Trigger::Chance { weight: "5 - n".into() };
    sketch.arrow("Toss", "Tails", "", "").trigger = wits_model::machine::Trigger::Chance { weight: "3".into() };
    let desk = sketch.desk();
    assert!(!round_trip(&desk).contains("warning"));
    for file in ["p.wits", "again.wits"] {
        let lines = desk.run(file, &[json!({"dt": 0.99}), json!({"dt": 1.02})]);
        assert_eq!(
            json!([lines[1]["leaves"], lines[2]["leaves"], lines[2]["values"]]),
            json!([["Rest"], ["Tails"], {"n": 5}])
        );
    }
}

#[test]
fn the_export_says_what_scxml_cannot_hold_and_text_stays_text() {
    let mut sketch = Sketch::of(&[("On <duty>", "patrol()"), ("Off", "")]);
    sketch.declare("patrol", EntryKind::Action(Action { lasting: true, ..Action::default() }));
    sketch.declare("class", EntryKind::Sense(Variable::Flag(false)));
    sketch.state("Off").note = "--><state id=\"smuggled\"/><!-- \u{1} --->".to_owned();
    sketch.arrow("On <duty>", "Off", "class for 2 s", "").cooldown = "1 s".to_owned();
    sketch.arrow("Off", "On <duty>", "time > 3", "");
    let desk = sketch.desk();
    let warnings = round_trip(&desk);
    for loss in ["no activities", "no holding times", "no cooldowns", "no clock", "as On__duty_.", "as class_."] {
        assert!(warnings.contains(loss), "{loss} is not in: {warnings}");
    }
    let again = wits_project::open(&desk.path("again.wits")).unwrap();
    assert_eq!((again.node_count(), again.remnants.len()), (2, 0));
    assert_eq!(desk.run("again.wits", &[json!({"set": {"class_": true}})])[1]["leaves"], json!(["Off"]));
}

#[test]
fn a_failed_import_leaves_the_output_as_it_was() {
    let desk = Desk::new();
    desk.write("cut.scxml", &KETTLE[..400]);
    desk.write("p.wits", "old");
    desk.wits("import cut.scxml -o p.wits").fails(1, &["cut.scxml: Line 8", "cut off"]);
    assert_eq!(desk.read("p.wits"), b"old");
}
