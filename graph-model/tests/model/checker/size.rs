//! Long chains and wide conditions are checked to the end, with no recursion and no blow-up.

use wits_model::rules::Mode;
use wits_model::{EntryKind, Variable};

use wits_sketch::{Sketch, machine};

const LONG: usize = 2000;

/// A stack this small overflows if anything recurses along a chain.
fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(128 * 1024).spawn(test).unwrap().join().unwrap();
}

#[test]
fn a_ring_of_states_is_one_error() {
    on_a_small_stack(|| {
        let states = (0..LONG).map(|n| format!("S{n}"));
        let lines: Vec<String> = states.chain((0..LONG).map(|n| format!("S{n} > S{}", (n + 1) % LONG))).collect();
        machine(&lines).finds(&["error: S1999 → S0"]);
    });
}

#[test]
fn a_state_with_thousands_of_arrows() {
    let arrows = (0..LONG).map(|n| format!("Hub > S{n}: gap == {n} and seen"));
    let states = (0..LONG).flat_map(|n| [format!("S{n}"), format!("S{n} > Hub: not seen")]);
    let last = "Hub > Hub: gap == 1990 and seen and heard".to_owned();
    let lines: Vec<String> = ["Hub".to_owned()].into_iter().chain(states).chain(arrows).chain([last]).collect();
    machine(&lines).finds(&["hidden: Hub → Hub"]);
}

#[test]
fn a_chain_of_questions() {
    on_a_small_stack(|| {
        let mut lines = vec!["X = do".to_owned()];
        lines.extend((0..LONG).map(|n| format!("q{n} = gap < {}", n.min(LONG - 2))));
        lines.extend((0..LONG).map(|n| format!("q{n} > X: yes")));
        lines.extend((1..LONG).map(|n| format!("q{} > q{n}: no", n - 1)));
        lines.push(format!("q{} > X: no", LONG - 1));
        Sketch::new().tree("Main", &lines).finds(&["hidden: gap < 1998? yes"]);
    });
}

#[test]
fn a_chain_of_facts() {
    on_a_small_stack(|| {
        let mut lines = ["a = seen", "b = not seen", "r = rule <- a", "f0 = fact <- r"].map(str::to_owned).to_vec();
        lines.extend((1..LONG).flat_map(|n| [format!("r{n} = rule <- f{}", n - 1), format!("f{n} = fact <- r{n}")]));
        lines.push("Last = rule <- f5 b".to_owned());
        Sketch::new().rules("Main", Mode::Chain, &lines).finds(&["impossible: Last"]);
    });
}

#[test]
fn thousands_of_rules_to_pick_from() {
    let rule = |n| [format!("c{n} = gap > {n} and time < {n} + 1 or tries == {n}"), format!("r{n} = rule <- c{n}")];
    let lines: Vec<String> = (0..LONG / 2).flat_map(rule).collect();
    Sketch::new().rules("Main", Mode::PickOne, &lines).finds(&["gap: Main", "never_written: tries"]);
}

#[test]
fn formulas_that_each_read_the_last_one_twice() {
    on_a_small_stack(|| {
        let double = |sketch: Sketch, n: usize| sketch.formula(&format!("f{n}"), &format!("f{0} or f{0}", n - 1));
        let sketch = (1..LONG).fold(Sketch::new().formula("f0", "health < 20"), double);
        sketch.machine("Main", &["A", "A >: f1999 and health > 50"]).finds(&["impossible: A's reaction"]);
    });
}

#[test]
fn a_condition_with_more_cases_than_could_be_listed() {
    let flag = |sketch: Sketch, n| sketch.entry(&format!("x{n}"), EntryKind::Sense(Variable::Flag(false)));
    let clauses: Vec<String> = (0..100).map(|n| format!("(x{} or x{})", 2 * n, 2 * n + 1)).collect();
    let arrows = [format!("A > B: {}", clauses.join(" and ")), format!("A > B: not ({})", clauses[1..].join(" and "))];
    (0..200).fold(Sketch::new(), flag).machine("Main", &["A", "B | final", &arrows[0], &arrows[1]]).finds(&[]);
}
