//! An agent whose actions the designer chooses.

use wits_model::testing::{Call, Datum, Operand};
use wits_sandbox::{Handling, Vec2};

use crate::rig::Rig;

fn choose(rig: &mut Rig, action: &str, arguments: &[Operand]) {
    let call = Call { action: rig.id(action), arguments: arguments.to_vec() };
    rig.world.handle(rig.agent, &Handling::Choose(Some(call)));
}

#[test]
fn its_brain_senses_and_stands_still_until_it_is_given_back() {
    let states = [("Go", "move_to(point(7.5, 0.5, 0))"), ("Rest", "")];
    let mut rig = Rig::room(&[">.......P"]).drawn(&states, &[("Go", "Rest", "done")]);
    choose(&mut rig, "wander", &[]);
    rig.wait(0.5);
    assert_eq!(rig.leaves(), ["Go"], "nothing is chosen for one that has not been taken over");

    rig.world.handle(rig.agent, &Handling::Seize);
    let home = Operand::Value(rig.id("home"));
    choose(&mut rig, "move_to", &[home]);
    rig.wait(3.0);
    assert!(rig.me().at.distance(Vec2::splat(0.5)) < 0.2 && rig.leaves() == ["move_to"]);
    assert!(rig.value("position").as_point().unwrap()[0] < 0.7);

    rig.world.handle(rig.agent, &Handling::GiveBack);
    rig.wait(4.0);
    assert!(rig.me().at.x > 7.0 && rig.leaves() == ["Rest"]);
    assert_eq!(rig.logged("You"), ["You took it over", "You chose move_to", "You gave it back to its brain"]);
}

#[test]
fn an_action_that_ends_begins_again_and_one_that_does_not_fit_does_nothing() {
    let mut rig = Rig::room(&[">P"]).doing("");
    rig.world.handle(rig.agent, &Handling::Seize);
    choose(&mut rig, "melee", &[]);
    rig.wait(1.7);
    assert_eq!((rig.logged("melee is done").len(), rig.player().health()), (2, 50.0));
    for arguments in [&[][..], &[Operand::Given(Datum::Flag(true))], &[Operand::Value(rig.id("health"))]] {
        choose(&mut rig, "move_to", arguments);
        rig.wait(0.1);
    }
    assert_eq!(rig.logged("Started move_to"), [""; 0]);
}
