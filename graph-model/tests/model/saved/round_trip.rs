//! What is saved opens as it was.

use std::collections::BTreeSet;

use wits_model::{Body, Edit, Id, Place, Project, saved};

use super::random;

pub const DOOR: &str = include_str!("formats/1.wits");

#[test]
fn any_project_reads_back_the_same_and_saves_to_the_same_bytes() {
    for seed in 0..500 {
        let project = random::project(seed);
        let text = saved::write(&project);
        let read = saved::read(&text).unwrap_or_else(|error| panic!("seed {seed}: {error}\n{text}"));
        // Debug text tells -0 from 0, and calls NaN equal to itself.
        assert_eq!(format!("{read:?}"), format!("{project:?}"), "seed {seed}");
        assert_eq!(saved::write(&read), text, "seed {seed}");
    }
}

#[test]
fn a_blank_project_is_only_its_header() {
    assert_eq!(saved::write(&Project::default()), "{\n  \"wits\": \"project\",\n  \"format\": 1\n}\n");
}

#[test]
fn the_frozen_file_of_format_1_opens_and_saves_unchanged() {
    let project = saved::read(DOOR).unwrap();
    let Body::Machine(machine) = &project.graphs.ordered()[0].body else { panic!("the door is a machine") };
    assert_eq!(machine.states.ordered()[1].activity.code, "# Long enough to walk through\nwait delay");
    assert_eq!(saved::write(&project), DOOR);
}

#[test]
fn a_byte_order_mark_windows_line_ends_and_other_spacing_are_ordinary() {
    let compact = serde_json::from_str::<serde_json::Value>(DOOR).unwrap().to_string();
    for text in [format!("\u{feff}{DOOR}"), DOOR.replace('\n', "\r\n"), compact] {
        assert_eq!(saved::write(&saved::read(&text).unwrap()), DOOR);
    }
}

#[test]
fn moves_of_two_nodes_change_lines_that_do_not_touch() {
    let project = saved::read(DOOR).unwrap();
    let places = [0xa, 0xb].map(|node| (Id::from_bits(node), Place { x: 7, y: 7 })).to_vec();
    let moved = saved::write(&project.edited([Edit::Move { graph: Id::from_bits(4), places }]).unwrap());
    let lines = DOOR.lines().zip(moved.lines()).enumerate();
    let changed: BTreeSet<usize> = lines.filter(|(_, (old, new))| old != new).map(|(line, _)| line).collect();
    assert_eq!(changed.len(), 2);
    assert!(changed.iter().all(|line| !changed.contains(&(line + 1))));
}
