//! Behaviour trees and nets on the timeline, in tests and under the watchdog.

use wits_model::testing::{Demand, Sign};
use wits_sketch::Sketch;

use crate::rig::Rig;
use crate::testing::{expecting, report, verdict};
use crate::watchdog::{culprits, flags, hovering, working_cures};

fn tree(lines: &[&str]) -> Sketch {
    Sketch::new().behaviour("Main", lines)
}

#[test]
fn a_lane_ends_when_its_action_is_abandoned_with_nothing_in_its_place() {
    let mut rig =
        Rig::alone(tree(&["once", "parallel all", " A = do wait 1 s", " timeout 2 s", "  B = do wait forever"]));
    rig.wait(3.0);
    let names = |leaves: &[_]| leaves.iter().map(|it| rig.project.name_of(*it)).collect::<String>();
    let stints = rig.debugger.diary().unwrap().stints().iter().map(|it| ((it.from + 30) / 60, names(&it.leaves)));
    assert_eq!(Vec::from_iter(stints), [(0, "AB".to_owned()), (1, "B".to_owned()), (2, String::new())]);
}

fn watchman() -> Rig {
    let lines = [
        "Top = reactive selector",
        " Flee = sequence",
        "  Dead = if dead",
        "  Run = do wait forever",
        " Calm = if not seen",
        " Think = do run Mind",
    ];
    let mut rig = Rig::alone(tree(&lines).net("Mind", &["in heard", "out Wait | 0 -1 | wait 9 s", "out Shout | 0 1"]));
    rig.wait(1.0);
    rig.flag("seen", true).wait(1.0);
    rig
}

#[test]
fn a_test_can_expect_a_task_a_condition_or_an_output() {
    let rig = &watchman();
    let part = |name: &str| Sign::Part(rig.id(name));
    let met = [
        Demand::Reaches { sign: part("Flee"), within: 0.5 },
        Demand::Reaches { sign: part("Top"), within: 0.5 },
        Demand::InOrder(vec![part("Calm"), part("Think"), part("Wait")]),
        Demand::Never(part("Dead")),
        Demand::Never(part("Run")),
        Demand::Never(part("Shout")),
    ];
    assert_eq!(met.map(|demand| verdict(rig, None, demand)), [""; 6]);
    assert_ne!(verdict(rig, None, Demand::Reaches { sign: part("Wait"), within: 0.5 }), "");
    assert_ne!(verdict(rig, None, Demand::Always(part("Calm"))), "");

    let mut calm = Rig::alone(tree(&["Calm = if not seen"]));
    calm.wait(1.0);
    assert_eq!(verdict(&calm, None, Demand::Always(Sign::Part(calm.id("Calm")))), "");
}

#[test]
fn coverage_lists_what_was_never_reached_or_never_true() {
    let rig = watchman();
    let coverage = report(&rig.project, &expecting(&rig, None, Demand::Never(Sign::Dead))).coverage;
    let parts = rig.project.graphs.iter().flat_map(|graph| coverage.of(graph));
    let mut missed = Vec::from_iter(parts.filter(|(_, is_reached)| !is_reached).map(|(id, _)| rig.project.name_of(id)));
    missed.sort();
    assert_eq!(missed, ["Dead", "Flee → Run", "Run", "Shout"]);
}

#[test]
fn behaviour_trees_and_nets_flicker_too() {
    let lines = ["reactive selector", " reactive sequence", "  if gap < 5", "  A = do wait 3 s", " B = do wait 3 s"];
    let tasks = || hovering(tree(&lines));
    assert_eq!(flags(&tasks()), ["flickers between A and B"]);
    assert_eq!(culprits(&tasks()), ["gap < 5?"]);
    assert_eq!(working_cures(tasks), ["Commit A, so that it runs to its end", "Give A a cooldown of 2 s"]);

    let lines = ["in gap | 0 10", "out A | 0 -1 | wait 3 s", "out B | 0 1 | wait 3 s"];
    let net = || hovering(Sketch::new().net("Main", &lines));
    assert_eq!(flags(&net()), ["flickers between B and A"]);
    assert_eq!(working_cures(net), ["Let Main decide every 0.4 s"]);
}

#[test]
fn what_a_tree_is_meant_to_cut_short_or_do_side_by_side_is_no_flicker() {
    let lines = [
        "parallel all",
        " retry",
        "  timeout 0.1 s",
        "   do wait forever",
        " repeat",
        "  parallel any",
        "   do wait 0.1 s",
        "   do wait forever",
    ];
    assert_eq!(flags(&hovering(tree(&lines))), [""; 0]);
}
