//! A file may hold any number anywhere.

use wits_model::saved;
use wits_sandbox::{Input, World};

use crate::rig::brains;

/// Replaces some of the numbers in the parts of a project that are about its world.
fn spoil(value: &mut serde_json::Value, key: &str, random: &mut fastrand::Rng) {
    use serde_json::{Value, json};
    match value {
        Value::Object(members) => members.iter_mut().for_each(|(key, member)| spoil(member, key, random)),
        Value::Array(items) => items.iter_mut().for_each(|item| spoil(item, key, random)),
        Value::Number(_) if key == "order" || random.u8(..5) > 0 => {}
        Value::Number(_) if matches!(key, "count" | "seats" | "budget") => {
            *value = json!(random.choice([0, 3, u32::MAX]))
        }
        Value::Number(_) => {
            *value = random
                .choice([json!("NaN"), json!("inf"), json!("-inf"), json!(-3), json!(0), json!(3e38), json!(1e-40)])
                .unwrap()
        }
        _ => {}
    }
}

#[test]
fn no_number_in_a_file_upsets_a_run() {
    let mut random = fastrand::Rng::with_seed(6);
    for sample in wits_project::samples().iter().filter(|sample| !sample.is_lesson()).flat_map(|sample| [sample; 4]) {
        let mut file = saved::to_json(&sample.project());
        for (key, part) in file.as_object_mut().unwrap() {
            if ["scenes", "kinds", "attributes", "meetings", "bindings"].contains(&key.as_str()) {
                spoil(part, key, &mut random);
            }
        }
        let project = saved::from_json(file).unwrap();
        let scene = project.scenes.ordered()[0];
        let mut world = World::new(&project, scene, brains(&project), 1);
        for _ in 0..45 {
            world.step(&Input::default());
            world.take_happenings();
        }
        let stage = world.stage();
        let is_sound = |body: &wits_sandbox::Body| {
            stage.terrain.place(body.at).distance(body.at) < 0.01 && body.health().is_finite()
        };
        assert!(stage.bodies.iter().filter(|body| !body.is_director).all(is_sound), "{}", sample.name);
    }
}
