use wits_model::{Action, EntryKind};
use wits_sandbox::{CLEARANCE, Input, Vec2};

use crate::rig::Rig;

const SHOOT: Input = Input { shoot: true, walk: Vec2::ZERO, sneak: false, block: None, throw: false, noise_at: None };

#[test]
fn an_agent_does_nothing_that_its_graph_does_not_say() {
    let mut rig = Rig::room(&[">...P"]).doing("");
    rig.hold(20.0, SHOOT);
    assert_eq!((rig.me().at, rig.me().health(), rig.player().health()), (Vec2::splat(0.5), 0.0, 100.0));
}

#[test]
fn it_walks_around_walls_and_never_into_one() {
    let mut rig = Rig::room(&[">.#...", "..#.#.", "..#.#.", "....#."]).doing("move_to(point(5.5, 3.5, 0))");
    for _ in 0..600 {
        rig.step(Input::default());
        for way in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
            assert!(rig.world.stage().terrain.ray(rig.me().at, way, 1.0) > CLEARANCE - 0.01, "{}", rig.me().at);
        }
    }
    assert!(rig.me().at.distance(Vec2::new(5.5, 3.5)) < 0.2);
    assert_eq!(rig.logged("move_to"), ["move_to is done"]);
}

#[test]
fn a_goal_with_no_way_to_it_fails() {
    for goal in ["4.5, 0.5, 0", "-50, 9999999999, 0", "99999999999999999999 * 99999999999999999999, 0, 0"] {
        let states = [("Go", &*format!("move_to(point({goal}))")), ("Stuck", "")];
        let mut rig = Rig::room(&[">.#.."]).drawn(&states, &[("Go", "Stuck", "failed")]);
        rig.wait(0.1);
        assert_eq!(rig.leaves(), ["Stuck"]);
        assert_eq!(rig.logged("move_to"), ["move_to failed: there is no way there"]);
    }
}

#[test]
fn a_cancel_stops_the_body() {
    let states = [("Go", "move_to(point(9.5, 0.5, 0))"), ("Stop", "")];
    let mut rig = Rig::room(&[">........."]).drawn(&states, &[("Go", "Stop", "after 1 s")]);
    rig.wait(5.0);
    assert!((rig.me().at.x - 3.3).abs() < 0.1, "{}", rig.me().at);
    assert_eq!(rig.logged("Cancelled"), ["Cancelled move_to"]);
}

#[test]
fn a_second_noise_redirects_only_a_live_argument() {
    for (argument, end) in [("live noise_position", 2.5), ("noise_position", 11.5)] {
        let states = [("Idle", ""), ("Go", &*format!("move_to({argument})"))];
        let mut rig = Rig::room(&["P#....>.....", "##.........."]).drawn(&states, &[("Idle", "Go", "on noise")]);
        for x in [11.5, 2.5] {
            rig.step(Input { noise_at: Some(Vec2::new(x, 1.5)), ..Input::default() });
            rig.wait(0.5);
        }
        rig.wait(4.0);
        assert!((rig.me().at.x - end).abs() < 0.2, "{argument}: {}", rig.me().at);
        assert_eq!(rig.logged("Started").len(), 1);
    }
}

#[test]
fn find_cover_hands_back_a_point_that_the_next_action_uses() {
    let mut rig = Rig::room(&[".>.....P", "........", "...##...", "........"]).doing("find_cover()\nmove_to(cover)");
    rig.wait(4.0);
    let [x, y, _] = rig.value("cover").as_point().unwrap();
    assert!(rig.me().at.distance(Vec2::new(x, y)) < 0.2);
    assert!(!rig.world.stage().terrain.is_in_view(rig.player().at, rig.me().at));
}

#[test]
fn a_patrol_walks_a_loop_round_and_any_other_route_there_and_back() {
    let route = [(4.5, 0.5), (4.5, 2.5), (0.5, 0.5)];
    for (looped, expected) in [(true, [2, 0, 1, 2, 0, 1]), (false, [2, 0, 1, 2, 1, 0])] {
        let mut rig = Rig::room(&[">....", ".....", "....."]).route(&route, false, looped).doing("patrol()");
        let mut visits = Vec::new();
        rig.watch(10.0, |rig| {
            visits.extend(route.iter().position(|point| rig.me().at.distance((*point).into()) < 0.2))
        });
        visits.dedup();
        assert_eq!(visits[..6], expected);
    }
}

#[test]
fn a_chase_closes_in_and_a_flight_gets_away() {
    for (activity, distances) in [("chase()", 0.8..1.3), ("flee()", 10.0..13.0)] {
        let mut rig = Rig::room(&["......>.....P"]).doing(activity);
        rig.wait(3.0);
        assert!(distances.contains(&rig.me().at.distance(rig.player().at)), "{activity}: {}", rig.me().at);
    }
}

#[test]
fn shots_spend_ammo_until_a_reload() {
    let states = [("Fire", "shoot()"), ("Load", "reload()")];
    let mut rig = Rig::room(&[">..P"]).drawn(&states, &[("Fire", "Load", "ammo == 10"), ("Fire", "Fire", "done")]);
    rig.wait(1.5);
    assert_eq!((rig.me().ammo(), rig.player().health()), (10.0, 60.0));
    rig.wait(1.5);
    assert_eq!(rig.me().ammo(), 12.0);
}

#[test]
fn the_dead_come_back_when_their_graph_says_so() {
    let states = [("Alive", "move_to(point(2.5, 0.5, 0))"), ("Dead", "say(\"Oh\")\nrespawn()")];
    let mut rig = Rig::room(&[">.....P"]).drawn(&states, &[("Alive", "Dead", "dead"), ("Dead", "Alive", "done")]);
    rig.hold(1.6, SHOOT);
    assert_eq!((rig.me().is_alive(), &*rig.me().speech.as_ref().unwrap().0), (false, "Oh"));
    rig.wait(2.0);
    assert_eq!(
        (rig.me().health(), rig.logged("Entered")),
        (100.0, vec!["Entered Alive", "Entered Dead", "Entered Alive"])
    );
}

#[test]
fn the_hurt_can_heal() {
    let mut rig = Rig::room(&["+...>..P"]).doing("wait for hit\nheal()");
    rig.step(SHOOT);
    assert_eq!(rig.me().health(), 80.0);
    rig.wait(2.0);
    assert_eq!((rig.me().health(), rig.logged("heal")), (100.0, vec!["heal is done"]));
}

#[test]
fn a_held_aim_turns_a_body_that_walks_the_other_way() {
    let mut rig = Rig::room(&["....>..P"]).doing("hold aim()\nmove_to(point(0.5, 0.5, 0))");
    rig.wait(1.0);
    assert!(rig.me().at.x < 2.0 && rig.me().facing.x > 0.99);
}

#[test]
fn an_instant_order_given_in_every_tick_is_carried_out() {
    let mut rig = Rig::room(&[">..P"]);
    rig.project.vocabulary.get_mut(rig.id("shoot")).unwrap().kind = EntryKind::Action(Action::default());
    let mut rig = rig.drawn(&[("Fire", "shoot()")], &[("Fire", "Fire", "after 10 ms")]);
    rig.wait(1.5);
    assert_eq!(rig.player().health(), 60.0);
}
