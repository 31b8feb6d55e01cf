//! The JSON Schema, against the saved form.

use serde_json::{Value, json};
use wits_model::{Project, saved};

use super::random;

#[test]
fn the_schema_in_the_docs_is_current() {
    let written = include_str!("../../../../docs/wits.schema.json").replace("\r\n", "\n");
    assert!(written == saved::schema(), "Run: cargo run -p wits-cli -- schema > docs/wits.schema.json");
}

#[test]
fn the_schema_takes_what_is_saved_and_refuses_what_the_reader_does() {
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("wits.json", serde_json::from_str(&saved::schema()).unwrap()).unwrap();
    let schema = compiler.compile("wits.json", &mut schemas).unwrap();
    for project in (0..60).map(random::project).chain([Project::starter()]) {
        schemas.validate(&saved::to_json(&project), schema).unwrap_or_else(|error| panic!("{error:#}"));
    }
    let faults: [fn(&mut Value); 4] = [
        |file| file["colour"] = json!(1),
        |file| file["format"] = json!(99),
        |file| file["brains"]["first"] = json!({"name": "A", "order": 1, "root": "000000000001"}),
        |file| file["vocabulary"]["000000000001"] = json!({"name": "a", "order": 1, "kind": "smell"}),
    ];
    for fault in faults {
        let mut file = saved::to_json(&Project::starter());
        fault(&mut file);
        assert!(schemas.validate(&file, schema).is_err() && saved::read(&file.to_string()).is_err(), "{file}");
    }
}
