//! What the checker says of rewards, and of chance nodes that learn.

use wits_model::{Brain, Edit, Learning, Order};
use wits_sketch::{Sketch, machine};

fn rewarding(step: &str) -> Sketch {
    machine(&["Pick | chance", &format!("A | entry {step}"), "Pick > A: 1", "A > Pick: on hit"])
}

#[test]
fn a_reward_needs_a_node_that_learns() {
    let sketch = rewarding("reward 1");
    sketch.finds(&["nothing_learns: A"]).says("No chance node in this brain learns, so this does nothing.");
    sketch.fixed("Let Pick in Main learn").finds(&[]);
    rewarding("unlearn Pick").says("Pick does not learn, so this does nothing.");
    rewarding("reward 1 for Main").says("No chance node in Main learns, so this does nothing.");
}

#[test]
fn a_node_that_learns_needs_a_reward() {
    let learning = |step| rewarding(step).learning("Pick", Learning::default());
    learning("unlearn").finds(&["never_rewarded: Pick"]).fixed("Turn learning off").finds(&["nothing_learns: A"]);
    learning("reward 1 +").finds(&["error: A"]);
}

#[test]
fn a_reward_does_not_reach_into_another_brain_and_naming_a_graph_does_not_run_it() {
    let dice = ["c = chance", "X = do wait 1 s", "c > X: 1"];
    let apart = rewarding("reward 1 for Dice").tree("Dice", &dice).learning("Dice", Learning::default());
    apart.finds(&["never_rewarded: Chance", "nothing_learns: A", "unused: Dice"]);
    let other = apart.edited([Edit::PutBrain(Brain::new("Other", Order::nth(1), apart.id("Dice")))]);
    other.says("Dice is no part of this brain, so this does nothing.");
    let together = machine(&["A | entry reward 1 for Dice | do run Dice"]).tree("Dice", &dice);
    together.learning("Dice", Learning::default()).finds(&[]);
}

#[test]
fn numbers_that_cannot_be_are_errors_with_a_way_out() {
    let usual = Learning::default();
    for (learning, cause) in [
        (Learning { rate: -0.1, ..usual }, "rate"),
        (Learning { least: 0.0, ..usual }, "least factor"),
        (Learning { least: 2.0, ..usual }, "least factor"),
        (Learning { most: 0.5, ..usual }, "greatest factor"),
        (Learning { most: f32::INFINITY, ..usual }, "greatest factor"),
        (Learning { remembers: f32::NAN, ..usual }, "remembered"),
    ] {
        let sketch = rewarding("reward 1").learning("Pick", learning);
        assert!(sketch.finds(&["error: Pick"]).problems()[0].message.contains(cause), "{learning}");
        sketch.fixed("Use the usual number").finds(&[]);
    }
}
