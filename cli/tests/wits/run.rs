use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};
use wits_model::behaviour::{Behaviour, Stem, Task, TaskKind};
use wits_model::net::{Net, Neuron, NeuronKind};
use wits_model::planner::{Goal, Operator, PlanNode, PlanNodeKind, Planner};
use wits_model::{
    Action, Activity, Body, Brain, ChoiceOption, Entry, EntryKind, Field, Graph, GraphKind, List, Order, Project, Type,
    Variable,
};

use crate::desk::{Desk, Sketch};

fn scout() -> Desk {
    let mut sketch = Sketch::of(&[("Idle", ""), ("Seek", "find()\nmove_to(live spot)")]);
    let weather = sketch.declare("Weather", EntryKind::Choice(["sun", "rain"].map(ChoiceOption::new).into()));
    sketch.declare("weather", EntryKind::Sense(Variable::Choice { choice: weather, default: None }));
    sketch.declare("health", EntryKind::Sense(Variable::number(100.0)));
    sketch.declare("foe", EntryKind::Sense(Variable::Entity));
    sketch.declare("bold", EntryKind::Setting(Variable::Flag(false)));
    let fields = vec![Field::new("thing", Type::Entity), Field::new("amount", Type::Number)];
    sketch.declare("piles", EntryKind::List(List { most: 2, fields }));
    let damage = sketch.declare("damage", EntryKind::Sense(Variable::number(0.0)));
    let spot = sketch.declare("spot", EntryKind::Memory(Variable::Point([0.0; 3])));
    sketch.declare("luck", EntryKind::Memory(Variable::number(0.0)));
    sketch.declare("hit", EntryKind::Event { carries: vec![damage] });
    let action = |lasting, parameters, reports| EntryKind::Action(Action { lasting, parameters, reports });
    sketch.declare("find", action(true, vec![], vec![spot]));
    sketch.declare("move_to", action(true, vec![Field::new("point", Type::Point)], vec![]));
    sketch.declare("say", action(false, vec![Field::new("text", Type::Text)], vec![]));
    sketch.arrow("Idle", "Seek", "on hit", "luck = random(0, 1) + 1 / damage");
    sketch.arrow("Idle", "", "on *", "say(\"Eh?\")");
    sketch.arrow("Seek", "Idle", "failed", "");
    sketch.state("Seek").exit = "say(\"Enough\")".to_owned();
    sketch.desk()
}

fn command(op: &str, action: &str, args: Value) -> Value {
    json!({"op": op, "action": action, "args": args})
}

#[test]
fn a_line_has_every_value_in_its_shortest_form() {
    let desk = scout();
    let set =
        r#""health": 20.1, "weather": "rain", "foe": 18446744073709551615, "bold": true, "spot": [1, -2.5, 1e-3]"#;
    desk.write("steps", format!(r#"{{"dt": 0.1, "set": {{{set}, "piles": [{{"amount": 3, "thing": null}}]}}}}"#));
    desk.wits("export p.wits -o p.witsb").succeeds();
    let out = desk.wits("run p.witsb --script steps").succeeds().out;
    let expected = concat!(
        r#"{"time":0.1,"states":["Idle"],"leaves":["Idle"],"fired":[],"commands":[],"values":{"weather":"rain","#,
        r#""health":20.1,"foe":18446744073709551615,"bold":true,"damage":0,"spot":[1,-2.5,0.001],"luck":0,"#,
        r#""piles":[{"thing":null,"amount":3}]},"faults":[],"finished":false}"#,
    );
    assert_eq!(out.lines().nth(1), Some(expected));
    assert_eq!(desk.wits("run p.wits --script steps").succeeds().out, out);
}

#[test]
fn events_and_reports_carry_values() {
    let ticks = [
        json!({"events": [{"name": "hit", "values": {"damage": 5}}]}),
        json!({"done": [{"name": "find", "values": {"spot": [1, 2, 3]}}]}),
        json!({"set": {"spot": [4, 5, 6]}}),
        json!({"failed": ["move_to"]}),
    ];
    let lines = scout().run("p.wits", &ticks);
    assert_eq!(lines[1]["values"]["damage"], 5);
    assert_eq!(lines[1]["commands"], json!([command("start", "find", json!([]))]));
    assert_eq!(lines[2]["commands"], json!([command("start", "move_to", json!([[1, 2, 3]]))]));
    assert_eq!(lines[3]["commands"], json!([command("update", "move_to", json!([[4, 5, 6]]))]));
    assert_eq!(lines[4]["commands"], json!([command("do", "say", json!(["Enough"]))]));
}

#[test]
fn stopping_cancels_actions_and_runs_exit_steps() {
    let lines = scout().run("p.wits", &[json!({"events": ["hit"]}), json!({"stop": true}), json!({"events": ["hit"]})]);
    assert_eq!(
        lines[2]["commands"],
        json!([command("cancel", "find", json!([])), command("do", "say", json!(["Enough"]))])
    );
    for line in &lines[2..] {
        assert_eq!((&line["states"], &line["finished"]), (&json!([]), &json!(true)));
    }
    assert_eq!(lines[3]["commands"], json!([]));
}

#[test]
fn an_unknown_event_is_a_warning_and_counts_as_its_longest_known_prefix() {
    let desk = scout();
    let lines = desk.run("p.wits", &[json!({"events": ["hitch"]}), json!({"events": ["hit.hard.again"]})]);
    assert_eq!((&lines[1]["leaves"], &lines[1]["commands"][0]["args"]), (&json!(["Idle"]), &json!(["Eh?"])));
    assert_eq!(lines[2]["leaves"], json!(["Seek"]));
    let warnings = desk.wits("run p.wits --script steps.jsonl").err;
    assert!(warnings.contains("warning: steps.jsonl: Line 1: There is no event called \"hitch\"."), "{warnings}");
}

#[test]
fn a_fault_is_listed_and_the_run_goes_on() {
    let lines = scout().run("p.wits", &[json!({"events": ["hit"]}), json!({})]);
    assert!(lines[1]["faults"][0].as_str().unwrap().contains("zero"), "{}", lines[1]);
    assert_eq!(lines[2]["faults"], json!([]));
}

#[test]
fn the_seed_decides_the_draws() {
    let desk = scout();
    let luck =
        |seed| desk.run(&format!("p.wits --seed {seed}"), &[json!({"events": ["hit"]})])[1]["values"]["luck"].clone();
    assert_eq!(luck(1), luck(1));
    assert_ne!(luck(1), luck(2));
}

#[test]
fn a_bad_line_stops_the_run_and_is_named() {
    let desk = scout();
    for (line, cause) in [
        (r#"{"set": {"helth": 1}}"#, "Did you mean health?"),
        (r#"{"set": {"health": "low"}}"#, "health must be a number"),
        (r#"{"set": {"health": 1e39}}"#, "too large"),
        (r#"{"set": {"weather": "fog"}}"#, "sun, rain"),
        (r#"{"set": {"spot": [1, 2]}}"#, "[x, y, z]"),
        (r#"{"set": {"foe": -1}}"#, "foe must be"),
        (r#"{"set": {"piles": [{}, {}, {}]}}"#, "at most 2"),
        (r#"{"set": {"piles": [{"thing": 1}]}}"#, "amount"),
        (r#"{"events": [{"name": "hit", "values": {"damag": 1}}]}"#, "Did you mean damage?"),
        (r#"{"events": "hit"}"#, "array"),
        (r#"{"done": ["fnid"]}"#, "Did you mean find?"),
        (r#"{"dt": -1}"#, "\"dt\""),
        (r#"{"event": []}"#, "Did you mean events?"),
        (r#"{"dt": 1, "dt": 2}"#, "twice"),
        (r#"{"dt": 1"#, "not JSON"),
        ("[]", "object"),
    ] {
        desk.write("steps", format!("{{}}\n\n{line}\n{{}}"));
        let ran = desk.wits("run p.wits --script steps").fails(1, &["steps: Line 3", cause]);
        assert_eq!(ran.out.lines().count(), 2);
    }
    desk.wits("run p.wits --brain Bto").fails(2, &["Did you mean Bot?"]);
    assert_eq!(desk.wits("run p.wits --script absent").fails(1, &["absent", "no such file"]).out, "");
}

#[test]
fn a_script_may_be_saved_on_windows() {
    let (desk, script) = (scout(), "{\"dt\": 1}\n{\"events\": [\"hit\"]}\n");
    desk.write("plain", script);
    let marked = format!("\u{feff}{}", script.replace('\n', "\r\n"));
    desk.write("wide", marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    desk.write("marked", marked);
    let out = |script| desk.wits(&format!("run p.wits --script {script}")).succeeds().out;
    assert_eq!([out("wide"), out("marked")], [out("plain"), out("plain")]);
}

#[test]
fn a_damaged_export_is_refused() {
    let desk = scout();
    desk.wits("export p.wits -o p.witsb").succeeds();
    let whole = desk.read("p.witsb");
    let changed = |at: usize| [&whole[..at], &[whole[at] ^ 0x40], &whole[at + 1..]].concat();
    let cut = [3, 7, whole.len() / 2, whole.len() - 1].map(|length| (whole[..length].to_vec(), "cut off"));
    let others = [
        (Vec::new(), "empty"),
        (changed(0), "not a Wits export"),
        (changed(6), "newer"),
        (changed(whole.len() / 2), "damaged"),
        (changed(whole.len() - 1), "damaged"),
    ];
    for (bytes, cause) in cut.into_iter().chain(others) {
        desk.write("bad.witsb", &bytes);
        assert_eq!(desk.wits("run bad.witsb").fails(1, &["bad.witsb", cause]).out, "");
        assert_eq!(desk.read("bad.witsb"), bytes);
    }
    desk.write("unnamed", &whole[..whole.len() / 2]);
    desk.wits("run unnamed").fails(1, &["The export is cut off"]);
    desk.wits("check p.witsb").fails(1, &["cannot be turned back"]);
}

#[test]
fn each_line_is_answered_before_the_next_is_read_and_a_closed_pipe_ends_the_run_quietly() {
    let desk = scout();
    let mut command = desk.command("run p.wits");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut input, mut lines) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for time in 0..3 {
        assert!(lines.next().unwrap().unwrap().starts_with(&format!("{{\"time\":{time},")));
        input.write_all(b"{\"dt\": 1}\n").unwrap();
    }
    drop(lines);
    while input.write_all(b"{}\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

/// The line for the start of a brain whose root is this.
fn first_line(body: Body) -> Value {
    let mut project = Project::default();
    project.vocabulary.put(Entry::new("fed", Order::nth(0), EntryKind::Sense(Variable::Flag(false))));
    let graph = Graph { body, ..Graph::new("Main", Order::nth(0), GraphKind::Machine) };
    project.brains.put(Brain::new("Bot", Order::nth(0), graph.id));
    project.graphs.put(graph);
    Desk::with(&project).run("p.wits", &[]).remove(0)
}

#[test]
fn it_prints_how_tasks_ended() {
    let kinds = [
        TaskKind::Selector { reactive: false },
        TaskKind::Condition("fed".into()),
        TaskKind::Action(Activity::new("wait 1 s")),
    ];
    let tasks = Vec::from_iter(kinds.into_iter().enumerate().map(|(nth, kind)| Task::new(Order::nth(nth), kind)));
    let stems = (1..3).map(|nth| Stem::new(Order::nth(nth), tasks[0].id, tasks[nth].id)).collect();
    let line = first_line(Body::Behaviour(Behaviour { once: false, stems, tasks: tasks.into_iter().collect() }));
    assert_eq!([&line["leaves"], &line["results"]], [&json!(["wait 1 s"]), &json!([{"task": "fed?", "done": false}])]);
}

#[test]
fn it_prints_the_shares_of_a_net_s_outputs() {
    let output = |(nth, name): (usize, &str)| {
        Neuron::new(Order::nth(nth), NeuronKind::Output { name: name.into(), activity: Activity::default() })
    };
    let line = first_line(Body::Net(Net {
        neurons: ["A", "B"].into_iter().enumerate().map(output).collect(),
        ..Net::default()
    }));
    assert_eq!(line["leaves"], json!(["A"]));
    assert_eq!(line["degrees"], json!([{"node": "A", "degree": 0.5}, {"node": "B", "degree": 0.5}]));
}

#[test]
fn it_prints_a_planner_s_plan() {
    let eat = Operator { effects: "fed = true".into(), activity: Activity::new("wait 1 s"), ..Operator::default() };
    let full = Goal { condition: "fed".into(), ..Goal::default() };
    let nodes = [
        PlanNode::new(Order::nth(0), "Eat", PlanNodeKind::Operator(eat)),
        PlanNode::new(Order::nth(1), "Full", PlanNodeKind::Goal(full)),
    ];
    let line = first_line(Body::Planner(Planner { nodes: nodes.into_iter().collect(), ..Planner::default() }));
    let steps = json!([{"operator": "Eat", "option": null, "cost": 1}]);
    assert_eq!(line["plans"], json!([{"goal": "Full", "steps": steps, "current": 0, "searching": false}]));
}
