//! Brains and recorded plays that drive the player.

use wits_model::scene::{Driver, PLAYER, Play};
use wits_model::testing::{Act, Move};
use wits_model::{EntryKind, Id, Order, Variable};
use wits_sandbox::{Input, Vec2};

use crate::rig::{Rig, point};

/// The project's first brain drives the player, and the agent has none.
fn driven(rig: Rig, activity: &str) -> Rig {
    let mut rig = rig.doing(activity);
    rig.scene.player.as_mut().unwrap().driver = Some(Driver::Brain(rig.project.brains.ordered()[0].id));
    rig.scene.agents.rewrite(|agent| agent.brain = None);
    rig.built()
}

fn walk(tick: u32, x: f32) -> Move {
    let mut act = Act::let_go();
    let Act::Steer { walk, .. } = &mut act else { panic!() };
    *walk = point(x, 0.0);
    Move { tick, act }
}

fn replaying(moves: Vec<Move>) -> Rig {
    let mut rig = Rig::room(&["....P..........>"]);
    let play = Play { id: Id::fresh(), order: Order::nth(0), name: "Mine".to_owned(), moves };
    rig.scene.player.as_mut().unwrap().driver = Some(Driver::Play(play.id));
    rig.scene.plays.put(play);
    rig.doing("")
}

#[test]
fn a_brain_senses_and_fights_through_the_players_body() {
    let mut rig = driven(Rig::room(&["P.....<"]), "attack()");
    rig.wait(8.0);
    assert!(!rig.me().is_alive() && rig.player().ammo() < 12.0);
    assert_eq!(rig.leaves_of(PLAYER), ["Busy"]);
}

#[test]
fn steering_takes_the_player_from_its_stand_in_for_good_and_a_noise_does_not() {
    let mut rig = driven(Rig::room(&[">.........P....."]), "move_to(point(2.5, 0.5, 0))");
    rig.hold(0.5, Input { noise_at: Some(Vec2::ONE), sneak: true, ..Input::default() });
    assert!(rig.player().at.x < 10.0 && rig.world.driver().is_some());
    rig.hold(0.2, Input { walk: Vec2::X, ..Input::default() });
    let left_at = rig.player().at;
    let mut rig = rig.built();
    rig.wait(1.0);
    assert_eq!((rig.player().at, rig.world.driver(), rig.world.actor(PLAYER).is_none()), (left_at, None, true));
}

#[test]
fn a_play_does_what_the_same_keys_did_by_hand_in_whatever_order_it_is_stored() {
    let mut by_hand = Rig::room(&["....P..........>"]).doing("");
    let mut replay = replaying(vec![walk(50, -1.0), Move { tick: 20, act: Act::Throw }, walk(10, 1.0), walk(70, 0.0)]);
    for tick in 0..100 {
        let x = f32::from((10..50).contains(&tick)) - f32::from((50..70).contains(&tick));
        by_hand.step(Input { walk: Vec2::new(x, 0.0), throw: tick == 20, ..Input::default() });
        replay.step(Input::default());
        assert_eq!(replay.player().at, by_hand.player().at, "at tick {tick}");
        assert_eq!(replay.world.stage().noises.len(), by_hand.world.stage().noises.len(), "at tick {tick}");
    }
    assert!(replay.player().at.x > 5.5);
}

#[test]
fn an_edit_in_the_middle_of_a_play_repeats_nothing() {
    let moves = || vec![Move { tick: 2, act: Act::Throw }, walk(5, 1.0), walk(200, 0.0)];
    let [mut edited, mut plain] = [replaying(moves()), replaying(moves())];
    [&mut edited, &mut plain].into_iter().for_each(|rig| rig.wait(0.2));
    let mut edited = edited.built();
    [&mut edited, &mut plain].into_iter().for_each(|rig| rig.wait(0.2));
    assert_eq!((edited.player().at, &edited.world.stage().noises), (plain.player().at, &plain.world.stage().noises));
}

#[test]
fn a_setting_for_all_reaches_those_born_later_and_spares_the_player() {
    let rig = Rig::room(&["P....>...."]).with("nerve", EntryKind::Setting(Variable::number(1.0)));
    let mut rig = driven(rig, "wait 0.2 s\nbreed()\nwait forever");
    let brain = rig.project.brains.ordered()[0].id;
    rig.scene.agents.rewrite(|agent| agent.brain = Some(brain));
    let mut rig = rig.built();
    let nerve = rig.id("nerve");
    rig.world.set(None, nerve, 5.0);
    rig.wait(0.3);
    let mut nerves: Vec<f32> = rig.bodies("").map(|body| rig.number(body.id, "nerve")).collect();
    nerves.sort_by(f32::total_cmp);
    assert_eq!((nerves, rig.number(PLAYER, "nerve")), (vec![1.0, 1.0, 5.0, 5.0], 1.0));
}
