//! Editing the past.

use wits_debugger::why::Knob;
use wits_model::scene::Position;
use wits_model::testing::Act;
use wits_model::{Analysis, Edit};
use wits_sandbox::{Input, Vec2};

use crate::rig::{Rig, portrait, unhurried, version};

fn has_fought(rig: &Rig) -> bool {
    rig.debugger
        .diary()
        .unwrap()
        .until(u32::MAX)
        .iter()
        .any(|line| line.what == wits_sandbox::What::Entered(rig.id("Combat")))
}

#[test]
fn a_lower_threshold_replays_the_same_moves_and_marks_where_the_runs_part() {
    let mut rig = Rig::sample("stealth-guard", 0);
    rig.peek();
    let (end, moves) = (rig.debugger.tick(), rig.debugger.recording().moves().to_vec());
    rig.debugger.seek(end - 30);
    let before = portrait(rig.debugger.world());
    assert!(!has_fought(&rig));

    rig.edit([rig.setting("alarm", 0.55)]);
    assert!(has_fought(&rig));
    assert_eq!((rig.debugger.tick(), rig.debugger.recording().length()), (end - 30, end));
    assert_eq!(rig.debugger.recording().moves(), moves);
    assert!(portrait(rig.debugger.ghosts().unwrap().0) == before && portrait(rig.debugger.world()) != before);
    let difference = rig.debugger.difference().unwrap().clone();
    assert_eq!(difference.text, "Guard 1 now entered Combat");
    rig.debugger.seek(difference.tick - 1);
    assert!(rig.debugger.ghosts().is_none() && rig.doing() == "Investigate");
    assert_ne!(rig.tick().doing(), "Investigate");
}

#[test]
fn an_edit_that_changes_nothing_makes_no_difference_whatever_was_done_by_hand() {
    let mut rig = Rig::sample("stealth-guard", 0);
    rig.wait(1.0);
    rig.debugger.act(Act::Put { body: rig.id("Guard 2"), at: Position::new(5.0, 11.0) });
    rig.post("noise").flag("in_light", true).wait(2.0);
    rig.edit([Edit::Rename { item: rig.id("Patrol"), name: "Rounds".to_owned() }]);
    assert!(rig.debugger.earlier().is_some() && rig.debugger.difference().is_none());
}

#[test]
fn a_drag_is_compared_with_the_run_from_before_it_began() {
    let mut rig = Rig::sample("stealth-guard", 0);
    rig.peek();
    for (nth, alarm) in [0.55, 0.56, 0.69].into_iter().enumerate() {
        let project = rig.project.edited([rig.setting("alarm", alarm)]).unwrap();
        rig.debugger.revise(version(&project, rig.venue), nth > 0);
        assert!(rig.debugger.work(unhurried()));
        assert_eq!(rig.debugger.difference().is_some(), alarm < 0.6, "{alarm}");
    }
}

#[test]
fn a_long_run_is_played_again_a_little_at_a_time_and_comes_back_to_its_moment() {
    let mut rig = Rig::sample("stealth-guard", 0);
    rig.wait(5.0);
    rig.debugger.seek(200);
    let before = rig.debugger.world().stage().clone();
    rig.debugger.revise(version(&rig.project, rig.venue), false);
    let mut frames = 0;
    while !rig.debugger.work(std::time::Instant::now()) {
        frames += 1;
        assert_eq!((rig.debugger.aim(), rig.debugger.tick()), (200, frames.min(200)));
    }
    assert!(frames > 250 && *rig.debugger.world().stage() == before && rig.debugger.difference().is_none());
}

#[test]
fn what_is_done_while_a_run_is_being_played_again_is_done_at_the_moment_that_was_on_show() {
    let mut rig = Rig::sample("stealth-guard", 0);
    rig.wait(5.0);
    let file = rig.debugger.recording().to_file();
    rig.debugger.seek(200);
    rig.debugger.revise(version(&rig.project, rig.venue), false);
    assert!(rig.debugger.recording().to_file() == file);
    rig.post("noise");
    assert_eq!((rig.debugger.recording().length(), rig.debugger.recording().moves()[0].tick), (200, 200));
    rig.debugger.revise(version(&rig.project, rig.venue), false);
    assert_eq!(rig.tick().debugger.tick(), 201);
}

#[test]
fn steering_in_the_past_takes_over_and_leaves_the_old_future_as_ghosts() {
    let mut rig = Rig::sample("stealth-guard", 0);
    rig.wait(6.0);
    rig.debugger.seek(100);
    rig.steer(Input { sneak: true, ..Input::default() }, 0.0);
    assert_eq!(rig.debugger.recording().length(), 360, "Shift alone is part of a shortcut");
    rig.steer(Input { walk: Vec2::X, ..Input::default() }, 1.0);
    assert_eq!((rig.debugger.recording().length(), rig.debugger.earlier().unwrap().length()), (161, 360));
    assert_eq!(rig.debugger.difference().unwrap().tick, 102);
    assert_eq!(rig.debugger.ghosts().unwrap().0.stage().tick, 161);
}

#[test]
fn a_number_in_a_condition_and_an_agents_own_setting_can_be_turned() {
    let mut rig = Rig::alone(wits_sketch::machine(&["A", "B", "A > B: seen and gap < 2.5 m"]));
    rig.number("gap", 4.0).flag("seen", true).wait(1.0);
    let turned = |rig: &Rig, knob: &Knob, value| {
        let (analysis, scene, agent) =
            (Analysis::of(&rig.project), &rig.debugger.version().scene, rig.debugger.watched().unwrap());
        let dial = knob.dial(&rig.project, &analysis, scene, agent).unwrap();
        ((dial.label, dial.value), knob.turned_to(&rig.project, &analysis, scene, agent, value).unwrap())
    };
    let (dial, edit) = turned(&rig, &rig.answer("B").knobs[0], 5.0);
    assert_eq!(dial, ("gap <".to_owned(), 2.5));
    assert!(matches!(&edit, Edit::SetCode { code, .. } if code == "seen and gap < 5 m"), "{edit:?}");
    rig.edit([edit]);
    assert_eq!(rig.doing(), "B");

    let mut rig = Rig::sample("stealth-guard", 0);
    let (scene, alarm) = (rig.project.scenes.ordered()[0], rig.id("alarm"));
    let mut guard = scene.agents.get(rig.id("Guard 1")).unwrap().clone();
    guard.values.insert(alarm, 0.9);
    rig.edit([scene.with_agent(guard)]);
    rig.peek();
    let (dial, edit) = turned(&rig, &Knob::Setting(alarm), 0.55);
    assert_eq!(dial, ("alarm of Guard 1".to_owned(), 0.9));
    rig.edit([edit]);
    assert!(has_fought(&rig));
}
