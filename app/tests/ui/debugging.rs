//! The timeline, Why, breakpoints, the watchdog, tests and recordings.

use egui::{Key, Modifiers, vec2};
use wits_model::testing::{Demand, Sign};
use wits_model::{Id, Project};

use crate::harness::Window;

fn guard() -> Project {
    wits_project::Sample::named("stealth-guard").unwrap().project()
}

/// The stealth guard, paused in the fight that its scene leads to.
fn played() -> Window {
    let mut window = Window::with(Project { tests: Default::default(), ..guard() });
    window.click("Speed");
    window.click("8× speed");
    window.key(Key::F5);
    window.wait(1.9);
    window.key(Key::F5);
    window
}

fn id(window: &Window, title: &str) -> Id {
    wits_sketch::Sketch { project: window.project().clone() }.id(title)
}

fn is_active(window: &Window, title: &str) -> bool {
    window.session().live().unwrap().active.contains_key(&id(window, title))
}

fn value(window: &Window, name: &str) -> String {
    window.session().live().unwrap().values[&id(window, name)].clone()
}

#[test]
fn the_timeline_moves_the_world_the_graph_the_values_and_the_log_together() {
    let mut window = played();
    let (end, body) = (window.debugger().tick(), window.rect("Guard 1 on the map"));
    assert!(is_active(&window, "Combat") && value(&window, "suspicion").parse::<f32>().unwrap() > 0.7);
    window.click_at(window.moment(9.0));
    assert!(
        is_active(&window, "Rest") && value(&window, "suspicion") == "0" && window.rect("Guard 1 on the map") != body
    );
    assert!(window.shows("Why is Guard 1 in Rest?"));
    window.click("Log tab");
    assert!(window.shows("Started look_around()") && !window.shows("Intruder"));
    window.keys(Modifiers::COMMAND, Key::F7);
    assert_eq!((window.debugger().tick(), window.rect("Guard 1 on the map")), (end, body));
    window.harness.run();
}

#[test]
fn playing_from_the_past_keeps_the_run_until_you_steer() {
    let mut window = played();
    let length = window.debugger().recording().length();
    window.click_at(window.moment(2.0));
    window.key(Key::F5);
    assert!(window.debugger().recording().length() == length && window.shows("Move, and you take over"));
    window.hold(Key::D, 5);
    window.key(Key::F5);
    assert!(window.debugger().recording().length() < length / 2 && window.shows("First differs at"));
    window.click("Forget the earlier run, and its ghosts");
    assert!(window.debugger().earlier().is_none());
}

#[test]
fn stepping_goes_both_ways_by_tick_by_change_and_by_arrow() {
    let mut window = played();
    window.click_at(window.moment(10.0));
    window.keys(Modifiers::SHIFT, Key::F7);
    assert!(window.debugger().tick() == 480 && is_active(&window, "Rest"));
    window.click("Step back");
    assert!(window.debugger().tick() == 479 && is_active(&window, "Patrol"));
    window.key(Key::F10);
    assert!(window.shows("Step 1 of 1 in this tick: Patrol → Rest") && is_active(&window, "Rest"));
}

#[test]
fn a_cause_is_a_link_to_another_graph_and_back() {
    let mut window = played();
    window.click("Combat card");
    window.key(Key::Y);
    let (now, link) = (
        window.debugger().tick(),
        window.painted().find(|it| it.starts_with("suspicion was last raised")).unwrap().to_owned(),
    );
    window.click(&link);
    assert_eq!(window.session().focus().graph, Some(id(&window, "Suspicion")));
    assert!(window.debugger().tick() < now && window.shows("Why does Guard 1 run the rule"));
    window.click("Back to the last question");
    assert!(window.debugger().tick() == now && window.shows("Why is Guard 1 in Combat?"));
}

#[test]
fn any_value_is_plotted_from_the_start() {
    let mut window = played();
    window.click("Plot a value");
    window.click("enemy_distance");
    while window.debugger().series()[1].values.len() < window.debugger().tick() as usize {
        window.settle();
    }
    let distances = &window.debugger().series()[1].values;
    assert!(distances[0] > 100.0 && distances[distances.len() - 1] < 7.0);
    assert!(window.painted().any(|text| text == "alarm"), "a threshold is named on its plot");
}

#[test]
fn a_breakpoint_stops_for_anyone_or_for_one_agent_and_survives_an_edit() {
    let mut window = played();
    window.click("Combat card");
    window.key(Key::F9);
    window.key(Key::F2);
    window.type_text("Fight\n");
    window.finish_work();
    let stop = |window: &mut Window| {
        window.click("Reset");
        window.key(Key::F5);
        window.wait(2.0);
        assert!(window.find("Play").is_some() && is_active(window, "Fight"));
        window.session().live().unwrap().agent.clone()
    };
    assert!(stop(&mut window) == "Guard 2" && window.shows("Breakpoint: Guard 2 is in Fight."));
    window.click("Breakpoints tab");
    window.click("Breakpoint 1: who");
    window.click("Guard 1");
    assert_eq!(stop(&mut window), "Guard 1");
    window.key(Key::F9);
    assert!(window.session().marks().breakpoints.is_empty());
}

#[test]
fn the_watchdog_leads_to_a_cure_that_takes_its_flag_away() {
    let lines = [
        "A | entry tries = 1",
        "B | entry tries = 9",
        "A > B: tries < 5 and time_in_state > 0.1",
        "B > A: tries > 5 and time_in_state > 0.1",
    ];
    let mut window = Window::with(wits_sketch::machine(&lines).project);
    window.key(Key::F5);
    window.wait(2.0);
    window.key(Key::F5);
    window.click("Watchdog");
    window.click("Main flickers between A and B");
    window.click("Add “for 0.5 s” to B → A");
    window.finish_work();
    assert!(window.find("Watchdog").is_none() && window.debugger().earlier().unwrap().flags().len() == 1);
}

#[test]
fn expectations_are_picked_from_lists_and_coverage_is_painted() {
    let mut window = played();
    window.keys(Modifiers::COMMAND, Key::T);
    window.finish_work();
    assert!(window.shows("The test passes"));
    for (list, option) in [("when", "Never"), ("what", "does"), ("which", "shoot")] {
        window.click(&format!("Expectation 1: {list}"));
        window.click(option);
    }
    window.finish_work();
    assert_eq!(
        window.project().tests.ordered()[0].expectations[0].demand,
        Demand::Never(Sign::Does(id(&window, "shoot")))
    );
    assert!(window.shows("The test fails") && window.shows("It did happen."));

    window.click("Paint coverage");
    let coverage = window.session().marks().coverage.clone().unwrap();
    assert_eq!(["Rest", "Flee"].map(|state| coverage[&id(&window, state)]), [true, false]);
    assert!(window.painted().any(|text| text.starts_with("The tests reach")));
}

#[test]
fn a_look_at_another_scene_or_graph_loses_neither_the_run_nor_the_question() {
    let mut window = played();
    window.click_at(window.moment(14.0));
    let tick = window.debugger().tick();
    window.click("No scene tab");
    window.key(Key::F6);
    window.click("Warehouse tab");
    assert!(window.debugger().tick() == tick && window.debugger().earlier().is_none());
    window.click("Suspicion tab");
    window.click("Glimpse card");
    assert!(window.shows("run the rule Glimpse?"));
}

#[test]
fn the_timeline_grows_to_hold_the_plots_that_are_asked_for() {
    let mut window = played();
    let before = window.rect("Timeline").height();
    for value in ["health", "ammo", "in_light"] {
        window.click("Plot a value");
        window.click(value);
    }
    assert!(window.debugger().series().len() == 4 && window.rect("Timeline").height() > before + 80.0);
}

#[test]
fn moving_a_card_plays_nothing_again() {
    let mut window = played();
    let revision = window.debugger().revision();
    window.drag(window.rect("Dead card").center(), vec2(40.0, 0.0));
    assert!(
        window.session().is_dirty()
            && window.debugger().revision() == revision
            && window.debugger().earlier().is_none()
    );
}

#[test]
fn a_saved_run_opens_in_another_window_with_the_edit_that_was_made_as_it_played() {
    let (mut window, folder) = (played(), tempfile::tempdir().unwrap());
    window.key(Key::F5);
    window.hold(Key::A, 4);
    window.click("alarm setting");
    window.fill("Value", "0.9\n");
    window.key(Key::F5);
    window.click_at(window.moment(12.0));
    window.click("Guard 2 lane");
    window.click("Flee card");
    let file = folder.path().join("fight.witsrun");
    window.click("File");
    window.click("Save the run…");
    window.keys(Modifiers::COMMAND, Key::A);
    window.type_text(&format!("{}\n", file.display()));

    let mut other = Window::of(|editor| editor.with_file(file.clone()));
    other.finish_work();
    assert!(
        other.debugger().world().stage() == window.debugger().world().stage() && other.project() == window.project()
    );
    assert!(other.debugger().recording().edits().count() == 1 && other.shows("plays just as it was recorded"));
    assert!(other.shows("Why is Guard 2 not in Flee?"));

    std::fs::write(&file, &std::fs::read(&file).unwrap()[..500]).unwrap();
    assert!(Window::of(|editor| editor.with_file(file)).shows("The file is cut off here"));
}
