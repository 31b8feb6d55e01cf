//! The JSON form of an export, and where its bytes go.

use std::sync::Arc;

use serde_json::{Value, json};
use wits_exporters::sizes::{self, Share};
use wits_exporters::{Format, Names, export, export_as};
use wits_model::Project;
use wits_runtime::Program;
use wits_sketch::machine;

use crate::{hostile, kit};

fn readable(project: &Project) -> Value {
    serde_json::from_slice(&export_as(project, Format::Json, Names::Keep, "").unwrap()).unwrap()
}

fn without_ids(mut json: Value) -> Value {
    match &mut json {
        Value::Array(items) => items.iter_mut().for_each(|item| *item = without_ids(item.take())),
        Value::Object(fields) => {
            fields.remove("id");
            fields.values_mut().for_each(|field| *field = without_ids(field.take()));
        }
        _ => {}
    }
    json
}

fn shares(project: &Project, names: Names) -> (usize, Vec<Share>) {
    let bytes = export(project, names).unwrap();
    (bytes.len(), sizes::of(&bytes, &Program::load(&bytes).unwrap()).unwrap())
}

#[test]
fn json_tells_each_kind_of_graph_by_name() {
    let sketch = machine(&[
        "Calm | do run Pick",
        "Calm/Rest",
        "Angry | do run Judge",
        "Calm > Angry: health < 30 for 2 s | interrupt",
    ])
    .tree("Pick", &["q = gap", "Near = do say(\"Hi\")", "Far = do", "q > Near: under 2", "q > Far: otherwise"])
    .rules("Judge", wits_model::rules::Mode::Chain, &["low = seen", "R = rule <- low", "sure = fact <- R"])
    .machine("Unused", &["Idle"]);
    let json = without_ids(readable(&sketch.project));
    let graphs = json!([
        {"name": "Main", "kind": "state machine", "start": ["Calm"], "states": [
            {"name": "Calm", "activity": ["run Pick"], "start": ["Rest"], "states": [{"name": "Rest"}],
             "arrows": [{"when": "health < 30 for 2 s", "to": ["Angry"], "interrupt": true}]},
            {"name": "Angry", "activity": ["run Judge"]},
        ]},
        {"name": "Pick", "kind": "decision tree", "decides": "every tick", "nodes": [
            {"name": "gap?", "kind": "question", "asks": "gap",
             "branches": [{"when": "under 2", "to": "Near"}, {"when": "otherwise", "to": "Far"}]},
            {"name": "Near", "kind": "leaf", "activity": ["say(\"Hi\")"]},
            {"name": "Far", "kind": "leaf"},
        ]},
        {"name": "Judge", "kind": "rule graph", "mode": "chain", "best_first": ["R"], "nodes": [
            {"name": "seen", "kind": "condition", "condition": "seen"},
            {"name": "R", "kind": "rule", "when": ["seen"]},
            {"name": "sure", "kind": "fact", "concluded_by": ["R"]},
        ]},
    ]);
    assert_eq!(json["graphs"], graphs);
    assert_eq!(json["brains"], json!([{"name": "Brain", "runs": "Main"}]));
    let health = json!({"name": "health", "kind": "sense", "type": "number", "default": 0, "range": [0, 100]});
    assert_eq!(json["vocabulary"][1], health);
    assert_eq!(
        json["vocabulary"][8],
        json!({"name": "weather", "kind": "sense", "type": {"choice": "Sky"}, "default": "sun"})
    );
}

#[test]
fn json_does_not_depend_on_the_layout_and_keeps_any_name() {
    for mut project in wits_project::samples().iter().map(|sample| sample.project()) {
        let before = export_as(&project, Format::Json, Names::Keep, "").unwrap();
        assert!(
            Format::Json.recognises(&before) && !Format::Json.recognises(wits_model::saved::write(&project).as_bytes())
        );
        project.graphs.rewrite(|graph| (graph.places, graph.looks) = (Arc::default(), Arc::default()));
        assert!(export_as(&project, Format::Json, Names::Keep, "other").unwrap() == before);
    }
    let hostile = hostile::names().project;
    let json = readable(&hostile);
    let names = json["vocabulary"].as_array().unwrap().iter().map(|entry| entry["name"].as_str().unwrap());
    assert!(names.eq(hostile.vocabulary.ordered().iter().map(|entry| &entry.name)));
}

#[test]
fn sizes_add_up_and_leave_little_unexplained() {
    fn check(total: usize, parts: &[Share]) {
        assert_eq!(parts.iter().map(|part| part.bytes).sum::<usize>(), total);
        parts.iter().filter(|part| !part.parts.is_empty()).for_each(|part| check(part.bytes, &part.parts));
    }
    for sample in wits_project::samples() {
        let project = sample.project();
        let variants = if project.variants.is_empty() { "" } else { " variants" };
        let learns = project.graphs.iter().any(|graph| graph.learners().next().is_some());
        let learners = if learns { " nodes that learn" } else { "" };
        for (names, labels) in [(Names::Keep, " labels"), (Names::Strip, "")] {
            let ((total, shares), sections) =
                (shares(&project, names), format!("header logic{variants}{learners}{labels}"));
            check(total, &shares);
            assert_eq!(Vec::from_iter(shares.iter().map(|share| share.name.as_str())).join(" "), sections);
            // The section's head, two options, and the lengths of ten tables.
            assert_eq!((shares[0].bytes, shares[1].parts[0].bytes), (16, 5 + 2 + 10), "{}", sample.name);
        }
    }
}

#[test]
fn added_bytes_are_found_where_they_went() {
    let size = |sketch: &wits_sketch::Sketch, path: &[&str]| {
        let root = Share { name: String::new(), bytes: 0, count: None, parts: shares(&sketch.project, Names::Keep).1 };
        path.iter().fold(root, |share, name| share.parts.into_iter().find(|part| part.name == *name).unwrap()).bytes
    };
    let (before, paths) = (kit::first(), [["logic", "vocabulary", "events"], ["logic", "graphs", "Hunting"]]);
    let after = before.clone().events(&["one", "two"]);
    // An event is an id of six bytes, a flag and an empty list.
    assert_eq!(paths.map(|path| size(&after, &path) - size(&before, &path)), [2 * 8, 0]);
}
