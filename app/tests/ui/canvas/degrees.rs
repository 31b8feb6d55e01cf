//! Scores, fuzzy rules and proofs, from the canvas and the inspector.

use egui::{Key, Modifiers, vec2};
use wits_model::rules::{Curve, Filter, FuzzySet, Hedge, Mode, RuleNodeKind, Rules, Scoring};
use wits_model::{Body, EntryKind, Project, Range, Variable};
use wits_sketch::Sketch;

use crate::harness::Window;

fn empty(mode: Mode) -> Window {
    let mood = Variable::Number { default: 0.0, unit: String::new(), range: Some(Range { min: 0.0, max: 1.0 }) };
    Window::with(Sketch::new().entry("mood", EntryKind::Memory(mood)).rules("Main", mode, &[""; 0]).project)
}

fn sample(name: &str) -> Window {
    Window::with(Project { tests: Default::default(), ..wits_project::Sample::named(name).unwrap().project() })
}

impl Window {
    fn rules(&self) -> &Rules {
        let Body::Rules(rules) = &self.project().graphs.ordered()[0].body else { panic!("it is no rule graph") };
        rules
    }

    fn rule_node(&self, title: &str) -> RuleNodeKind {
        self.rules().nodes.iter().find(|node| node.kind.title() == title).unwrap().kind.clone()
    }

    fn click_card(&mut self, title: &str) {
        self.click_at(self.card(title).center_top() + vec2(0.0, 12.0));
    }

    fn play_briefly(&mut self) {
        self.key(Key::F5);
        self.wait(0.2);
        self.key(Key::F5);
    }
}

#[test]
fn a_vote_is_typed_wired_weighted_and_its_curve_dragged_in_one_undo_step() {
    let mut window = empty(Mode::Score(Scoring::Highest));
    window.add_node(-200.0, -100.0, "health");
    window.link_to("health", window.on_canvas(100.0, -100.0));
    window.type_text("Fight\n");
    window.click_card("Fight");
    window.fill("Weight", "alarm / 5\n");
    assert_eq!(window.rules().wires.ordered()[0].weight, "alarm / 5");

    let curve = |window: &Window| match window.rule_node("health") {
        RuleNodeKind::Vote(vote) => vote.curve,
        other => panic!("{other:?}"),
    };
    window.click_card("health");
    let [first, last] = ["Point 1", "Point 2"].map(|point| window.rect(point).center());
    window.double_click_at(first.lerp(last, 0.5));
    assert_eq!(curve(&window), Curve(vec![[0.0, 0.0], [50.0, 0.5], [100.0, 1.0]]));
    window.drag(window.rect("Point 2").center(), (last - first) * vec2(-0.3, 0.5));
    assert_eq!(curve(&window), Curve(vec![[0.0, 0.0], [20.0, 1.0], [100.0, 1.0]]));
    window.keys(Modifiers::COMMAND, Key::Z);
    assert_eq!(curve(&window).0[1], [50.0, 0.5]);
    window.right_click("Point 2");
    window.click("Turn the curve upside down");
    assert_eq!(curve(&window), Curve(vec![[0.0, 1.0], [100.0, 0.0]]));
    assert!(!window.session().analysis().has_errors());
}

#[test]
fn a_fuzzy_rule_is_typed_from_end_to_end_and_its_sets_are_dragged() {
    let mut window = empty(Mode::Fuzzy);
    window.add_node(-250.0, -100.0, "health is low");
    window.link_to("health is low", window.on_canvas(-20.0, -100.0));
    window.type_text("Hurt\n");
    window.link_to("Hurt", window.on_canvas(180.0, -100.0));
    window.type_text("mood is high\n");
    let parts = ["Hurt", "Hurt → high", "health is low", "health is low → Hurt", "high", "high → mood", "mood"];
    assert_eq!(window.parts(), parts);
    assert!(!window.session().analysis().has_errors() && window.find("Heat map of mood").is_some());

    window.click_card("health is low");
    let [full, gone] = ["low full up to", "low gone at"].map(|corner| window.rect(corner).center());
    window.drag(full, vec2(2.0 * (gone.x - full.x), 0.0));
    let set = FuzzySet::new("low", None, Some([80.0, 80.0]));
    assert_eq!(window.rule_node("health is low"), RuleNodeKind::InputSet { of: "health".into(), set });
    window.click("Add set");
    assert!(window.parts().iter().any(|part| part == "health is medium"));

    window.click_card("Hurt");
    window.choose("Very or somewhat: health is low", "Very: squared");
    assert_eq!(window.rules().wires.ordered()[0].hedge, Some(Hedge::Very));
}

#[test]
fn filters_are_added_put_in_order_and_removed() {
    let mut window = empty(Mode::PickOne);
    window.choose("Add filter", "At random");
    window.choose("Add filter", "Most conditions");
    assert!(window.shows("A random pick leaves nothing for the filters after it."));
    window.click("Move most conditions up");
    assert_eq!(window.rules().filters, [Filter::MostConditions, Filter::Random]);
    window.click("Remove at random");
    assert_eq!(window.rules().filters, [Filter::MostConditions]);
}

#[test]
fn a_playing_score_graph_lights_the_winner_alone_and_lists_every_score() {
    let mut window = sample("weapon-vote");
    window.play_briefly();
    let (live, names) = (window.session().live().unwrap(), Sketch { project: window.project().clone() });
    let lit = ["Knife", "Shotgun", "Rifle"].map(|rule| live.active.contains_key(&names.id(rule)));
    assert_eq!((lit, live.degrees[&names.id("Far")]), ([false, false, true], 1.0));
    assert!(window.find("Shotgun: 0.00").is_some());
}

#[test]
fn a_selected_fact_is_asked_for_backwards_and_what_is_missing_is_marked() {
    let mut window = sample("diagnosis");
    window.click_card("viremia");
    window.click("Play, and ask");
    window.wait(0.2);
    window.key(Key::F5);
    window.click("Inspector tab");
    assert!(window.shows("It does not follow. It needs temperature > 100 and (body_aches or headache) and cough."));
    assert_eq!(window.painted().filter(|text| *text == "missing").count(), 4);
    assert!(window.find("R6 fails").is_some() && window.find("R1 fails").is_none());
}
