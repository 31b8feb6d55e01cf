//! What Why says.

use wits_debugger::why::{Knob, Link};
use wits_model::Learning;
use wits_model::rules::Mode;
use wits_model::scene::{PLAYER, Position};
use wits_model::testing::{Act, Datum};
use wits_model::tree::Decides;
use wits_sketch::{Sketch, machine};

use crate::rig::Rig;

#[test]
fn it_names_the_threshold_the_shortfall_and_the_last_writer_in_another_graph() {
    let mut rig = Rig::sample("stealth-guard", 0);
    rig.peek();
    rig.debugger.seek(270);
    assert_eq!(
        rig.why("Combat"),
        [
            "Why is Guard 1 not in Combat?",
            "No: Wary → Combat | suspicion is 0.64; it needs to be alarm (0.7) or more: 0.06 short. | suspicion was last lowered in this tick by the rule Calm down."
        ]
    );
    let answer = rig.answer("Combat");
    assert_eq!(answer.knobs, [Knob::Setting(rig.id("alarm"))]);
    assert_eq!(answer.cards[0].lines[1].link, Some(Link { item: rig.id("Calm down"), tick: None }));
    assert_eq!(rig.why("Chase")[1], rig.why("Combat")[1], "a start state is entered with its container");
    assert_eq!(
        rig.why("Shoot")[1],
        "No: Pick attack is not running | It is run by the state Attack, which is not active."
    );
}

#[test]
fn only_the_parts_that_decide_a_condition_are_told() {
    let condition = "A > B: seen and not (heard or gap >= 3) and (near or weather == rain or 20 > health)";
    let mut rig = Rig::alone(Sketch::new().formula("near", "gap * 2 < alarm").machine("Main", &["A", "B", condition]));
    rig.number("gap", 7.5).number("health", 20.0).tick().flag("seen", true).tick();
    assert_eq!(
        rig.why("B"),
        [
            "Why is Main not in B?",
            "No: A → B | gap is 7.5; it needs to be under 3: 4.5 too much. | gap is held by hand. | Any one of these would do: | near is no; it needs to be yes. | gap * 2 is 15; it needs to be under alarm (10): 5 too much. | weather is sun; it needs to be rain. | health is 20; it needs to be under 20. | health is held by hand."
        ]
    );
    rig.number("gap", 1.0).tick();
    assert_eq!(
        rig.why("B"),
        [
            "Why is Main in B?",
            "Yes: A → B, in this tick | seen is yes. | seen is held by hand. | heard is no. | gap is 1, which is under 3. | gap is held by hand. | near is yes. | gap * 2 is 2, which is under alarm (10)."
        ]
    );
}

#[test]
fn numbers_that_are_close_are_told_apart() {
    let mut rig = Rig::alone(machine(&["A", "B", "A > B: gap >= 0.7"]));
    rig.number("gap", 0.6996).tick();
    assert!(rig.why("B")[1].contains("gap is 0.6996; it needs to be 0.7 or more: 0.0004 short."), "{:?}", rig.why("B"));
}

#[test]
fn every_hindrance_to_an_arrow_is_named() {
    let lines = [
        "A | do look_around() | committed",
        "B",
        "C",
        "D",
        "E",
        "F",
        "G",
        "A > B: seen for 2 s",
        "A > C: after 3 s to 4 s",
        "A > D: done",
        "A > E: heard",
        "A > F: on go if gap > 1",
        "A > G: ready(slam) and dead",
    ];
    let mut rig = Rig::alone(machine(&lines));
    rig.tick().flag("seen", true).flag("heard", true).wait(1.0);
    assert_eq!(
        ["B", "C", "D", "E", "F"].map(|state| rig.why(state)[1].clone()),
        [
            "No: A → B | Its condition has held for 0.98 s; it needs 2 s. | seen is yes. | seen is held by hand.",
            "No: A → C | A has lasted 1.02 s; it needs 3.8 s, which was drawn as it was entered.",
            "No: A → D | A is not done.",
            "No: A → E | It is open, but has to wait: A is committed. An interrupt would not wait.",
            "No: A → F | It waits for the event go. | It has not come in this run. | gap is 0; it needs to be over 1: 1 short."
        ]
    );
    rig.post("go").tick();
    assert_eq!(
        rig.why("F")[1],
        "No: A → F | Its event came, but its condition did not hold. | gap is 0; it needs to be over 1: 1 short."
    );

    let mut rig = Rig::alone(machine(&["A", "B", "A > B: seen | cooldown 5 s", "B > A: after 1 s"]));
    rig.flag("seen", true).wait(2.0);
    assert_eq!(
        rig.why("B")[1..],
        [
            "No: A → B | Its cooldown has 3 s to run.",
            "Idle: It was in B until 1.00 s | It was left at 1.00 s by B → A: after 1 s."
        ]
    );
}

#[test]
fn a_rival_that_came_first_is_named_then_and_later() {
    let lines = ["Top", "Top/A", "B", "C", "D", "A > B: seen", "A > C: seen", "Top > D: seen"];
    let mut rig = Rig::alone(machine(&lines));
    rig.tick().flag("seen", true).tick();
    assert_eq!(
        [rig.why("C")[1].clone(), rig.why("D")[1].clone()],
        [
            "No: A → C | It was open, but A → B came first: it is earlier in the order.",
            "No: Top → D | It was open, but A → B came first: inner states are asked first."
        ]
    );
    rig.wait(1.0);
    assert_eq!(
        rig.why("C")[1],
        "Idle: A → C | A is not active. | It was left at 0.03 s by A → B: seen. | It was open, but A → B came first: it is earlier in the order."
    );
}

#[test]
fn a_dropped_event_is_linked_to_the_moment_when_nothing_wanted_it() {
    let mut rig = Rig::alone(machine(&["A", "B", "C", "A > B: after 1 s", "B > C: on go"]));
    rig.wait(0.5);
    rig.post("go").wait(1.0);
    assert_eq!(
        rig.why("C")[1],
        "No: B → C | It waits for the event go. | go last came at 0.52 s, and was dropped: nothing that was active wanted it."
    );
    let link = rig.answer("C").cards[0].lines[1].link.unwrap();
    assert_eq!(link, Link { item: rig.id("B → C"), tick: Some(31) });
    rig.debugger.seek(31);
    assert_eq!(
        rig.why("B → C"),
        [
            "Why does Main not take B → C?",
            "Idle: B → C | B is not active. | go last came in this tick, and was dropped: nothing that was active wanted it."
        ]
    );
}

#[test]
fn a_draw_is_told_with_what_rewards_had_made_of_its_weights() {
    let lines = ["Dice | chance", "B", "C", "Dice > B: 1", "Dice > C: 1", "C > Dice: after 2 s | steps reward 1"];
    let mut rig = Rig::alone(machine(&lines).learning("Dice", Learning { rate: 3.0, ..Learning::default() }));
    rig.wait(1.0);
    let untaught = "The chances were: B 50%, C 50%. | It learns, but its weights were still as they were set.";
    assert!(rig.why("C").concat().contains(untaught), "{:?}", rig.why("C"));
    rig.wait(1.5);
    let taught = "The chances were: B 20%, C 80%. | Rewards had shifted the set weights: B × 0.5, C × 2.";
    assert!(rig.why("C").concat().contains(taught), "{:?}", rig.why("C"));
}

#[test]
fn a_draw_is_told_with_its_chances() {
    let mut rig =
        Rig::alone(machine(&["A", "Dice | chance", "B", "C", "A > Dice: seen", "Dice > B: 3", "Dice > C: 1"]));
    rig.flag("seen", true).wait(1.0);
    assert_eq!(
        [rig.why("B")[1].clone(), rig.why("C")[1].clone()],
        [
            "Idle: Dice → B | Dice is not active. | It was left at 0.02 s by Dice → C: 1. | The chances were: B 75%, C 25%. | It drew 78.2 out of 100, which is C.",
            "Yes: Dice → C, at 0.02 s | The chances were: B 75%, C 25%. | It drew 78.2 out of 100, which is C."
        ]
    );

    let mut rig = Rig::alone(
        Sketch::new().tree("Main", &["c = chance", "L = do wait 9 s", "R = do wait 9 s", "c > L: 1", "c > R: 4"]),
    );
    rig.wait(1.0);
    assert_eq!(
        [rig.why("L")[1].clone(), rig.why("R")[1].clone()],
        [
            "No: A draw | The chances were: L 20%, R 80%. | It drew 78.2 out of 100, which is R. | That was at 0.02 s, and it holds until the leaf ends or the path changes.",
            "Yes: A draw | The chances were: L 20%, R 80%. | It drew 78.2 out of 100, which is R. | That was at 0.02 s, and it holds until the leaf ends or the path changes."
        ]
    );
}

#[test]
fn a_tree_says_where_its_path_turned_away() {
    let lines = [
        "q = seen",
        "d = gap",
        "w = weather",
        "Near = do wait 9 s | committed",
        "Far = do wait 9 s",
        "Wet = do wait 9 s",
        "Dry = do wait 9 s",
        "q > d: yes",
        "q > w: no",
        "d > Near: under 2",
        "d > Far: otherwise",
        "w > Wet: rain",
        "w > Dry: otherwise",
    ];
    let mut rig = Rig::alone(Sketch::new().tree("Main", &lines));
    let snow = rig.project.options_of(rig.id("weather"))[2].id;
    rig.hold("weather", Datum::Option(snow)).number("gap", 5.0).tick();
    assert_eq!(
        [rig.why("Wet"), rig.why("Near"), rig.why("Dry")].concat(),
        [
            "Why does Main not choose Wet?",
            "No: weather? otherwise | weather is snow; that way needs rain. | weather is held by hand.",
            "Why does Main not choose Near?",
            "No: seen? no | seen is no; it needs to be yes.",
            "Why does Main choose Dry?",
            "Yes: weather? otherwise | weather is snow. | weather is held by hand.",
            "Yes: seen? no | seen is no."
        ]
    );
    rig.flag("seen", true).tick();
    assert_eq!(
        rig.why("Near")[1],
        "No: gap? otherwise | gap is 5; that way needs under 2: 3 too much. | gap is held by hand."
    );
    assert!(
        matches!(&rig.answer("Near").knobs[..], [Knob::Number { site, .. }] if site.item == rig.id("gap? under 2"))
    );
    rig.number("gap", 0.5).tick().number("gap", 9.0).wait(1.0);
    assert_eq!(
        rig.why("Far")[1..],
        [
            "No: Main is not deciding now | Near is committed, and runs to its end first.",
            "No: gap? under 2, at 0.05 s | gap was 0.5, and under 2 comes first: 1.5 short of leaving it. | gap is held by hand.",
            "Idle: It was last chosen at 0.03 s"
        ]
    );

    let slow = Sketch::new().tree("Main", &lines).deciding(Decides::Every("2 s".to_owned()));
    let mut rig = Rig::alone(slow);
    rig.wait(0.5);
    assert_eq!(rig.why("Far")[1], "No: Main is not deciding now | It next decides in 1.5 s.");
}

#[test]
fn a_rule_says_what_it_lacks_and_what_outranks_it() {
    let lines = [
        "s = seen",
        "h = heard",
        "g = gap < 3",
        "either = any <- h g",
        "Hunt = do wait 9 s <- s either",
        "Roam = do wait 9 s",
    ];
    let mut rig = Rig::alone(Sketch::new().rules("Main", Mode::PickOne, &lines));
    rig.flag("seen", true).number("gap", 4.0).wait(0.5);
    assert_eq!(
        rig.why("Hunt"),
        [
            "Why does Main not run the rule Hunt?",
            "No: heard | heard is no; it needs to be yes.",
            "No: gap < 3 | gap is 4; it needs to be under 3: 1 too much. | gap is held by hand.",
            "Idle: It does not match | It has not fired in this run."
        ]
    );
    rig.number("gap", 1.0).wait(0.5);
    assert_eq!(
        [rig.why("Roam"), rig.why("Hunt")].concat(),
        [
            "Why does Main not run the rule Roam?",
            "No: It matches, but is outranked | Hunt matches too, and comes first: it is earlier in the order. | Nothing feeds it, so it always matches. | It last fired at 0.02 s.",
            "Why does Main run the rule Hunt?",
            "Yes: It holds the floor | It last fired at 0.52 s.",
            "Yes: seen | seen is yes. | seen is held by hand.",
            "Yes: gap < 3 | gap is 1, which is under 3. | gap is held by hand."
        ]
    );
}

#[test]
fn a_fact_leads_back_to_its_rules_and_a_firing_has_the_values_from_before_it() {
    let lines = [
        "n = happened(noise) and tries < 1",
        "Hear = do tries += 1 <- n",
        "s = seen",
        "See = rule <- s",
        "wary = fact <- See",
    ];
    let mut rig = Rig::alone(Sketch::new().rules("Main", Mode::Chain, &lines));
    rig.tick().post("noise").tick();
    assert_eq!(
        [rig.why("Hear"), rig.why("wary")].concat(),
        [
            "Why does Main run the rule Hear?",
            "Yes: It fires in this tick",
            "Yes: happened(noise) and tries < 1 | happened(noise) is yes. | tries is 0, which is under 1.",
            "Why does Main not conclude wary?",
            "No: See concludes it, and does not match | seen is no; it needs to be yes."
        ]
    );
    rig.flag("seen", true).wait(0.5);
    assert_eq!(
        [rig.why("See"), rig.why("tries"), rig.why("noise")].concat(),
        [
            "Why does Main not run the rule See?",
            "No: It matches, but has had its turn | It fires again only after it has stopped matching. | It last fired at 0.05 s.",
            "Yes: seen | seen is yes. | seen is held by hand.",
            "Why is tries 1 for Main?",
            "Idle: Its changes, newest first | It was raised at 0.03 s by the rule Hear.",
            "What did Main make of noise?",
            "Idle: Newest first | It came at 0.03 s, and made happened(noise) and tries < 1 true."
        ]
    );
}

#[test]
fn of_two_writers_in_one_earlier_tick_the_later_is_named() {
    let rules = [
        "s = seen",
        "h = heard",
        "First = do tries += 1 | every tick <- s",
        "Second = do tries -= 3 | every tick <- h",
    ];
    let sketch =
        machine(&["Top | do run Mood", "Top/A", "Top/B", "A > B: tries > 500"]).rules("Mood", Mode::Chain, &rules);
    let mut rig = Rig::alone(sketch);
    rig.flag("heard", true).wait(0.5);
    rig.flag("seen", true).wait(0.5);
    rig.flag("seen", false).flag("heard", false).wait(1.0);
    assert!(rig.why("B")[1].ends_with("tries was last lowered at 1.00 s by the rule Second."), "{:?}", rig.why("B"));
}

#[test]
fn a_plotted_value_that_falls_short_says_when_it_was_nearest() {
    let mut rig = Rig::sample("stealth-guard", 0);
    rig.debugger.plot(&[rig.id("suspicion")]);
    rig.peek();
    let nearest = &rig.answer("Combat").cards[0].lines[1];
    assert_eq!(nearest.text, "Its highest so far was 0.65, at 4.32 s.");
    assert_eq!(nearest.link, Some(Link { item: rig.id("Combat"), tick: Some(259) }));
}

#[test]
fn a_wound_is_told_with_who_gave_it_and_an_event_with_what_came_of_it() {
    let mut rig = Rig::sample("stealth-guard", 0);
    rig.debugger.act(Act::Put { body: PLAYER, at: Position::new(7.5, 2.5) });
    rig.steer(wits_sandbox::Input { shoot: true, ..Default::default() }, 0.0);
    rig.wait(0.5);
    assert_eq!(
        [rig.why("health"), rig.why("hit"), rig.why("noise")].concat(),
        [
            "Why is health 80 for Guard 1?",
            "Idle: It comes from the sandbox | It fell at 0.03 s, from 100 to 80, after a hit by the player.",
            "What did Guard 1 make of hit?",
            "Idle: Newest first | It came at 0.03 s, and made happened(hit) true.",
            "What did Guard 1 make of noise?",
            "Idle: Newest first | It came at 0.03 s, and Calm → Wary was taken."
        ]
    );
}

#[test]
fn a_value_its_bound_and_the_gap_add_up_as_they_are_shown() {
    for (gap, bound, told) in [
        (0.7846, "0.795", "gap is 0.785; it needs to be 0.795 or more: 0.01 short."),
        (0.45001, "0.45", "gap is 0.45, which is 0.45 or more."),
        (9.26, "12.25", "gap is 9.26; it needs to be 12.25 or more: 2.99 short."),
        (-0.001, "100", "gap is 0; it needs to be 100 or more: 100 short."),
    ] {
        let mut rig = Rig::alone(machine(&["A", "B", &format!("A > B: gap >= {bound}")]));
        assert_eq!(rig.number("gap", gap).tick().answer("B").cards[0].lines[0].text, told);
    }
}

#[test]
fn a_state_that_stands_idle_says_when_its_activity_failed() {
    let mut rig = Rig::alone(machine(&["A | do wait 1 s\nfail", "B", "A > B: seen", "B > A: not seen"]));
    let is_told = |rig: &Rig| rig.why("A").iter().any(|card| card.contains("Its activity failed at 1.00 s"));
    rig.wait(2.0);
    assert!(is_told(&rig), "{:?}", rig.why("A"));
    rig.flag("seen", true).tick().flag("seen", false).tick();
    assert!(!is_told(&rig));
}
