use wits_model::{Action, EntryKind, Field, List, Type, Variable};
use wits_runtime::{Outcome, Value};
use wits_sandbox::Intervention;

use crate::rig::Rig;

fn number(name: &str) -> Rig {
    Rig::room(&[">"]).with(name, EntryKind::Memory(Variable::number(0.0)))
}

#[test]
fn a_stand_in_action_lasts_until_it_is_ended_with_its_values() {
    let rig = number("loot");
    let steal = Action { lasting: true, reports: vec![rig.id("loot")], ..Action::default() };
    let states = [("Rob", "steal()"), ("Rich", "")];
    let mut rig = rig.with("steal", EntryKind::Action(steal)).drawn(&states, &[("Rob", "Rich", "done")]);
    rig.wait(30.0);
    let (action, ticket) = rig.world.actor(rig.agent).unwrap().awaited().next().unwrap();
    assert_eq!((action, rig.leaves()), (rig.id("steal"), vec!["Rob".to_owned()]));
    for loot in [7.0, 8.0] {
        let values = vec![Value::Number(loot)];
        rig.world.intervene(rig.agent, Intervention::Report { ticket, outcome: Outcome::Done, values });
    }
    assert_eq!(rig.world.actor(rig.agent).unwrap().awaited().count(), 0);
    rig.wait(0.01);
    assert_eq!((rig.value("loot"), rig.leaves()), (Value::Number(7.0), vec!["Rich".to_owned()]));
}

#[test]
fn an_event_is_posted_with_its_values() {
    let rig = Rig::room(&[">"]).with("force", EntryKind::Sense(Variable::number(0.0)));
    let stun = EntryKind::Event { carries: vec![rig.id("force")] };
    let mut rig = rig.with("stun", stun).drawn(&[("Up", ""), ("Down", "")], &[("Up", "Down", "on stun if force > 2")]);
    for (force, leaf) in [(1.0, "Up"), (3.0, "Down")] {
        rig.world
            .intervene(rig.agent, Intervention::Post { event: rig.id("stun"), values: vec![Value::Number(force)] });
        rig.wait(0.01);
        assert_eq!(rig.leaves(), [leaf]);
    }
}

#[test]
fn a_noise_posted_by_hand_keeps_its_place() {
    let mut rig = Rig::room(&[">"]).doing("wait forever");
    let place = Value::Point([8.0, 3.0, 0.0]);
    rig.world.intervene(rig.agent, Intervention::Post { event: rig.id("noise"), values: vec![place] });
    rig.wait(1.0);
    assert_eq!(rig.value("noise_position"), place);
}

#[test]
fn a_sense_of_the_sandbox_is_held_and_given_back() {
    let mut rig = Rig::room(&[">"]).doing("wait forever");
    let sense = rig.id("health");
    for (intervention, health) in [
        (Intervention::Hold { sense, values: vec![Value::Number(40.0)] }, 40.0),
        (Intervention::Release { sense }, 100.0),
    ] {
        rig.world.intervene(rig.agent, intervention);
        rig.wait(0.1);
        assert_eq!(rig.value("health"), Value::Number(health));
    }
}

#[test]
fn a_held_list_is_there_at_the_start_and_after_a_reset() {
    let doors = List { most: 4, fields: vec![Field::new("width", Type::Number)] };
    let mut rig = number("n").with("doors", EntryKind::List(doors)).doing("n = count(doors where width > 1)");
    let values = [2.0, 0.5, 3.0].map(Value::Number).to_vec();
    rig.world.intervene(rig.agent, Intervention::Hold { sense: rig.id("doors"), values });
    for _ in 0..2 {
        rig.wait(0.01);
        assert_eq!(rig.value("n"), Value::Number(2.0));
        rig.world.reset(&rig.scene, 0);
    }
}
