//! What a designer types from a picture or from memory can be made true with one click.

use wits_model::{GraphKind, Site, Slot};
use wits_sketch::{Sketch, machine};

fn activity(sketch: &Sketch) -> String {
    sketch
        .project
        .code(Site::new(sketch.project.graphs.ordered()[0].id, sketch.id("A"), Slot::Activity))
        .unwrap()
        .clone()
}

fn errors(sketch: &Sketch) -> Vec<String> {
    sketch.problems().into_iter().filter(|problem| problem.is_error()).map(|problem| problem.message).collect()
}

#[test]
fn a_name_that_the_sandbox_has_is_added_so_that_it_binds() {
    for (name, code) in
        [("take_cover", "take_cover()"), ("in_light", "wait until in_light"), ("allies", "wait count(allies)")]
    {
        let fixed = machine(&[format!("A | do {code}")]).fixed(&format!("Add the sandbox's {name}"));
        assert_eq!(errors(&fixed), [""; 0]);
        assert!(!fixed.project.is_stand_in(fixed.project.vocabulary.get(fixed.id(name)).unwrap()));
    }
}

#[test]
fn an_argument_too_many_is_left_out_with_its_comma() {
    for (typed, left) in [
        ("look_around(route)", "look_around()"),
        ("move_to(home, live (1 + 2))", "move_to(home)"),
        ("move_to(speed: 3, point: home)", "move_to(point: home)"),
    ] {
        assert_eq!(activity(&machine(&[format!("A | do {typed}")]).fixed("Leave it out")), left);
    }
}

#[test]
fn an_action_is_given_the_parameter_that_the_sandbox_knows() {
    let sketch = machine(&["A | do wander(near: home)"]).lasting(&["wander"]);
    assert_eq!(errors(&sketch.fixed("Give wander the parameter near")), [""; 0]);
}

#[test]
fn a_graph_is_created_from_the_line_that_runs_it_however_that_is_worded() {
    for typed in ["run Pick attack", "tree Pick attack"] {
        let fixed = machine(&[format!("A | do {typed}")]).fixed("Create the decision tree Pick attack");
        assert_eq!(activity(&fixed), "run Pick attack");
        assert_eq!(fixed.project.graphs.get(fixed.id("Pick attack")).unwrap().body.kind(), GraphKind::Tree);
    }
    let known = machine(&["A | do states Inner"]).machine("Inner", &["B"]);
    assert_eq!(activity(&known.fixed("Write run Inner")), "run Inner");
}

#[test]
fn an_unknown_condition_can_become_a_formula() {
    let fixed = machine(&["A", "B", "A > B: in_range"]).fixed("Create the formula in_range");
    assert!(errors(&fixed).contains(&"Type what this formula works out.".to_owned()));
}

#[test]
fn the_ways_to_wait_are_completed() {
    let sketch = machine(&["A"]);
    let site = Site::new(sketch.project.graphs.ordered()[0].id, sketch.id("A"), Slot::Activity);
    for (typed, first) in [("wait unt", "until "), ("wait fore", "forever"), ("wait ala", "alarm")] {
        let completion = wits_model::language::complete(&sketch.project, site, typed, typed.len());
        assert_eq!(completion.suggestions[0].insert, first);
    }
}

#[test]
fn problems_are_listed_in_the_order_of_their_nodes() {
    let states: Vec<String> = (0..12).map(|n| format!("S{n} | do qqqqqqqq{n}()")).collect();
    let expected: Vec<String> = (0..12).map(|n| format!("There is no action called qqqqqqqq{n}.")).collect();
    assert_eq!(errors(&machine(&states)), expected);
}
