use wits_model::scene::{PLAYER, Stat};
use wits_model::{EntryKind, Field, List, Type, UpAxis, Variable};
use wits_runtime::Value;
use wits_sandbox::{Input, Vec2};

use crate::rig::{Rig, at};

fn glance(rows: &[&str]) -> Rig {
    let mut rig = Rig::room(rows).doing("");
    rig.wait(0.1);
    rig
}

#[test]
fn sight_is_a_cone_that_walls_block() {
    assert!(glance(&[">....P"]).is("sees_enemy"));
    assert!(!glance(&[">..#.P"]).is("sees_enemy"), "a wall is between");
    assert!(!glance(&["P....>"]).is("sees_enemy"), "it is behind");
    assert!(!glance(&[">.........P"]).is("sees_enemy"), "it is too far");
    assert!(!glance(&[">.", "..", ".P"]).is("sees_enemy"), "it is off to the side");
    assert!(!glance(&[">....>"]).is("sees_enemy"), "it is an ally");
}

#[test]
fn what_is_seen_has_a_place_a_distance_and_a_light() {
    let rig = glance(&[">....P.*"]);
    assert_eq!(rig.value("enemy_distance"), Value::Number(5.0));
    assert_eq!(rig.value("enemy_position"), Value::Point([5.5, 0.5, 0.0]));
    assert_eq!(rig.value("enemy"), Value::Entity(Some(PLAYER.to_bits())));
    assert!(rig.is("in_light"));
    assert!(!glance(&[">....P#*"]).is("in_light"));
}

#[test]
fn points_follow_the_projects_up_axis() {
    let mut rig = Rig::room(&[">...", "....", "...."]);
    rig.project.options.up = UpAxis::Y;
    let mut rig = rig.doing("move_to(point(3.5, 99, 2.5))");
    rig.wait(3.0);
    let [x, y, z] = rig.value("position").as_point().unwrap();
    assert!((x - 3.5).abs() < 0.2 && y == 0.0 && (z - 2.5).abs() < 0.2, "{x}, {y}, {z}");
}

#[test]
fn footsteps_are_heard_unless_the_player_sneaks() {
    for sneak in [false, true] {
        let mut rig = Rig::room(&["...>", "....", "P..."]).doing("");
        rig.hold(1.5, Input { walk: Vec2::X, sneak, ..Input::default() });
        assert_eq!(rig.is("sound"), !sneak);
    }
}

#[test]
fn walls_muffle_a_noise() {
    for (row, heard) in [("P>........", true), ("P>...#....", false)] {
        let mut rig = Rig::room(&[row]).doing("");
        rig.step(Input { noise_at: Some(Vec2::new(9.5, 0.5)), ..Input::default() });
        rig.wait(0.1);
        assert_eq!(rig.logged("Dropped noise").len(), usize::from(heard));
        assert_eq!(rig.value("noise_position") == Value::Point([9.5, 0.5, 0.0]), heard);
    }
}

#[test]
fn a_list_holds_the_nearest_that_it_has_room_for() {
    let rig = Rig::room(&[">.oooooooooo"]).with("n", EntryKind::Memory(Variable::number(0.0)));
    let mut rig = rig.doing("n = count(piles) * 100 + best(piles by highest distance).distance");
    rig.wait(0.1);
    assert_eq!(rig.value("n"), Value::Number(809.0));
}

#[test]
fn a_crowd_of_one_sort_does_not_hide_a_further_thing_of_another() {
    let rig = Rig::room(&[">oooooooooooo*"]).kind("Owl", &[at(0, 0)], &[(Stat::Sight, 20.0)], |_| ());
    let mut rig = rig.bind("nearest_distance", "nearest_distance", "lamp", "").doing("");
    rig.wait(0.1);
    assert_eq!(rig.value("nearest_distance"), Value::Number(13.0));
}

#[test]
fn all_sense_before_any_acts() {
    let mut rig = Rig::room(&[">.<"]).drawn(&[("Fight", "melee()")], &[("Fight", "Fight", "done")]);
    rig.wait(5.0);
    let healths: Vec<f32> = rig.world.stage().bodies.iter().map(|body| body.health()).collect();
    assert_eq!(healths, [0.0, 0.0], "the last blows land together");
}

#[test]
fn a_kind_of_body_has_its_own_eyes_and_ears() {
    let sees = |rows: &[&str], stats: &[(Stat, f32)]| {
        let rig = Rig::room(rows);
        let me = [rig.agent];
        let mut rig = rig.kind("Owl", &me, stats, |_| ()).doing("");
        rig.step(Input { noise_at: Some(rig.me().at + Vec2::X * 6.0), ..Input::default() });
        rig.wait(0.1);
        [rig.is("sees_enemy"), rig.is("sound")]
    };
    assert_eq!(sees(&["P....>"], &[(Stat::View, 360.0)]), [true, true]);
    assert_eq!(sees(&[">...........P"], &[(Stat::Sight, 13.0), (Stat::Hearing, 50.0)]), [true, false]);
    assert_eq!(sees(&[">..P...."], &[(Stat::Sight, 2.0)]), [false, true]);
}

#[test]
fn a_shut_door_hides_and_an_open_one_or_cover_does_not() {
    assert_eq!([">.|.P", ">./.P", ">.=.P"].map(|row| glance(&[row]).is("sees_enemy")), [false, true, true]);
}

#[test]
fn it_knows_only_where_it_last_saw_the_enemy() {
    let mut rig = Rig::room(&[">....P...", "######.##", "........."]).doing("wait until not sees_enemy\nchase()");
    rig.wait(0.5);
    rig.world.put(PLAYER, Vec2::new(0.5, 2.5));
    rig.wait(4.0);
    assert_eq!(rig.value("enemy_position"), Value::Point([5.5, 0.5, 0.0]));
    assert!((rig.number(rig.agent, "unseen_for") - 4.0).abs() < 0.05);
    assert!(rig.me().at.distance(Vec2::new(5.5, 0.5)) < 1.3, "it goes no further than the trail: {}", rig.me().at);
    assert!(rig.number(rig.agent, "enemy_distance") < 1.3);
}

#[test]
fn with_no_sign_of_an_enemy_nothing_tells_it_where_one_is() {
    let mut rig = Rig::room(&[">.#.P", "....."]).doing("attack()");
    rig.wait(3.0);
    assert_eq!((rig.me().at, rig.value("enemy_distance")), (Vec2::splat(0.5), Value::Number(1000.0)));
}

#[test]
fn it_reacts_after_its_delay_and_misses_a_shorter_glimpse() {
    let mut rig = Rig::room(&[">....P#."]).kind("Slow", &[at(0, 0)], &[(Stat::Reaction, 0.5)], |_| ()).doing("");
    for _ in 0..3 {
        rig.watch(0.4, |rig| assert!(!rig.is("sees_enemy")));
        rig.world.put(PLAYER, Vec2::new(7.5, 0.5));
        rig.step(Input::default());
        rig.world.put(PLAYER, Vec2::new(5.5, 0.5));
    }
    rig.step(Input { noise_at: Some(Vec2::X), ..Input::default() });
    rig.watch(0.45, |rig| assert!(!rig.is("sees_enemy") && !rig.is("sound")));
    rig.wait(0.1);
    assert!(rig.is("sees_enemy") && rig.is("sound"));
}

#[test]
fn shots_fall_all_over_the_spread_and_never_outside_it() {
    for spread in [0.0, 40.0] {
        let rig = Rig::room(&[".......", ">.....P", "......."]).kind(
            "Gun",
            &[at(0, 1)],
            &[(Stat::Spread, spread), (Stat::Shot, 0.0)],
            |_| (),
        );
        let (mut rig, mut widest) = (rig.doing("attack()"), 0.0_f32);
        rig.watch(40.0, |rig| {
            let angles = rig.world.stage().shots.iter().map(|shot| (shot.to - shot.from).to_angle().to_degrees().abs());
            widest = angles.fold(widest, f32::max);
        });
        assert!(widest <= spread / 2.0 + 0.01 && widest >= spread / 2.0 * 0.8, "{widest} of {spread}");
    }
}

#[test]
fn a_list_by_tag_holds_what_is_seen_with_its_attributes() {
    let fields =
        vec![Field::new("distance", Type::Number), Field::new("fear", Type::Number), Field::new("pile", Type::Flag)];
    let rig = Rig::room(&[">.<.o.<#<"]).attribute("fear", |it| it.start = 5.0).memory("n").memory("m");
    let rig =
        rig.with("near", EntryKind::List(List { most: 8, fields: fields.clone() })).bind("near", "things_seen", "", "");
    let mut rig =
        rig.with("foes", EntryKind::List(List { most: 8, fields })).bind("foes", "things_seen", " OTHERS", "");
    let fear = rig.id("fear");
    rig.scene.agents.get_mut(at(6, 0)).unwrap().values.insert(fear, 70.0);
    let mut rig = rig.doing("n = count(foes) * 100 + best(foes by highest fear).distance\nm = count(near) * 100 + best(near where pile).distance");
    rig.wait(0.1);
    assert_eq!([rig.value("n"), rig.value("m")], [206.0, 304.0].map(Value::Number));
}
