use wits_model::scene::{Cell, PLAYER};
use wits_runtime::Value;
use wits_sandbox::{Input, Intervention, Vec2};

use crate::rig::Rig;

fn course(mut rig: Rig) -> Vec<Vec2> {
    rig.wait(20.0);
    rig.world.stage().bodies.iter().map(|body| body.at).collect()
}

#[test]
fn the_same_seed_gives_the_same_run_and_another_another() {
    for name in ["stealth-guard", "arena-bot", "foxes-and-rabbits"] {
        let [first, again, other] = [1, 1, 2].map(|seed| course(Rig::sample(name, 0, seed)));
        assert_eq!(first, again);
        assert_ne!(first, other);
    }
}

#[test]
fn a_clone_and_a_reset_do_just_what_the_world_did() {
    ["stealth-guard", "foxes-and-rabbits", "squad"].into_iter().for_each(repeats);
}

fn repeats(name: &str) {
    let mut rig = Rig::sample(name, 0, 3);
    rig.wait(8.0);
    let mut worlds = [rig.world.clone(), rig.world.clone()];
    worlds[1] = rig.world.renewed(&rig.project, &rig.scene, crate::rig::brains(&rig.project), 3);
    rig.wait(8.0);
    for mut world in worlds {
        while world.stage().tick < rig.world.stage().tick {
            world.step(&Input::default());
        }
        assert_eq!(world.stage(), rig.world.stage());
    }
}

#[test]
fn in_no_sample_does_a_brain_fault_or_anybody_see_or_walk_through_a_wall() {
    for sample in wits_project::samples() {
        for scene in 0..sample.project().scenes.len() {
            let (mut rig, mut random) = (Rig::sample(sample.name, scene, 5), fastrand::Rng::with_seed(5));
            let mut input = Input::default();
            for tick in 0..1800 {
                if tick % 40 == 0 {
                    let walk = Vec2::new(random.f32() - 0.5, random.f32() - 0.5);
                    input = Input { walk, shoot: random.bool(), sneak: random.bool(), ..input };
                }
                let eyes: Vec<_> = rig.bodies("").filter(|_| tick % 10 == 0).map(|body| (body.id, body.at)).collect();
                rig.step(Input { throw: tick % 300 == 0, ..input });
                for (actor, from) in eyes.into_iter().filter_map(|(id, at)| Some((rig.world.actor(id)?, at))) {
                    // Sampled along the line, with none of the sandbox's own geometry.
                    let ends = actor.perception().in_view.iter().map(|sighting| sighting.at);
                    let mut between = ends.flat_map(|to| (1..40).map(move |step| from.lerp(to, step as f32 / 40.0)));
                    assert!(
                        between.all(|at| rig.scene.ground.cell(at.x as i32, at.y as i32) != Cell::Wall),
                        "{}",
                        sample.name
                    );
                }
            }
        }
    }
}

#[test]
fn the_guard_investigates_a_noise_searches_and_calms_down() {
    let mut rig = Rig::sample("stealth-guard", 0, 0);
    rig.scene.agents.retain(|agent| agent.id == rig.agent);
    rig.scene.player.as_mut().unwrap().post.route = None;
    let mut rig = rig.built();
    rig.world.put(PLAYER, Vec2::new(25.0, 19.0));
    rig.step(Input { noise_at: Some(Vec2::new(1.5, 6.5)), ..Input::default() });
    rig.wait(25.0);
    let search = ["Walk", "Look", "Walk", "Look", "Give up"];
    let expected =
        [&["Alive", "Calm", "Patrol", "Wary", "Investigate", "Search"][..], &search, &search, &["Calm", "Patrol"]];
    let entered: Vec<&str> = rig.logged("Entered ").iter().map(|line| &line["Entered ".len()..]).collect();
    assert_eq!(entered[..18], expected.concat());
}

#[test]
fn the_guard_fights_what_it_sees_and_death_interrupts_it() {
    let mut rig = Rig::sample("stealth-guard", 0, 0);
    rig.world.put(PLAYER, Vec2::new(8.5, 2.5));
    rig.wait(1.5);
    assert_eq!(rig.leaves()[0], "Attack");
    assert_eq!(rig.value("spot"), Value::Point([8.5, 2.5, 0.0]));
    while rig.me().is_alive() && rig.world.seconds() < 10.0 {
        rig.world.put(PLAYER, rig.me().at + Vec2::X);
        rig.step(Input { shoot: true, ..Input::default() });
    }
    rig.step(Input::default());
    assert_eq!(rig.leaves(), ["Dead"]);
}

#[test]
fn the_worker_clears_every_pile_and_then_waits() {
    let mut rig = Rig::sample("nearest-pile", 0, 0);
    rig.wait(35.0);
    assert_eq!((rig.me().amount(), rig.leaves()), (12.0, vec!["Wait".to_owned()]));
    rig.wait(20.0);
    assert!(rig.me().amount() > 12.0, "the piles grow back");
}

#[test]
fn the_diagnosis_is_played_by_hand() {
    let mut rig = Rig::sample("diagnosis", 0, 0);
    let symptoms = ["runny_nose", "headache", "cough"].map(|name| (name, Value::Flag(true)));
    for (name, value) in symptoms.into_iter().chain([("temperature", Value::Number(101.7))]) {
        rig.world.intervene(rig.agent, Intervention::Hold { sense: rig.id(name), values: vec![value] });
    }
    rig.wait(0.1);
    assert_eq!(rig.logged("Fired"), ["Fired R2", "Fired R4", "Fired R5", "Fired R6", "Fired R1"]);
}
