//! Files that are damaged, or are not projects.

use wits_model::machine::{Machine, State};
use wits_model::{Analysis, Body, Graph, GraphKind, Id, Order, Project, limits, saved};

use super::round_trip::DOOR;

fn refusal(text: &str) -> String {
    saved::read(text).expect_err("the file should be refused").to_string()
}

#[track_caller]
fn assert_refused(old: &str, new: &str, expected: &str) {
    assert!(DOOR.contains(old));
    let message = refusal(&DOOR.replacen(old, new, 1));
    assert!(message.starts_with(expected), "{message}");
}

#[test]
fn an_empty_file_says_so() {
    for text in ["", " \r\n", "\u{feff}"] {
        assert!(refusal(text).starts_with("The file is empty."));
    }
}

#[test]
fn every_truncation_is_called_cut_off() {
    for (end, _) in DOOR.trim_end().char_indices().skip(1) {
        assert!(refusal(&DOOR[..end]).contains("cut off"), "at byte {end}");
    }
}

#[test]
fn other_files_are_not_taken_for_projects() {
    for text in ["hello", "[1]", "{}", "{\"format\": 1}", "{\"wits\": 3}", "<scxml/>"] {
        assert!(refusal(text).starts_with("This is not a Wits project"), "{text}");
    }
}

#[test]
fn a_newer_file_is_refused_whatever_else_it_holds() {
    assert_refused(
        "\"format\": 1",
        "\"new\": [], \"format\": 99",
        "This project was saved by a newer Wits, in format 99.",
    );
    assert_refused("\"format\": 1", "\"format\": \"one\"", "The file's \"format\" is \"one\".");
    assert_refused("\"format\": 1,", "", "The file's \"format\" is missing.");
}

#[test]
fn a_misspelt_or_unknown_field_is_named_with_its_line() {
    assert_refused(
        "\"activity\"",
        "\"activty\"",
        "Line 38, column 23: There is no field \"activty\" here. Did you mean \"activity\"?",
    );
    assert_refused(
        "\"unit\"",
        "\"colour\"",
        "Line 9, column 62: There is no field \"colour\" here, only default, unit",
    );
    assert_refused(
        "\"done\"",
        "\"Done\"",
        "Line 55, column 31: There is no kind \"Done\" here. Did you mean \"done\"?",
    );
}

#[test]
fn wrong_values_are_named_with_their_line() {
    assert_refused("0.1", "\"fast\"", "Line 9, column 55: Expected a number here, and found string \"fast\".");
    assert_refused("0.1", "1e60", "Line 9, column 53: 1e60 is beyond the largest number");
    assert_refused("\"name\": \"Open\",", "", "Line 42, column 13: The item that ends here has no \"name\".");
    assert_refused("\"Fermé\",", "\"Fermé\";", "Line 32, column 30: The file is damaged here");
    assert!(refusal(&DOOR.replace("00000000000c", "c")).contains("\"c\" is not an id"));
}

#[test]
fn nothing_given_twice_is_dropped() {
    let text = DOOR.replacen("\"00000000000b\": {", "\"00000000000A\": {", 1);
    let project = saved::read(&text).unwrap();
    assert!(["Fermé", "Open"].iter().all(|name| project.names().values().any(|it| it == name)));
    let analysis = Analysis::of(&project);
    assert!(analysis.problems().iter().any(|it| it.message.starts_with("This had the same id as Fermé")));
    assert_refused("\"Open\",", "\"Open\", \"name\": \"Ajar\",", "Line 36, column 36: \"name\" is given twice.");
}

#[test]
fn conflict_markers_are_pointed_at() {
    let conflict = "<<<<<<< HEAD\n\"name\": \"Open\",\n=======\n\"name\": \"Ajar\",\n>>>>>>> other";
    assert_refused("              \"name\": \"Open\",", conflict, "Line 36, column 1: A merge left a conflict here.");
    assert_refused("{", "<<<<<<< HEAD\n{", "Line 1, column 1: A merge left a conflict here.");
}

#[test]
fn deep_brackets_do_not_overflow_the_stack() {
    assert!(refusal(&format!("{{\"wits\": {}", "[".repeat(100_000))).contains("damaged"));
}

#[test]
fn too_many_nodes_are_refused_with_the_limit() {
    Id::seed(1);
    let states = (0..=limits::NODES).map(|_| State::new("", Order(0), None)).collect();
    let body = Body::Machine(Machine { states, ..Machine::default() });
    let graph = Graph { body, ..Graph::new("Big", Order(0), GraphKind::Machine) };
    let text = saved::write(&Project { graphs: [graph].into_iter().collect(), ..Project::default() });
    assert!(refusal(&text).starts_with("This project has 50001 nodes, and the limit is 50000."));
}
