use wits_model::{EntryKind, UpAxis, Variable};
use wits_runtime::Value;
use wits_sandbox::{BodyId, Input, Vec2};

use crate::rig::Rig;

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
    assert_eq!(rig.value("enemy"), Value::Entity(Some(BodyId::Player.entity())));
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
fn all_sense_before_any_acts() {
    let mut rig = Rig::room(&[">.<"]).drawn(&[("Fight", "melee()")], &[("Fight", "Fight", "done")]);
    rig.wait(5.0);
    let healths: Vec<f32> = rig.world.stage().bodies.iter().map(|body| body.health).collect();
    assert_eq!(healths, [0.0, 0.0], "the last blows land together");
}
