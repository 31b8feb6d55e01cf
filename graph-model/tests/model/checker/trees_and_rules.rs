//! What the checker says of decision trees and rule graphs.

use wits_model::rules::{Filter, Mode, Rule, RuleNode, RuleNodeKind};
use wits_model::{Edit, Order};

use wits_sketch::Sketch;

fn tree(lines: &[&str]) -> Sketch {
    Sketch::new().tree("Main", &[&["X = do", "Y = do"], lines].concat())
}

fn rules(mode: Mode, lines: &[&str]) -> Sketch {
    Sketch::new().rules("Main", mode, lines)
}

#[test]
fn ranges_out_of_order_hide_a_branch() {
    tree(&["q = health", "q > X: under 50", "q > Y: under 20", "q > X: otherwise"])
        .finds(&["hidden: health? under 20"])
        .fixed("Try it first")
        .finds(&[]);
}

#[test]
fn an_answer_given_twice_is_hidden() {
    tree(&["q = weather", "q > X: sun, rain", "q > Y: rain", "q > Y: snow"]).finds(&["hidden: weather? rain"]);
    tree(&["q = seen", "q > X: yes", "q > Y: yes", "q > Y: no"])
        .finds(&["hidden: seen? yes"])
        .fixed("Delete it")
        .finds(&[]);
}

#[test]
fn a_range_or_a_weight_can_rule_a_branch_out() {
    tree(&["q = alarm", "q > X: under 10", "q > Y: otherwise"])
        .finds(&["impossible: alarm? under 10"])
        .says("This branch is never taken: the value is always between 10 and 60.");
    tree(&["q = chance", "q > X: 0", "q > Y: 1", "q > Y: 1"]).finds(&["impossible: Chance 0"]);
    tree(&["q = health > 100", "q > X: yes", "q > Y: no"]).finds(&["impossible: health > 100?"]);
}

#[test]
fn the_questions_above_rule_a_branch_out_unless_another_path_shares_it() {
    let lines = ["p = seen", "q = health < 20", "r = health < 50", "p > q: yes", "q > r: yes", "q > X: no"];
    let with = |branch| tree(&[&lines[..], &["r > X: yes", "r > Y: no", branch]].concat());
    with("p > X: no").finds(&["hidden: health < 50? no"]);
    with("p > r: no").finds(&[]);
}

#[test]
fn a_spare_otherwise_matters_only_when_something_is_lost() {
    tree(&["q = health", "q > X: under 50", "q > Y: under 101", "q > Y: otherwise"]).finds(&[]);
    tree(&["q = health", "q > X: under 101", "q > Y: otherwise"]).finds(&["hidden: health? otherwise"]);
}

const HURT: &[&str] = &["a = health < 50", "b = health < 20", "Limp = rule <- a", "Flee = rule <- b", "Rest = rule"];

#[test]
fn a_rule_is_hidden_where_one_is_picked_but_not_in_a_chain() {
    rules(Mode::PickOne, HURT)
        .finds(&["hidden: Flee"])
        .says("This rule never wins: whenever it matches, so does Limp, which comes first.")
        .fixed("Try it first")
        .finds(&[]);
    rules(Mode::Chain, HURT).finds(&[]);
    rules(Mode::PickOne, &["a = seen", "Idle = rule", "Fight = rule <- a"]).finds(&["hidden: Fight"]);
    rules(Mode::PickOne, &["a = seen", "Fight = rule <- a", "Idle = rule"]).finds(&[]);
}

#[test]
fn priority_counts_only_when_it_is_a_filter() {
    let sketch = rules(Mode::PickOne, HURT);
    let (graph, kind) = (sketch.id("Main"), RuleNodeKind::Rule(Rule { priority: 1, ..Rule::new("Flee") }));
    let sketch =
        sketch.edited([Edit::put(graph, RuleNode { id: sketch.id("Flee"), ..RuleNode::new(Order::nth(9), kind) })]);
    sketch.finds(&["hidden: Flee"]);
    sketch.edited([Edit::SetMode { graph, mode: Mode::PickOne, filters: vec![Filter::Priority] }]).finds(&[]);
}

#[test]
fn contradictions_are_found_through_gates_and_facts_and_reported_once() {
    let chain = |lines: &[&str]| rules(Mode::Chain, &[&["a = health < 20", "b = health > 50"], lines].concat());
    chain(&["R = rule <- a b"]).finds(&["impossible: R"]);
    chain(&["g = all <- a b", "R = rule <- g"]).finds(&["impossible: all"]);
    chain(&["g = any <- a b", "n = not <- g", "R = rule <- n a"]).finds(&["impossible: R"]);
    chain(&["R = rule <- a", "weak = fact <- R", "S = rule <- weak b"]).finds(&["impossible: S"]);
    chain(&["g = any <- a b", "R = rule <- g b"]).finds(&[]);
}

#[test]
fn loose_ends_of_a_rule_graph_are_reported() {
    rules(Mode::Chain, &["fever = fact", "R = rule <- fever"]).finds(&["never_concluded: fever"]);
    rules(Mode::Chain, &["a = seen", "g = any", "R = rule <- g"]).finds(&["unused: any", "unused: seen"]);
    rules(Mode::Chain, &["R = rule", "answer = fact <- R"]).finds(&[]);
}

#[test]
fn rules_that_build_on_each_other_are_led_to_a_chain_that_fires_every_tick() {
    let lines = ["c = seen", "Look = rule <- c", "exposed = fact <- Look", "Notice = do tries += 0.5 * dt <- exposed"];
    let picking = Sketch::new().rules("Suspicion", Mode::PickOne, &lines);
    let chained = picking.finds(&["wrong_mode: Notice"]).fixed("Make the graph a chain");
    chained.finds(&["wrong_mode: Notice"]).fixed("Fire it every tick").finds(&[]);
}
