//! Training a net, evolving it, and turning it into a tree.

use serde_json::{Value, json};
use wits_model::experiment::{Experiment, Measure, Moment, Target};
use wits_model::scene::{Ground, Position, Post, Scene, SceneAgent};
use wits_model::testing::Sign;
use wits_model::{Edit, Order};

use crate::desk::Desk;

const GUARD: &str = "seen,health,weapon,action\nyes,80,bow,Shoot\nyes,20,bow,Flee\nyes,90,axe,Charge\nyes,10,axe,Flee\n\
                     no,85,bow,Patrol\nno,15,axe,Patrol\n";
const LEARN: &str = "learn t.csv --target action";

/// With a net in `p.wits`.
fn guard() -> Desk {
    let desk = Desk::new();
    desk.write("t.csv", GUARD);
    desk.wits(&format!("{LEARN} --kind net -o p.wits")).succeeds();
    desk
}

fn report(desk: &Desk, arguments: &str) -> Value {
    serde_json::from_str(&desk.wits(&format!("{arguments} --json")).succeeds().out).unwrap()
}

/// When it is armed and well, and then when it is hurt.
fn choices(desk: &Desk, project: &str) -> Value {
    let ticks = [json!({"set": {"seen": true, "health": 90, "weapon": "axe"}}), json!({"set": {"health": 10}})];
    desk.run(project, &ticks)[1..].iter().map(|line| line["leaves"][0].clone()).collect()
}

#[test]
fn a_trained_project_is_sound_runs_and_is_the_same_each_time() {
    let desk = guard();
    assert_eq!(desk.wits("check p.wits").succeeds().out, "");
    assert_eq!(choices(&desk, "p.wits"), json!(["Charge", "Flee"]));
    let it = report(&desk, &format!("{LEARN} --kind net -o q.wits"));
    assert_eq!(desk.read("p.wits"), desk.read("q.wits"));
    assert_eq!(
        json!([it["rows"], it["layers"], it["accuracy"], it["held_out"]["rows"]]),
        json!([6, [4, 8, 4], 1.0, 1])
    );
    assert!(it["loss"][0]["learned"].as_f64() > Some(1.0) && it["loss"][100]["learned"].as_f64() < Some(0.1));

    let it = report(&desk, &format!("{LEARN} --kind net -o q.wits --hidden 3,2 --passes 7 --hold-out 0"));
    assert_eq!(json!([it["layers"], it["passes"], it["held_out"]]), json!([[4, 3, 2, 4], 7, null]));
    assert_eq!(report(&desk, &format!("{LEARN} --kind net -o q.wits --hidden 0"))["layers"], json!([4, 4]));
}

#[test]
fn a_net_is_trained_again_in_place_and_a_tree_can_join_it() {
    let desk = guard();
    desk.write("t.csv", GUARD.replace("axe,Flee", "axe,Charge").replace("90,axe,Charge", "90,axe,Patrol"));
    desk.wits(&format!("{LEARN} --into p.wits --net Action -o p.wits")).succeeds();
    assert_eq!(choices(&desk, "p.wits"), json!(["Patrol", "Charge"]));
    desk.wits(&format!("{LEARN} --into p.wits -o p.wits")).succeeds();
    let project = wits_project::open(&desk.path("p.wits")).unwrap();
    assert!(project.graphs.ordered().iter().map(|it| it.body.kind().tag()).eq(["net", "tree"]));
}

#[test]
fn a_net_is_printed_as_a_tree_which_can_take_its_place() {
    let desk = guard();
    let before = desk.read("p.wits");
    let out = desk.wits("distil p.wits").succeeds().out;
    assert!(out.contains("weapon is axe") && out.contains("% of 10,000 random cases"), "{out}");
    assert_eq!(desk.read("p.wits"), before);
    assert_eq!(report(&desk, "distil p.wits --depth 1")["depth"], 1);
    assert!(report(&desk, "distil p.wits --replace -o t.wits")["agreement"].as_f64() > Some(0.95));
    assert_eq!(choices(&desk, "t.wits"), json!(["Charge", "Flee"]));
    desk.wits("distil t.wits").fails(1, &["t.wits", "It has no net"]);
    desk.wits("distil p.wits -o both.wits").succeeds();
    assert_eq!(wits_project::open(&desk.path("both.wits")).unwrap().graphs.len(), 2);
}

#[test]
fn tune_evolves_a_net_and_keeps_what_is_nearer() {
    let desk = guard();
    let project = wits_project::open(&desk.path("p.wits")).unwrap();
    let mut scene = Scene::new("Room", Order::nth(0), Ground::floor(4, 4));
    let (brain, post) = (project.brains.ordered()[0].id, Post::at(Position::new(1.5, 1.5)));
    scene.agents.put(SceneAgent::new("Bot", Order::nth(0), Some(brain), Some(post)));
    let net = project.graphs.ordered()[0];
    let patrol = net.body.ids().into_iter().find(|it| net.title(*it).as_deref() == Some("Patrol")).unwrap();
    let mut experiment = Experiment { seconds: 0.1, ..Experiment::new(&project, "Idling", scene.id) };
    // No run is that long, so the target is out of reach.
    let measure = Measure::TimeIn(Moment::Shows { who: None, sign: Sign::Part(patrol) });
    experiment.tuning.targets.push(Target { measure, value: 5.0, within: 0.1 });
    let desk = Desk::with(&project.edited([Edit::PutScene(scene), Edit::PutExperiment(experiment)]).unwrap());

    let it = report(&desk, "tune p.wits --net Action --generations 2 -o q.wits");
    assert_eq!(json!([it["met"], it["nearer"], it["variant"]]), json!([false, true, null]));
    desk.wits("tune q.wits --net Action --generations 2 -o r.wits").fails(1, &["came no nearer"]);
    assert!(!desk.path("r.wits").exists());
}

#[test]
fn a_net_is_taught_from_a_recording() {
    let desk = crate::teach::arena();
    let it = report(&desk, "teach a.witsrun --kind net --give -o n.wits");
    assert_eq!(json!([it["brain"], it["layers"], it["accuracy"]]), json!(["Taught Flat bot", [4, 8, 5], 1.0]));
    assert!(desk.wits("sim n.wits --seconds 5").succeeds().out.contains("Taught Flat bot"));
    desk.wits("teach a.witsrun --kind net -o n.csv").fails(2, &["A net is written as a project"]);
}

#[test]
fn mistakes_are_named_and_write_nothing() {
    let desk = guard();
    let wits = |options: &str| desk.wits(&format!("{LEARN} -o q.wits {options}"));
    wits("--kind net --prune").fails(2, &["are for a tree"]);
    wits("--hidden 4").fails(2, &["Use --kind net"]);
    wits("--kind net --hidden 1,1,1,1,1").fails(2, &["at most 4 hidden layers"]);
    wits("--kind net --hidden 257").fails(2, &["257"]);
    wits("--net Action").fails(2, &["--into"]);
    wits("--into p.wits --net Acton").fails(2, &["p.wits", "Did you mean Action?"]);
    wits("--into p.wits --net Action --leave-out health").fails(1, &["t.csv", "The net reads health"]);
    desk.write("t.csv", "health,action\n5,Flee\n6,Flee\n");
    wits("--kind net").fails(1, &["t.csv", "Every row has Flee for action"]);
    assert!(!desk.path("q.wits").exists());
}
