//! Blows on a line, and blocks.

use wits_model::scene::{Attribute, Level, PLAYER};
use wits_model::world::Line;
use wits_sandbox::{Input, Telegraph};

use crate::rig::{Rig, at};

#[test]
fn a_blow_shows_its_line_and_fails_only_against_a_block_on_that_line() {
    for (line, block) in Line::ALL.into_iter().flat_map(|line| Line::ALL.map(|block| (line, block))) {
        let mut rig = Rig::room(&[">P"]).doing(&format!("strike_{}()", line.name()));
        rig.wait(0.25);
        assert_eq!(rig.me().telegraph, Some(Telegraph::Blow { line, at: Some(PLAYER), share: 0.5 }));
        rig.hold(1.0, Input { block: Some(block), ..Input::default() });
        let (health, end) = if line == block { (100.0, "failed: it was blocked") } else { (75.0, "is done") };
        assert_eq!(rig.logged("strike"), [format!("strike_{} {end}", line.name())]);
        assert_eq!((rig.player().health(), rig.me().telegraph), (health, None));
    }
}

#[test]
fn a_block_that_is_let_go_stops_nothing_and_one_who_blocks_cannot_shoot() {
    let mut rig = Rig::room(&[">P"]).doing("strike_low()");
    rig.hold(0.4, Input { block: Some(Line::Low), shoot: true, ..Input::default() });
    rig.wait(1.0);
    assert_eq!((rig.player().health(), rig.me().health()), (75.0, 100.0));
}

#[test]
fn a_brain_sees_a_blow_coming_blocks_it_and_is_told() {
    let states = [("Watch", ""), ("Guard", "block_high()"), ("Gloat", "")];
    let arrows =
        [("Watch", "Guard", "high_coming and not (middle_coming or low_coming)"), ("Guard", "Gloat", "on blocked")];
    let mut rig = Rig::room(&["><"]).own(at(1, 0), "strike_high()\nstrike_low()").drawn(&states, &arrows);
    rig.wait(2.0);
    assert_eq!((rig.leaves(), rig.me().health(), rig.me().guard), (vec!["Gloat".to_owned()], 100.0, None));
}

#[test]
fn a_player_with_no_gun_strikes_at_the_middle() {
    for (guard, health) in [("block_middle()", 100.0), ("block_high()", 75.0)] {
        let mut rig = Rig::room(&[">P"]).kind("Boxer", &[PLAYER], &[], |_| ());
        let boxer = rig.id("Boxer");
        rig.project.kinds.get_mut(boxer).unwrap().levels.push(Level {
            attribute: Attribute::AMMO,
            start: 0.0,
            drift: 0.0,
        });
        let mut rig = rig.doing(guard);
        rig.wait(0.1);
        rig.hold(0.5, Input { shoot: true, ..Input::default() });
        assert_eq!(rig.me().health(), health);
    }
}
