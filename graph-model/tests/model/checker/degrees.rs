//! Votes, fuzzy sets and outputs, and what timers and filters do to the other checks.

use wits_model::rules::{Filter, Mode, Scoring};
use wits_model::{Edit, EntryKind, Range, Variable};
use wits_sketch::Sketch;

const FUZZY: [&str; 4] =
    ["low = set health: _ _ 20 50", "R = rule <- low", "high = set: 0.5 1 _ _ <- R", "o = output mood else 0 <- high"];

fn rules(mode: Mode, lines: &[&str]) -> Sketch {
    let mood = Variable::Number { default: 0.0, unit: String::new(), range: Some(Range { min: 0.0, max: 1.0 }) };
    Sketch::new().entry("mood", EntryKind::Memory(mood)).rules("Main", mode, lines)
}

/// The fuzzy graph above, with one line changed.
fn fuzzy(position: usize, line: &str) -> Sketch {
    let mut lines = FUZZY;
    lines[position] = line;
    rules(Mode::Fuzzy, &lines)
}

#[test]
fn a_node_of_another_mode_is_an_error_that_offers_that_mode() {
    rules(Mode::Fuzzy, &FUZZY).finds(&[]);
    rules(Mode::Chain, &FUZZY).fixed("Make it a fuzzy graph").finds(&[]);
    rules(Mode::Chain, &["v = vote gap: 0 0, 1 1", "R = rule <- v"])
        .says("This vote needs a score graph, and the mode here is chain.")
        .fixed("Make it a score graph")
        .finds(&[]);
    rules(Mode::Chain, &["s = seen", "R = rule <- very:s"]).fixed("Take it off").finds(&[]);
}

#[test]
fn shapes_and_outputs_that_cannot_run_say_why() {
    fuzzy(0, "low = set health: _ _ 50 20")
        .says("The corners of this set have to be numbers that go from left to right.");
    fuzzy(0, "low = set weather: _ _ 20 50")
        .says("This needs a number or a flag. Compare anything else with a value, as in weather == rain.");
    fuzzy(2, "high = set: 1 1 1 1 <- R")
        .says("This set has no width, so it would weigh nothing. Move its corners apart.");
    fuzzy(3, "o = output gap else 0 <- high").says("gap is a sense, and this needs a memory.");
    fuzzy(3, "o = output mood + 1 else 0 <- high").says("An output sets one memory. Type its name alone.");
    fuzzy(2, "high = set: 2 3 _ _ <- R").says("The set high lies outside 0 to 1, so it weighs nothing.");
    fuzzy(2, "high = set: 0.5 1 _ _").finds(&["never_concluded: high", "unused: R"]);
}

#[test]
fn only_the_activity_of_a_rule_that_has_a_degree_can_read_it() {
    let lines = ["R = do tries = degree"];
    rules(Mode::Score(Scoring::Highest), &lines).finds(&[]);
    rules(Mode::Score(Scoring::Blend), &lines).finds(&["impossible: R"]);
    rules(Mode::Chain, &lines).says("There is no value called degree.");
}

#[test]
fn the_weight_of_an_only_vote_is_pointed_out_until_it_counts() {
    let scored = |rule| rules(Mode::Score(Scoring::Highest), &["v = vote gap: 0 0, 1 1", rule]);
    scored("R = rule <- v*3").finds(&["unused: R"]).fixed("Multiply the vote by it").finds(&[]);
    scored("R = rule <- v*-1").finds(&[]);
}

#[test]
fn a_rename_follows_into_inputs_weights_timers_outputs_and_the_bonus() {
    let lines = ["v = vote alarm: 0 0, 1 1", "R = rule | for alarm | cooldown alarm <- v*alarm"];
    let sketch = rules(Mode::Score(Scoring::Highest), &lines).margin("alarm");
    let sketch = sketch.edited([Edit::Rename { item: sketch.id("alarm"), name: "siren".into() }]);
    assert_eq!(sketch.finds(&[]).project.codes().filter(|(_, code)| *code == "siren").count(), 5);
    let sketch = rules(Mode::Fuzzy, &FUZZY);
    sketch.edited([Edit::Rename { item: sketch.id("mood"), name: "temper".into() }]).finds(&[]);
}

#[test]
fn a_rule_is_not_hidden_by_one_that_a_timer_or_a_filter_can_hold_back() {
    let lines = |first| [first, "B = rule"];
    rules(Mode::PickOne, &lines("A = rule")).finds(&["hidden: B"]);
    rules(Mode::PickOne, &lines("A = rule | cooldown 1 s")).finds(&[]);
    rules(Mode::PickOne, &lines("A = rule")).filtered(&[Filter::NotLast]).finds(&[]);
}
