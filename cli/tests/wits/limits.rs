//! The manual's limits, as a user meets them: what is at one works, and what is past it is refused by name and value.

use serde_json::{Map, Value, json};

use crate::desk::Desk;

fn id(number: usize) -> String {
    format!("{number:012x}")
}

/// Items with the ids from `first` on.
fn table(first: usize, items: impl IntoIterator<Item = Value>) -> Map<String, Value> {
    let keyed = (first..).zip(items).map(|(number, mut item)| {
        item["order"] = number.into();
        (id(number), item)
    });
    keyed.collect()
}

/// A project whose brain runs the first of these graphs, which are called G0, G1 and so on.
fn project(graphs: impl IntoIterator<Item = Value>) -> Value {
    let graphs = graphs.into_iter().enumerate().map(|(n, logic)| json!({"name": format!("G{n}"), "logic": logic}));
    json!({"wits": "project", "format": 1, "brains": table(1, [json!({"name": "Brain", "root": id(100)})]), "graphs": table(100, graphs)})
}

fn doing(first: usize, activity: &[String]) -> Value {
    json!({"machine": {"states": table(1000 + first, [json!({"name": "Busy", "activity": activity})])}})
}

#[track_caller]
fn assert_limit(most: usize, words: &str, project: impl Fn(usize) -> Value) {
    let desk = Desk::new();
    desk.write("at.wits", project(most).to_string());
    desk.wits("export at.wits -o at.witsb").succeeds();
    desk.run("at.witsb", &[json!({"dt": 1})]);
    desk.write("past.wits", project(most + 1).to_string());
    desk.wits("export past.wits -o past.witsb").fails(1, &["past.wits", words]);
    assert!(!desk.path("past.witsb").exists());
}

#[test]
fn a_tree_can_be_one_chain_of_50_000_nodes() {
    assert_limit(50_000, "50001 nodes, and the limit is 50000", |nodes| {
        let (question, leaf) = (json!({"kind": {"question": "time < 5"}}), json!({"kind": {"leaf": {"name": "End"}}}));
        let branches = (1..nodes).map(|to| json!({"from": id(999 + to), "to": id(1000 + to), "answer": "otherwise"}));
        let nodes = table(1000, std::iter::repeat_n(question, nodes - 1).chain([leaf]));
        project([json!({"tree": {"nodes": nodes, "branches": table(100_000, branches)}})])
    });
}

#[test]
fn states_graphs_and_brackets_nest_64_deep() {
    assert_limit(64, "64", |levels| {
        let state = |n: usize| json!({"name": format!("S{n}"), "parent": (n > 0).then(|| id(999 + n))});
        project([json!({"machine": {"states": table(1000, (0..levels).map(state))}})])
    });
    assert_limit(64, "64 levels", |levels| {
        project((1..=levels).map(|next| doing(next, &Vec::from_iter((next < levels).then(|| format!("run G{next}"))))))
    });
    assert_limit(64, "64 levels", |levels| {
        project([doing(0, &[format!("wait {}1{}", "(".repeat(levels), ")".repeat(levels))])])
    });
}

#[test]
fn a_scene_is_1024_wide() {
    assert_limit(1024, "1025, but must be from 1 to 1024", |width| {
        let mut project = project([doing(0, &[])]);
        project["scenes"] = table(10, [json!({"name": "Field", "ground": [".".repeat(width)]})]).into();
        project
    });
}

#[test]
fn an_agent_takes_a_mebibyte() {
    // Each list takes a word more than 16 KiB.
    assert_limit(63, "1048576 bytes in one agent", |lists| {
        let waits: Vec<_> = (0..lists).map(|n| format!("wait until any(list{n} where size > 0)")).collect();
        let fields = |n| json!([{"id": id(5000 + n), "name": "size", "type": "number"}]);
        let list = |n| json!({"name": format!("list{n}"), "kind": {"list": {"most": 4096, "fields": fields(n)}}});
        let mut project = project([doing(0, &waits)]);
        project["vocabulary"] = table(2000, (0..lists).map(list)).into();
        project
    });
}

#[test]
fn a_file_over_64_mib_is_refused_whatever_it_is() {
    let desk = Desk::new();
    for (command, file) in [
        ("check big.wits", "big.wits"),
        ("run big.witsb", "big.witsb"),
        ("test big.witsrun", "big.witsrun"),
        ("import big.scxml -o p.wits", "big.scxml"),
        ("import big.xml -o p.wits", "big.xml"),
        ("import big.tmx -o p.wits", "big.tmx"),
        ("learn big.csv --target a -o p.wits", "big.csv"),
    ] {
        std::fs::File::create(desk.path(file)).unwrap().set_len((64 << 20) + 1).unwrap();
        let ran = desk.wits(command).fails(1, &[]);
        assert!((ran.out + &ran.err).contains("64 MiB"), "{command}: {}", ran.err);
    }
}
