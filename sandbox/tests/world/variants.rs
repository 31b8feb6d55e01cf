//! Variants: on cards, on kinds, for one run, and blended by a director.

use std::sync::Arc;

use wits_model::VariantValue::{self, Between, Flag, Number};
use wits_model::scene::{Attribute, Driver, PLAYER, Stat};
use wits_model::world::Binding;
use wits_model::{EntryKind, Id, Range, Type, Variable, Variant};

use crate::rig::{Rig, at};

/// The settings are pace, which is 1, and bold, which is no. Slow has a pace of 2, and Fast is bold with one of 10.
fn room(rows: &[&str]) -> (Rig, [Id; 2]) {
    let pace = Variable::Number { default: 1.0, unit: String::new(), range: Some(Range { min: 0.0, max: 20.0 }) };
    let rig = Rig::room(rows).with("pace", EntryKind::Setting(pace)).memory("at_first");
    let mut rig = rig.with("bold", EntryKind::Setting(Variable::Flag(false)));
    let slow = variant(&mut rig, "Slow", &[("pace", Number(2.0))]);
    let fast = variant(&mut rig, "Fast", &[("pace", Number(10.0)), ("bold", Flag(true))]);
    (rig, [slow, fast])
}

fn variant(rig: &mut Rig, name: &str, values: &[(&str, VariantValue)]) -> Id {
    let values = values.iter().map(|(setting, value)| (rig.id(setting), *value)).collect();
    let variant = Variant { values, ..Variant::new(name, rig.project.variants.next_order()) };
    let id = variant.id;
    rig.project.variants.put(variant);
    id
}

fn give(rig: &mut Rig, agent: Id, variant: Id) {
    rig.scene.agents.get_mut(agent).unwrap().variant = Some(variant);
}

fn change(mut rig: Rig, variant: Id, setting: &str, value: Option<VariantValue>) -> Rig {
    let changed = rig.project.variants.get(variant).unwrap().with(rig.id(setting), value);
    rig.project.variants.put(changed);
    rig.built()
}

fn paces(rig: &Rig, tag: &str) -> Vec<f32> {
    rig.bodies(tag).filter(|body| body.id != PLAYER).map(|body| rig.number(body.id, "pace")).collect()
}

const NOTE_PACE: &str = "at_first = pace\nwait forever";

#[test]
fn a_variant_is_there_at_the_start_and_lies_under_an_agents_own_values() {
    let (mut rig, [_, fast]) = room(&[">.>.>"]);
    [at(0, 0), at(2, 0)].into_iter().for_each(|agent| give(&mut rig, agent, fast));
    let pace = rig.id("pace");
    rig.scene.agents.get_mut(at(2, 0)).unwrap().values.insert(pace, 7.0);
    let mut rig = rig.doing(NOTE_PACE);
    rig.wait(0.1);
    let read = |name| [0, 2, 4].map(|x| rig.number(at(x, 0), name));
    assert_eq!((read("at_first"), read("bold")), ([10.0, 7.0, 1.0], [1.0, 1.0, 0.0]));
}

#[test]
fn edits_to_variants_reach_a_running_world() {
    let (mut rig, [slow, fast]) = room(&[">"]);
    give(&mut rig, at(0, 0), fast);
    let mut rig = rig.doing(NOTE_PACE);
    rig.wait(0.1);
    let rig = change(rig, fast, "pace", Some(Number(12.0)));
    assert_eq!((paces(&rig, ""), rig.number(rig.agent, "at_first")), (vec![12.0], 10.0));
    let mut rig = change(rig, fast, "bold", None);
    assert!(!rig.is("bold"), "no variant mentions it any longer");

    rig.world.vary(None, None);
    rig.wait(0.1);
    let mut rig = rig.built();
    assert_eq!(paces(&rig, ""), [1.0], "what happened in the run outlasts an edit");
    give(&mut rig, at(0, 0), slow);
    assert_eq!(paces(&rig.built(), ""), [2.0], "unless the edit is to that");
}

#[test]
fn each_agent_draws_its_own_number_and_keeps_it_through_edits() {
    let (mut rig, [slow, fast]) = room(&[">.>.>.>.>.>"]);
    (0..6).for_each(|n| give(&mut rig, at(2 * n, 0), slow));
    let range = Some(Between(Range { min: 3.0, max: 5.0 }));
    let mut rig = rig.doing(NOTE_PACE);
    rig.wait(0.1);
    let mut rig = change(rig, slow, "pace", range);
    let drawn = paces(&rig, "");
    assert!(drawn.iter().all(|pace| (3.0..=5.0).contains(pace)), "{drawn:?}");
    assert!((1..6).all(|n| !drawn[..n].contains(&drawn[n])), "{drawn:?}");
    rig.wait(0.1);
    assert_eq!(paces(&change(rig, fast, "bold", None), ""), drawn);
}

#[test]
fn the_spawned_have_their_kinds_variant_and_offspring_their_parents() {
    let (rig, [slow, fast]) = room(&["D......", ".......", "...>..."]);
    let rig = rig.kind("Runner", &[at(3, 2)], &[(Stat::Mutation, 0.0)], |body| body.variant = Some(slow));
    let mut rig =
        rig.bind("spawn_agent", "spawn_agent", "Bot 3", "Runner").own(at(0, 0), "spawn_agent()\nwait forever");
    give(&mut rig, at(3, 2), fast);
    let mut rig = rig.own(at(3, 2), "if at_first == 0\nwait 1 s\nbreed()\nend\nwait forever").doing(NOTE_PACE);
    rig.wait(1.5);
    let mut all: Vec<_> = rig.bodies("Runner").map(|it| ["pace", "bold"].map(|name| rig.number(it.id, name))).collect();
    all.sort_by(|a, b| a[0].total_cmp(&b[0]));
    assert_eq!(all, [[2.0, 0.0], [10.0, 1.0], [10.0, 1.0]]);
}

#[test]
fn a_variant_for_the_run_reaches_those_to_come_and_spares_the_player() {
    let (rig, [slow, fast]) = room(&["D..>..P", "......."]);
    let rig = rig.kind("Runner", &[at(3, 0)], &[], |body| body.variant = Some(slow));
    let rig = rig.bind("spawn_agent", "spawn_agent", "Runner", "Runner");
    let mut rig = rig.own(at(0, 0), "wait 0.5 s\nspawn_agent()\nwait forever");
    let player = rig.scene.player.as_mut().unwrap();
    (player.driver, player.variant) = (Some(Driver::Brain(rig.project.brains.ordered()[0].id)), Some(slow));
    let mut rig = rig.doing(NOTE_PACE);
    rig.world.vary(None, Some(fast));
    rig.wait(1.0);
    assert_eq!(Vec::from_iter(rig.bodies("Runner").map(|it| rig.number(it.id, "at_first"))), [10.0, 10.0]);
    assert_eq!(rig.number(PLAYER, "pace"), 2.0);

    rig.world.vary(Some(at(3, 0)), None);
    rig.world.vary(Some(PLAYER), Some(fast));
    rig.wait(0.1);
    assert_eq!([at(3, 0), at(0, 0), PLAYER].map(|who| rig.number(who, "pace")), [1.0, 10.0, 10.0]);
}

#[test]
fn a_director_blends_all_with_a_tag_or_one_target() {
    let (rig, [slow, fast]) = room(&["D.>.>.<"]);
    let rig = rig.action("blend_one", false, &[("target", Type::Entity), ("share", Type::Number)]);
    let mut rig = rig.bind("all_things", "all_things", "Others", "").kind("Runner", &[at(2, 0), at(4, 0)], &[], |_| ());
    for (action, tag) in [("blend_variants", "Runner"), ("blend_one", "")] {
        let (entry, blend) = (rig.id(action), Binding::Blend { tag: tag.into(), from: Some(slow), to: Some(fast) });
        Arc::make_mut(&mut rig.project.bindings).insert(entry, blend);
    }
    let pace = rig.id("pace");
    rig.scene.agents.get_mut(at(4, 0)).unwrap().values.insert(pace, 7.0);
    let steps = "blend_variants(0.25)\nwait 1 s\nblend_variants(9)\n\
                 blend_one(best(all_things by lowest distance).thing, 0.5)\nwait forever";
    let mut rig = rig.own(at(0, 0), steps).doing(NOTE_PACE);
    let read = |rig: &Rig, name| [2, 4, 6].map(|x| rig.number(at(x, 0), name));
    rig.agent = at(2, 0);
    rig.wait(0.5);
    assert_eq!((read(&rig, "pace"), read(&rig, "bold")), ([4.0, 7.0, 1.0], [0.0; 3]));
    assert_eq!(Vec::from_iter(rig.world.actor(at(2, 0)).unwrap().mix().shares()), [(slow, 0.75), (fast, 0.25)]);
    assert_eq!(rig.logged("Was given"), ["Was given pace = 4"]);
    rig.wait(1.0);
    assert_eq!((read(&rig, "pace"), read(&rig, "bold")), ([10.0, 7.0, 6.0], [1.0; 3]));
}

#[test]
fn a_director_senses_the_average_of_an_attribute() {
    let mut rig = Rig::room(&["D.<.<.P"]).with("theirs", EntryKind::Sense(Variable::number(0.0)));
    rig.scene.agents.get_mut(at(2, 0)).unwrap().values.insert(Attribute::HEALTH, 40.0);
    let rig = rig.bind("average", "average", "", "@health").bind("theirs", "average", "Others", "@health");
    let mut rig = rig.doing("wait forever");
    rig.wait(0.1);
    assert_eq!(["average", "theirs"].map(|name| rig.number(rig.agent, name)), [100.0, 70.0]);
}

/// The mean of the difficulty and of the player's health from 40 s to 80 s.
fn settled(scene: usize, seed: u64, adapts: bool) -> [f32; 2] {
    let mut rig = Rig::sample("adaptive-difficulty", scene, seed);
    if !adapts {
        rig.world.set(Some(rig.agent), rig.id("response"), 0.0);
    }
    rig.wait(40.0);
    let mut sums = [0.0; 2];
    rig.watch(40.0, |rig| sums = [sums[0] + rig.number(rig.agent, "difficulty"), sums[1] + rig.player().health()]);
    sums.map(|sum| sum / 2400.0)
}

#[test]
fn a_struggling_player_gets_an_easier_game_and_a_strong_one_a_harder() {
    for seed in 0..3 {
        let [novice, expert] = [0, 1].map(|scene| settled(scene, seed, true));
        assert!(novice[0] < 0.35 && expert[0] > 0.7, "it starts at 0.5: {novice:?} {expert:?}");
        let [fixed_novice, fixed_expert] = [0, 1].map(|scene| settled(scene, seed, false));
        assert!(novice[1] > fixed_novice[1] && expert[1] < fixed_expert[1], "{fixed_novice:?} {fixed_expert:?}");
    }
}

#[test]
fn no_two_raiders_are_alike() {
    let mut rig = Rig::sample("adaptive-difficulty", 0, 0);
    rig.wait(1.0);
    let paces = paces(&rig, "Raider");
    assert!(paces.len() >= 4 && (1..paces.len()).all(|n| !paces[..n].contains(&paces[n])), "{paces:?}");
}
