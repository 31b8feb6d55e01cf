//! Names that are unused, or only half used.

use wits_model::rules::Mode;
use wits_model::{Action, Analysis, EntryKind, Project, Variable, WarningKind};

use wits_sketch::{Sketch, machine};

fn unused(sketch: &Sketch) -> Vec<String> {
    let analysis = Analysis::of(&sketch.project);
    let problems = analysis.problems().iter().filter(|problem| problem.kind == Some(WarningKind::Unused));
    problems.filter_map(|problem| sketch.project.title(problem.item?)).collect()
}

#[test]
fn a_new_project_has_no_problems() {
    assert_eq!(Analysis::of(&Project::starter()).problems(), []);
}

#[test]
fn names_that_nothing_uses_are_listed_unless_the_sandbox_provides_them() {
    assert_eq!(unused(&machine(&["A"])), ["gap", "seen", "heard", "weather", "piles", "tries", "alarm", "slam", "go"]);
    let steps = "A | entry tries = gap + alarm + count(piles)\nstart(slam, 1 s)\nraise go";
    assert_eq!(unused(&machine(&[steps, "A >: on go if seen and weather == rain and ("])), ["heard"]);
}

#[test]
fn a_graph_that_nothing_runs_can_become_a_brain() {
    machine(&["A"]).machine("Spare", &["B"]).finds(&["unused: Spare"]).fixed("Make it a brain").finds(&[]);
}

#[test]
fn memory_that_is_read_needs_a_step_or_a_report_to_set_it() {
    let sketch = machine(&["A", "A >: tries > 1"]);
    sketch.finds(&["never_written: tries"]).fixed("Make it a setting").finds(&[]);
    let reports = vec![sketch.id("tries")];
    sketch.entry("pick", EntryKind::Action(Action { lasting: true, reports, ..Action::default() })).finds(&[]);
    machine(&["A | entry if seen\ntries = 2\nend", "A >: tries > 1"]).finds(&[]);
    machine(&["A | entry tries = (", "A >: tries > 1"]).finds(&["error: A"]);
}

#[test]
fn a_timer_that_is_asked_about_needs_starting() {
    machine(&["A", "A >: ready(slam)"]).finds(&["never_started: slam"]);
    machine(&["A", "A >: ready(slam) | steps start(slam, 8 s)"]).finds(&[]);
}

#[test]
fn a_raised_event_needs_something_to_handle_it() {
    let raiser = "A | entry raise go";
    machine(&[raiser]).finds(&["unhandled_event: A"]);
    machine(&["A | entry send go after 1 s"]).finds(&["unhandled_event: A"]);
    machine(&[raiser, "A >: on go"]).finds(&[]);
    machine(&[raiser, "A >: on *"]).finds(&[]);
    machine(&["A | entry raise go | do wait for go"]).finds(&[]);
    machine(&["A | entry raise go | do run R"])
        .rules("R", Mode::Chain, &["c = happened(go)", "r = rule <- c"])
        .finds(&[]);
    let dotted = Sketch::new().entry("go.left", EntryKind::Event { carries: Vec::new() });
    dotted.machine("Main", &["A | entry raise go.left", "A >: on go"]).finds(&[]);
}

#[test]
fn a_handled_event_comes_from_a_step_the_sandbox_or_the_game() {
    machine(&["A", "A >: on go"]).finds(&["unsent_event: go"]).fixed("The game sends it").finds(&[]);
    machine(&["A", "A >: on noise"]).finds(&[]);
}

#[test]
fn a_sense_that_an_event_carries_is_in_use() {
    let sketch = machine(&["A"]).entry("damage", EntryKind::Sense(Variable::number(0.0)));
    let carries = vec![sketch.id("damage")];
    assert!(!unused(&sketch.entry("wound", EntryKind::Event { carries })).contains(&"damage".to_owned()));
}
