//! Project files.

use std::collections::BTreeSet;

use serde_json::Value;
use wits_model::saved;

use crate::release::Release;

const PROJECTS: [&str; 3] = ["everything.wits", "library.wits", "unfinished.wits"];

fn texts() -> Vec<String> {
    let paths = Release::all().into_iter().flat_map(|release| PROJECTS.map(|name| release.0.join(name)));
    paths.map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn a_project_opens_and_while_its_format_stands_saves_to_the_same_bytes() {
    for text in texts() {
        let (project, format) =
            (saved::read(&text).unwrap(), serde_json::from_str::<Value>(&text).unwrap()["format"].take());
        let written = saved::write(&project);
        assert_eq!(saved::write(&saved::read(&written).unwrap()), written);
        assert!(written == text || format != saved::FORMAT, "{written}");
    }
}

/// Every key and every string.
fn words<'a>(value: &'a Value, found: &mut BTreeSet<&'a str>) {
    match value {
        Value::String(word) => _ = found.insert(word),
        Value::Array(items) => items.iter().for_each(|item| words(item, found)),
        Value::Object(fields) => {
            found.extend(fields.keys().map(String::as_str));
            fields.values().for_each(|field| words(field, found));
        }
        _ => {}
    }
}

/// The fields and the fixed words that a schema allows.
fn allowed<'a>(schema: &'a Value, found: &mut BTreeSet<&'a str>) {
    match schema {
        Value::Array(items) => items.iter().for_each(|item| allowed(item, found)),
        Value::Object(fields) => {
            for (key, field) in fields {
                match (key.as_str(), field) {
                    ("enum" | "const", _) => words(field, found),
                    ("properties", Value::Object(properties)) => {
                        found.extend(properties.keys().map(String::as_str));
                        properties.values().for_each(|property| allowed(property, found));
                    }
                    _ => allowed(field, found),
                }
            }
        }
        _ => {}
    }
}

#[test]
fn the_frozen_projects_use_every_word_of_the_format() {
    let files: Vec<Value> = texts().iter().map(|text| serde_json::from_str(text).unwrap()).collect();
    let schema: Value = serde_json::from_str(&saved::schema()).unwrap();
    let (mut used, mut all) = (BTreeSet::new(), BTreeSet::new());
    files.iter().for_each(|file| words(file, &mut used));
    allowed(&schema, &mut all);
    // These are what a field that is left out means, so no save writes them.
    used.extend(["plain", "z", "pick_one", "average", "own", "lies", "nothing", "automatic"]);
    assert_eq!(Vec::from_iter(all.difference(&used)), [&""; 0], "freeze a release whose projects use these");
}
