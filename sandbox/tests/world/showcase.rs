//! Each sample does what it is for.

use std::collections::{BTreeMap, BTreeSet};

use wits_model::Id;
use wits_model::scene::{PLAYER, Tag};
use wits_runtime::Op;
use wits_sandbox::{Body, Vec2, What};

use crate::rig::Rig;

/// The seconds at which the first agent entered each state, in order.
fn entries(rig: &mut Rig, seconds: f32) -> Vec<(f64, String)> {
    let mut entries = Vec::new();
    rig.watch(seconds, |rig| {
        for happening in rig.happenings.iter().filter(|it| it.who == rig.agent) {
            match happening.what {
                What::Entered(state) => entries.push((rig.world.seconds(), rig.project.name_of(state))),
                What::Resumed(state) => {
                    entries.push((rig.world.seconds(), format!("{} again", rig.project.name_of(state))))
                }
                _ => {}
            }
        }
    });
    entries
}

/// Who has just started or done an action.
fn doers<'a>(rig: &'a Rig, action: &str) -> impl Iterator<Item = Id> + use<'a> {
    let wanted = rig.id(action);
    let is_it =
        move |what: &What| matches!(what, What::Command { op: Op::Start | Op::Do, action, .. } if *action == wanted);
    rig.happenings.iter().filter(move |it| is_it(&it.what)).map(|it| it.who)
}

#[test]
fn the_boss_has_three_phases_cooldowns_combos_and_a_stun() {
    for seed in 0..3 {
        let mut rig = Rig::sample("boss", 0, seed);
        let mut entered = entries(&mut rig, 120.0);
        entered.truncate(entered.iter().position(|(_, state)| state == "Fallen").expect("the knights win"));
        let times =
            |name: &str| Vec::from_iter(entered.iter().filter(|(_, state)| state == name).map(|(time, _)| *time));
        let phases = ["Stalk", "Fury", "Last stand"].map(times);
        assert!(
            phases.iter().all(|it| it.len() == 1) && phases.is_sorted_by(|a, b| a[0] < b[0]),
            "a stun restarts no phase"
        );
        assert!(times("Slam")[0] >= phases[1][0] && times("Summon")[0] >= phases[2][0]);
        for (attack, cooldown) in [("Slam", 12.0), ("Charge", 9.0)] {
            let phase_at = |time: f64| phases.iter().filter(|it| it[0] <= time).count() as f64;
            assert!(
                times(attack).windows(2).all(|pair| pair[1] - pair[0] >= cooldown / phase_at(pair[0]) - 0.02),
                "{attack}"
            );
        }
        let stun = times("Stunned")[0];
        assert!(times("Fight again").iter().any(|time| (time - stun - 3.0).abs() < 0.05));
        let blows: Vec<&str> = rig.log.iter().filter_map(|line| line.strip_prefix("Started melee")).collect();
        assert!(blows.windows(3).any(|combo| combo == ["(10)", "(10)", "(30)"]));
    }
}

#[test]
fn the_boss_stuns_itself_on_a_wall_when_a_charge_is_dodged() {
    let mut rig = Rig::sample("boss", 1, 0);
    rig.world.put(PLAYER, Vec2::new(1.5, 8.5));
    rig.wait(0.8);
    rig.world.put(PLAYER, Vec2::new(1.5, 12.5));
    rig.wait(2.5);
    assert_eq!(
        (rig.logged("charge"), rig.leaves()),
        (vec!["charge failed: it ran into a wall"], vec!["Stunned".to_owned()])
    );
}

#[test]
fn workers_choose_by_their_greed_and_lose_no_wood() {
    let (mut rig, mut timber) = (Rig::sample("workers", 0, 0), BTreeMap::<String, Vec<bool>>::new());
    rig.watch(90.0, |rig| {
        for worker in doers(rig, "gather") {
            let chosen = rig
                .world
                .actor(worker)
                .unwrap()
                .tasks()
                .iter()
                .find_map(|task| rig.world.stage().object(task.subject()?));
            timber
                .entry(rig.body(worker).card.name.clone())
                .or_default()
                .extend(chosen.map(|pile| pile.has(Tag::of("timber"))));
        }
    });
    let share = |name: &str| timber[name].iter().filter(|it| **it).count() as f32 / timber[name].len() as f32;
    assert!(share("Eve") > 0.5 && share("Ann") < 0.5, "{} and {}", share("Eve"), share("Ann"));
    rig.wait(150.0);
    let stored = rig.world.stage().things(Tag::of("store")).next().unwrap().amount();
    assert!(stored >= 150.0 && rig.bodies("").all(|worker| rig.leaves_of(worker.id) == ["Go home"]), "{stored}");
    assert_eq!(rig.number(rig.agent, "stored"), stored);
}

#[test]
fn the_squad_warns_misses_first_flanks_and_never_has_three_attackers() {
    for seed in 0..4 {
        let mut rig = Rig::sample("squad", 0, seed);
        let attacks = ["flank", "miss", "shoot"].map(|name| rig.id(name));
        let (mut firsts, mut shooters, mut most) = (Vec::new(), BTreeSet::new(), 0);
        let (mut bearings, mut widest) = (BTreeMap::new(), 0.0_f32);
        rig.watch(90.0, |rig| {
            let is_hurt = rig.player().hit.is_some().then_some("hurt");
            let has_fired = (!rig.world.stage().shots.is_empty()).then_some("fired");
            let done = ["warn", "miss", "shoot"].into_iter().filter(|action| doers(rig, action).next().is_some());
            let new: Vec<&str> = done.chain(has_fired).chain(is_hurt).filter(|it| !firsts.contains(it)).collect();
            firsts.extend(new);
            shooters.extend(doers(rig, "shoot"));
            let attacks =
                |body: &&Body| rig.world.actor(body.id).unwrap().tasks().iter().any(|it| attacks.contains(&it.entry));
            most = most.max(rig.bodies("squad").filter(attacks).count());
            // How far round the place where the player stood a soldier has gone, from its flank to its shot.
            doers(rig, "flank").for_each(|it| _ = bearings.insert(it, (rig.body(it).at, rig.player().at)));
            let turned = doers(rig, "shoot")
                .map(|it| (bearings[&it].0 - bearings[&it].1).angle_to(rig.body(it).at - bearings[&it].1));
            widest = turned.map(|angle| angle.abs().to_degrees()).fold(widest, f32::max);
        });
        assert_eq!((firsts, most), (vec!["warn", "miss", "fired", "shoot", "hurt"], 2));
        assert!(shooters.len() == 5 && widest > 40.0, "{} shooters, {widest} degrees", shooters.len());
    }
}

#[test]
fn foxes_follow_rabbits_up_and_down_and_wariness_evolves() {
    let (mut rig, mut counts) = (Rig::sample("foxes-and-rabbits", 0, 0), Vec::new());
    for _ in 0..200 {
        rig.wait(1.0);
        counts.push(["rabbit", "fox"].map(|tag| rig.bodies(tag).count() as f32));
    }
    let mean = |kind: usize| counts.iter().map(|it| it[kind]).sum::<f32>() / counts.len() as f32;
    let together = |first: usize| {
        let pairs = counts.iter().zip(&counts[20..]);
        pairs.map(|(now, later)| (now[first] - mean(first)) * (later[1 - first] - mean(1 - first))).sum::<f32>()
    };
    assert!(together(0) > 0.0 && together(1) < 0.0, "many rabbits bring many foxes, and many foxes few rabbits");
    let mut swings: Vec<bool> =
        counts.iter().filter(|it| !(15.0..35.0).contains(&it[0])).map(|it| it[0] > 25.0).collect();
    swings.dedup();
    assert!(swings.len() >= 3, "{counts:?}");
    let wariness = rig.world.measure(&rig.scene.plots[2]).unwrap();
    assert!(wariness > 1.8, "it began at 1.5, and is {wariness}");
}

/// 1 when all fly one way, and near 0 when they fly every way.
fn alignment(rig: &Rig) -> f32 {
    rig.bodies("bird").map(|bird| bird.facing).sum::<Vec2>().length() / rig.bodies("bird").count() as f32
}

#[test]
fn the_flock_aligns_with_no_leader_and_not_without_its_rule() {
    let aligned = |weight: f32| {
        let mut rig = Rig::sample("flock", 1, 0);
        let setting = rig.id("alignment");
        *rig.project.vocabulary.get_mut(setting).unwrap().kind.variable_mut().unwrap() =
            wits_model::Variable::number(weight);
        let (mut rig, mut sum) = (rig.built(), 0.0);
        assert!(alignment(&rig) < 0.35);
        rig.wait(20.0);
        rig.watch(20.0, |rig| sum += alignment(rig) / 1200.0);
        sum
    };
    let [with, without] = [1.2, 0.0].map(aligned);
    assert!(with > 0.8 && without < with - 0.25, "{with} and {without}");
}

#[test]
fn the_flock_keeps_to_its_leader_and_scatters_from_the_hawk() {
    let (mut rig, mut gaps, mut most_scattered) = (Rig::sample("flock", 0, 0), Vec::new(), 0);
    rig.watch(60.0, |rig| {
        assert!(rig.overlap() < 0.04);
        let leader = rig.bodies("leader").next().unwrap().at;
        gaps.push(
            rig.bodies("bird").map(|bird| bird.at.distance(leader)).sum::<f32>() / rig.bodies("bird").count() as f32,
        );
        most_scattered = most_scattered.max(doers(rig, "flee").count());
    });
    assert!(gaps.iter().sum::<f32>() / (gaps.len() as f32) < 6.0 && most_scattered >= 5);
}

#[test]
fn the_household_meets_its_needs_and_takes_up_the_new_piano() {
    let (mut rig, mut used) = (Rig::sample("household", 0, 0), BTreeSet::new());
    rig.watch(180.0, |rig| {
        for person in rig.bodies("person") {
            assert!(rig.project.attributes.iter().all(|need| person.attribute(need.id) < 100.0));
            let in_use = rig.world.actor(person.id).unwrap().tasks().iter().filter(|task| task.share.is_some());
            used.extend(
                in_use.filter_map(|task| rig.world.stage().object(task.subject()?)).map(|it| it.make.kind.name.clone()),
            );
        }
    });
    assert!(["Piano", "Stove", "Bed", "Shower", "Television"].iter().all(|name| used.contains(*name)), "{used:?}");
}

#[test]
fn rubber_banding_narrows_the_gap() {
    let [banded, free] = [0, 1].map(|scene| {
        let mut rig = Rig::sample("race", scene, 0);
        rig.wait(60.0);
        let progress: Vec<f32> = rig.bodies("car").map(|car| car.progress.unwrap()).collect();
        let [last, first] = [f32::min, f32::max].map(|pick| progress.iter().copied().reduce(pick).unwrap());
        assert!(last > 300.0, "every car keeps racing");
        first - last
    });
    assert!(free > 30.0 && banded < free / 3.0, "{banded} m against {free} m");
}

fn live_cells(rig: &Rig) -> BTreeSet<[i32; 2]> {
    rig.bodies("cell")
        .filter(|cell| cell.attribute(rig.id("@alive")) > 0.0)
        .map(|cell| cell.at.as_ivec2().to_array())
        .collect()
}

#[test]
fn the_glider_is_itself_again_after_four_steps_one_cell_along() {
    let mut rig = Rig::sample("life", 1, 0);
    let glider = |rig: &Rig| Vec::from_iter(live_cells(rig).into_iter().filter(|[x, y]| *x < 12 && *y < 9));
    rig.wait(0.4);
    for lap in 0..4 {
        assert_eq!(glider(&rig), [[1, 3], [2, 1], [2, 3], [3, 2], [3, 3]].map(|[x, y]| [x + lap, y + lap]));
        (0..4 * 12).for_each(|_| rig.step(Default::default()));
    }
}

#[test]
fn every_generation_of_the_gun_follows_conways_rule() {
    let mut rig = Rig::sample("life", 0, 0);
    rig.wait(0.4);
    for _ in 0..45 {
        let before = live_cells(&rig);
        let lives = |[x, y]: &[i32; 2]| {
            let near = before.iter().filter(|[a, b]| (a - x).abs().max((b - y).abs()) == 1).count();
            near == 3 || (near == 2 && before.contains(&[*x, *y]))
        };
        (0..12).for_each(|_| rig.step(Default::default()));
        assert!(before.len() > 30);
        assert_eq!(
            live_cells(&rig),
            rig.bodies("cell").map(|cell| cell.at.as_ivec2().to_array()).filter(lives).collect()
        );
    }
}

#[test]
fn the_eater_takes_each_glider_so_that_the_gun_repeats_for_good() {
    let mut rig = Rig::sample("life", 0, 0);
    rig.wait(0.4);
    let after = |rig: &mut Rig, generations: u32| {
        (0..12 * generations).for_each(|_| rig.step(Default::default()));
        live_cells(rig)
    };
    let settled = after(&mut rig, 90);
    assert!(settled.len() > 40);
    assert_eq!(after(&mut rig, 30), settled);
}
