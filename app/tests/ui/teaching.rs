//! Taking an agent over, and learning from a run.

use egui::{Key, Modifiers};
use wits_model::scene::PLAYER;
use wits_model::testing::{Act, Manner};
use wits_model::world::Line;
use wits_model::{GraphKind, Project};
use wits_project::Sample;

use crate::harness::Window;

fn doing(window: &Window) -> Vec<String> {
    let actor = window.world().actor(window.debugger().watched().unwrap()).unwrap();
    actor.leaves().into_iter().map(|leaf| window.project().name_of(leaf)).collect()
}

fn manners(window: &Window) -> Vec<Manner> {
    let moves = window.debugger().recording().moves().iter();
    moves.filter_map(|it| if let Act::Choose { pick, .. } = &it.act { Some(pick.manner) } else { None }).collect()
}

/// As the sample's own brains would.
fn right_answer(window: &Window) -> Key {
    let is = |sense: &str| window.find(&format!("{sense} is yes")).is_some();
    match () {
        () if is("dead") => Key::Num5,
        () if is("low_health") && (is("enemy") || is("sound")) => Key::Num2,
        () if is("enemy") => Key::Num1,
        () if is("sound") => Key::Num3,
        () => Key::Num4,
    }
}

#[test]
fn it_asks_in_each_new_situation_and_the_answers_become_its_brain() {
    let mut window = Window::with(Sample::named("arena-bot").unwrap().project());
    let before = window.project().clone();
    window.click("Teach");
    window.wait(0.5);
    assert!(window.shows("What should Flat bot do?") && window.debugger().tick() == 1);
    window.click("Speed");
    window.click("8× speed");
    while window.debugger().tick() < 1800 {
        if window.shows("What should Flat bot do?") {
            window.key(right_answer(&window));
        }
        window.wait(0.1);
    }
    let asked = manners(&window).iter().filter(|it| **it == Manner::Paused).count();
    assert!((4..=16).contains(&asked) && manners(&window).contains(&Manner::Repeated), "{:?}", manners(&window));

    window.click(&format!("Learn from {asked} choices…"));
    window.finish_learning();
    assert!(window.shows("None: each situation has one answer.") && window.shows("100%"));
    let moves = window.debugger().recording().moves().len();
    window.click("Give it to Flat bot");
    window.wait(0.2);
    assert_eq!(window.open_graph(), ("Taught Flat bot", GraphKind::Tree));
    assert!(window.session().live().unwrap().graphs.contains(&window.session().focus().graph.unwrap()));
    assert_eq!(window.session().analysis().problems(), []);
    // The lesson is still there, with the giving back after it.
    assert_eq!(
        (window.debugger().recording().moves().len(), window.debugger().recording().edits().count()),
        (moves + 1, 1)
    );
    window.keys(Modifiers::COMMAND, Key::Z);
    assert_eq!(*window.project(), before);
}

#[test]
fn an_empty_brain_is_played_in_real_time_rewound_and_given_back() {
    let mut window = Window::with(Project::starter());
    window.key(Key::G);
    window.click("When to pause");
    window.click("Never pause");
    window.click("Choose Wander");
    window.wait(1.0);
    window.click("Choose Move to noise position");
    assert_eq!((doing(&window), manners(&window)), (vec!["move_to".into()], vec![Manner::Paused, Manner::Playing]));
    window.key(Key::F5);
    window.keys(Modifiers::SHIFT, Key::F7);
    window.keys(Modifiers::SHIFT, Key::F7);
    assert_eq!(doing(&window), ["wander"]);
    window.click("Give it back");
    assert!(doing(&window).is_empty() && !window.shows("Choose Wander"));
    assert_eq!(manners(&window), [Manner::Paused]);
}

#[test]
fn a_brain_teaches_too_and_its_contradictions_are_shown() {
    let mut window = Window::with(Sample::named("arena-bot").unwrap().project());
    window.set(&["Lab", "Learn from this run…"]);
    assert!(window.shows("There is no run to learn from yet."));
    (0..6).for_each(|_| window.key(Key::F7));
    window.wait(0.1);
    window.set(&["Lab", "Learn from this run…"]);
    window.set(&["Learn from enemy", "Learn from sound"]);
    assert!(window.shows("With dead no, low_health no: Wander at 0.02 s"));
    window.set(&["From", "Your choices"]);
    assert!(window.shows("Nothing was chosen by hand for Flat bot."));
    window.set(&["From", "Its own brain", "Learn", "A Markov machine"]);
    window.set(&["Add the machine"]);
    assert_eq!(window.open_graph(), ("Habits of Flat bot", GraphKind::Machine));
    assert_eq!(window.session().analysis().problems(), []);
}

#[test]
fn the_number_keys_block_unless_an_agent_is_taken_over() {
    let mut window = Window::with(Sample::named("learning-fighter").unwrap().project());
    assert!(window.painted().any(|text| text.starts_with("1 2 3block")));
    window.key(Key::F5);
    window.hold(Key::Num3, 62);
    assert_eq!((window.world().stage().body(PLAYER).unwrap().guard, window.world().driver()), (Some(Line::Low), None));
    assert!(window.painted().any(|text| Line::ALL.iter().any(|line| line.name() == text)), "a blow shows its line");
    window.settle();
    window.key(Key::G);
    window.hold(Key::Num1, 10);
    window.settle();
    let moves = window.debugger().recording().moves().iter();
    let blocks: Vec<_> =
        moves.filter_map(|it| if let Act::Block { line } = it.act { Some(line) } else { None }).collect();
    assert_eq!((blocks, doing(&window)), (vec![Some(Line::Low), None], vec!["strike_high".to_owned()]));
}
