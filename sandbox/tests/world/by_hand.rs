use std::sync::Arc;

use wits_model::world::{Binding, Ending};
use wits_model::{Action, EntryKind, Field, List, Type, Variable};
use wits_runtime::{Outcome, Value};
use wits_sandbox::Intervention;

use crate::rig::Rig;

fn number(name: &str) -> Rig {
    Rig::room(&[">"]).with(name, EntryKind::Memory(Variable::number(0.0)))
}

fn ending(mut rig: Rig, action: &str, ending: Ending) -> Rig {
    let action = rig.id(action);
    Arc::make_mut(&mut rig.project.bindings).insert(action, Binding::StandIn(ending));
    rig
}

#[test]
fn a_stand_in_action_takes_its_time_and_has_its_outcome() {
    for (set, seconds, leaf) in [(None, 2.0, "Won"), (Some(Ending::Failed { seconds: 0.5 }), 0.5, "Lost")] {
        let rig =
            set.into_iter().fold(Rig::room(&[">"]).action("haggle", true, &[]), |rig, it| ending(rig, "haggle", it));
        let mut rig = rig.drawn(
            &[("Try", "haggle()"), ("Won", ""), ("Lost", "")],
            &[("Try", "Won", "done"), ("Try", "Lost", "failed")],
        );
        rig.wait(seconds - 0.05);
        assert_eq!(rig.leaves(), ["Try"]);
        rig.wait(0.1);
        assert_eq!(rig.leaves(), [leaf]);
    }
}

#[test]
fn an_action_goes_by_its_binding_and_not_by_its_name() {
    let rig = Rig::room(&[">....."]).action("shuffle_over", true, &[("where", Type::Point)]).bind(
        "shuffle_over",
        "move_to",
        "",
        "",
    );
    let mut rig = ending(rig, "move_to", Ending::default())
        .doing("move_to(point(5.5, 0.5, 0))\nshuffle_over(point(2.5, 0.5, 0))");
    rig.wait(1.9);
    assert_eq!(rig.me().at.x, 0.5);
    rig.wait(2.0);
    assert!((rig.me().at.x - 2.5).abs() < 0.2);
}

#[test]
fn a_stand_in_action_can_be_left_to_be_ended_by_hand_with_its_values() {
    let rig = number("loot");
    let steal = Action { lasting: true, reports: vec![rig.id("loot")], ..Action::default() };
    let states = [("Rob", "steal()"), ("Rich", "")];
    let mut rig = ending(rig.with("steal", EntryKind::Action(steal)), "steal", Ending::ByHand)
        .drawn(&states, &[("Rob", "Rich", "done")]);
    rig.wait(30.0);
    let (task, ticket) = rig.world.actor(rig.agent).unwrap().awaited().next().unwrap();
    assert_eq!((task.entry, rig.leaves()), (rig.id("steal"), vec!["Rob".to_owned()]));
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
fn a_held_list_is_there_at_the_start() {
    let doors = List { most: 4, fields: vec![Field::new("width", Type::Number)] };
    let mut rig = number("n").with("doors", EntryKind::List(doors)).doing("n = count(doors where width > 1)");
    let values = [2.0, 0.5, 3.0].map(Value::Number).to_vec();
    rig.world.intervene(rig.agent, Intervention::Hold { sense: rig.id("doors"), values });
    rig.wait(0.01);
    assert_eq!(rig.value("n"), Value::Number(2.0));
}
