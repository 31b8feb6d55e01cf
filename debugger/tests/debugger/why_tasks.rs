//! What Why says of a behaviour tree.

use wits_model::Edit;
use wits_model::world::{Binding, Ending};
use wits_sketch::Sketch;

use crate::rig::Rig;

fn tree(lines: &[&str]) -> Sketch {
    Sketch::new().behaviour("Main", lines)
}

fn guard(top: &str) -> Rig {
    let lines = [
        top,
        " Fight = reactive sequence",
        "  Near = if gap < 5",
        "  Hit = do wait 1 s",
        "  Gloat = do wait 1 s",
        " Patrol = do wait forever",
    ];
    let mut rig = Rig::alone(tree(&lines));
    rig.number("gap", 8.0).wait(1.0);
    rig
}

#[test]
fn it_names_the_condition_that_turned_the_walk_away() {
    let mut rig = guard("Top = reactive selector");
    assert_eq!(
        rig.why("Hit"),
        [
            "Why does Main not do Hit?",
            "No: Near is false | gap is 8; it needs to be under 5: 3 too much. | gap is held by hand. | Fight goes on only when Near is true."
        ]
    );
    assert_eq!(
        rig.why("Patrol"),
        ["Why does Main do Patrol?", "Yes: Fight failed | gap is 8, which is 5 or more. | gap is held by hand."]
    );
    assert_eq!(
        rig.why("Near"),
        [
            "Why is Near not true for Main?",
            "No: Near is false | gap is 8; it needs to be under 5: 3 too much. | gap is held by hand."
        ]
    );
    rig.number("gap", 2.0).tick();
    assert_eq!(
        rig.why("Patrol"),
        [
            "Why does Main not do Patrol?",
            "No: Patrol was given up | Hit comes before it, and took over.",
            "Idle: It last began at 0.02 s"
        ]
    );
    rig.tick();
    assert_eq!(
        rig.why("Patrol"),
        [
            "Why does Main not do Patrol?",
            "No: Fight comes first, and is running | Top goes on only when Fight fails.",
            "Idle: It last began at 0.02 s"
        ]
    );
    assert_eq!(
        rig.why("Gloat"),
        ["Why does Main not do Gloat?", "No: Hit comes first, and is running | Fight goes on only when Hit is done."]
    );
}

#[test]
fn it_says_that_a_plain_selector_does_not_look_back_and_what_it_saw_when_it_looked() {
    let mut rig = guard("Top = selector");
    rig.number("gap", 2.0).wait(1.0);
    assert_eq!(
        rig.why("Hit"),
        [
            "Why does Main not do Hit?",
            "No: Top has gone on to Patrol | It does not look back until that ends. A reactive selector would.",
            "No: Fight failed at 0.02 s | gap was 8; it needed to be under 5: 3 too much. | gap is held by hand."
        ]
    );
}

#[test]
fn it_tells_of_timeouts_cooldowns_and_commitment() {
    let lines = [
        "Top = reactive selector",
        " Rest = cooldown 5 s",
        "  Limit = timeout 1 s",
        "   Try = do wait forever",
        " Swing = do wait 2 s | committed",
    ];
    let mut rig = Rig::alone(tree(&lines));
    rig.wait(0.5);
    assert_eq!(rig.why("Try"), ["Why does Main do Try?", "Yes: Limit has 0.5 s left"]);
    rig.wait(1.0);
    assert_eq!(
        rig.why("Try"),
        [
            "Why does Main not do Try?",
            "No: Top has gone on to Swing | Swing is committed, and runs to its end first.",
            "No: Rest failed at 1.00 s | Limit ran out of time.",
            "Idle: It last began at 0.02 s"
        ]
    );
    let mut rig = Rig::alone(tree(&[&lines[..4], &[" Idle = do wait forever"]].concat()));
    rig.wait(2.0);
    assert_eq!(
        rig.why("Try"),
        ["Why does Main not do Try?", "No: Rest is cooling down, with 4 s to go", "Idle: It last began at 0.02 s"]
    );
}

#[test]
fn it_follows_a_failure_into_a_subtree_and_down_to_the_world_s_reason() {
    let sketch = (tree(&["selector", " Search = do run Look", " Sulk = do wait forever"]))
        .behaviour("Look", &["once", "selector", " invert", "  if not seen", " Peer = do look_around()"]);
    let binding = Some(Binding::StandIn(Ending::Failed { seconds: 0.5 }));
    let mut rig = Rig::alone(sketch.edited([Edit::Bind { entry: sketch.id("look_around"), binding }]));
    rig.wait(2.0);
    assert_eq!(
        rig.why("Sulk"),
        [
            "Why does Main do Sulk?",
            "Yes: Search failed at 0.52 s | Peer failed. | look_around failed: its stand-in is set to."
        ]
    );
    assert_eq!(
        rig.why("Peer"),
        [
            "Why does Main not do Peer?",
            "No: Look is not running | It is run by the action Search, which is not active."
        ]
    );
}

#[test]
fn it_gives_the_chances_of_a_draw() {
    let mut rig = Rig::alone(tree(&["Pick = random", " 0: Never = do wait 1 s", " Always = do wait forever"]));
    rig.wait(1.0);
    assert_eq!(
        rig.why("Never"),
        [
            "Why does Main not do Never?",
            "No: Pick drew Always at 0.02 s | The chances were: Never 0%, Always 100%. | It drew 78.2 out of 100, which is Always."
        ]
    );
}

#[test]
fn every_part_has_an_answer_with_a_cause_at_every_tick() {
    let lines = [
        "reactive selector",
        " cooldown 0.1 s",
        "  timeout 0.1 s",
        "   parallel 2",
        "    repeat 2",
        "     do tries += 1",
        "    retry 3",
        "     if seen",
        "    do wait 0.05 s",
        " random",
        "  always fails",
        "   do wait 0.05 s | committed",
        "  sequence",
        "   do wait 0.02 s",
        "   invert",
        "    if seen",
    ];
    let mut rig = Rig::alone(tree(&lines));
    let analysis = wits_model::Analysis::of(&rig.project);
    for tick in 0..50 {
        rig.flag("seen", tick % 17 > 9).tick();
        for part in rig.project.graphs.ordered()[0].body.ids() {
            let answer = rig.debugger.why(&analysis, part).unwrap();
            assert!(!answer.cards.is_empty(), "tick {tick}: {}", answer.question);
        }
    }
}
