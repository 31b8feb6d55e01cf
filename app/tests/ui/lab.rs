//! Sweeping, tuning and stand-in players.

use std::time::{Duration, Instant};

use egui::{Key, Modifiers};
use wits_model::Project;
use wits_model::experiment::{Axis, Experiment, Measure, Moment};
use wits_model::scene::{Driver, PLAYER};
use wits_model::testing::{Demand, Sign};

use crate::harness::Window;

/// The duel with only its first experiment, changed.
fn duel(change: impl FnOnce(&mut Experiment, &wits_sketch::Sketch)) -> Window {
    let project = Project { tests: Default::default(), ..wits_project::Sample::named("duel").unwrap().project() };
    let mut experiment = Experiment { runs: 12, ..project.experiments.ordered()[0].clone() };
    change(&mut experiment, &wits_sketch::Sketch { project: project.clone() });
    let mut window = Window::with(Project { experiments: [experiment].into_iter().collect(), ..project });
    window.click("Lab tab");
    window
}

pub fn wait_for(window: &mut Window, text: &str) {
    let deadline = Instant::now() + Duration::from_secs(300);
    while !window.shows(text) {
        assert!(Instant::now() < deadline, "it never showed {text}: {:?}", window.painted().collect::<Vec<_>>());
        std::thread::sleep(Duration::from_millis(50));
        window.settle();
    }
}

fn painted(window: &Window, start: &str) -> String {
    window.painted().find(|text| text.starts_with(start)).unwrap_or_else(|| panic!("nothing begins {start}")).to_owned()
}

#[test]
fn a_broken_expectation_opens_its_run_with_the_grids_values_and_an_edit_marks_the_figures() {
    let mut window = duel(|it, sketch| {
        it.expectations[0].demand = Demand::Never(Sign::Part(sketch.id("Slam")));
        it.grid = vec![Axis::Setting { who: None, setting: sketch.id("strength"), values: vec![12.0, 44.0] }];
    });
    window.click("Sweep");
    wait_for(&mut window, "24 runs in");
    assert!(window.shows("With strength: 12") && window.shows("“Never: Champion is in Slam” is broken"));
    let chip = painted(&window, "Seed ");
    window.click(&chip);
    window.finish_work();
    let sketch = wits_sketch::Sketch { project: window.project().clone() };
    let live = window.session().live().unwrap();
    assert!(live.active.contains_key(&sketch.id("Slam")) && live.values[&sketch.id("strength")] == "12");
    assert_eq!(format!("Seed {}", window.debugger().seed()), chip);

    window.click("Lab tab");
    window.click("Set up");
    assert!(!window.shows("Changed since"));
    window.fill("Axis 1: values", "10, lots\n");
    assert!(window.shows("“lots” is no number") && !window.shows("Changed since"));
    window.fill("Axis 1: values", "10, 20, 30\n");
    assert!(window.shows("Changed since") && window.shows("3 combinations, and so 36 runs."));
}

#[test]
fn a_bar_offers_its_runs_and_a_sweep_can_be_cancelled() {
    let mut window = duel(|it, _| it.runs = 1_000_000);
    window.keys(Modifiers::COMMAND, Key::R);
    window.click("Cancel");
    assert!(window.shows("Sweep plays Arena 1,000,000 times") && window.find("Cancel").is_none());
    window.click("Set up");
    window.fill("Runs", "10\n");
    window.click("Sweep");
    wait_for(&mut window, "10 runs in");
    window.click(&painted(&window, "no: "));
    window.click(&painted(&window, "Seed "));
    window.finish_work();
    assert!(!window.debugger().world().stage().body(PLAYER).unwrap().is_alive());
}

#[test]
fn a_tuning_changes_nothing_until_it_is_kept_and_is_one_step_to_undo() {
    let mut window = duel(|it, sketch| {
        let gloats = Measure::Whether(Moment::Shows { who: None, sign: Sign::Part(sketch.id("Gloat")) });
        let target = &mut it.tuning.targets[0];
        (target.measure, target.value, target.within, it.seconds) = (gloats, 0.2, 0.1, 1.3);
    });
    let before = window.project().clone();
    window.click("Tune");
    wait_for(&mut window, "that the search never played");
    window.fill("Name of the variant", "Vain\n");
    assert!(*window.project() == before && window.shows("gloat_weight"));
    window.click("Keep as");
    let project = window.project();
    let variant = project.variants.iter().find(|it| it.name == "Vain").unwrap();
    assert_eq!((variant.values.len(), project.scenes.ordered()[0].agents.ordered()[0].variant), (3, Some(variant.id)));
    window.keys(Modifiers::COMMAND, Key::Z);
    assert!(*window.project() == before);
}

#[test]
fn an_experiment_is_made_from_lists() {
    let mut window = Window::with(Project::starter());
    window.click("Lab tab");
    window.click("Add an experiment");
    for label in ["Add a measure", "Measure 3: sort", "How often", "Measure 3: what", "is dead"] {
        window.click(label);
    }
    let dies = Measure::Times(Moment::Shows { who: Some(PLAYER), sign: Sign::Dead });
    assert_eq!(window.project().experiments.ordered()[0].measures[2], dies);
    window.click("Measure 3: what");
    window.click("is seen");
    assert_eq!(window.project().experiments.ordered()[0].measures[2], Measure::Times(Moment::Seen { who: PLAYER }));
    window.click("Tune");
    assert!(window.painted().any(|text| text.contains("Add a target")));
    assert!(window.shows("To tune, add a target"));
}

#[test]
fn the_designers_own_play_becomes_a_stand_in() {
    let mut window = duel(|_, _| ());
    let place = |window: &Window| window.debugger().world().stage().body(PLAYER).unwrap().at;
    window.click("Lab");
    window.click("Record my play");
    window.hold(Key::W, 8);
    window.click("Lab");
    window.click("Keep my play as a stand-in");
    let (end, reached) = (window.debugger().tick(), place(&window));
    assert!(reached.y < 5.2, "{reached}");
    window.click("Driven by");
    window.click("My play");
    window.keys(Modifiers::SHIFT, Key::F5);
    let scene = window.project().scenes.ordered()[0];
    assert_eq!(window.debugger().world().driver(), Some(Driver::Play(scene.plays.ordered()[0].id)));
    (0..end).for_each(|_| window.key(Key::F6));
    assert_eq!((place(&window), window.debugger().recording().moves()), (reached, &[][..]));
}
