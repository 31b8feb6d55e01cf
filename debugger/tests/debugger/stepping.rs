//! Stepping, and breakpoints.

use wits_debugger::{Breakpoint, Stop};
use wits_model::Edit;
use wits_model::rules::Mode;
use wits_model::testing::{Comparison, Sign};
use wits_sketch::{Sketch, machine};

use crate::rig::{Rig, unhurried};

fn relay() -> Rig {
    let lines = [
        "A",
        "B | entry tries = 1",
        "C | entry tries = 2",
        "D",
        "E",
        "A > B: after 1 s",
        "B > C",
        "C > D",
        "D > E: after 1 s",
    ];
    Rig::alone(machine(&lines))
}

fn stop_at(rig: &mut Rig, sign: Sign, who: Option<&str>) {
    rig.breakpoints = vec![Breakpoint { sign, who: who.map(|who| rig.id(who)), is_on: true }];
}

#[test]
fn single_arrows_within_a_tick_are_stepped_through_both_ways_with_their_values() {
    let (mut rig, mut seen) = (relay(), Vec::new());
    let place = |rig: &Rig| {
        let agent = rig.debugger.brain().unwrap();
        (
            rig.debugger.tick(),
            rig.doing(),
            agent.get(agent.brain().program().value("tries").unwrap()).as_number().unwrap(),
        )
    };
    for _ in 0..4 {
        assert!(rig.debugger.next_step(unhurried()));
        seen.push(place(&rig));
    }
    let expected = [(60, "B", 1.0), (60, "C", 2.0), (60, "D", 2.0), (120, "E", 2.0)];
    assert_eq!(seen, expected.map(|(tick, state, tries)| (tick, state.to_owned(), tries)));
    for expected in seen.iter().rev().skip(1) {
        assert!(rig.debugger.previous_step());
        assert_eq!(&place(&rig), expected);
    }
    assert!(!rig.debugger.previous_step());
    assert_eq!(rig.why("C")[1], "Yes: B → C | It is open, and is taken next.");
}

#[test]
fn firings_are_steps_too() {
    let lines = ["s = seen", "One = do tries += 1 <- s", "f = fact <- One", "Two = do tries += 10 <- f"];
    let mut rig = Rig::alone(Sketch::new().rules("Main", Mode::Chain, &lines));
    rig.tick().flag("seen", true);
    assert!(rig.debugger.next_step(unhurried()));
    assert_eq!(rig.debugger.step(), Some((vec![rig.id("One"), rig.id("Two")], 0)));
    assert_eq!([rig.answer("One").is_so, rig.answer("Two").is_so], [Some(true), Some(false)]);
    assert_eq!(rig.why("tries")[0], "Why is tries 1 for Main?");
    assert!(rig.debugger.next_step(unhurried()));
    assert_eq!(rig.why("tries")[0], "Why is tries 11 for Main?");
}

#[test]
fn ticks_and_changes_are_stepped_both_ways() {
    let mut rig = relay();
    rig.wait(3.0);
    let mut ticks = Vec::new();
    while rig.debugger.previous_change() {
        ticks.push(rig.debugger.tick());
    }
    while rig.debugger.tick() < 120 && rig.debugger.next_change(unhurried()) {
        ticks.push(rig.debugger.tick());
    }
    assert_eq!(ticks, [120, 60, 1, 60, 120]);
    rig.debugger.tick_back();
    assert_eq!((rig.doing().as_str(), rig.debugger.recording().length()), ("D", 180));
}

#[test]
fn a_breakpoint_on_a_passing_state_stops_inside_the_tick_and_outlasts_edits() {
    let mut rig = relay();
    let state = Sign::Part(rig.id("C"));
    stop_at(&mut rig, state.clone(), None);
    assert_eq!(rig.wait(5.0), Some(Stop::Breakpoint(state.clone())));
    assert_eq!((rig.debugger.tick(), rig.doing().as_str()), (60, "C"));
    assert_eq!(rig.wait(1.0), None);

    rig.edit([Edit::Rename { item: rig.id("C"), name: "See".to_owned() }, Edit::Remove(vec![rig.id("E")])]);
    rig.debugger.seek(0);
    assert_eq!((rig.wait(5.0), rig.doing().as_str()), (Some(Stop::Breakpoint(state)), "See"));
    rig.breakpoints[0].is_on = false;
    rig.debugger.seek(0);
    assert_eq!(rig.wait(5.0), None);
}

#[test]
fn there_are_breakpoints_on_every_sort_of_thing_for_one_agent_or_all() {
    let mut rig = Rig::sample("stealth-guard", 0);
    let parts = ["Combat", "Wary → Combat", "Shoot", "ammo > 0?", "Clear view", "in_light or enemy_distance < 4 m"];
    let value = Sign::Value { of: rig.id("suspicion"), is: Comparison::Over, number: 0.5 };
    let signs = parts.map(|part| Sign::Part(rig.id(part))).into_iter().chain([
        value,
        Sign::Does(rig.id("shoot")),
        Sign::Gets(rig.id("noise")),
    ]);
    for sign in signs.collect::<Vec<_>>() {
        let stops = [None, Some("Guard 1"), Some("Guard 2")].map(|who| {
            stop_at(&mut rig, sign.clone(), who);
            rig.debugger.seek(0);
            assert_eq!(rig.wait(40.0), Some(Stop::Breakpoint(sign.clone())), "{who:?}");
            assert!(who.is_none_or(|who| rig.debugger.watched() == Some(rig.id(who))));
            rig.debugger.tick()
        });
        assert!(stops[0] == stops[1].min(stops[2]) && stops[1] != stops[2], "{sign:?}: {stops:?}");
    }
}

#[test]
fn a_condition_stops_as_it_turns_true_and_not_while_it_stays_so() {
    let mut rig = relay();
    let sign = Sign::Value { of: rig.id("gap"), is: Comparison::AtLeast, number: 3.0 };
    stop_at(&mut rig, sign, None);
    let stops = [1.0, 3.0, 4.0, 2.0, 5.0].map(|gap| rig.number("gap", gap).wait(0.2).is_some());
    assert_eq!(stops, [false, true, false, false, true]);
}

#[test]
fn a_block_takes_the_player_from_its_stand_in_whose_lane_then_ends() {
    let mut rig = Rig::sample("learning-fighter", 0);
    let block = Some(wits_model::world::Line::Middle);
    rig.wait(1.0);
    rig.steer(wits_sandbox::Input { block, ..Default::default() }, 1.0);
    rig.wait(1.0);
    let (recording, player) = (rig.debugger.recording(), wits_model::scene::PLAYER);
    let lane = recording.journal.diary(player).unwrap();
    assert_eq!([30, 90].map(|tick| lane.leaves_at(tick).len()), [1, 0]);
    assert_eq!([90, 150].map(|tick| recording.world_at(tick).stage().body(player).unwrap().guard), [block, None]);
}
