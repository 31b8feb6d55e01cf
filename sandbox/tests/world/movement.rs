use wits_model::Order;
use wits_model::Type;
use wits_model::scene::{Cue, Impact, Party, Stat};
use wits_sandbox::Vec2;

use crate::rig::{Rig, at};

fn shutting(mut rig: Rig, seconds: f32) -> Rig {
    rig.scene.cues.put(Cue::new(Order::nth(0), seconds, vec![Impact::Shut.on(Party::Tagged("door".to_owned()))]));
    rig
}

#[test]
fn a_path_is_straight_in_the_open_and_hugs_a_corner() {
    let mut rig =
        Rig::room(&[">.........", "..........", "......#...", "......#..."]).doing("move_to(point(9.5, 3.5, 0))");
    rig.wait(0.1);
    let corners: Vec<Vec2> = rig.world.actor(rig.agent).unwrap().tasks()[0].path().collect();
    assert_eq!(corners, [Vec2::new(7.5, 1.5), Vec2::new(9.5, 3.5)]);
}

#[test]
fn it_goes_round_costly_ground_only_when_that_is_quicker() {
    let deepest = |rows: &[&str]| {
        let (mut rig, mut deepest) = (Rig::room(rows).doing("move_to(point(8.5, 0.5, 0))"), 0.0_f32);
        rig.watch(8.0, |rig| deepest = deepest.max(rig.me().at.y));
        assert_eq!(rig.logged("move_to"), ["move_to is done"]);
        deepest
    };
    assert!(deepest(&[">.~~~~~..", "..~~~~~..", "........."]) > 2.0);
    assert!(deepest(&[">...,....", "....,....", "....,....", "....,....", "........."]) < 1.0);
}

#[test]
fn costly_ground_slows_it() {
    let gone = [".", ",", "~"].map(|ground| {
        let mut rig = Rig::room(&[&format!(">{}", ground.repeat(12))]).doing("move_to(point(12.5, 0.5, 0))");
        rig.wait(1.0);
        let from = rig.me().at.x;
        rig.wait(2.0);
        ((rig.me().at.x - from) * 10.0).round()
    });
    assert_eq!(gone, [56.0, 28.0, 14.0]);
}

#[test]
fn when_a_door_shuts_it_finds_another_way_or_fails() {
    for (last, end) in [("..........", "move_to is done"), ("......#...", "move_to failed: there is no way there")] {
        let mut rig =
            shutting(Rig::room(&[">...../...", "......#...", last]), 0.5).doing("move_to(point(9.5, 0.5, 0))");
        rig.wait(0.6);
        let way: Vec<Vec2> = rig.world.actor(rig.agent).unwrap().tasks().iter().flat_map(|task| task.path()).collect();
        assert!(way.is_empty() || way.iter().any(|corner| corner.y > 2.0), "it turns at once: {way:?}");
        rig.wait(5.0);
        assert_eq!(rig.logged("move_to"), [end]);
    }
}

#[test]
fn an_automatic_door_hides_until_somebody_comes_and_can_be_locked() {
    let walk = "wait 1 s\nmove_to(point(7.5, 0.5, 0))";
    let (mut rig, mut states) = (Rig::room(&[">..:.....P"]).doing(walk), Vec::new());
    rig.watch(5.0, |rig| states.push(rig.world.stage().objects[0].is_open()));
    states.dedup();
    assert_eq!((states, rig.logged("move_to")), (vec![false, true, false], vec!["move_to is done"]));
    let mut rig = shutting(Rig::room(&[">..:...P"]), 0.5).doing(walk);
    rig.watch(2.0, |rig| assert!(!rig.is("sees_enemy")));
    assert_eq!(rig.logged("move_to"), ["move_to failed: there is no way there"]);
}

#[test]
fn a_door_waits_for_whoever_stands_in_it() {
    let rig = shutting(Rig::room(&[">./..."]), 1.5);
    let mut rig = rig.doing("move_to(point(2.5, 0.5, 0))\nwait 2 s\nmove_to(point(5.5, 0.5, 0))");
    rig.watch(2.5, |rig| assert!(rig.world.stage().objects[0].is_open()));
    rig.wait(2.0);
    assert!(!rig.world.stage().objects[0].is_open() && rig.me().at.x > 5.0);
}

#[test]
fn two_crowds_pass_through_one_doorway_with_no_overlap_and_no_jam() {
    for (seed, wall) in (0..).zip(["#", "#", "###", "####", "##", "#"]) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut side = |sign| {
            (0..7).map(|x| if (1..6).contains(&x) && random.u8(..3) == 0 { sign } else { '.' }).collect::<String>()
        };
        let gap = |y| if y == 3 { ".".repeat(wall.len()) } else { wall.to_owned() };
        let rows: Vec<String> = (0..7).map(|y| format!("{}{}{}", side('>'), gap(y), side('<'))).collect();
        let rig = Rig::room(&rows.iter().map(String::as_str).collect::<Vec<_>>());
        let (width, mut worst) = (rows[0].len() as f32, 0.0_f32);
        let mut rig = rig.drawn(
            &[("Cross", &format!("move_to(point({width} - home.x, home.y, 0))")), ("There", "")],
            &[("Cross", "There", "done")],
        );
        rig.watch(50.0, |rig| worst = worst.max(rig.overlap()));
        let stuck: Vec<Vec2> =
            rig.bodies("").filter(|body| rig.leaves_of(body.id) != ["There"]).map(|body| body.at).collect();
        assert!(rig.bodies("").count() >= 16 && stuck.is_empty(), "seed {seed}: {stuck:?}");
        assert!(worst < 0.04, "seed {seed}: {worst} m");
    }
}

#[test]
fn it_walks_round_one_who_stands_still_and_pushes_past_one_in_a_doorway() {
    for (rows, is_moved) in [(["......", ">..<..", "......"], false), (["...#..", ">..<..", "...#.."], true)] {
        let mut rig = Rig::room(&rows).own(at(3, 1), "").doing("move_to(point(5.5, 1.5, 0))");
        rig.wait(5.0);
        assert_eq!(rig.logged("move_to"), ["move_to is done"]);
        assert_eq!(rig.body(at(3, 1)).at != Vec2::new(3.5, 1.5), is_moved);
    }
}

#[test]
fn all_who_are_sent_to_one_point_get_there() {
    let mut rig = Rig::room(&[">.>.>", ".....", ">...>", ".....", ">.>.>"])
        .drawn(&[("Go", "move_to(point(2.5, 2.5, 0))"), ("There", "")], &[("Go", "There", "done")]);
    rig.watch(15.0, |rig| assert!(rig.overlap() < 0.04));
    assert!(rig.bodies("").all(|body| rig.leaves_of(body.id) == ["There"]));
}

#[test]
fn it_follows_a_spline_without_stopping_and_counts_its_laps() {
    let rows = ["................"; 14].map(str::to_owned);
    let rows: Vec<&str> = [">..............."].into_iter().chain(rows.iter().map(String::as_str)).collect();
    let mut rig = Rig::room(&rows)
        .route(&[(3.0, 3.0), (13.0, 3.0), (13.0, 11.0), (3.0, 11.0)], true, true)
        .doing("follow_route()");
    let (track, mut bulge) = (rig.me().route.clone().unwrap(), 0.0_f32);
    rig.wait(3.0);
    rig.watch(22.0, |rig| {
        let me = rig.me();
        assert!(me.velocity.length() > 3.7 && track.line.iter().any(|point| point.distance(me.at) < 0.9), "{}", me.at);
        bulge = bulge.max(me.at.x);
    });
    assert!(bulge > 13.7, "a spline swings wide of the straight leg: {bulge}");
    let laps = rig.number(rig.agent, "route_progress") / track.length();
    assert!((2.2..2.7).contains(&laps), "{laps}");
}

#[test]
fn a_route_with_an_end_is_done_there_and_no_route_fails() {
    let mut rig = Rig::room(&[">....", "....."])
        .route(&[(1.5, 0.5), (4.5, 0.5), (4.5, 1.5)], false, false)
        .doing("follow_route()");
    rig.wait(3.0);
    assert!(rig.logged("follow_route") == ["follow_route is done"] && rig.me().at.distance(Vec2::new(4.5, 1.5)) < 0.2);
    let mut rig = Rig::room(&[">"]).doing("follow_route()");
    rig.wait(0.1);
    assert_eq!(rig.logged("follow_route"), ["follow_route failed: it has no route"]);
}

#[test]
fn a_follower_keeps_behind_its_leader_round_a_wall() {
    let mut rig = Rig::room(&[">.>.......", "########..", ".........."]).own(at(2, 0), "move_to(point(0.5, 2.5, 0))");
    rig.scene.agents.get_mut(at(2, 0)).unwrap().tags = "tall, Leader".to_owned();
    let mut rig = rig.doing("follow_leader()");
    rig.watch(10.0, |rig| assert!((0.8..4.0).contains(&rig.me().at.distance(rig.body(at(2, 0)).at))));
    assert!(rig.me().at.y > 2.0 && (2.0..2.8).contains(&rig.me().at.x), "{}", rig.me().at);
}

#[test]
fn each_flocking_force_does_its_own_job() {
    // The gap between two bodies that set out at right angles, and how alike their headings are.
    let outcome = |weights: &str, start: &str| {
        let rows: Vec<String> = (0..60).map(|y| format!("{:.^60}", if y == 30 { start } else { "" })).collect();
        let weighted = ["separation", "alignment", "cohesion"].map(|name| (name, Type::Number));
        let rig = Rig::room(&rows.iter().map(String::as_str).collect::<Vec<_>>()).action("flock", true, &weighted);
        let both: Vec<_> = rig.scene.agents.ids().collect();
        let mut rig = rig.kind("Bird", &both, &[(Stat::View, 360.0)], |_| ());
        rig.scene.post_mut(both[0]).unwrap().facing = if start == ">>" { 90.0 } else { 135.0 };
        rig.scene.post_mut(both[1]).unwrap().facing = if start == ">>" { 90.0 } else { 45.0 };
        let mut rig = rig.doing(&format!("flock({weights})"));
        rig.wait(4.0);
        let [a, b] = [0, 1].map(|index| rig.body(both[index]));
        (a.at.distance(b.at), a.facing.dot(b.facing))
    };
    assert!(outcome("0, 0, 0", ">.>").0 > 12.0 && outcome("0, 0, 0", ">.>").1 < 0.1);
    assert!(outcome("0, 1, 0", ">.>").1 > 0.99);
    assert!(outcome("0, 0, 3", ">.>").0 < 4.0);
    assert!(outcome("0, 1, 0", ">>").0 < 1.05 && outcome("1, 1, 0", ">>").0 > 1.3);
}

#[test]
fn cover_is_taken_on_the_far_side_and_stops_shots() {
    let mut rig = Rig::room(&[".........", "...=....<", ">........"]);
    rig.agent = at(0, 2);
    let mut rig = rig
        .kind("Sniper", &[at(8, 1)], &[(Stat::Spread, 0.0)], |_| ())
        .own(at(8, 1), "wait 2 s\nattack()")
        .doing("take_cover()");
    rig.wait(10.0);
    assert!(rig.me().at.distance(Vec2::new(2.5, 1.5)) < 0.2 && rig.is("in_cover"), "{}", rig.me().at);
    assert!(rig.me().health() == 100.0 && rig.body(at(8, 1)).ammo() < 6.0);
    rig.world.put(rig.agent, Vec2::new(4.5, 1.5));
    rig.wait(4.0);
    assert!(rig.me().health() < 100.0);
}
