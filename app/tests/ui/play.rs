//! The sandbox's panels.

use egui::{Key, Modifiers, vec2};
use wits_editor::Live;
use wits_model::scene::PLAYER;
use wits_project::Sample;
use wits_sandbox::Vec2;

use crate::harness::Window;

fn sample(name: &str) -> Window {
    let mut window = Window::with(Sample::named(name).unwrap().project());
    window.click("Log tab");
    window
}

fn live(window: &Window) -> &Live {
    window.session().live().unwrap()
}

fn active(window: &Window) -> Vec<String> {
    let mut names: Vec<String> = live(window).active.keys().filter_map(|id| window.project().title(*id)).collect();
    names.sort();
    names
}

fn is_active(window: &Window, name: &str) -> bool {
    active(window).iter().any(|active| active == name)
}

fn player(window: &Window) -> Vec2 {
    window.world().stage().body(PLAYER).unwrap().at
}

#[test]
fn it_plays_pauses_steps_and_resets_and_rests_when_paused() {
    let mut window = sample("stealth-guard");
    window.key(Key::F5);
    window.wait(1.0);
    assert!(is_active(&window, "Patrol") && window.shows("Started patrol()"));
    window.key(Key::F5);
    let tick = window.world().stage().tick;
    assert!((60..75).contains(&tick), "{tick}");
    // This fails if the window keeps asking to be painted.
    window.harness.run();
    window.click("Step");
    assert_eq!(window.world().stage().tick, tick + 1);
    window.click("Reset");
    assert_eq!((window.world().stage().tick, window.session().live()), (0, None));
}

#[test]
fn the_speed_scales_the_clock() {
    let mut window = sample("nearest-pile");
    window.click("Speed");
    window.click("4× speed");
    window.key(Key::F5);
    let before = window.world().stage().tick;
    window.harness.run_steps(30);
    assert_eq!(window.world().stage().tick - before, 120);
}

#[test]
fn the_players_keys_give_way_to_typing() {
    let mut window = sample("stealth-guard");
    window.key(Key::F5);
    let start = player(&window);
    window.hold(Key::D, 30);
    window.settle();
    let walked = player(&window);
    assert!(walked.x > start.x + 2.0, "{start} to {walked}");
    window.click("Edit scene");
    window.click("Name");
    window.hold(Key::A, 30);
    assert_eq!(player(&window), walked);
}

#[test]
fn a_click_on_an_agent_watches_it_and_opens_its_brain() {
    let mut window = sample("arena-bot");
    window.key(Key::F6);
    window.click("Tree bot on the map");
    let graph = window.project().graphs.get(window.session().focus().graph.unwrap()).unwrap();
    assert_eq!((live(&window).agent.as_str(), graph.body.kind()), ("Tree bot", wits_model::GraphKind::Tree));
    let questions = live(&window).active.len() - 1;
    assert!(questions >= 2 && live(&window).lit.len() == questions, "{:?}", active(&window));
}

#[test]
fn conditions_and_values_read_as_a_designer_would_say_them() {
    let mut window = sample("stealth-guard");
    window.key(Key::F6);
    let readings: Vec<&str> = live(&window).conditions.values().map(|reading| reading.text.as_str()).collect();
    assert!(readings.contains(&"0 < 0.3"), "{readings:?}");
    let value = |name: &str| {
        let entry = window.project().vocabulary.iter().find(|entry| entry.name == name).unwrap();
        live(&window).values[&entry.id].as_str()
    };
    assert_eq!(["sees_enemy", "patience", "in_range", "sidestep"].map(value), ["no", "2", "no", "ready"]);
}

#[test]
fn a_broken_edit_leaves_the_last_good_version_running() {
    let mut window = sample("stealth-guard");
    window.key(Key::F5);
    window.click("Patrol card");
    window.key(Key::F2);
    window.type_text("Rounds\n");
    assert!(is_active(&window, "Rounds") && window.shows("Carries on with your edit"));
    window.click("Wary → Combat arrow");
    window.key(Key::F2);
    window.type_text("nonsense >\n");
    let tick = window.world().stage().tick;
    window.wait(0.5);
    assert!(window.shows("the last good version is running") && is_active(&window, "Rounds"));
    assert_eq!(window.world().stage().tick, tick + 30);

    window.keys(Modifiers::SHIFT, Key::F5);
    window.key(Key::F5);
    assert!(window.shows("cannot play while there are errors") && !window.world().has_begun());
}

#[test]
fn agents_are_added_moved_and_given_brains() {
    let mut window = sample("arena-bot");
    let newest = |window: &Window| (*window.project().scenes.ordered()[0].agents.ordered().last().unwrap()).clone();
    window.click("Add agent");
    let added = newest(&window);
    window.drag(window.rect("Fsm 1 on the map").center(), vec2(40.0, 0.0));
    assert!(newest(&window).post.unwrap().at.x > added.post.as_ref().unwrap().at.x + 2.0);
    window.keys(Modifiers::COMMAND, Key::Z);
    assert_eq!(newest(&window), added, "one drag is one step");
    window.click("Its brain");
    window.click("rules");
    assert_eq!(window.project().title(newest(&window).brain.unwrap()).unwrap(), "rules");
}

#[test]
fn the_diagnosis_is_played_by_hand() {
    let mut window = sample("diagnosis");
    window.key(Key::F5);
    for symptom in ["runny_nose", "headache", "cough"] {
        window.click(&format!("Set {symptom}"));
    }
    assert!(is_active(&window, "congestion") && !is_active(&window, "influenza"));
    window.fill("Set temperature", "101.7\n");
    assert!(is_active(&window, "influenza") && window.shows("Fired R1"));
}

#[test]
fn a_list_shows_its_records_and_a_mood_comes_after_the_state() {
    let mut window = Window::with(Sample::named("companion").unwrap().project());
    window.key(Key::F6);
    let actor = window.world().actor(window.debugger().watched().unwrap()).unwrap();
    let leaves = Vec::from_iter(actor.leaves().into_iter().map(|leaf| window.project().name_of(leaf)));
    assert_eq!(leaves, ["Help", "Mend a friend", "Worried"]);
    window.click("allies list");
    assert!(window.shows("NOW, FOR PIP") && ["Mara", "40"].iter().all(|cell| window.painted().any(|it| it == *cell)));
}

#[test]
fn a_follower_of_a_player_with_no_team_offers_to_join_it() {
    let mut project = Sample::named("companion").unwrap().project();
    let before = project.clone();
    project.scenes.rewrite(|scene| scene.player.iter_mut().for_each(|player| player.team.clear()));
    let mut window = Window::with(project);
    window.click("Join its team");
    assert!(*window.project() == before && !window.shows("enemy."));
}
