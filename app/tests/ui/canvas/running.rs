//! What behaviour trees, planners and nets show while they run.

use egui::Key;
use egui_kittest::kittest::NodeT;
use wits_model::scene::Scene;
use wits_model::{EntryKind, Variable};
use wits_sketch::Sketch;

use crate::harness::Window;

/// Paused, some way into a run.
fn played(mut sketch: Sketch, seconds: f32) -> Window {
    sketch.project.scenes.put(Scene::room(&sketch.project));
    let mut window = Window::with(sketch.project);
    window.key(Key::F5);
    window.wait(seconds);
    window.key(Key::F5);
    window
}

fn soldier(lines: &[&str]) -> Sketch {
    let flag = |sketch: Sketch, name| sketch.entry(name, EntryKind::Memory(Variable::Flag(false)));
    ["armed", "loaded", "won"].into_iter().fold(Sketch::new(), flag).planner("Main", lines)
}

impl Window {
    /// What a screen reader says of a card, beside its title.
    fn state_of(&self, card: &str) -> String {
        self.find(&format!("{card} card")).unwrap().accesskit_node().value().unwrap_or_default()
    }

    fn paints(&self, wanted: &str) -> bool {
        self.painted().any(|text| text.contains(wanted))
    }

    fn asks_why_of(&mut self, card: &str) -> bool {
        self.pick(card, "Ask why");
        self.painted().any(|text| text.starts_with("Why ") && text.contains(card))
    }
}

#[test]
fn a_behaviour_tree_shows_its_running_path_its_results_and_its_clocks() {
    let lines = [
        "selector",
        "  Rest = cooldown 9 s",
        "    Trip = do fail",
        "  if dead",
        "  Limit = timeout 9 s",
        "    Idle = do wait forever",
    ];
    let mut window = played(Sketch::new().behaviour("Main", &lines), 0.5);
    assert_eq!(
        ["Selector", "Trip", "dead?", "Idle"].map(|it| window.state_of(it)),
        ["active", "failed", "no, failed", "active"]
    );
    assert!(window.state_of("Rest").starts_with("rests 8.") && window.paints("rests 8."));
    assert!(window.state_of("Limit").starts_with("active, 8.") && window.paints(" s left"));
    assert!(window.asks_why_of("Trip"));
}

#[test]
fn a_planner_shows_its_plan_in_order_with_its_costs() {
    let lines = [
        "Win | goal won",
        "Fire | needs armed and loaded | effects won = true | do wait 5 s",
        "Load | needs armed | effects loaded = true | cost 3 | do wait 5 s",
        "Arm | effects armed = true | do wait 0.1 s",
    ];
    let mut window = played(soldier(&lines), 0.5);
    assert!(window.paints("Win, step 2 of 3:  Load → Fire") && window.paints("step 2 · costs 3"));
    let (fire, live) = (Sketch { project: window.project().clone() }.id("Fire"), window.session().live().unwrap());
    assert_eq!([0, 1].map(|clause| live.clauses[&(fire, clause)]), [true, false]);
    window.click("Inspector tab");
    assert!(window.paints("ITS PLAN FOR WIN COSTS 5"));
    window.click("3  Fire: costs 1");
    assert!(window.selected() == ["Fire"] && window.asks_why_of("Fire"));
}

#[test]
fn a_planner_with_no_plan_marks_what_nothing_can_bring_about() {
    let window = played(soldier(&["Win | goal won", "Fire | needs armed | effects won = true | do wait 5 s"]), 0.3);
    assert!(!window.paints("nothing can bring about won"));
    assert!(
        window.paints("No plan for Win: nothing can bring about armed, which Fire needs.")
            && window.paints("out of reach")
    );
}

#[test]
fn a_long_search_shows_how_far_it_has_come() {
    let lines = ["* | budget 1 | room 5000", "Win | goal tries >= 4000", "Try | effects tries += 1 | do wait 1 s"];
    assert!(played(soldier(&lines), 0.3).paints("Searching for a way to Win: "));
}

#[test]
fn looking_ahead_shows_the_score_of_each_move() {
    let lines = [
        "* | ahead 2 | score tries",
        "Small | effects tries += 1 | do wait 5 s",
        "Large | effects tries += 3 | do wait 5 s",
    ];
    let window = played(soldier(&lines), 0.3);
    assert!(window.paints("Chose Large, which scores 6"));
    assert_eq!(["Small", "Large"].map(|it| window.state_of(it)), ["scores 4", "active, scores 6"]);
}

#[test]
fn a_net_shows_what_it_senses_what_each_neuron_gives_and_the_shares_of_its_outputs() {
    let lines = ["in dead", "hidden 1 | 0 1", "out Rest | 0 1 | wait 5 s", "out Look | 0 -1 | wait 5 s"];
    let mut window = played(Sketch::new().net("Main", &lines), 0.3);
    assert_eq!(["dead", "Rest", "Look"].map(|it| window.state_of(it)), ["no", "18%", "active, 82%"]);
    assert!(window.paints("-0.8") && window.asks_why_of("Rest"));
}
