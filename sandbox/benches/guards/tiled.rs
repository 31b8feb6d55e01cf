//! A scene of any number of stealth guards, at one density.

use wits_model::scene::{Ground, Position, Scene};
use wits_model::{Id, Project};

/// The sample's first scene, laid side by side until it has this many guards. At war, every other is of another team.
pub fn tiled(project: &Project, guards: usize, at_war: bool) -> Scene {
    let one = project.scenes.ordered()[0];
    let (width, height, tiles) = (one.ground.width(), one.ground.height(), guards.div_ceil(one.agents.len()) as i32);
    let across = (1..).find(|across| across * across >= tiles).unwrap_or(1);
    let ground = Ground::new((width * across) as usize, (height * ((tiles - 1) / across + 1)) as usize);
    let mut scene = Scene { ground: ground.expect("it is within the limit"), ..one.clone() };
    for (left, top) in (0..tiles).map(|tile| (tile % across * width, tile / across * height)) {
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            scene.ground.set(left + x, top + y, one.ground.cell(x, y));
        }
        if (left, top) != (0, 0) {
            let copies = scene.duplicate(&one.parts(), true);
            scene.shift(&copies, Position::new(left as f32, top as f32));
        }
    }
    let in_order: Vec<Id> = scene.agents.ordered().into_iter().map(|agent| agent.id).collect();
    scene.remove(|id| in_order[guards..].contains(&id));
    for id in in_order.into_iter().step_by(2).filter(|_| at_war) {
        scene.agents.get_mut(id).into_iter().for_each(|agent| agent.team = "Rivals".to_owned());
    }
    scene
}
