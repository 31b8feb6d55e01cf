use wits_model::{EntryKind, Variable};
use wits_runtime::Value;

use crate::rig::Rig;

fn walker() -> Rig {
    let rig = Rig::room(&[">..................."]).with("n", EntryKind::Memory(Variable::number(0.0)));
    let mut rig = rig.doing("n += 1\nmove_to(point(19.5, 0.5, 0))");
    rig.wait(1.0);
    rig
}

#[test]
fn an_arrow_added_in_mid_run_keeps_the_state_its_memory_and_its_age() {
    let mut rig = walker().drawn(&[("Rest", "")], &[("Busy", "Rest", "after 2 s")]);
    rig.wait(0.9);
    assert_eq!((rig.leaves(), rig.value("n")), (vec!["Busy".to_owned()], Value::Number(1.0)));
    assert_eq!((rig.logged("Started").len(), rig.logged("Cancelled").len()), (1, 0));
    rig.wait(0.2);
    assert_eq!(rig.leaves(), ["Rest"]);
    assert!((rig.me().at.x - 6.1).abs() < 0.1, "it walked throughout: {}", rig.me().at);
}

/// Whatever the change, the body must not go on with an action that no brain is running.
fn stops_walking(change: impl FnOnce(&mut Rig)) {
    let mut rig = walker().drawn(&[("Rest", "")], &[]);
    let before = rig.me().at;
    change(&mut rig);
    let mut rig = rig.built();
    rig.wait(1.0);
    assert_eq!(rig.me().at, before);
    assert_eq!(rig.world.actor(rig.agent).unwrap().tasks(), []);
}

#[test]
fn deleting_the_active_state_stops_its_action() {
    stops_walking(|rig| rig.machine().states.retain(|state| state.name == "Rest"));
}

#[test]
fn deleting_the_action_with_its_state_stops_it() {
    stops_walking(|rig| {
        rig.machine().states.retain(|state| state.name == "Rest");
        rig.project.vocabulary.retain(|entry| entry.name != "move_to");
    });
}

#[test]
fn taking_the_brain_away_stops_its_action() {
    stops_walking(|rig| rig.scene.agents.get_mut(rig.agent).unwrap().brain = None);
}
