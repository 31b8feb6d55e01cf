//! Level of detail.

use wits_model::Id;
use wits_model::scene::{DetailLevel, LevelOfDetail, PLAYER, Stat};
use wits_sandbox::{Input, Vec2};

use crate::rig::{Rig, at};

const ROOM: [&str; 3] =
    ["P.>..................>........D", "...............................", "..............................."];

fn detailed(mut rig: Rig, every: f32, budget: Option<u32>) -> Rig {
    rig.scene.level_of_detail =
        Some(LevelOfDetail { levels: vec![DetailLevel { beyond: 10.0, every }], margin: 2.0, budget, off: false });
    rig.agent = at(21, 0);
    rig
}

fn has_thought(rig: &Rig, agent: Id) -> bool {
    rig.world.actor(agent).unwrap().last_thought() == rig.world.stage().tick
}

#[test]
fn a_far_brain_thinks_seldom_and_loses_no_time_while_its_body_walks_on() {
    let mut rig =
        detailed(Rig::room(&ROOM), 0.5, None).route(&[(21.5, 0.5), (29.5, 2.5)], false, true).doing("patrol()");
    rig.wait(0.5);
    let (mut turns, mut places) = ([0; 3], Vec::new());
    rig.watch(3.0, |rig| {
        turns.iter_mut().zip([2, 21, 30]).for_each(|(turns, x)| *turns += u32::from(has_thought(rig, at(x, 0))));
        places.push(rig.me().at);
        let behind = rig.world.seconds() - rig.world.actor(rig.agent).unwrap().brain().unwrap().0.time();
        assert!(if has_thought(rig, rig.agent) { behind.abs() < 0.001 } else { behind < 0.51 }, "{behind}");
    });
    assert_eq!(turns, [180, 6, 180], "the near one, the far one and the director");
    assert!(places.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_noise_and_a_deadline_wake_it_in_the_tick_that_they_would_have_reached_it() {
    let entries = |rig: Rig| {
        let arrows = [("Idle", "Alert", "on noise"), ("Alert", "Bored", "after 0.3 s")];
        let mut rig = rig.drawn(&[("Idle", ""), ("Alert", ""), ("Bored", "")], &arrows);
        rig.wait(0.4);
        rig.step(Input { noise_at: Some(Vec2::new(23.0, 1.0)), ..Input::default() });
        let mut states = Vec::new();
        rig.watch(1.0, |rig| states.extend(rig.leaves_of(at(21, 0))));
        states
    };
    let (far, plain) = (entries(detailed(Rig::room(&ROOM), 30.0, None)), entries(Rig::room(&ROOM)));
    assert!(far == plain && far[10] == "Alert" && far[59] == "Bored", "{far:?}");
}

#[test]
fn a_far_agent_looks_only_on_its_turn_and_reacts_no_slower_than_by_one_more() {
    let rig = Rig::room(&ROOM).kind(
        "Owl",
        &[at(21, 0)],
        &[(Stat::Sight, 40.0), (Stat::View, 360.0), (Stat::Reaction, 0.4)],
        |_| (),
    );
    let mut rig = detailed(rig, 0.5, None).drawn(&[("Idle", ""), ("Alert", "")], &[("Idle", "Alert", "sees_enemy")]);
    let mut noticed = None;
    rig.watch(1.1, |rig| {
        noticed = noticed.or(rig.is("sees_enemy").then(|| (rig.world.seconds(), has_thought(rig, rig.agent))))
    });
    assert!(noticed.is_some_and(|(seconds, on_its_turn)| seconds > 0.4 && on_its_turn), "{noticed:?}");
}

#[test]
fn the_margin_keeps_a_level_and_with_no_player_the_middle_counts() {
    let mut rig = detailed(Rig::room(&ROOM), 0.5, None).doing("wait forever");
    let levels = [9.0, 11.0, 12.5, 11.0, 9.0].map(|distance| {
        rig.world.put(PLAYER, Vec2::new(21.5 - distance, 0.5));
        rig.wait(0.05);
        rig.world.actor(rig.agent).unwrap().pace().level()
    });
    assert_eq!(levels, [0, 0, 1, 1, 0]);
    rig.scene.player = None;
    let mut rig = rig.built();
    rig.wait(0.05);
    assert_eq!([2, 21].map(|x| rig.world.actor(at(x, 0)).unwrap().pace().level()), [1, 0]);
}

#[test]
fn a_budget_is_kept_and_starves_nobody_and_turning_it_all_off_takes_effect_at_once() {
    let row = format!("P{}{}", ".".repeat(20), ">".repeat(30));
    let mut rig = detailed(Rig::room(&[&row]), 0.1, Some(2)).doing("wait forever");
    rig.wait(0.5);
    rig.watch(1.0, |rig| {
        let (thinking, now) = (rig.world.thinking(), rig.world.stage().tick);
        assert!((thinking.brains, thinking.thought) == (30, 2) && thinking.waiting > 0, "{thinking:?}");
        assert!((21..51).all(|x| now - rig.world.actor(at(x, 0)).unwrap().last_thought() <= 22));
    });
    rig.scene.level_of_detail = None;
    let mut rig = rig.built();
    rig.wait(0.01);
    assert_eq!((rig.world.thinking().thought, rig.world.thinking().waiting), (30, 0));
}

#[test]
fn no_numbers_that_a_file_could_hold_upset_it() {
    let (mut rng, odd) = (fastrand::Rng::with_seed(1), [0.0, -3.0, 1e-9, 5.0, 1e30, f32::NAN, f32::INFINITY]);
    let mut rig = Rig::room(&ROOM).doing("wander()");
    for budget in (0..60).map(|round| [None, Some(0), Some(u32::MAX)][round % 3]) {
        let mut number = || rng.choice(odd).unwrap();
        let levels = (0..3).map(|_| DetailLevel { beyond: number(), every: number() }).collect();
        rig.scene.level_of_detail = Some(LevelOfDetail { levels, margin: number(), budget, off: false });
        rig = rig.built();
        rig.wait(0.2);
        assert!(has_thought(&rig, at(30, 0)));
    }
}

#[test]
fn in_the_market_few_brains_think_at_a_time_until_the_bell_wakes_them_all() {
    let (mut rig, mut counts) = (Rig::sample("market", 0, 0), Vec::new());
    rig.wait(1.0);
    rig.watch(9.5, |rig| counts.push(rig.world.thinking().thought));
    counts.sort_unstable();
    assert!(counts[counts.len() - 2] < 60 && counts[0] > 10 && counts[counts.len() - 1] == 200, "{counts:?}");
}
