//! `wits test`

use std::sync::Arc;

use wits_debugger::{Debugger, Version};
use wits_model::testing::Venue;
use wits_model::{Analysis, Edit, EntryKind, Project, Variable};

use crate::desk::Desk;

fn guard() -> Project {
    wits_project::Sample::named("stealth-guard").unwrap().project()
}

/// The guard, who can no longer become suspicious enough, with a test whose name is not fit for XML.
fn oblivious() -> Project {
    let project = guard();
    let mut alarm = project.vocabulary.iter().find(|entry| entry.name == "alarm").unwrap().clone();
    alarm.kind = EntryKind::Setting(Variable::number(2.0));
    let item = project.tests.iter().find(|test| test.name.contains("empty gun")).unwrap().id;
    project.edited([Edit::PutEntry(alarm), Edit::Rename { item, name: "<Gun> & \"ammo\"\u{1}".to_owned() }]).unwrap()
}

#[test]
fn tests_that_pass_exit_0_and_coverage_lists_what_they_miss() {
    let ran = Desk::with(&guard()).wits("test p.wits --coverage").succeeds();
    assert!(
        ran.out.contains("  ok      A wounded guard flees\n") && ran.out.ends_with("5 of 5 tests passed.\n"),
        "{}",
        ran.out
    );
    assert!(ran.out.contains("    never: Dead → Alive: done\n") && !ran.out.contains("never: Patrol\n"), "{}", ran.out);
}

#[test]
fn a_failure_exits_1_and_says_what_was_expected_what_happened_and_why() {
    let ran = Desk::with(&oblivious()).wits("test p.wits --only AMMO");
    assert_eq!(ran.status, 1);
    for line in [
        "Expected: Within 4 s: Guard 1 is in Reload",
        "Happened: It did not happen. At 4.00 s Guard 1 was in",
        "Because:  Pick attack is not running",
        "0 of 1 test passed.",
    ] {
        assert!(ran.out.contains(line), "{}", ran.out);
    }
}

#[test]
fn junit_has_every_test_of_every_file_with_its_text_as_text() {
    let desk = Desk::with(&oblivious());
    desk.write("bad.wits", "{");
    assert_eq!(desk.wits("test bad.wits p.wits --junit out.xml").status, 1);
    let text = String::from_utf8(desk.read("out.xml")).unwrap();
    let xml = roxmltree::Document::parse(&text).unwrap();
    let counts = ["tests", "failures", "errors"].map(|name| xml.root_element().attribute(name).unwrap());
    assert_eq!(counts, ["6", "3", "1"], "{text}");
    let case = xml.descendants().find(|it| it.attribute("name") == Some("<Gun> & \"ammo\"\u{fffd}")).unwrap();
    assert!(case.first_element_child().unwrap().text().unwrap().contains("Happened: "));
}

#[test]
fn wrong_usage_exits_2_and_a_project_with_errors_fails_even_with_no_tests() {
    let desk = Desk::with(&guard());
    let before = desk.read("p.wits");
    for arguments in ["test", "test p.wits --only nothing", "test p.wits --junit p.wits"] {
        assert_eq!(desk.wits(arguments).status, 2, "{arguments}");
    }
    assert_eq!(desk.read("p.wits"), before);
    let untested = Project { tests: Default::default(), ..guard() };
    assert!(Desk::with(&untested).wits("test p.wits").succeeds().err.contains("has no tests"));
    let alarm = untested.vocabulary.iter().find(|entry| entry.name == "alarm").unwrap().id;
    let ran = Desk::with(&untested.edited([Edit::Remove(vec![alarm])]).unwrap()).wits("test p.wits");
    assert!(ran.status == 1 && ran.out.contains("Guard › Wary → Combat › condition"), "{}", ran.out);
}

#[test]
fn a_recording_passes_while_it_plays_as_it_did() {
    let (project, desk) = (guard(), Desk::new());
    let version =
        Version::build(&project, &Analysis::of(&project), Venue::Scene(project.scenes.ordered()[0].id)).unwrap();
    let mut debugger = Debugger::new(Arc::new(version), 0);
    debugger.play([Default::default(); 800], &[]);
    let mut file = debugger.recording().to_file();
    wits_project::save_recording(&desk.path("a.witsrun"), &file).unwrap();
    desk.wits("test a.witsrun").succeeds();
    file.project = oblivious();
    wits_project::save_recording(&desk.path("a.witsrun"), &file).unwrap();
    let ran = desk.wits("test a.witsrun");
    assert!(ran.status == 1 && ran.out.contains("first differs between 11.00 s and 12.00 s"), "{}", ran.out);
}
