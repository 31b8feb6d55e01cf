//! Training a net, evolving it, and turning it into a tree.

use egui::{Key, Modifiers};
use wits_model::experiment::Knob;
use wits_model::scene::{Ground, Position, Post, Scene, SceneAgent};
use wits_model::{Body, GraphKind, Id, Order, Project};
use wits_project::Sample;

use crate::harness::Window;
use crate::lab::wait_for;

const XOR: &str = "seen,heard,act\nno,no,Rest\nno,yes,Look\nyes,no,Look\nyes,yes,Rest\n";

/// With a net called Act open, in a project that has nothing else.
fn trained() -> Window {
    let mut window = Window::with(Project::default());
    window.learn_from(XOR);
    window.set(&["Learn", "A neural net"]);
    window.click("Add the net");
    window
}

fn neurons(window: &Window) -> Vec<Id> {
    window.project().graphs.get(window.session().focus().graph.unwrap()).unwrap().body.ids()
}

/// What the open graph does when it senses nothing.
fn choice(window: &mut Window) -> String {
    window.keys(Modifiers::SHIFT, Key::F5);
    window.key(Key::F6);
    let actor = window.world().actor(window.debugger().watched().unwrap()).unwrap();
    window.project().name_of(actor.leaves()[0])
}

#[track_caller]
fn undoes_to(window: &mut Window, before: &Project) {
    assert!(window.project() != before);
    window.keys(Modifiers::COMMAND, Key::Z);
    assert!(window.project() == before);
}

#[test]
fn a_table_becomes_a_net_with_its_curve_and_scores_in_one_step() {
    let mut window = Window::with(Project::default());
    window.learn_from(&(XOR.to_owned() + &XOR[15..].repeat(9)));
    assert!(!window.shows("Loss curve"));
    window.set(&["Learn", "A neural net"]);
    for text in ["Loss curve", "bits on rows held out", "2 inputs, 8 hidden neurons and 2 outputs", "8 of them repeat"]
    {
        assert!(window.shows(text), "{text}");
    }
    assert!(window.shows("100%") && window.shows("right on 8 rows held out") && !window.shows("may do better"));
    window.set(&["Hidden", "No hidden layer", "Train for", "30 passes"]);
    assert!(window.shows("2 inputs and 2 outputs") && window.shows("OVER 30 PASSES") && window.shows("may do better"));
    window.set(&["Hidden", "2 layers of 8"]);
    assert_eq!(*window.project(), Project::default());

    window.click("Add the net");
    assert_eq!((window.open_graph(), neurons(&window).len()), (("Act", GraphKind::Net), 2 + 16 + 2));
    assert_eq!(window.session().analysis().problems(), []);
    undoes_to(&mut window, &Project::default());
}

#[test]
fn the_window_answers_while_a_net_trains_and_a_change_of_mind_cancels_that() {
    let mut window = Window::with(Project::default());
    let rows: String =
        (0..60_000).map(|n| format!("{},{},{}\n", n % 97, n % 89, ["go", "stay"][n % 97 / 50])).collect();
    window.learn_from(&format!("a,b,act\n{rows}"));
    // Far more work than the test would outlast.
    for label in ["Learn", "A neural net", "Hidden", "2 layers of 16", "Train for", "3,000 passes"] {
        window.click(label);
    }
    wait_for(&mut window, "OVER 0 PASSES");
    assert!(window.shows("Learning…"));
    window.set(&["Learn", "A decision tree"]);
    assert!(window.shows("1 question and 2 leaves"));
}

#[test]
fn the_open_net_is_trained_again_from_its_inspector() {
    let mut window = trained();
    let (before, ids) = (window.project().clone(), neurons(&window));
    assert_eq!(choice(&mut window), "Rest");
    let (_folder, path) = crate::learning::table("seen,heard,act\nno,no,Look\nyes,no,Rest\nno,yes,Rest\n");
    window.click("Train from a table…");
    window.keys(Modifiers::COMMAND, Key::A);
    window.type_text(&format!("{}\n", path.display()));
    window.finish_learning();
    assert!(window.find("Hidden").is_none());
    window.click("Keep the weights");
    assert_eq!((neurons(&window), choice(&mut window)), (ids, "Look".to_owned()));
    undoes_to(&mut window, &before);

    window.learn_from("seen,heard,act\nno,no,Lok\n");
    assert!(window.shows("Row 2: act is \"Lok\", and Act has no such output. Did you mean Look?"));
    window.click("Keep the weights");
    assert!(window.shows("Did you mean") && *window.project() == before);
}

#[test]
fn a_run_teaches_a_net_and_then_trains_it_again() {
    let mut window = Window::with(Sample::named("arena-bot").unwrap().project());
    window.click("Speed");
    window.click("8× speed");
    window.key(Key::F5);
    while window.debugger().tick() < 1200 {
        window.wait(0.2);
    }
    window.set(&["Lab", "Learn from this run…"]);
    window.set(&["Learn", "A neural net"]);
    assert!(window.shows("Loss curve") && window.shows("100%"));
    window.click("Add the net");
    assert_eq!(window.open_graph(), ("Taught Flat bot", GraphKind::Net));

    let (before, ids) = (window.project().clone(), neurons(&window));
    window.set(&["Train from this run…"]);
    window.set(&["Train for", "10 passes", "Keep the weights"]);
    assert_eq!((neurons(&window), window.project().graphs.len()), (ids, before.graphs.len()));
    undoes_to(&mut window, &before);
}

#[test]
fn a_net_turns_into_a_tree_beside_it_or_in_its_place() {
    let mut window = trained();
    let before = window.project().clone();
    window.set(&["Turn the net into a tree…"]);
    assert!(window.shows("100%") && window.shows("all 4 cases") && window.shows("  heard is yes: Rest"));
    window.set(&["Depth", "At most 1 question"]);
    assert!(window.shows("50%"));
    window.set(&["Depth", "Small enough to read", "Add it beside the net"]);
    assert_eq!((window.open_graph(), window.project().graphs.len()), (("Act as a tree", GraphKind::Tree), 2));
    undoes_to(&mut window, &before);

    window.set(&["Graph", "Turn the net into a tree…"]);
    window.set(&["Replace the net"]);
    assert_eq!((window.open_graph(), window.project().graphs.len()), (("Act", GraphKind::Tree), 1));
    assert_eq!(choice(&mut window), "Rest");
    undoes_to(&mut window, &before);
}

/// Bot runs a net with no weights, so it always rests.
fn idler() -> Project {
    let mut project = trained().project().clone();
    project.graphs.rewrite(|graph| {
        let Body::Net(net) = &mut graph.body else { return };
        net.neurons.rewrite(|it| (it.bias, it.weights) = Default::default());
    });
    let mut scene = Scene::new("Room", Order::nth(0), Ground::floor(4, 4));
    let (brain, post) = (project.brains.ordered()[0].id, Post::at(Position::new(1.5, 1.5)));
    scene.agents.put(SceneAgent::new("Bot", Order::nth(0), Some(brain), Some(post)));
    project.scenes.put(scene);
    project
}

#[test]
fn an_untrained_net_gives_no_tree() {
    let mut window = Window::with(idler());
    window.set(&["Turn the net into a tree…"]);
    assert!(window.shows("Train it first.") && window.find("Replace the net").is_none());
    window.key(Key::Enter);
    assert!(!window.shows("Train it first."));
}

#[test]
fn evolving_sets_up_an_experiment_and_changes_nothing_until_it_is_kept() {
    use wits_model::experiment::{Measure, Moment, Target};
    let mut window = Window::with(idler());
    window.click("Evolve the net");
    // The inspector scrolls to where the target goes.
    window.wait(0.5);
    let (mut project, net) = (window.project().clone(), window.session().focus().graph.unwrap());
    assert_eq!(project.experiments.ordered()[0].tuning.knobs, [Knob::net(net)]);
    assert!(window.shows("weights of Act") && window.painted().any(|text| text.contains("Add a target")));

    let look = wits_model::testing::Sign::Part(wits_sketch::Sketch { project: project.clone() }.id("Look"));
    project.experiments.rewrite(|it| {
        let measure = Measure::Whether(Moment::Shows { who: None, sign: look.clone() });
        (it.seconds, it.tuning.targets) = (0.1, vec![Target { measure, value: 1.0, within: 0.05 }]);
    });
    let mut window = Window::with(project.clone());
    window.click("Evolve the net");
    wait_for(&mut window, "that the search never played");
    assert!(window.shows("0% → 100%") && *window.project() == project);
    window.click("Keep the weights");
    assert_eq!((choice(&mut window).as_str(), window.project().experiments.len()), ("Look", 1));
    undoes_to(&mut window, &project);
}

#[test]
fn a_long_search_can_be_finished_early() {
    use wits_model::experiment::{Experiment, Measure, Target};
    let mut project = idler();
    let mut experiment =
        Experiment { seconds: 3.0, ..Experiment::new(&project, "Futile", project.scenes.ordered()[0].id) };
    experiment.tuning.knobs.push(Knob::net(project.graphs.ordered()[0].id));
    experiment.tuning.targets.push(Target { measure: Measure::Length, value: 9.0, within: 1.0 });
    project.experiments.put(experiment);
    let mut window = Window::with(project);
    window.click("Evolve the net");
    window.click("Finish now");
    assert!(window.shows("Finishing: "));
    wait_for(&mut window, "It came no nearer");
}

#[test]
fn an_empty_net_that_is_trained_comes_wholly_into_view() {
    let graph = wits_model::Graph::new("Act", Order::nth(0), GraphKind::Net);
    let mut window = Window::with(Project { graphs: [graph].into_iter().collect(), ..Project::default() });
    window.learn_from(XOR);
    window.click("Keep the weights");
    assert!(["seen", "Look", "Rest"].iter().all(|card| window.rect("Canvas").contains_rect(window.card(card))));
}
