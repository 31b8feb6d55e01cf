//! What Why says of planners.

use wits_model::Analysis;
use wits_sketch::Sketch;

use crate::rig::Rig;

fn alone(lines: &[&str]) -> Rig {
    let mut rig = Rig::alone(Sketch::new().planner("Main", lines));
    rig.tick();
    rig
}

#[test]
fn it_tells_what_a_step_is_for_and_why_the_others_wait_or_are_not_in_the_plan() {
    let mut rig = Rig::sample("soldier", 0);
    rig.wait(2.0);
    assert_eq!(
        rig.why("Fetch the key")[..3],
        [
            "Why does Soldier take the step Fetch the key?",
            "Yes: It is step 1 of the cheapest plan for Clear the base | It serves keys > 0, which Unlock the door needs.",
            "Yes: Other ways are shut for now | Walk in failed, and is left out for another 14.5 s.",
        ]
    );
    assert!(
        rig.why("Fetch the key")[3]
            .starts_with("Idle: The plan costs 15 | 1. Fetch the key: 4 | 2. Unlock the door: 3")
    );
    assert_eq!(rig.why("Walk in")[1], "No: It failed, and is left out for another 14.5 s");
    assert_eq!(rig.why("Take a gun")[1], "No: It is step 3 of the plan, after Unlock the door");
    assert!(rig.why("Take a gun")[2].starts_with("No: Its needs do not hold | in_armoury is no; it needs to be yes."));
    assert!(rig.why("Punch")[1].starts_with("No: The plan for Clear the base does without it"));
    assert_eq!(
        rig.why("Patch up")[1],
        "No: It serves no goal that is pursued | It serves Stay alive, but it is already met."
    );
    assert!(rig.why("Stand guard")[1].starts_with("No: It is not wanted | intruders is 2; it needs to be 0"));
    rig.wait(4.0);
    assert_eq!(rig.why("Fetch the key")[1], "No: Its part in the plan is done");
}

const HUNTER: [&str; 6] = [
    "Look | needs gap > 5 | effects seen = true | do wait forever",
    "Strike | needs seen | effects dead = true | do wait forever",
    "Listen | effects heard = true | do wait forever",
    "Kill | goal dead | priority 2",
    "Hear | goal heard | priority 1",
    "Idle | effects tries = 1",
];

#[test]
fn it_follows_a_goal_with_no_plan_to_the_condition_that_nothing_brings_about() {
    let mut rig = alone(&HUNTER);
    assert_eq!(
        rig.why("Kill"),
        [
            "Why does Main not pursue Kill?",
            "No: It has no plan | Kill needs dead, which only Strike brings about. \
             | Strike needs seen, which only Look brings about. | Look needs gap > 5, and no operator brings that about.",
        ]
    );
    assert_eq!(rig.why("Hear")[2], "Yes: Kill would come first, but has no plan");
    assert_eq!(rig.why("Idle")[1], "No: Its effects serve no goal");
    assert_eq!(
        rig.number("gap", 6.0).tick().why("Hear")[1],
        "No: Kill comes first | Its priority is 2, and this one's 1."
    );
}

#[test]
fn it_tells_of_a_commitment_a_search_and_a_lack_of_room_or_of_any_order() {
    let mut rig =
        alone(&[&HUNTER[..2], &["Listen | effects heard = true | do wait forever | committed"], &HUNTER[3..]].concat());
    let committed = "No: Main is not thinking now | Listen is committed, and runs to its end first.";
    assert_eq!(rig.number("gap", 6.0).tick().why("Kill")[1], committed);

    let counting = |settings| [settings, "Count | needs tries < 60 | effects tries += 2", "Odd | goal tries == 7"];
    let [slow, cramped, futile] =
        ["* | budget 2", "* | room 8", "*"].map(|it| alone(&counting(it)).why("Odd").remove(1));
    assert_eq!(slow, "No: It is still searching for a plan for Odd | It has looked at 4 states, at 2 a tick.");
    assert!(cramped.starts_with("No: The search for its plan ran out of room | Main has room for 8 states"));
    assert_eq!(futile, "No: It has no plan | Each part of it can be brought about, but no order of steps reaches it.");
}

#[test]
fn a_planner_that_has_failed_and_been_stopped_in_this_tick_still_says_why() {
    let states = ["Wait", "Hunt | do run Hunter", "Sulk", "Wait > Hunt: on go", "Hunt > Sulk: failed"];
    let hunter = [HUNTER[1], HUNTER[3], "* | once"];
    let mut rig = Rig::alone(Sketch::new().machine("Main", &states).planner("Hunter", &hunter));
    assert!(
        rig.tick().post("go").tick().why("Kill")[1].ends_with("Strike needs seen, and no operator brings that about.")
    );
    assert!(rig.tick().why("Kill")[1].starts_with("No: Hunter is not running"));
}

#[test]
fn looking_ahead_it_gives_the_score_of_each_first_step() {
    let lines = [
        "* | ahead 4",
        "One | needs gap >= 1 | effects gap -= 1\nseen = true | do wait forever",
        "Two | needs gap >= 2 | effects gap -= 2\nseen = true | do wait forever",
        "Theirs | needs gap >= 1 | effects gap -= 1\nseen = false | opponent",
        "Won | goal gap == 0 and seen | wanted heard | priority 1",
        "Lost | goal gap == 0 | wanted heard | priority -1",
    ];
    let mut rig = alone(&lines);
    rig.number("gap", 2.0).flag("heard", true).tick();
    let scores = "Idle: The best line of each first step | Two: 1 | One: at most -1";
    assert_eq!(rig.why("Two")[1], "Yes: Two begins the best line, which scores 1");
    assert_eq!(rig.why("One")[1..], ["No: No line that it begins scores more than that of Two", scores]);
    assert_eq!(rig.why("Theirs")[1], "Idle: It is the opponent's, and is only ever imagined");
    assert_eq!(rig.number("gap", 0.0).tick().why("Lost")[0], "Why does Main come to Lost?");
}

#[test]
fn every_node_of_the_samples_has_an_answer_at_every_moment() {
    for (name, moments) in [("soldier", 25), ("noughts-and-crosses", 8)] {
        let mut rig = Rig::sample(name, 0);
        let (project, analysis) = (rig.project.clone(), Analysis::of(&rig.project));
        let planners = project.graphs.iter().filter(|graph| matches!(graph.body, wits_model::Body::Planner(_)));
        let nodes: Vec<_> = planners.flat_map(|graph| graph.body.ids()).collect();
        for _ in 0..moments {
            rig.wait(0.9);
            for answer in nodes.iter().map(|node| rig.debugger.why(&analysis, *node).unwrap()) {
                let mood = answer.cards[0].mood;
                assert_eq!(mood == wits_debugger::why::Mood::Yes, answer.is_so.unwrap(), "{answer:#?}");
            }
        }
    }
}

#[test]
fn a_step_that_is_passed_over_names_the_dead_end_before_it() {
    let lines =
        [&HUNTER[..2], &["Wear down | effects dead = true | cost 9 | do wait forever", "Kill | goal dead"]].concat();
    let answer = alone(&lines).why("Strike");
    assert!(
        answer[1].ends_with("Look would lead to it, but needs gap > 5, which no operator brings about."),
        "{answer:?}"
    );
}

#[test]
fn a_step_that_is_taken_again_and_again_names_the_stand_in_that_it_hopes_for() {
    let mut rig = alone(&["Listen | effects heard = true | do wait 1 s", "Hear | goal heard"]);
    let is_told =
        |rig: &mut Rig| rig.why("Listen").iter().any(|it| it.contains("heard is a sense that nothing in the"));
    assert!(!is_told(&mut rig));
    rig.wait(1.5);
    assert!(is_told(&mut rig));
}
