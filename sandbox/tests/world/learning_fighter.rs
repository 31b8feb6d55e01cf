//! The sample's fighter beside its twin, who differs only in learning nothing.

use wits_model::Id;
use wits_model::scene::PLAYER;
use wits_sandbox::{Input, TICKS_PER_SECOND, What};

use crate::rig::{Rig, brains};

const FIGHTS: u64 = 200;

/// The share of fights that it wins, and of its blows that are blocked.
fn record(fighter: Option<&str>, opponent: &str) -> (f32, f32) {
    let rig = Rig::sample("learning-fighter", 0, 0);
    let variant = |name: &str| -> Id { rig.project.variants.iter().find(|it| it.name == name).unwrap().id };
    let (brains, mut wins, mut landed, mut blocked) = (brains(&rig.project), 0.0, 0.0, 0.0);
    for seed in 0..FIGHTS {
        let mut world = rig.world.renewed(&rig.project, &rig.scene, brains.clone(), seed);
        world.vary(Some(rig.agent), fighter.map(variant));
        world.vary(Some(PLAYER), Some(variant(opponent)));
        while world.stage().bodies.iter().all(|body| body.is_alive()) {
            world.step(&Input::default());
            for happening in world.take_happenings().into_iter().filter(|it| it.who == rig.agent) {
                landed += f32::from(matches!(happening.what, What::Done { .. }));
                blocked += f32::from(matches!(happening.what, What::Failed { reason: "it was blocked", .. }));
            }
            assert!(world.stage().tick < u64::from(60 * TICKS_PER_SECOND), "seed {seed} has no winner");
        }
        wins += f32::from(world.stage().body(rig.agent).unwrap().is_alive());
    }
    (wins / FIGHTS as f32, blocked / (landed + blocked))
}

fn beats_its_twin_against(opponent: &str) {
    let (learner, twin) = (record(None, opponent), record(Some("Fixed twin"), opponent));
    assert!(learner.0 > twin.0 + 0.25 && learner.1 < twin.1 - 0.08, "{learner:?} against {twin:?}");
}

#[test]
fn it_beats_its_twin_against_one_who_is_open_high() {
    beats_its_twin_against("Open high");
}

#[test]
fn it_beats_its_twin_against_one_who_is_open_in_the_middle() {
    beats_its_twin_against("Open middle");
}

#[test]
fn it_beats_its_twin_against_one_who_is_open_low() {
    beats_its_twin_against("Open low");
}

#[test]
fn it_has_no_edge_against_an_even_guard() {
    let (learner, twin) = (record(None, "Even guard"), record(Some("Fixed twin"), "Even guard"));
    // About two standard errors of each difference.
    assert!((learner.0 - twin.0).abs() < 0.1 && (learner.1 - twin.1).abs() < 0.018, "{learner:?} against {twin:?}");
}
