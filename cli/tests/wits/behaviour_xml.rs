//! An imported behaviour tree runs as it did where it came from.

use serde_json::{Value, json};

use crate::desk::Desk;

const MAIN: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Courier">
  <include path="door.xml"/>
  <BehaviorTree ID="Courier">
    <ReactiveFallback>
      <SubTree ID="Recharge" _autoremap="true"/>
      <Sequence>
        <SubTree ID="Enter" knocks="{tries}"/>
        <Deliver parcel="{parcel}" _onSuccess="delivered += 1"/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
  <BehaviorTree ID="Recharge">
    <Charge _while="battery &lt; 20"/>
  </BehaviorTree>
</root>"#;

const DOOR: &str = r#"<root BTCPP_format="4"><BehaviorTree ID="Enter">
  <Fallback>
    <IsDoorOpen/>
    <RetryUntilSuccessful num_attempts="2"><Knock loudness="0.5" _post="knocks += 1"/></RetryUntilSuccessful>
    <Timeout msec="1000"><Smash/></Timeout>
  </Fallback>
</BehaviorTree></root>"#;

#[test]
fn a_courier_knocks_twice_smashes_the_door_and_breaks_off_to_recharge() {
    let desk = Desk::new();
    desk.write("courier.xml", MAIN);
    desk.write("door.xml", DOOR);
    let said = desk.wits("import courier.xml -o p.wits").succeeds().err;
    assert!(said.contains("taken for conditions: IsDoorOpen.") && said.contains("Wrote p.wits."), "{said}");
    let ticks = [
        (json!({"set": {"battery": 90}}), "cancel Charge, start Knock"),
        (json!({"failed": ["Knock"]}), ""),
        (json!({}), "start Knock"),
        (json!({"failed": ["Knock"]}), "start Smash"),
        (json!({"dt": 0.5}), ""),
        (json!({"dt": 0.6}), "cancel Smash"),
        (json!({"set": {"IsDoorOpen": true}}), "start Deliver"),
        (json!({"set": {"battery": 10}}), "cancel Deliver, start Charge"),
        (json!({"set": {"battery": 50}}), "cancel Charge, start Deliver"),
        (json!({"done": ["Deliver"]}), ""),
    ];
    let lines = desk.run("p.wits", &ticks.clone().map(|(tick, _)| tick));
    let told = |command: &Value| format!("{} {}", command["op"], command["action"]).replace('"', "");
    let commands = |line: &Value| Vec::from_iter(line["commands"].as_array().unwrap().iter().map(told)).join(", ");
    assert_eq!(Vec::from_iter(lines[1..].iter().map(commands)), ticks.map(|(_, commands)| commands));
    assert_eq!([&lines[10]["values"]["tries"], &lines[10]["values"]["delivered"]], [&json!(2), &json!(1)]);
}

#[test]
fn a_damaged_tree_names_its_line_and_writes_nothing() {
    let desk = Desk::new();
    desk.write("bad.xml", MAIN.replace("</Sequence>", ""));
    desk.wits("import bad.xml -o p.wits").fails(1, &["bad.xml", "Line 11"]);
    assert!(!desk.path("p.wits").exists());
}
